#include "loaders/postgres/load/displacement.h"

#include "loaders/base/parallel.h"
#include "loaders/checks/diff_side.h"
#include "loaders/mapping/key_suggestion.h"
#include "loaders/mapping/uniqueness.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/load/table_structure.h"

namespace ingot {
namespace {

constexpr qsizetype maxSlices = 1'000'000;
// Up to here, statements list the slices, which lets the server pass over other partitions.
constexpr qsizetype mostSlicesListed = 10'000;

void countSlices(const FileFill &file, const LoadContext &load, SliceCounts &counts)
{
    const ColumnFill *fill = file.find(load.mapping.sliceColumn);
    if (!fill)
        throw refusal(Tr::tr("%1 lacks the slice column %2.").arg(file.scan->file.name(), load.mapping.sliceColumn));
    if (fill->type.name.endsWith(u"[]") || fill->type.name == u"json")
        throw refusal(
            Tr::tr("%1 is %2, which cannot name a slice. Choose another column.").arg(fill->name, fill->declaredType));
    const bool isGiven = load.plan.sliceValue.has_value();
    const std::string givenText = load.plan.sliceValue.value_or(QString()).toStdString();
    const LandedValue given =
        landedValue({givenText}, fill->type, {.decimalMark = '.', .notation = fill->format.notation});
    if (isGiven && given.fit == Fit::None)
        throw refusal(Tr::tr("%1 does not fit %2 of %3, which is %4.")
                          .arg(quotedValue(givenText), fill->name, file.table, fill->declaredType));
    if (fill->isFixed()) {
        const std::optional<std::string> value = landedValue(fill->fixedField(), fill->type, fill->format).text;
        if (isGiven && value != given.text)
            throw refusal(Tr::tr("%1 is not of the slice %2.").arg(file.scan->file.name(), quotedValue(givenText)));
        counts[value] += file.scan->keptRecords();
        return;
    }
    if (isGiven)
        counts.insert(given.text, 0);
    std::string lastText;
    qint64 *lastCount = nullptr;
    file.scan->forRecords(1, file.scan->records, [&](const Record &record) {
        load.connection.job().throwIfCancelled();
        const Field field = record.field(static_cast<size_t>(fill->field));
        // A shifted record must not name a slice by itself: that would delete the rows of one that the file lacks.
        if (record.flaw != Flaw::None && !isGiven) {
            const LandedValue value = landedValue(field, fill->type, fill->format);
            if (value.fit == Fit::None || !counts.contains(value.text))
                throw refusalAt(file, record,
                                Tr::tr("the record is malformed, so its slice is not certain. Correct it."));
        }
        if (!lastCount || field.text != lastText || field.text.empty()) {
            const LandedValue value = landedValue(field, fill->type, fill->format);
            if (value.fit == Fit::None)
                throw misfitRefusal(file, *fill, record);
            if (isGiven && value.text != given.text) {
                throw refusalAt(
                    file, record,
                    Tr::tr("%1 is %2, but the slice being replaced is %3. Check that this is the right file.")
                        .arg(fill->name, quotedValue(field.text), quotedValue(givenText)));
            }
            if (counts.size() >= maxSlices)
                throw refusal(Tr::tr("%1 has over %2 slices. An upsert on it as the key fits better.")
                                  .arg(fill->name, formatCount(maxSlices)));
            lastCount = &counts[value.text];
            lastText = field.text;
        }
        ++*lastCount;
    });
}

} // namespace

Displacement::Displacement(const LoadContext &load)
    : m_load(load), m_helper(load.connection.database(), load.connection.job())
{
    if (load.plan.mode() == LoadMode::Slice) {
        measureSlices();
    } else if (load.plan.mode() == LoadMode::Replace && load.mapping.existing) {
        m_rows = load.rowCount().number();
        guard(load.plan.qualifiedName(), m_rows, load.records());
    }
    if (m_rows > 0)
        load.cascades.value().checkDelete(condition(m_slice ? load.valueBeforeLoad(*m_slice) : QString()));
}

void Displacement::measureSlices()
{
    SliceCounts counts;
    qsizetype slicesOfFiles = 0;
    for (const FileFill &file : m_load.files) {
        SliceCounts own;
        countSlices(file, m_load, own);
        slicesOfFiles += own.size();
        if (own.size() > counts.size())
            own.swap(counts);
        for (const auto &[value, count] : own.asKeyValueRange())
            counts[value] += count;
    }
    if (slicesOfFiles > counts.size())
        m_messages.push_back(
            warning(Tr::tr("Several files hold the same slice, and it becomes the rows of them all.")));
    if (!m_load.mapping.existing)
        return;
    m_slice = m_load.mapping.find(m_load.mapping.sliceColumn);
    m_hasNullSlice = counts.contains(std::nullopt);
    const QString sizedSlices = nameSlices(counts);
    const QString value = m_load.valueBeforeLoad(*m_slice);
    // Only a slice of over twice the smallest new one can shrink to under half, and mostly there is none.
    constexpr auto shrinking = R"(
WITH old AS MATERIALIZED (SELECT %1 AS value, count(*) AS size FROM %2 t WHERE %3 GROUP BY 1),
large AS MATERIALIZED (SELECT * FROM old WHERE size > 2 * %5)
SELECT value::text, before, after, total FROM (SELECT sum(size) FROM old) whole (total) LEFT JOIN (
    SELECT value, sum(before) AS before, sum(after) AS after FROM (
        SELECT value, size AS before, 0 AS after FROM large
        UNION ALL SELECT value, 0, size FROM (%4) new WHERE EXISTS (TABLE large)) sizes
    GROUP BY value HAVING sum(after) * 2 < sum(before)) shrunk ON true ORDER BY 1 LIMIT 1)";
    const qint64 smallest = counts.empty() ? 0 : *std::min_element(counts.cbegin(), counts.cend());
    const Rows slices = m_load.connection.run(
        QString(shrinking).arg(value, m_load.target(), condition(value), sizedSlices, QString::number(smallest)));
    m_rows = slices.number(0, 3);
    guard(Tr::tr("the slice %1 = %2")
              .arg(m_slice->name, slices.isNull() ? QStringLiteral("NULL") : quotedValue(slices.text())),
          slices.number(0, 1), slices.number(0, 2));
}

QString Displacement::nameSlices(const SliceCounts &counts)
{
    const QString type = m_load.files.front().find(m_slice->name)->declaredType;
    auto next = counts.begin();
    const auto listNext = [&] {
        std::vector<std::optional<QString>> values;
        QStringList sizes;
        for (; next != counts.end() && std::ssize(values) < mostSlicesListed; ++next) {
            const std::optional<std::string> &value = next.key();
            values.push_back(value ? std::optional(QString::fromStdString(*value)) : std::nullopt);
            sizes += QString::number(next.value());
        }
        m_sliceValues = QStringLiteral("%1::%2[]").arg(quotedLiteral(arrayParameter(values)), type);
        return QStringLiteral("SELECT * FROM unnest(%1, %2::bigint[]) new (value, size)")
            .arg(m_sliceValues, quotedLiteral(arrayParameter(sizes)));
    };
    m_slicesAreListed = counts.size() <= mostSlicesListed;
    if (m_slicesAreListed)
        return listNext();
    m_load.connection.post("CREATE TEMP TABLE ingot_slices ON COMMIT DROP AS " + listNext());
    while (next != counts.end())
        m_load.connection.post("INSERT INTO ingot_slices " + listNext());
    // Without room to hash the slices, the server would read them all again for each row.
    m_load.connection.post("ANALYZE ingot_slices; SET LOCAL work_mem = '512MB'");
    m_sliceValues = QStringLiteral("SELECT value FROM pg_temp.ingot_slices");
    return QStringLiteral("TABLE pg_temp.ingot_slices");
}

QString Displacement::condition(const QString &sliceValue) const
{
    if (!m_slice)
        return QStringLiteral("true");
    const QString named = QStringLiteral("%1 = ANY (%2)").arg(sliceValue, m_sliceValues);
    return m_hasNullSlice ? QStringLiteral("(%1 OR %2 IS NULL)").arg(named, sliceValue) : named;
}

void Displacement::guard(const QString &what, qint64 before, qint64 after) const
{
    if (after * 2 < before && !m_load.plan.force) {
        throw refusal(
            Tr::tr("This would take %1 from %2 rows down to %3, under half. Check that the source is complete.")
                .arg(what, formatCount(before), formatCount(after)),
            {Fix(Tr::tr("Replace them anyway"), Option::Force)});
    }
}

LoadOutcome Displacement::outcome() const
{
    LoadOutcome outcome{.files = std::vector<FileOutcome>(m_load.files.size()), .messages = m_messages};
    outcome.files.front().counts.deleted = m_rows;
    return outcome;
}

Rows Displacement::sample() const
{
    if (m_rows == 0)
        return Rows();
    QStringList columns;
    for (const ColumnInfo &column : m_load.mapping.existing.value().columns) {
        if (!isAuditColumn(column.name))
            columns += column.name;
    }
    return m_load.connection.run(QStringLiteral("SELECT %1 FROM %2 t WHERE %3 LIMIT %4")
                                     .arg(quotedNames(columns), m_load.target(),
                                          condition(m_slice ? m_load.valueBeforeLoad(*m_slice) : QString()),
                                          QString::number(sampleRowCount)));
}

std::optional<Comparison> Displacement::comparison() const
{
    constexpr qint64 mostRowsFetched = 100'000;
    if (m_rows == 0 || m_load.plan.read.raw || (m_rows > mostRowsFetched && !m_load.connection.isOnThisMachine()))
        return std::nullopt;
    const TableInfo &table = m_load.mapping.existing.value();
    std::vector<std::pair<QString, SqlType>> columns;
    for (const ColumnInfo &column : table.columns) {
        if (m_load.mapping.find(column.name) || (column.sequence.isEmpty() && !column.generated))
            columns.emplace_back(column.name, column.type);
    }
    // Values that are merely all different would pair rows that have nothing to do with each other.
    Job &job = m_load.connection.job();
    std::vector<QStringList> keys = suggestKeys(m_load.mapping, job);
    std::erase_if(keys, [&](const QStringList &key) {
        const auto identifies = [&](const QString &name) {
            return namesAnIdentifier(name) || m_load.mapping.find(name)->type.isTemporal();
        };
        const auto isNew = [&](const QString &name) { return !table.column(name); };
        return std::ranges::any_of(key, isNew) ||
               (std::ranges::count(table.uniqueKeys, key) == 0 && std::ranges::none_of(key, identifies));
    });
    const QString rows =
        m_load.target() + " t WHERE " + condition(m_slice ? m_load.valueBeforeLoad(*m_slice) : QString());
    const QString title = m_load.files.size() == 1 ? m_load.files.front().scan->file.name() : Tr::tr("the files");
    return compareSides(
        {DiffSide::ofRows(m_load.plan.qualifiedName(), m_load.connection, rows, columns, m_load.mapping.existing),
         DiffSide::ofFiles(title, m_load.files)},
        keys.empty() ? QStringList() : keys.front(), job);
}

void Displacement::apply(bool purges)
{
    m_purges = purges;
    if (m_rows == 0)
        return;
    const QString rows = QStringLiteral("FROM %1 WHERE %2")
                             .arg(m_load.target(), condition(m_slice ? quotedName(m_slice->name) : QString()));
    const QString query = "SELECT * " + rows;
    const QString copy =
        purges || startCopyOnHelper(query) ? QString() : privateTableSql(m_load, SideTable::KeptRows, query) + u';';
    // TRUNCATE would be quicker, but it shuts readers out, and shows an empty table to those with an older snapshot.
    m_deletion = m_load.connection.ask(copy + "DELETE " + rows);
}

bool Displacement::startCopyOnHelper(const QString &query)
{
    const bool isWorthAHelper = forcedConnections() > 0 ? forcedConnections() > 1 : m_rows >= 50'000;
    // No other connection sees the temporary table of slices.
    if (!m_slicesAreListed || !isWorthAHelper || !m_helper.tryBegin())
        return false;
    // The helper must see the table as this load has locked and altered it.
    m_load.connection.awaitAll();
    // Waiting for the table would never end: it is this load that altered it, or that someone else is waiting for.
    const QString lock = "LOCK TABLE " + m_load.target() + " IN ACCESS SHARE MODE NOWAIT";
    if (!succeeds([&] { m_helper.run("SET LOCAL statement_timeout = 0; " + lock); })) {
        m_helper.close();
        return false;
    }
    m_copy = std::async(std::launch::async, [this, statements = privateTableSql(m_load, SideTable::Staging, query)] {
        m_helper.run(statements);
        Ledger(m_helper, m_load.plan.schema).noteStagingTable(m_load.groupId);
        m_helper.commit();
    });
    return true;
}

TableChanges Displacement::finish()
{
    if (m_rows == 0)
        return {};
    if (const qint64 deleted = m_deletion().affected(); deleted != m_rows) {
        throw Failure(
            Tr::tr(
                "Only %1 of the %2 old rows of %3 could be deleted. Look for a trigger, rule or policy on the table.")
                .arg(formatCount(deleted), formatCount(m_rows), m_load.plan.qualifiedName()));
    }
    if (m_copy.valid()) {
        m_copy.get();
        m_load.connection.post(
            QStringLiteral("ALTER TABLE %1 RENAME TO %2")
                .arg(m_load.sideTable(SideTable::Staging), sideTableName(SideTable::KeptRows, m_load.groupId)));
    }
    return {.keptRows = m_purges ? std::nullopt : std::optional(m_rows)};
}

} // namespace ingot
