#include "ui/discover/interview_form.h"

#include "loaders/discovery/interview.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"

#include <QFormLayout>

#include <ranges>

namespace ingot::ui {

namespace {

std::vector<QWidget *> adviceFor(const models::DiscoverySession &session, const QString &system)
{
    std::vector<QWidget *> items{label(Tr::tr("Suggested load mode"), "section")};
    for (const auto &[table, reason] : session.modeAdvice(system) | std::views::take(40))
        items.push_back(holding(
            column({paragraph(breakable(table)), styled(named(paragraph(reason), "messageText", {}), "muted")}, 0)));
    items.push_back(styled(
        paragraph(
            items.size() == 1
                ? Tr::tr("Say whether the extracts are full or incremental, and Ingot suggests a mode for each feed.")
                : Tr::tr("The recipe and the Import page take these over, along with the answers.")),
        "muted"));
    return items;
}

} // namespace

QWidget *interviewForm(models::DiscoverySession &session)
{
    QComboBox *system = comboBox("interviewSystem", Tr::tr("Source system"), 20);
    auto *advice = named(new ScrollingColumn, "modeAdvice", {});
    auto *form = new QFormLayout;
    form->setSpacing(9);
    form->addRow(system->accessibleName(), system);
    std::map<QString, QLineEdit *> texts;
    std::map<QString, QComboBox *> choices;
    for (const Question &question : interviewQuestions()) {
        const auto take = [&session, system, advice, key = question.key](const QString &answer) {
            session.answer(system->currentData().toString(), key, answer);
            advice->setItems(adviceFor(session, system->currentData().toString()));
        };
        if (question.choices.empty()) {
            QLineEdit *field = texts[question.key] = named(new QLineEdit, question.key, question.text);
            field->setPlaceholderText(question.hint);
            QObject::connect(field, &QLineEdit::textEdited, field, take);
            form->addRow(question.text, field);
            continue;
        }
        QComboBox *box = choices[question.key] = comboBox(question.key, question.text);
        box->addItem(Tr::tr("Not known yet"));
        for (const auto &[word, text] : question.choices)
            box->addItem(text, word);
        QObject::connect(box, &QComboBox::activated, box, [box, take] { take(box->currentData().toString()); });
        form->addRow(question.text, box);
    }

    const auto showAnswers = [&session, system, advice, texts, choices] {
        Interview answers = answersFor(session.discovery(), system->currentData().toString());
        for (const auto &[key, field] : texts)
            field->setText(answers[key]);
        for (const auto &[key, box] : choices)
            selectData(box, answers[key]);
        advice->setItems(adviceFor(session, system->currentData().toString()));
    };
    QObject::connect(system, &QComboBox::activated, system, showAnswers);
    QObject::connect(&session.inventory, &QAbstractItemModel::modelReset, system, [&session, system, showAnswers] {
        system->clear();
        for (const QString &name : session.discovery().systems())
            system->addItem(name.isEmpty() ? Tr::tr("Files without a source system") : name, name);
        showAnswers();
    });
    return holding(row({withSide(holding(column({form, stretch}, 0, {16, 14, 16, 14})), advice, {760, 480}, -1)}));
}

} // namespace ingot::ui
