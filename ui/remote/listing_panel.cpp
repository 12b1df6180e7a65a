#include "ui/remote/listing_panel.h"

#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/sql_view.h"

#include <QHeaderView>
#include <QShortcut>

namespace ingot::ui {

using models::SourceListing;

SqlView *queryField()
{
    SqlView *field = styled(named(new SqlView, "sourceQuery", Tr::tr("Query")), "field");
    field->setReadOnly(false);
    field->setTabChangesFocus(true);
    field->setPlaceholderText(QStringLiteral("SELECT * FROM orders WHERE …"));
    return field;
}

ListingPanel::ListingPanel()
    : m_table(fittedTable(&m_listing, "sourceListing", Tr::tr("What the source holds"))),
      m_empty(new EmptyState(QStringLiteral("cloud"))), m_content(new QStackedWidget),
      m_whereabouts(named(elidedLabel("muted"), "sourceWhereabouts", {})),
      m_filter(searchField("listingFilter", Tr::tr("Filter"), this, [](const QString &) {})),
      m_up(iconButton(QStringLiteral("arrow-up"), Tr::tr("Up one folder"), "listingUp", this,
                      [this] {
                          m_filter->clear();
                          m_listing.goUp();
                      })),
      m_cancel(button(Tr::tr("Cancel"), "cancelListing", this, [this] { m_listing.cancel(); })),
      m_retry(button(Tr::tr("Try again"), "retryListing", this, [this] { m_listing.refresh(); })),
      m_query(queryField()), m_queryName(named(new QLineEdit("query"), "queryName", Tr::tr("Table")))
{
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_filter->setFixedWidth(170);
    m_empty->addButtons({m_cancel, m_retry});
    m_content->addWidget(m_empty);
    m_content->addWidget(m_table);
    auto *views = new QStackedWidget;
    m_tabs = tabs("listingTabs", views, {{Tr::tr("Tables"), m_content}, {Tr::tr("Query"), queryView()}});
    card({bar({m_tabs, m_up, Grow{m_whereabouts}, m_filter,
               iconButton(QStringLiteral("arrow-clockwise"), Tr::tr("Refresh"), "refreshListing", this,
                          [this] { m_listing.refresh(); }),
               iconButton(QStringLiteral("pencil"), Tr::tr("Edit this source"), "editSource", this,
                          [this] { emit editWanted(); })}),
          Grow{views}},
         this);

    connect(&m_listing, &SourceListing::changed, this, &ListingPanel::follow);
    connect(m_tabs, &QTabBar::currentChanged, this, &ListingPanel::follow);
    connect(m_filter, &QLineEdit::textChanged, &m_listing, &SourceListing::setFilter);
    connect(m_query, &QPlainTextEdit::textChanged, this, &ListingPanel::changed);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ListingPanel::changed);
    connect(m_table, &QAbstractItemView::doubleClicked, this, &ListingPanel::activate);
    connect(new QShortcut(Qt::Key_Return, m_table, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            [this] { activate(selected().size() == 1 ? selected().front() : QModelIndex()); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_filter, qOverload<>(&QWidget::setFocus));
}

QWidget *ListingPanel::queryView()
{
    m_queryName->setFixedWidth(220);
    return holding(
        column({Grow{m_query}, row({label(Tr::tr("Into"), "muted"), m_queryName, stretch})}, 8, {12, 10, 12, 8}));
}

void ListingPanel::open(const models::RemoteSource &source)
{
    m_filter->clear();
    m_tabs->setCurrentIndex(0);
    m_listing.open(source);
    m_filter->setFocus();
}

void ListingPanel::activate(const QModelIndex &index)
{
    if (index.isValid() && m_listing.enter(index.row()))
        m_filter->clear();
    else
        emit chosen();
}

bool ListingPanel::showsQuery() const
{
    return m_tabs->currentIndex() == 1;
}

std::optional<models::RemoteChoice> ListingPanel::choice() const
{
    if (!showsQuery())
        return m_listing.rowCount() > 0 ? std::optional(m_listing.choiceOf(selected())) : std::nullopt;
    const QString query = m_query->toPlainText().trimmed();
    if (query.isEmpty())
        return std::nullopt;
    return models::RemoteChoice{.source = m_listing.source(), .query = query, .queryName = m_queryName->text()};
}

QString ListingPanel::summary() const
{
    return showsQuery() || m_listing.isEmpty() ? QString() : m_listing.summaryOf(selected());
}

void ListingPanel::follow()
{
    const bool isDatabase = m_listing.source().place() == Place::Database;
    m_tabs->setVisible(isDatabase);
    m_up->setVisible(!isDatabase);
    m_up->setEnabled(m_listing.canGoUp());
    m_filter->setVisible(!showsQuery());
    m_whereabouts->setText(m_listing.whereabouts());
    m_table->setColumnHidden(SourceListing::Schema, !m_listing.hasSchemas());
    m_table->setColumnHidden(SourceListing::Rows, !isDatabase);
    m_content->setCurrentIndex(m_listing.isEmpty() ? 0 : 1);
    m_cancel->setVisible(m_listing.isReading());
    m_retry->setVisible(m_listing.problem().has_value());
    const std::optional<Message> &problem = m_listing.problem();
    if (m_listing.isReading()) {
        m_empty->setText(Tr::tr("Connecting…"), hostOf(m_listing.source().address));
    } else if (problem) {
        m_empty->setText(Tr::tr("This source cannot be read"), problem->text);
    } else {
        m_empty->setText(Tr::tr("Nothing is here"), isDatabase ? Tr::tr("This login may read no table.") : QString());
    }
    emit changed();
}

} // namespace ingot::ui
