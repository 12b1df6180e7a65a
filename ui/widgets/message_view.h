#pragma once

#include "loaders/base/message.h"
#include "ui/widgets/parts.h"

#include <QScrollArea>
#include <QTimer>

namespace ingot::ui {

/// A message with the icon of its level, and a link for each action.
QWidget *messageView(const Message &message,
                     const std::vector<std::pair<QString, std::function<void()>>> &actions = {});

/// Names and their values, under a title unless that is empty.
QWidget *factsView(const QString &title, const std::vector<std::pair<QString, QString>> &facts);

/// A scrolling column whose content is replaced as a whole.
class ScrollingColumn : public QScrollArea
{
public:
    ScrollingColumn();

    void setItems(const std::vector<QWidget *> &items, int spacing = 12);
};

/// The latest message, for the status bar, where it covers nothing and one line moves nothing. Notes go away by
/// themselves.
class NoticeBar : public QFrame
{
public:
    NoticeBar();

    void showMessage(const Message &message);

private:
    QWidget *m_content = nullptr;
    Messages m_freshProblems; ///< They stay beside later messages until there has been time to read them.
    QTimer m_timeout;
};

/// What a page shows in place of content: why there is none, and what to do.
class EmptyState : public QWidget
{
public:
    explicit EmptyState(const QString &iconName);

    void setText(const QString &title, const QString &explanation);
    /// The buttons go below the text.
    void addButtons(const std::vector<QWidget *> &buttons);

private:
    QLabel *m_title;
    QLabel *m_explanation;
};

/// Lets a label wrap inside a long path or hash.
QString breakable(QString text);

/// An icon as a widget that follows the theme.
QWidget *picture(const QIcon &image, int size);

} // namespace ingot::ui
