#include "ui/checks/diff_dialog.h"

#include "ui/checks/comparison_view.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include "loaders/plan/option_words.h"
#include <QLineEdit>

namespace ingot::ui {

DiffDialog::DiffDialog(models::Workbench &workbench, Prompts &prompts, const QString &schema, const QStringList &sides,
                       const QStringList &key, QWidget *parent)
    : QDialog(parent), m_prompts(prompts), m_session(workbench, schema),
      m_key(named(new QLineEdit(key.join(", ")), "diffKey", Tr::tr("Key"))),
      m_compare(styled(button({}, "compare", this, [this] { m_session.isRunning() ? m_session.cancel() : compare(); }),
                       "primary")),
      m_save(button(Tr::tr("Save the differences…"), "saveDifferences", this,
                    [this] {
                        if (const QString path = m_prompts.pickSavePath(this, QStringLiteral("differences.xlsx"),
                                                                        {QStringLiteral("csv")});
                            !path.isEmpty())
                            m_session.saveDifferences(path);
                    })),
      m_result(new QWidget)
{
    setObjectName("diffDialog");
    setWindowTitle(Tr::tr("Compare"));
    setAttribute(Qt::WA_DeleteOnClose);
    QStringList choices = sides + m_session.openFiles();
    choices.removeAll(QString());
    choices.removeDuplicates();
    m_key->setPlaceholderText(Tr::tr("Key columns, or none to compare whole rows"));
    m_compare->setDefault(true);
    QLabel *keyCaption = label(Tr::tr("Key"), "section");
    keyCaption->setMinimumWidth(66);
    setLayout(column({sideRow(0, choices, sides.value(0)), sideRow(1, choices, sides.value(1)),
                      row({keyCaption, Grow{m_key}, m_save, m_compare}), Grow{m_result}},
                     8, dialogMargins));
    resize(QSize(1040, 700).boundedTo(parent->size()));
    connect(&m_session, &models::DiffSession::changed, this, &DiffDialog::follow);
    if (sides.value(1).isEmpty())
        follow();
    else
        compare();
}

QLayout *DiffDialog::sideRow(size_t side, const QStringList &choices, const QString &chosen)
{
    const QString name = side == 0 ? QStringLiteral("A") : QStringLiteral("B");
    QComboBox *box = m_sides.at(side) = comboBox(side == 0 ? "sideA" : "sideB", name, 30);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems(choices);
    box->setEditText(chosen);
    box->lineEdit()->setPlaceholderText(Tr::tr("A file, a table, or load:12"));
    QLabel *caption = label(name, "section");
    caption->setMinimumWidth(66);
    return row({caption, Grow{box},
                iconButton(QStringLiteral("folder2-open"), Tr::tr("Choose a file"),
                           side == 0 ? "pickSideA" : "pickSideB", this, [this, box] {
                               if (const QStringList paths = m_prompts.pickFiles(this, {}); !paths.isEmpty())
                                   box->setEditText(paths.front());
                           })});
}

void DiffDialog::compare()
{
    if (!m_sides[0]->currentText().isEmpty() && !m_sides[1]->currentText().isEmpty())
        m_session.compare({m_sides[0]->currentText(), m_sides[1]->currentText()}, splitNames(m_key->text()));
}

void DiffDialog::follow()
{
    const auto &result = m_session.result();
    const Comparison *comparison = result ? std::get_if<Comparison>(&*result) : nullptr;
    m_compare->setText(m_session.isRunning() ? Tr::tr("Cancel") : Tr::tr("Compare"));
    disableBecause(m_save, m_session.isRunning()                     ? Tr::tr("Wait for the current action to end.")
                           : comparison && !comparison->rows.empty() ? QString()
                                                                     : Tr::tr("There are no rows to export."));
    QWidget *view = comparison ? comparisonView(*comparison, Figures::AsTiles) : nullptr;
    if (!view) {
        auto *empty = new EmptyState(result ? QStringLiteral("x-octagon-fill") : QStringLiteral("table"));
        if (result)
            empty->setText(Tr::tr("These cannot be compared"), std::get<Message>(*result).text);
        else if (m_session.isRunning())
            empty->setText(Tr::tr("Comparing…"), {});
        else
            empty->setText(Tr::tr("Choose two sides"),
                           Tr::tr("Each is a file, a table or one load of a table. Nothing is changed."));
        view = card({Grow{empty}});
    }
    delete layout()->replaceWidget(m_result, view);
    m_result->hide();
    std::exchange(m_result, view)->deleteLater();
}

} // namespace ingot::ui
