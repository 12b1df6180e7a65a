#include "loaders/postgres/ledger/past_choices.h"

#include "loaders/formats/record_source.h"
#include "loaders/mapping/column_fill.h"
#include "loaders/plan/file_pattern.h"
#include "loaders/values/names.h"

namespace ingot {

namespace {

/// Yesterday's date is no slice for today's file.
std::optional<QString> sliceValueFor(const SourceFile &file, const TablePlan &past)
{
    const QDate day = QDate::fromString(past.sliceValue.value_or(QString()), Qt::ISODate);
    if (!day.isValid())
        return past.sliceValue;
    const std::optional<QDate> today = dateInName(file.leafName());
    return today && !past.sources.empty() && dateInName(past.sources.front().leafName()) == day
               ? std::optional(today->toString(Qt::ISODate))
               : std::nullopt;
}

/// A file with another delimiter comes from another writer, which may spell numbers and dates in another way.
void forgetFormatsOfOtherWriter(TablePlan &plan, const LoadReport &last, const Job &job)
{
    const auto hasFormat = [](const auto &entry) { return entry.second.format.has_value(); };
    if (!plan.typing.dateOrder && !plan.typing.decimalMark && std::ranges::none_of(plan.columns, hasFormat))
        return;
    const Result<QString> delimiter = attempt([&] {
        const auto source = openSource(plan.sources.front(), plan.read, job, 1);
        const std::string found = source->layout().dialect.wholeDelimiter();
        return source->layout().isText() ? QString::fromStdString(found.empty() ? "," : found) : QString();
    });
    if (delimiter.index() != 0 || std::get<QString>(delimiter) == last.reading["dialect"]["delimiter"].toString())
        return;
    plan.typing = {.allText = plan.typing.allText};
    for (auto &[key, choice] : plan.columns)
        choice.format.reset();
}

/// The choices that name lines by their values, and so hold for a later delivery too.
ReadOptions correctionsIn(const ReadOptions &past)
{
    return {.keepNotes = past.keepNotes,
            .headerLine = past.headerLine,
            .endLine = past.endLine,
            .recordLines = past.recordLines,
            .otherLines = past.otherLines,
            .columns = past.columns,
            .filledDown = past.filledDown};
}

/// Empty unless all of the files can be read, and have the same ones.
std::vector<QString> keysOfFiles(const TablePlan &plan, const Job &job)
{
    const auto keysOf = [&](const SourceFile &file) {
        return columnNames(openSource(file, plan.read, job, 1)->layout().headers);
    };
    const auto keys = attempt([&] {
        const std::vector<QString> first = keysOf(plan.sources.front());
        return std::ranges::all_of(std::span(plan.sources).subspan(1),
                                   [&](const SourceFile &file) { return keysOf(file) == first; })
                   ? first
                   : std::vector<QString>();
    });
    return keys.index() == 0 ? std::get<0>(keys) : std::vector<QString>();
}

/// Whether the load's file had these columns, and no others.
bool hadColumns(const LoadReport &load, const TablePlan &past, const std::vector<QString> &keys)
{
    QSet<QString> landed;
    for (const ColumnFill &fill : fillsFromRecord(load.formats)) {
        if (fill.origin == Origin::Source)
            landed += matchKey(fill.name);
    }
    const auto wasThere = [&](const QString &key) {
        const ColumnChoice choice = past.columns.contains(key) ? past.columns.at(key) : ColumnChoice();
        return landed.remove(matchKey(choice.name.value_or(key))) || !choice.included;
    };
    return !keys.empty() && std::ranges::all_of(keys, wasThere) && landed.isEmpty();
}

/// Gives the files that pattern, unless one of them does not match it.
bool takePattern(TablePlan &plan, const QString &pattern)
{
    const QString name = pattern.section(u'/', -1);
    std::vector<SourceFile> files = plan.sources;
    for (SourceFile &file : files) {
        const auto values =
            name.isEmpty() || !file.member.isEmpty() ? std::nullopt : FilePattern(name).match(file.leafName());
        if (!values)
            return false;
        file.pattern = file.path.section(u'/', 0, -2) + u'/' + name;
        file.patternValues = *values;
    }
    plan.sources = std::move(files);
    return true;
}

} // namespace

std::optional<TablePlan> withPastChoices(Ledger &ledger, const TablePlan &plan)
{
    if (plan.chosenMode)
        return std::nullopt;
    const std::vector<LoadReport> loads =
        ledger.select(loads::committedTo(plan.schema, plan.table, loads::Since::Creation, 50));
    if (loads.empty())
        return std::nullopt;
    const QString entity = entityName(plan.sources.front().name());
    const auto sameFeed = std::find_if(loads.rbegin(), loads.rend(),
                                       [&](const LoadReport &load) { return entityName(load.source) == entity; });
    const LoadReport &last = sameFeed == loads.rend() ? loads.back() : *sameFeed;
    const TablePlan past = planOf(last);

    TablePlan recalled = plan;
    // Append is not carried over, because choosing it also waives the question about a file of the same name.
    if (past.mode() != LoadMode::Append) {
        recalled.chosenMode = past.chosenMode;
        recalled.key = past.key;
        recalled.sliceColumn = past.sliceColumn;
    }
    if (sameFeed != loads.rend() && plan.columns.empty() && plan.constants.empty()) {
        recalled.sliceValue = sliceValueFor(plan.sources.front(), past);
        recalled.columns = past.columns;
        recalled.constants = past.constants;
        recalled.typing = past.typing;
        recalled.extras = past.extras;
        recalled.keepOriginal = past.keepOriginal;
        // The same file has to be read the same way to be recognised. Another may be laid out differently.
        if (last.sourcePath == plan.sources.front().path && plan.read == ReadOptions() &&
            past.read.remote.query.isEmpty())
            recalled.read = past.read;
        else if (plan.read == ReadOptions())
            recalled.read = correctionsIn(past.read);
        forgetFormatsOfOtherWriter(recalled, last, ledger.connection().job());
    }
    // A file with the same header needs the same mapping, whatever it is called.
    if (sameFeed == loads.rend() && plan.columns.empty() &&
        hadColumns(last, past, keysOfFiles(plan, ledger.connection().job()))) {
        for (const auto &[key, choice] : past.columns)
            recalled.columns[key] = {.included = choice.included, .name = choice.name};
        std::erase_if(recalled.columns, [](const auto &entry) { return entry.second == ColumnChoice(); });
    }
    if (plan.sources.front().pattern.isEmpty() && !past.sources.front().patternValues.empty() &&
        hadColumns(last, past, keysOfFiles(plan, ledger.connection().job())))
        takePattern(recalled, past.sources.front().pattern);
    // The table has its own masks and scope, which may have changed since.
    recalled.read.privacy = plan.read.privacy;
    return recalled == plan ? std::nullopt : std::optional(recalled);
}

std::optional<TablePlan> withPastTarget(Connection &connection, const TablePlan &plan)
{
    if (plan.tableChosen || plan.chosenMode || !plan.sources.front().pattern.isEmpty() ||
        !connection.run("SELECT to_regclass($1)", {quotedName(plan.schema, plan.table)}).isNull())
        return std::nullopt;
    const std::vector<QString> keys = keysOfFiles(plan, connection.job());
    std::optional<TablePlan> found;
    for (const QString &schema : connection.run(ledgerSchemasSql()).texts()) {
        Ledger ledger(connection, schema);
        for (const LoadReport &load : ledger.select(loads::latestOfEachFeed(schema))) {
            const TablePlan past = planOf(load);
            TablePlan moved = plan;
            const bool isSameFeed = past.sources.front().pattern.isEmpty()
                                        ? entityName(load.source) == entityName(plan.sources.front().name())
                                        : takePattern(moved, past.sources.front().pattern);
            if (!isSameFeed || !hadColumns(load, past, keys))
                continue;
            // Where two tables take such files, the user has to say which.
            if (found && (found->schema != schema || found->table != load.table))
                return std::nullopt;
            std::tie(moved.schema, moved.table, moved.tableChosen) = std::tuple(schema, load.table, true);
            found = withPastChoices(ledger, moved).value_or(moved);
        }
    }
    return found;
}

} // namespace ingot
