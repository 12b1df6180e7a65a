#include "ui/checks/rule_field.h"

#include "ui/theme.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>

namespace ingot::ui {

RuleField::RuleField(const QString &buttonText)
    : m_text(named(new QLineEdit, "ruleText", Tr::tr("Check"))), m_mistake(named(paragraph(), "ruleMistake", {}))
{
    const auto enter = [this] {
        if (!m_text->text().trimmed().isEmpty())
            emit entered(m_text->text());
    };
    QPushButton *add = button(buttonText, "addRule", this, enter);
    add->setAutoDefault(false);
    m_text->setPlaceholderText(
        QStringLiteral("total = price * quantity   ·   unique(id)   ·   references(customer, customers.id)"));
    m_mistake->hide();
    setLayout(column({row({Grow{m_text}, add}, 6), m_mistake}, 4));
    connect(m_text, &QLineEdit::returnPressed, this, enter);
    connect(m_text, &QLineEdit::textEdited, m_mistake, &QWidget::hide);
}

void RuleField::accept()
{
    m_text->clear();
    m_mistake->hide();
}

void RuleField::refuse(const Message &cause)
{
    m_mistake->setStyleSheet(QStringLiteral("color: %1").arg(theme().bad.name()));
    m_mistake->setText(cause.text);
    m_mistake->show();
}

} // namespace ingot::ui
