#include "ui/remote/secret_dialogs.h"

#include "models/text_table_model.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"

namespace ingot::ui {
namespace {

using models::Keyring;

QDialog *questionOn(const VariableUse &use, const char *name, QWidget *window, const QString &title,
                    std::vector<LayoutItem> items)
{
    QDialog *dialog = newDialog(QStringLiteral("Ingot"), name, window);
    items.insert(items.begin(), {styled(paragraph(title), "title"),
                                 factsView({}, {{Tr::tr("Variable"), use.variable}, {Tr::tr("Host"), use.host}})});
    dialog->setLayout(column(items, 12, dialogMargins));
    dialog->setFixedWidth(500);
    dialog->setModal(true);
    return dialog;
}

/// Any way of closing it but the one button is a no.
void addAnswers(QDialog *dialog, const QString &no, const QString &yes, bool defaultsToYes)
{
    QPushButton *refusal = button(no, "withholdSecret", dialog, [dialog] { dialog->reject(); });
    QPushButton *consent = styled(button(yes, "sendSecret", dialog, [dialog] { dialog->accept(); }), "primary");
    static_cast<QBoxLayout *>(dialog->layout())->addLayout(row({stretch, refusal, consent}));
    (defaultsToYes ? consent : refusal)->setDefault(true);
    dialog->resize(dialog->width(), dialog->heightForWidth(dialog->width()));
    dialog->show();
}

void askForConsent(Keyring &keyring, const VariableUse &use, QWidget *window)
{
    QDialog *dialog = questionOn(
        use, "consentDialog", window, Tr::tr("Send this variable to this host?"),
        {paragraph(Tr::tr("A source asks for a value from your environment, which may be a password. Nothing has been "
                          "sent yet. Agree only if the value is meant for this host. Ingot remembers your answer."))});
    QObject::connect(dialog, &QDialog::accepted, &keyring, [&keyring, use] { keyring.allow(use); });
    QObject::connect(dialog, &QDialog::rejected, &keyring, [&keyring, use] { keyring.refuse(use); });
    addAnswers(dialog, Tr::tr("Do not send"), Tr::tr("Send it"), false);
}

void askForValue(Keyring &keyring, const VariableUse &use, QWidget *window)
{
    QLineEdit *secret = named(new QLineEdit, "secretValue", Tr::tr("Password or token"));
    secret->setEchoMode(QLineEdit::Password);
    secret->setPlaceholderText(secret->accessibleName());
    QCheckBox *keep = checkBox(Tr::tr("Keep it in the system's keychain"), "keepSecret", keyring.keepsAny({use}));
    QDialog *dialog = questionOn(use, "secretDialog", window, Tr::tr("Log in to this host"), {secret, keep});
    QObject::connect(dialog, &QDialog::finished, &keyring, [&keyring, use, secret, keep](int result) {
        keyring.give(use, result == QDialog::Accepted ? secret->text() : QString(),
                     keep->isChecked() ? Keyring::Keeping::InKeychain : Keyring::Keeping::UntilClosed);
    });
    addAnswers(dialog, Tr::tr("Cancel"), Tr::tr("Log in"), true);
    secret->setFocus();
}

} // namespace

void askForSecrets(Keyring &keyring, QWidget *window)
{
    QObject::connect(&keyring, &Keyring::consentWanted, window,
                     [&keyring, window](const VariableUse &use) { askForConsent(keyring, use, window); });
    QObject::connect(&keyring, &Keyring::secretWanted, window,
                     [&keyring, window](const VariableUse &use) { askForValue(keyring, use, window); });
}

QWidget *answersView(Keyring &keyring)
{
    auto *model = new models::TextTableModel({{Tr::tr("Variable")}, {Tr::tr("Host")}, {Tr::tr("Your answer")}});
    QTableView *list = fittedTable(model, "answerList", Tr::tr("Your answers"));
    model->setParent(list);
    const auto follow = [&keyring, model] {
        std::vector<models::TextTableModel::Line> lines;
        for (const auto &[use, isAllowed] : keyring.answers())
            lines.push_back({{use.variable}, {use.host}, {isAllowed ? Tr::tr("Send it") : Tr::tr("Do not send")}});
        model->show(std::move(lines));
    };
    QObject::connect(&keyring, &Keyring::answersChanged, model, follow);
    follow();
    return card(
        {bar({label(Tr::tr("Your answers"), "section"), stretch,
              button(Tr::tr("Forget them all"), "forgetAnswers", list, [&keyring] { keyring.forgetAnswers(); })}),
         Grow{list}});
}

} // namespace ingot::ui
