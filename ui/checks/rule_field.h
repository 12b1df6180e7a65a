#pragma once

#include "loaders/base/message.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace ingot::ui {

/// Takes a check as typed, and keeps one that is refused, with the reason below it.
class RuleField : public QWidget
{
    Q_OBJECT

public:
    explicit RuleField(const QString &buttonText);

    void accept();
    void refuse(const Message &cause);

signals:
    void entered(const QString &rule);

private:
    QLineEdit *m_text;
    QLabel *m_mistake;
};

} // namespace ingot::ui
