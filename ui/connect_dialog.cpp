#include "ui/connect_dialog.h"

#include "ui/tr.h"
#include "ui/widgets/message_view.h"

#include <QFormLayout>
#include <QListWidget>

namespace ingot::ui {

ConnectDialog::ConnectDialog(models::Connections &connections, Prompts &prompts, QWidget *parent)
    : QDialog(parent), m_connections(connections), m_prompts(prompts),
      m_list(named(new QListWidget, "connectionList", Tr::tr("Connections"))), m_details(new QStackedWidget),
      m_name(named(new QLineEdit, "connectionName", Tr::tr("Name"))),
      m_ssh(named(new QLineEdit, "ssh", Tr::tr("SSH tunnel"))),
      m_password(named(new QLineEdit, "password", Tr::tr("Password"))),
      m_remember(new QCheckBox(Tr::tr("Keep it in the system's keychain"))), m_tls(comboBox("sslmode", Tr::tr("TLS"))),
      m_colour(comboBox("connectionColour", Tr::tr("Mark"))),
      m_test(button(Tr::tr("Test"), "testConnection", this,
                    [this] {
                        showOutcome(note(Tr::tr("Connecting…")));
                        m_connections.test(typed(), m_password->text());
                    })),
      m_forget(button(Tr::tr("Forget"), "forgetConnection", this,
                      [this] { m_connections.forget(m_list->currentItem()->text()); })),
      m_outcomeSlot(column({}))
{
    offerCopy(m_list);
    setObjectName("connectDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Connect"));
    styled(m_list, "choices")->setFixedWidth(210);
    m_list->setIconSize({15, 15});
    auto *privateServer = new EmptyState(QStringLiteral("database"));
    privateServer->setText(
        Tr::tr("The private database"),
        Tr::tr("A PostgreSQL server that Ingot starts by itself, in your own data folder. Only you can "
               "reach it. To use it from psql or a BI tool, run: ingot server start"));
    privateServer->addButtons({button(Tr::tr("Back up…"), "backUp", this, [this] { backUp(); }),
                               button(Tr::tr("Restore…"), "restore", this, [this] { restore(); })});
    m_details->addWidget(privateServer);
    m_details->addWidget(form());
    QPushButton *use = styled(button(Tr::tr("Connect"), "useConnection", this,
                                     [this] {
                                         if (m_list->currentRow() == 0) {
                                             m_connections.usePrivateServer();
                                             return;
                                         }
                                         showOutcome(note(Tr::tr("Connecting…")));
                                         m_connections.use(typed(), m_password->text());
                                     }),
                              "primary");
    use->setDefault(true);
    setLayout(column(
        {row({m_list, Grow{m_details}}, 18), m_outcomeSlot,
         row({m_forget, m_test, stretch, button(Tr::tr("Cancel"), "cancelConnect", this, [this] { reject(); }), use})},
        14, dialogMargins));
    resize(740, 0);

    connect(m_list, &QListWidget::currentRowChanged, this, &ConnectDialog::showChosen);
    connect(&connections, &models::Connections::savedChanged, this, &ConnectDialog::fillList);
    connect(&connections, &models::Connections::tested, this, &ConnectDialog::showOutcome);
    connect(&connections, &models::Connections::databaseChanged, this, &QDialog::accept);
    connect(this, &QDialog::rejected, &connections, &models::Connections::abandonTest);
    fillList();
}

QWidget *ConnectDialog::form()
{
    const auto field = [this](const char *keyword, const QString &title, const QString &placeholder) {
        QLineEdit *edit = m_fields[keyword] = named(new QLineEdit, keyword, title);
        edit->setPlaceholderText(placeholder);
        return edit;
    };
    m_name->setPlaceholderText(Tr::tr("Such as Warehouse"));
    m_ssh->setPlaceholderText(Tr::tr("Optional: user@host:port, or a name from ~/.ssh/config"));
    QLabel *tunnelHint = label(Tr::tr("Host and Port are then as the SSH host sees them."), "muted");
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(Tr::tr("Empty: from the keychain or .pgpass"));
    for (const auto &[title, mode] : {std::pair(Tr::tr("If the server offers it"), ""),
                                      {Tr::tr("Required"), "require"},
                                      {Tr::tr("Required, from a trusted authority"), "verify-ca"},
                                      {Tr::tr("Required, and the host name must match"), "verify-full"},
                                      {Tr::tr("Off"), "disable"}})
        m_tls->addItem(title, mode);
    for (const auto &[title, colour] : {std::pair(Tr::tr("None"), ""),
                                        {Tr::tr("Red: production"), "#b3261e"},
                                        {Tr::tr("Amber: staging"), "#9a5b00"},
                                        {Tr::tr("Green: development"), "#1a6f43"}})
        m_colour->addItem(title, colour);

    auto *layout = new QFormLayout;
    layout->setContentsMargins({});
    layout->setSpacing(8);
    QLineEdit *host = field("host", Tr::tr("Host"), QStringLiteral("localhost"));
    QLineEdit *port = field("port", Tr::tr("Port"), QStringLiteral("5432"));
    port->setFixedWidth(72);
    layout->addRow(m_name->accessibleName(), m_name);
    layout->addRow(host->accessibleName(), row({Grow{host}, label(port->accessibleName()), port}));
    for (QWidget *editor : std::initializer_list<QWidget *>{
             m_ssh, tunnelHint, field("dbname", Tr::tr("Database"), {}), field("user", Tr::tr("User"), {}), m_password,
             m_remember, m_tls,
             field("sslrootcert", Tr::tr("Root certificate"), QStringLiteral("~/.postgresql/root.crt")),
             field("service", Tr::tr("Service"), Tr::tr("Optional: a name from pg_service.conf")), m_colour})
        layout->addRow(editor->accessibleName(), editor);
    return holding(layout);
}

void ConnectDialog::backUp()
{
    const QString path =
        m_prompts.pickSavePath(this, QStringLiteral("ingot-%1.dump").arg(QDate::currentDate().toString(Qt::ISODate)));
    if (path.isEmpty())
        return;
    showOutcome(note(Tr::tr("Backing up…")));
    m_connections.backUp(path);
}

void ConnectDialog::restore()
{
    const QStringList paths = m_prompts.pickFiles(this, Tr::tr("Backups (*.dump)"));
    if (paths.isEmpty() ||
        !m_prompts.confirm(
            this, Tr::tr("Replace the private database with %1?").arg(paths.front().section(u'/', -1)),
            Tr::tr(
                "Running loads and other sessions in it end. What it holds now is kept aside until the next restore."),
            Tr::tr("Restore"), Tr::tr("Cancel")))
        return;
    showOutcome(note(Tr::tr("Restoring…")));
    m_connections.restore(paths.front());
}

void ConnectDialog::fillList()
{
    m_list->clear();
    new QListWidgetItem(icon(QStringLiteral("database")), Tr::tr("Private database"), m_list);
    int current = 0;
    for (const SavedConnection &saved : m_connections.saved()) {
        current = saved.name == m_connections.database()->label() ? m_list->count() : current;
        new QListWidgetItem(icon(QStringLiteral("hdd-network")), saved.name, m_list);
    }
    new QListWidgetItem(icon(QStringLiteral("plus-lg")), Tr::tr("New connection"), m_list);
    m_list->setCurrentRow(m_connections.saved().empty() ? 1 : current);
}

void ConnectDialog::showChosen()
{
    const int place = m_list->currentRow() - 1;
    const bool isSaved = place >= 0 && place < std::ssize(m_connections.saved());
    SavedConnection chosen = isSaved ? m_connections.saved()[static_cast<size_t>(place)] : SavedConnection();
    m_details->setCurrentIndex(place < 0 ? 0 : 1);
    m_test->setVisible(place >= 0);
    m_forget->setVisible(isSaved);
    m_name->setText(chosen.name);
    for (const auto &[keyword, edit] : m_fields)
        edit->setText(chosen.settings[keyword]);
    m_ssh->setText(chosen.ssh);
    m_password->clear();
    m_remember->setChecked(chosen.passwordInKeychain);
    selectData(m_tls, chosen.settings["sslmode"]);
    selectData(m_colour, chosen.colour);
    delete std::exchange(m_outcome, nullptr);
}

void ConnectDialog::showOutcome(const Message &outcome)
{
    delete std::exchange(m_outcome, messageView(outcome));
    m_outcomeSlot->addWidget(m_outcome);
    // The layout leaves no room for a widget that has not been shown yet.
    m_outcome->show();
    resize(width(), std::max(height(), heightForWidth(width())));
    if (outcome.kind == Message::Kind::NeedsPassword)
        m_password->setFocus();
}

SavedConnection ConnectDialog::typed() const
{
    SavedConnection connection{m_name->text().trimmed(),
                               {{"sslmode", m_tls->currentData().toString()}},
                               m_colour->currentData().toString(),
                               m_remember->isChecked(),
                               m_ssh->text().trimmed()};
    for (const auto &[keyword, edit] : m_fields)
        connection.settings[keyword] = edit->text().trimmed();
    std::erase_if(connection.settings, [](const auto &setting) { return setting.second.isEmpty(); });
    if (!connection.settings.contains("service"))
        connection.settings.try_emplace("host", "localhost");
    return connection;
}

} // namespace ingot::ui
