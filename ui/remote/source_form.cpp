#include "ui/remote/source_form.h"

#include "ui/tr.h"
#include "ui/widgets/message_view.h"

#include <QFormLayout>
#include <QPlainTextEdit>

namespace ingot::ui {
namespace {

struct SourceKind {
    QString title;
    QString prefix;
    QString example;
    QString port;
    QString hint;
};

std::vector<SourceKind> sourceKinds()
{
    const QString readsOnly = Tr::tr("Ingot only reads, and never writes to a source.");
    return {{"PostgreSQL", "postgresql://", "user@host/database", "5432", readsOnly},
            {"MySQL, MariaDB", "mysql://", "user@host/database", "3306", readsOnly},
            {"ODBC, SQL Server", "odbc:", "Driver=…;Server=host;Database=…;UID=user", {}, readsOnly},
            {"SFTP", "sftp://", "user@host/folder", "22",
             Tr::tr("Your SSH keys and agent are used. The host must be in known_hosts, so log in with ssh once.")},
            {Tr::tr("S3 bucket"),
             "s3://",
             "bucket/folder",
             {},
             Tr::tr("The keys and the endpoint come from the AWS variables, or from your AWS profile.")},
            {Tr::tr("Web address"),
             "https://",
             "example.com/api/orders",
             {},
             Tr::tr("A header's value is kept as a secret. Write ${NAME} to take it from a variable instead.")}};
}

/// -1 if the text is no address.
int kindOfAddress(const QString &address)
{
    static const QHash<QString, int> kinds{{"postgresql", 0}, {"postgres", 0}, {"mysql", 1},
                                           {"mariadb", 1},    {"odbc", 2},     {"sftp", 3},
                                           {"s3", 4},         {"https", 5},    {"http", 5}};
    return kinds.value(partsOf(address).scheme, -1);
}

} // namespace

SourceForm::SourceForm(models::SavedSources &saved, const models::Keyring &keyring)
    : m_saved(saved), m_keyring(keyring), m_form(new QFormLayout), m_kind(comboBox("sourceKind", Tr::tr("Kind"))),
      m_name(named(new QLineEdit, "sourceName", Tr::tr("Name"))),
      m_address(named(new QLineEdit, "sourceAddress", Tr::tr("Address"))),
      m_host(named(new QLineEdit, "sourceHost", Tr::tr("Host"))),
      m_port(named(new QLineEdit, "sourcePort", Tr::tr("Port"))),
      m_server(named(holding(row({Grow{m_host}, label(Tr::tr("Port")), m_port})), "", Tr::tr("Host"))),
      m_path(named(new QLineEdit, "sourcePath", Tr::tr("Database"))),
      m_user(named(new QLineEdit, "sourceUser", Tr::tr("User"))),
      m_password(named(new QLineEdit, "sourcePassword", Tr::tr("Password"))),
      m_headers(styled(named(new QPlainTextEdit, "sourceHeaders", Tr::tr("Headers")), "field")),
      m_nextPage(named(new QLineEdit, "sourceNextPage", Tr::tr("Next page"))),
      m_keep(checkBox(Tr::tr("Keep its secrets in the system's keychain"), "keepSecrets")),
      m_hint(styled(paragraph(), "muted")), m_problemSlot(column({}))
{
    for (const SourceKind &kind : sourceKinds())
        m_kind->addItem(icon(models::iconNameOf(placeOf(kind.prefix))), kind.title, kind.prefix);
    m_kind->setIconSize({14, 14});
    m_name->setPlaceholderText(Tr::tr("Optional"));
    m_port->setFixedWidth(72);
    m_password->setEchoMode(QLineEdit::Password);
    m_headers->setTabChangesFocus(true);
    m_headers->setFixedHeight(84);
    m_headers->setPlaceholderText(QStringLiteral("Authorization: Bearer …"));
    m_nextPage->setPlaceholderText(Tr::tr("Optional: the JSON field that holds its address"));
    m_form->setContentsMargins({});
    m_form->setSpacing(8);
    for (QWidget *editor : std::initializer_list<QWidget *>{m_kind, m_address, m_server, m_path, m_user, m_password,
                                                            m_headers, m_nextPage, m_keep, m_name}) {
        QLabel *caption = label(editor->accessibleName());
        caption->setMinimumSize(96, 28);
        m_form->addRow(caption, editor);
    }
    styled(this, "card")->setLayout(column({m_form, m_hint, m_problemSlot, stretch}, 12, {16, 14, 16, 14}));

    connect(m_address, &QLineEdit::textEdited, this, &SourceForm::followAddress);
    for (const QLineEdit *piece : {m_host, m_port, m_path, m_user})
        connect(piece, &QLineEdit::textEdited, this, &SourceForm::followFields);
    connect(m_kind, &QComboBox::activated, this, [this] {
        if (kindOfAddress(typedAddress()) != m_kind->currentIndex())
            m_address->clear();
        followAddress();
    });
}

void SourceForm::edit(const models::RemoteSource &source)
{
    m_formerName = source.name;
    m_name->setText(source.name);
    m_address->setText(source.address);
    m_address->setCursorPosition(0);
    m_password->clear();
    m_password->setPlaceholderText(source.address == identityOf(source.address) ? QString()
                                                                                : Tr::tr("Empty: as it was"));
    m_headers->setPlainText(source.headers.join(u'\n'));
    m_nextPage->setText(source.nextPage);
    m_keep->setChecked(m_keyring.keepsAny(source.variables()));
    delete std::exchange(m_problem, nullptr);
    followAddress();
    m_address->setFocus();
}

QString SourceForm::typedAddress() const
{
    const QString typed = m_address->text().trimmed();
    return isAddress(typed) || typed.contains(u"://") ? typed : m_kind->currentData().toString() + typed;
}

bool SourceForm::isWeb() const
{
    return placeOf(m_kind->currentData().toString()) == Place::Web;
}

void SourceForm::followAddress()
{
    if (const int kind = kindOfAddress(typedAddress()); kind >= 0)
        m_kind->setCurrentIndex(kind);
    const models::AddressFields fields = models::fieldsOf(typedAddress());
    m_host->setText(fields.host);
    m_port->setText(fields.port);
    m_path->setText(fields.path);
    m_user->setText(fields.user);
    followKind();
}

void SourceForm::followFields()
{
    m_address->setText(
        models::withFields(typedAddress(), {m_host->text(), m_port->text(), m_path->text(), m_user->text()}));
}

void SourceForm::followKind()
{
    const SourceKind kind = sourceKinds().at(static_cast<size_t>(m_kind->currentIndex()));
    const Place place = placeOf(kind.prefix);
    m_address->setPlaceholderText(kind.prefix + kind.example);
    m_port->setPlaceholderText(kind.port);
    m_path->setAccessibleName(place == Place::Sftp ? Tr::tr("Folder") : Tr::tr("Database"));
    static_cast<QLabel *>(m_form->labelForField(m_path))->setText(m_path->accessibleName());
    for (QWidget *piece : std::initializer_list<QWidget *>{m_server, m_path, m_user})
        m_form->setRowVisible(piece, !kind.port.isEmpty());
    m_form->setRowVisible(m_password, place == Place::Database || place == Place::Sftp);
    m_form->setRowVisible(m_headers, place == Place::Web);
    m_form->setRowVisible(m_nextPage, place == Place::Web);
    m_form->setRowVisible(m_keep, place != Place::Bucket);
    m_hint->setText(kind.hint);
    emit kindChanged();
}

std::optional<models::RemoteSource> SourceForm::save()
{
    models::RemoteSource typed{m_name->text().trimmed(), typedAddress()};
    if (isWeb()) {
        typed.headers = m_headers->toPlainText().trimmed().split(u'\n', Qt::SkipEmptyParts);
        typed.nextPage = m_nextPage->text().trimmed();
    }
    using Keeping = models::Keyring::Keeping;
    const Result<models::RemoteSource> saved =
        m_saved.save(typed, m_password->isHidden() ? QString() : m_password->text(),
                     m_keep->isChecked() ? Keeping::InKeychain : Keeping::UntilClosed, m_formerName);
    if (const auto *problem = std::get_if<Message>(&saved)) {
        showProblem(*problem);
        return std::nullopt;
    }
    edit(std::get<models::RemoteSource>(saved));
    return std::get<models::RemoteSource>(saved);
}

void SourceForm::showProblem(const Message &problem)
{
    delete std::exchange(m_problem, messageView(problem));
    m_problemSlot->addWidget(m_problem);
    if (problem.kind == Message::Kind::NeedsPassword)
        (isWeb() ? static_cast<QWidget *>(m_headers) : m_password)->setFocus();
}

} // namespace ingot::ui
