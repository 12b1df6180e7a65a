#include "ui/widgets/parts.h"

#include "ui/widgets/list_delegate.h"
#include <QWidgetAction>

#include "models/list_model.h"
#include "ui/tr.h"
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QShortcut>
#include <QTimer>

namespace ingot::ui {
namespace {

QBoxLayout *filled(QBoxLayout::Direction direction, const std::vector<LayoutItem> &items, int spacing, QMargins margins)
{
    auto *layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutItem &item : items) {
        if (const auto *inner = std::get_if<QLayout *>(&item))
            layout->addLayout(*inner);
        else if (const auto *growing = std::get_if<Grow>(&item))
            layout->addWidget(growing->widget, 1);
        else if (std::holds_alternative<Stretch>(item))
            layout->addStretch(1);
        else if (QWidget *widget = std::get<QWidget *>(item))
            layout->addWidget(widget);
    }
    return layout;
}

class ElidedLabel : public QLabel
{
public:
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1));
    }
};

} // namespace

QBoxLayout *row(const std::vector<LayoutItem> &items, int spacing, QMargins margins)
{
    return filled(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout *column(const std::vector<LayoutItem> &items, int spacing, QMargins margins)
{
    return filled(QBoxLayout::TopToBottom, items, spacing, margins);
}

QWidget *holding(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QSplitter *splitter(Qt::Orientation orientation, const QList<QWidget *> &widgets, const QList<int> &sizes, int growing)
{
    auto *made = new QSplitter(orientation);
    made->setHandleWidth(8);
    made->setChildrenCollapsible(false);
    for (QWidget *widget : widgets)
        made->addWidget(widget);
    if (growing >= 0)
        made->setStretchFactor(growing, 1);
    made->setSizes(sizes);
    return made;
}

QSplitter *withSide(QWidget *content, QWidget *side, const QList<int> &sizes, int growing)
{
    auto *pane = styled(new QFrame, "side");
    pane->setLayout(row({side}));
    QSplitter *made = splitter(Qt::Horizontal, {content, pane}, sizes, growing);
    made->setHandleWidth(3);
    return made;
}

QLabel *label(const QString &text, const char *look)
{
    auto *made = styled(new QLabel, look);
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel *paragraph(const QString &text)
{
    QLabel *made = label(text);
    made->setWordWrap(true);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not be able to widen the window.
    made->setMinimumWidth(40);
    return made;
}

QLabel *elidedLabel(const char *look)
{
    auto *made = styled(new ElidedLabel, look);
    made->setTextFormat(Qt::PlainText);
    return made;
}

QPushButton *button(const QString &text, const char *name, QObject *receiver, const std::function<void()> &clicked)
{
    auto *made = new QPushButton(QString(text).replace(u'&', QLatin1String("&&")));
    made->setObjectName(name);
    made->setAutoDefault(false);
    made->setFocusPolicy(Qt::TabFocus);
    // Taking the focus ends any edit, so that the click acts on what was typed.
    QObject::connect(made, &QPushButton::pressed, made, [made] { made->setFocus(Qt::MouseFocusReason); });
    QObject::connect(made, &QPushButton::clicked, receiver, clicked);
    return made;
}

QToolButton *iconButton(const QString &iconName, const QString &description, const char *name, QObject *receiver,
                        const std::function<void()> &clicked)
{
    auto *made = named(new QToolButton, name, description);
    made->setIcon(icon(iconName));
    made->setIconSize({16, 16});
    made->setToolTip(description);
    made->setFocusPolicy(Qt::TabFocus);
    if (clicked)
        QObject::connect(made, &QToolButton::clicked, receiver, clicked);
    return made;
}

QCheckBox *checkBox(const QString &text, const char *name, bool checked)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(checked);
    return box;
}

QToolButton *toggleButton(const QString &text, const char *name, QObject *receiver,
                          const std::function<void(bool)> &toggled)
{
    auto *made = named(new QToolButton, name, text);
    made->setText(text);
    made->setCheckable(true);
    made->setFocusPolicy(Qt::TabFocus);
    QObject::connect(made, &QToolButton::clicked, receiver, toggled);
    return made;
}

QToolButton *menuButton(const QString &iconName, const QString &description, const char *name, QMenu *menu)
{
    QToolButton *made = iconButton(iconName, description, name, nullptr, {});
    made->setMenu(menu);
    made->setPopupMode(QToolButton::InstantPopup);
    return made;
}

QMenu *popup(QWidget *content, QWidget *parent)
{
    auto *menu = new QMenu(parent);
    auto *panel = new QWidgetAction(menu);
    panel->setDefaultWidget(content);
    menu->addAction(panel);
    return menu;
}

QLineEdit *searchField(const char *name, const QString &description, QObject *receiver,
                       const std::function<void(const QString &)> &edited)
{
    auto *field = named(new QLineEdit, name, description);
    field->setPlaceholderText(description);
    field->addAction(icon(QStringLiteral("search"), &Theme::faint), QLineEdit::LeadingPosition)->setText(description);
    auto *pause = new QTimer(field);
    pause->setSingleShot(true);
    pause->setInterval(200);
    QObject::connect(field, &QLineEdit::textEdited, pause, qOverload<>(&QTimer::start));
    QObject::connect(pause, &QTimer::timeout, receiver, [field, edited] { edited(field->text()); });
    return field;
}

QTabBar *tabs(const char *name, QStackedWidget *pages, const std::vector<std::pair<QString, QWidget *>> &titled)
{
    auto *made = new QTabBar;
    QStringList titles;
    for (const auto &[title, page] : titled) {
        made->addTab(title);
        pages->addWidget(page);
        titles += title;
    }
    made->setDrawBase(false);
    made->setExpanding(false);
    made->setUsesScrollButtons(false);
    QObject::connect(made, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    return named(made, name, titles.join(", "));
}

QComboBox *comboBox(const char *name, const QString &description, int characters)
{
    auto *box = named(new QComboBox, name, description);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setMaxVisibleItems(16);
    box->setFocusPolicy(Qt::StrongFocus);
    box->view()->setMinimumWidth(170);
    return box;
}

void onTextChosen(QComboBox *box, QObject *receiver, const std::function<void(const QString &)> &chosen)
{
    box->setEditable(true);
    // Completing `orders` to `orders_old` unasked would send a load to the wrong place.
    box->setCompleter(nullptr);
    const auto report = [box, chosen] {
        box->lineEdit()->setModified(false);
        chosen(box->currentText().trimmed());
    };
    QObject::connect(box, &QComboBox::activated, receiver, report);
    QObject::connect(box->lineEdit(), &QLineEdit::editingFinished, receiver, [box, report] {
        if (box->lineEdit()->isModified())
            report();
    });
}

void setItems(QComboBox *box, const QStringList &items, const QString &current)
{
    if ((box->isEditable() && box->lineEdit()->isModified()) || box->view()->isVisible())
        return;
    const QSignalBlocker quiet(box);
    if (box->property("items").toStringList() != items) {
        box->setProperty("items", items);
        box->clear();
        box->addItems(items);
    }
    box->setCurrentIndex(static_cast<int>(items.indexOf(current)));
    if (box->isEditable()) {
        box->setEditText(current);
        box->lineEdit()->setCursorPosition(0);
    }
}

void selectData(QComboBox *box, const QVariant &data)
{
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

void disableBecause(QWidget *widget, const QString &reason)
{
    widget->setEnabled(reason.isEmpty());
    widget->setToolTip(reason);
}

QDialog *newDialog(const QString &title, const char *name, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setObjectName(name);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QFrame *bar(const std::vector<LayoutItem> &items)
{
    auto *frame = styled(new QFrame, "bar");
    frame->setLayout(row(items, 6, {12, 5, 7, 5}));
    frame->setMinimumHeight(39);
    frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return frame;
}

QFrame *underlined(QWidget *widget)
{
    auto *frame = styled(new QFrame, "bar");
    frame->setLayout(row({widget}, 0, {0, 0, 0, 1}));
    return frame;
}

QFrame *card(const std::vector<LayoutItem> &items, QFrame *frame)
{
    frame = styled(frame ? frame : new QFrame, "card");
    frame->setLayout(column(items, 0, {0, 0, 0, 3}));
    return frame;
}

QTableView *listTable(QAbstractItemModel *model, const char *name, const QString &description)
{
    auto *view = named(new QTableView, name, description);
    view->setModel(model);
    view->setItemDelegate(new ListDelegate(view));
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(26);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setResizeContentsPrecision(100);
    offerCopy(view);
    return view;
}

QTableView *fittedTable(QAbstractItemModel *model, const char *name, const QString &description)
{
    QTableView *view = listTable(model, name, description);
    view->horizontalHeader()->setStretchLastSection(true);
    const auto fit = [view] {
        for (int column = 0; column + 1 < view->model()->columnCount(); ++column) {
            view->resizeColumnToContents(column);
            view->setColumnWidth(column, std::min(view->columnWidth(column), 260));
        }
    };
    QObject::connect(model, &QAbstractItemModel::modelReset, view, fit, Qt::QueuedConnection);
    fit();
    return view;
}

void onRowChosen(QAbstractItemView *view, const std::function<void(const QModelIndex &)> &chosen)
{
    view->viewport()->setCursor(Qt::PointingHandCursor);
    QObject::connect(view, &QAbstractItemView::clicked, view, chosen);
    QObject::connect(new QShortcut(Qt::Key_Return, view, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
                     view, [view, chosen] {
                         if (view->currentIndex().isValid())
                             chosen(view->currentIndex());
                     });
}

void offerCopy(QAbstractItemView *view, const std::function<void()> &copy)
{
    const auto copyCells = [view] {
        QApplication::clipboard()->setText(models::textOfCells(view->selectionModel()->selectedIndexes()));
    };
    QAction *action = view->addAction(Tr::tr("Copy", "verb"), QKeySequence::Copy);
    action->setObjectName("copyCells");
    action->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(action, &QAction::triggered, view, copy ? copy : copyCells);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QTreeView *nameTree(QAbstractItemModel *model, const char *name, const QString &description)
{
    auto *view = named(new QTreeView, name, description);
    view->setModel(model);
    view->setItemDelegate(new ListDelegate(view));
    view->setHeaderHidden(true);
    view->setUniformRowHeights(true);
    view->setIndentation(18);
    view->setTextElideMode(Qt::ElideMiddle);
    view->header()->setStretchLastSection(false);
    view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view->header()->resizeSection(1, 88);
    offerCopy(view);
    return view;
}

} // namespace ingot::ui
