#include "ui/remote/sources_dialog.h"

#include "ui/remote/listing_panel.h"
#include "ui/remote/secret_dialogs.h"
#include "ui/remote/source_form.h"
#include "ui/tr.h"

#include <QListWidget>

namespace ingot::ui {

using models::RemoteSource;

SourcesDialog::SourcesDialog(models::Workbench &workbench, Prompts &prompts, QWidget *parent)
    : QDialog(parent), m_workbench(workbench), m_prompts(prompts),
      m_list(styled(named(new QListWidget, "savedSources", Tr::tr("Remote sources")), "choices")),
      m_listing(new ListingPanel), m_form(new SourceForm(workbench.sources, workbench.keyring)),
      m_answers(answersView(workbench.keyring)), m_pages(new QStackedWidget),
      m_summary(named(elidedLabel("muted"), "listingSummary", {})),
      m_forget(button(Tr::tr("Forget"), "forgetSource", this, [this] { forget(); })),
      m_discover(button(Tr::tr("Discover"), "discoverSource", this, [this] { proceed(Purpose::Discover); })),
      m_open(styled(button({}, "openSource", this, [this] { proceed(Purpose::Import); }), "primary"))
{
    setObjectName("sourcesDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Remote sources"));
    offerCopy(m_list);
    m_list->setFixedWidth(200);
    m_list->setIconSize({15, 15});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QWidget *page : std::initializer_list<QWidget *>{m_form, m_listing, m_answers})
        m_pages->addWidget(page);
    m_open->setDefault(true);
    setLayout(column({Grow{holding(row({m_list, Grow{m_pages}}, 12))},
                      row({m_forget, Grow{m_summary},
                           button(Tr::tr("Close"), "closeSources", this, [this] { reject(); }), m_discover, m_open})},
                     14, dialogMargins));
    resize(QSize(980, 580).boundedTo(parent->window()->size()));

    connect(m_list, &QListWidget::currentRowChanged, this, &SourcesDialog::showChosen);
    connect(m_form, &SourceForm::kindChanged, this, &SourcesDialog::updateButtons);
    connect(m_listing, &ListingPanel::changed, this, &SourcesDialog::updateButtons);
    connect(&m_listing->listing(), &models::SourceListing::changed, this, &SourcesDialog::followListing);
    connect(m_listing, &ListingPanel::chosen, this, [this] { proceed(Purpose::Import); });
    connect(m_listing, &ListingPanel::editWanted, this, [this] { edit(m_current); });
    connect(&workbench.keyring, &models::Keyring::answersChanged, this, [this] {
        if (m_pages->currentWidget() != m_answers)
            fillList();
    });
}

void SourcesDialog::browse(const RemoteSource &source)
{
    if (source.address.isEmpty() || source.place() == Place::Web) {
        edit(source);
        return;
    }
    m_current = source;
    fillList();
    m_pages->setCurrentWidget(m_listing);
    m_workbench.keyring.startAfresh();
    m_listing->open(m_current);
}

void SourcesDialog::edit(const RemoteSource &source)
{
    m_current = source;
    fillList();
    m_pages->setCurrentWidget(m_form);
    m_form->edit(m_current);
}

void SourcesDialog::fillList()
{
    const QSignalBlocker quiet(m_list);
    const std::vector<RemoteSource> &saved = m_workbench.sources.all();
    const qsizetype wanted = std::ssize(saved) + (m_workbench.keyring.answers().empty() ? 1 : 2);
    // The items stay, since a click on one of them may be what led here.
    while (m_list->count() > wanted)
        delete m_list->takeItem(m_list->count() - 1);
    int place = 0;
    const auto show = [&](const QString &iconName, const QString &text) {
        QListWidgetItem *item = place < m_list->count() ? m_list->item(place) : new QListWidgetItem(m_list);
        item->setIcon(icon(iconName));
        item->setText(text);
        ++place;
    };
    for (const RemoteSource &source : saved)
        show(models::iconNameOf(source.place()), source.name);
    show(QStringLiteral("plus-lg"), Tr::tr("New source"));
    if (place < wanted)
        show(QStringLiteral("shield-lock"), Tr::tr("Your answers"));
    m_list->setCurrentRow(
        static_cast<int>(std::ranges::find(saved, m_current.name, &RemoteSource::name) - saved.begin()));
}

void SourcesDialog::showChosen()
{
    const std::vector<RemoteSource> &saved = m_workbench.sources.all();
    const auto place = static_cast<size_t>(m_list->currentRow());
    const bool hadFocus = m_list->hasFocus();
    if (place <= saved.size()) {
        browse(place < saved.size() ? saved[place] : RemoteSource());
    } else {
        m_current = {};
        m_pages->setCurrentWidget(m_answers);
        updateButtons();
    }
    // The arrow keys must be able to go on through the list.
    if (hadFocus)
        m_list->setFocus();
}

void SourcesDialog::followListing()
{
    const std::optional<Message> &problem = m_listing->listing().problem();
    if (problem && problem->kind == Message::Kind::NeedsPassword && m_pages->currentWidget() == m_listing) {
        m_workbench.keyring.askAgain(m_current.variables());
        edit(m_current);
        m_form->showProblem(*problem);
    }
}

void SourcesDialog::updateButtons()
{
    const bool edits = m_pages->currentWidget() == m_form;
    const bool lists = m_pages->currentWidget() == m_listing;
    const bool connects = edits && !m_form->isWeb();
    const bool opensAll = lists && !m_listing->showsQuery() && !m_listing->hasSelection();
    m_summary->setText(lists ? m_listing->summary() : QString());
    m_forget->setVisible(edits && !m_current.name.isEmpty());
    m_open->setVisible(edits || lists);
    m_discover->setVisible(lists || (edits && !connects));
    m_open->setText(connects   ? Tr::tr("Save and connect")
                    : edits    ? Tr::tr("Save and open")
                    : opensAll ? Tr::tr("Open all in Import")
                               : Tr::tr("Open in Import"));
    for (QPushButton *action : {m_open, m_discover})
        action->setEnabled(edits || m_listing->choice());
}

void SourcesDialog::proceed(Purpose purpose)
{
    std::optional<models::RemoteChoice> choice;
    if (m_pages->currentWidget() != m_form) {
        choice = m_listing->choice();
    } else if (const std::optional<RemoteSource> saved = m_form->save()) {
        if (saved->place() == Place::Web)
            choice = {*saved};
        else
            browse(*saved);
    }
    if (!choice)
        return;
    accept();
    if (purpose == Purpose::Discover)
        emit m_workbench.discoveryWanted(*choice);
    else
        m_workbench.imports.openRemote(*choice);
}

void SourcesDialog::forget()
{
    if (!m_prompts.confirm(this, Tr::tr("Forget %1?").arg(m_current.name),
                           Tr::tr("Its secrets leave the keychain too. Its loads and recipes stay."), Tr::tr("Forget"),
                           Tr::tr("Keep it")))
        return;
    m_workbench.sources.forget(m_current.name);
    edit({});
}

} // namespace ingot::ui
