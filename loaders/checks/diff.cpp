#include "loaders/checks/diff.h"

#include "loaders/base/tr.h"
#include "loaders/checks/diff_side.h"
#include "loaders/checks/table_checks.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/mapping/inspection.h"
#include "loaders/plan/option_words.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/group_rows.h"
#include "loaders/postgres/ledger/originals.h"
#include "loaders/postgres/ledger/past_choices.h"
#include "loaders/postgres/ledger/stored_rules.h"
#include "loaders/scan/database_scan.h"
#include "loaders/values/names.h"

#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/plan/secrets.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace ingot {
namespace {

/// Holds what one side needs for as long as it is read.
class OpenSide
{
public:
    OpenSide(const Comparand &wanted, const DatabasePointer &database, Job &job)
        : m_wanted(wanted), m_connection(database, job), m_ledger(m_connection, wanted.schema)
    {
        if (wanted.files)
            return;
        if (database->isYetToBeCreated())
            throw Failure(Tr::tr("%1 is neither a file nor a table.").arg(quotedValue(wanted.title)));
        m_transaction.emplace(m_connection, QStringLiteral("READ ONLY"));
        if (wanted.loadId > 0)
            findLoad();
        else if (m_connection.run("SELECT to_regclass($1)", {quotedName(wanted.schema, wanted.table)}).isNull())
            throw Failure(Tr::tr("%1 is neither a file nor a table.").arg(quotedValue(wanted.title)));
    }

    DiffSide read(OpenSide &other)
    {
        if (!m_wanted.files) {
            auto columns = readColumnTypes(m_connection, m_wanted.schema, m_wanted.table);
            // The numbers that Ingot gave the rows say nothing about them.
            const std::optional<TableInfo> table = tableInfo();
            if (table && table->madeByIngot)
                std::erase_if(columns,
                              [&](const auto &column) { return !table->column(column.first)->sequence.isEmpty(); });
            return DiffSide::ofRows(m_wanted.title, m_connection,
                                    quotedName(m_wanted.schema, m_wanted.table) + " t WHERE " + m_rows, columns, table);
        }
        // A load's file is read as that load read it, and another file as it would land beside it.
        OpenSide &home = m_wanted.table.isEmpty() ? other : *this;
        TablePlan plan = *m_wanted.files;
        TableRules rules;
        std::optional<TableInfo> table;
        if (!home.m_wanted.table.isEmpty()) {
            std::tie(plan.schema, plan.table) = std::tie(home.m_wanted.schema, home.m_wanted.table);
            plan = withPastChoices(home.m_ledger, plan).value_or(plan);
            rules = readTableRules(home.m_ledger, plan.table);
            table = home.tableInfo();
        }
        return DiffSide::ofFiles(m_wanted.title, filesOf(std::move(plan), rules, std::move(table)));
    }

    /// A change that a mask hides cannot be seen, and one of the key looks like a change of every value.
    Messages caveats()
    {
        if (m_wanted.table.isEmpty())
            return {};
        const Privacy privacy = readTableRules(m_ledger, m_wanted.table).privacy;
        Messages found;
        for (const auto &[column, mask] : privacy.masks) {
            if (mask == Mask::Redact)
                found.push_back(warning(
                    Tr::tr("%1 is redacted in %2, so a change in it does not show.").arg(column, m_wanted.table)));
            else if (mask == Mask::Hash)
                found.push_back(note(
                    Tr::tr("%1 is compared by its hashes, which agree only under the same mask key.").arg(column)));
        }
        return found;
    }

private: /// Absent for a view.
    std::optional<TableInfo> tableInfo()
    {
        const Result<std::optional<TableInfo>> table =
            attempt([this] { return readTableInfo(m_ledger, m_wanted.table); });
        return table.index() == 0 ? std::get<0>(table) : std::nullopt;
    }

    /// Its rows, if all of them still stand, or else its file.
    void findLoad()
    {
        const LoadReport load = m_ledger.find(m_wanted.loadId);
        m_wanted.table = load.table;
        m_wanted.title = Tr::tr("load %1 (%2)").arg(QString::number(load.loadId), load.source);
        const std::optional<TableInfo> table = load.status == Status::Committed ? tableInfo() : std::nullopt;
        m_rows = table ? rowsOfLoads(m_ledger, *table, {&load, 1}) : QString();
        if (m_rows.isEmpty() ||
            m_connection.count(quotedName(load.schema, load.table) + " t WHERE " + m_rows) != load.counts.landed())
            m_wanted.files = m_source.emplace(m_ledger, load).plan();
    }

    std::vector<FileFill> filesOf(TablePlan plan, const TableRules &rules, std::optional<TableInfo> table)
    {
        // Nothing lands, so no mode applies, and a column that the table lacks is no obstacle.
        plan.tableChosen = true;
        plan.chosenMode = plan.sliceValue ? plan.chosenMode : std::nullopt;
        plan.extras = {.sourceUpdatedFrom = plan.extras.sourceUpdatedFrom};
        if (table) {
            table->madeByIngot = table->owned = true;
            for (ColumnInfo &column : table->columns)
                column.notNull = column.generated = column.usedByView = false;
        }
        ScanCache cache;
        Inspection found(plan, rules, scanAllWhole(withTableRules(plan, rules), cache, m_connection.job()));
        m_connection.job().throwIfCancelled();
        found.mapOnto(std::move(table));
        found.throwIfUnfit();
        std::vector<FileFill> files;
        for (size_t source = 0; source < found.scans.size(); ++source) {
            files.push_back(fillOf(found.plan, found.mapping.value(), source, 0, QDateTime::currentDateTimeUtc()));
            // A part of a file that goes uncompared must not pass in silence.
            if (const SourceLayout &layout = files.back().scan->layout();
                !layout.partName.isEmpty() && plan.sources[source].part.isEmpty())
                throw Failure(error(Tr::tr("%1 holds several tables. Choose one.").arg(plan.sources[source].name()),
                                    {Fix(Tr::tr("Take %1").arg(layout.partName), Option::Part, layout.partName)}));
        }
        return files;
    }

    Comparand m_wanted;
    Connection m_connection;
    Ledger m_ledger;
    std::optional<Transaction> m_transaction;
    std::optional<PastSource> m_source;
    QString m_rows = QStringLiteral("true");
};

} // namespace

Comparand Comparand::named(const QString &name, const QString &schema,
                           const std::function<TablePlan(const QString &)> &reading)
{
    static const QRegularExpression load(R"(^load:(\d{1,18})$)");
    Comparand comparand{.title = name, .schema = schema, .loadId = load.match(name).captured(1).toLongLong()};
    if (const QString stored = storableAddress(name); stored != name)
        return named(stored, schema, reading);
    if (isAddress(name) || QFileInfo::exists(name)) {
        const Plan plan = reading ? Plan{{reading(name)}}
                                  : planFor({name}, {{.table = QStringLiteral("compared"), .tableChosen = true}});
        if (plan.tables.empty())
            throw Failure(Tr::tr("There are no data files in %1.").arg(name));
        return {.title = name, .files = plan.tables.front(), .schema = schema};
    }
    if (comparand.loadId == 0)
        std::tie(comparand.schema, comparand.table) = splitTableName(name, schema);
    return comparand;
}

Comparison diff(const std::array<Comparand, 2> &comparands, const QStringList &key, const DatabasePointer &database,
                Job &job, const DifferenceTaker &take)
{
    OpenSide first(comparands[0], database, job);
    OpenSide second(comparands[1], database, job);
    Comparison comparison = compareSides({first.read(second), second.read(first)}, key, job, take);
    for (OpenSide *side : {&first, &second}) {
        for (const Message &caveat : side->caveats()) {
            if (!itemWith(comparison.caveats, &Message::text, caveat.text))
                comparison.caveats.push_back(caveat);
        }
    }
    return comparison;
}

} // namespace ingot
