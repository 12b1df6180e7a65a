#pragma once

#include "ui/theme.h"
#include <QCheckBox>

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>
#include <QTreeView>

#include <QDialog>
#include <functional>
#include <variant>
#include <vector>

/// The small parts that screens are built from. Each shows text as plain text, never as HTML.
namespace ingot::ui {

struct Stretch {
};
constexpr Stretch stretch;
/// A widget that takes the spare room.
struct Grow {
    QWidget *widget;
};
/// A null widget is left out.
using LayoutItem = std::variant<QWidget *, QLayout *, Stretch, Grow>;

constexpr QMargins dialogMargins(20, 18, 20, 18);
constexpr QMargins pageMargins(10, 10, 10, 10);

QBoxLayout *row(const std::vector<LayoutItem> &items, int spacing = 8, QMargins margins = {});
QBoxLayout *column(const std::vector<LayoutItem> &items, int spacing = 8, QMargins margins = {});
QWidget *holding(QLayout *layout);
/// `sizes` are pixels; the one at `growing` takes what the window has beyond them.
QSplitter *splitter(Qt::Orientation orientation, const QList<QWidget *> &widgets, const QList<int> &sizes, int growing);
/// The same for content with a side pane, which a line sets off.
QSplitter *withSide(QWidget *content, QWidget *side, const QList<int> &sizes, int growing);

/// `look` selects a rule of the style sheet.
template<typename Widget>
Widget *styled(Widget *widget, const char *look)
{
    widget->setProperty("look", look);
    return widget;
}

/// `name` is for tests, and `description` for screen readers.
template<typename Widget>
Widget *named(Widget *widget, const char *name, const QString &description)
{
    widget->setObjectName(name);
    widget->setAccessibleName(description);
    return widget;
}

QLabel *label(const QString &text = {}, const char *look = "");
/// Wraps, and can be selected.
QLabel *paragraph(const QString &text = {});
/// Ends in an ellipsis where it lacks room.
QLabel *elidedLabel(const char *look = "");
QPushButton *button(const QString &text, const char *name, QObject *receiver, const std::function<void()> &clicked);
QToolButton *iconButton(const QString &iconName, const QString &description, const char *name, QObject *receiver,
                        const std::function<void()> &clicked);
QCheckBox *checkBox(const QString &text, const char *name, bool checked = false);
/// A button with text, which stays pressed until it is clicked again.
QToolButton *toggleButton(const QString &text, const char *name, QObject *receiver,
                          const std::function<void(bool)> &toggled);
QToolButton *menuButton(const QString &iconName, const QString &description, const char *name, QMenu *menu);
/// A menu that shows the widget.
QMenu *popup(QWidget *content, QWidget *parent);
/// `edited` is called once the typing pauses.
QLineEdit *searchField(const char *name, const QString &description, QObject *receiver,
                       const std::function<void(const QString &)> &edited);
/// For a card's bar. Fills `pages` with the widgets, and switches between them.
QTabBar *tabs(const char *name, QStackedWidget *pages, const std::vector<std::pair<QString, QWidget *>> &titled);
QComboBox *comboBox(const char *name, const QString &description, int characters = 8);
/// Makes the box editable, and calls `chosen` once the text is picked or typed to its end.
void onTextChosen(QComboBox *box, QObject *receiver, const std::function<void(const QString &)> &chosen);
/// Changes the items without a signal, and without disturbing what the user is typing.
void setItems(QComboBox *box, const QStringList &items, const QString &current);
/// Selects the item that has this data, or else the first.
void selectData(QComboBox *box, const QVariant &data);
/// Disables the widget unless `reason` is empty, and gives the reason as its tooltip.
void disableBecause(QWidget *widget, const QString &reason);

/// It deletes itself when closed.
QDialog *newDialog(const QString &title, const char *name, QWidget *parent);

/// The strip along the top of a card.
QFrame *bar(const std::vector<LayoutItem> &items);
/// The widget, with a line below it.
QFrame *underlined(QWidget *widget);
/// Makes the frame a rounded panel that holds the items from top to bottom.
QFrame *card(const std::vector<LayoutItem> &items, QFrame *frame = nullptr);

/// Whole rows, no grid, and the delegate that draws tones, icons and progress.
QTableView *listTable(QAbstractItemModel *model, const char *name, const QString &description);
/// The same, with columns that fit their content whenever it is replaced.
QTableView *fittedTable(QAbstractItemModel *model, const char *name, const QString &description);
/// Calls `chosen` on a click or on Return, and shows by the pointer that the rows lead somewhere.
void onRowChosen(QAbstractItemView *view, const std::function<void(const QModelIndex &)> &chosen);
/// Gives the view a Copy action, with its shortcut and a context menu. Without `copy`, it copies the selected cells'
/// text.
void offerCopy(QAbstractItemView *view, const std::function<void()> &copy = {});
/// A tree of names, with a size beside each.
QTreeView *nameTree(QAbstractItemModel *model, const char *name, const QString &description);

} // namespace ingot::ui
