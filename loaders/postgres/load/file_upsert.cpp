#include "loaders/postgres/load/file_upsert.h"

#include "loaders/plan/options.h"

#include <unordered_set>

namespace ingot {
namespace {

constexpr qint64 mostRecordsOfSmallFile = 2000;

QString column(const QString &alias, const ColumnFill &fill)
{
    return alias + u'.' + quotedName(fill.name);
}

} // namespace

bool repeatsKeysEarly(const FileFill &file)
{
    std::vector<size_t> fields;
    for (const ColumnFill &fill : file.fills) {
        if (fill.isKey && fill.field >= 0)
            fields.push_back(static_cast<size_t>(fill.field));
    }
    constexpr qint64 sampledRecords = 20'000;
    std::unordered_set<size_t> keys;
    size_t records = 0;
    file.scan->forRecords(1, sampledRecords, [&](const Record &record) {
        size_t key = 0;
        for (const size_t field : fields)
            key = qHashBits(record.field(field).text.data(), record.field(field).text.size(), key + 1);
        keys.insert(key);
        ++records;
    });
    return (records - keys.size()) * 200 > records;
}

FileUpsert::FileUpsert(const LoadContext &load, const FileFill &file, QString table)
    : m_load(load), m_fill(file), m_table(std::move(table)), m_rescued(m_fill.find(Origin::Rescued))
{
    for (const QString &name : load.mapping.key) {
        const ColumnFill *fill = m_fill.find(name);
        if (!fill || (fill->isFixed() && !fill->fixedText))
            throw refusal(Tr::tr("%1 has no value for the key %2.").arg(m_fill.scan->file.name(), name));
        m_key.push_back(fill);
    }
    if (m_rescued && m_rescued->type.kind != SqlType::Kind::Jsonb)
        m_rescued = nullptr;
}

void FileUpsert::compare(StagedFile &staged)
{
    const Encoded held = hold(staged);
    m_outcome.rescues = held.rescues;
    // Where keys repeat a lot, only their last records are worth comparing. Records that leave values alone can
    // differ without contradicting each other, which only the table shows.
    const bool takesLastFirst =
        !isSmall() && !m_fill.mayLackKeys() && held.rescues.records == 0 && repeatsKeysEarly(m_fill);
    m_load.connection.post(QStringLiteral("TRUNCATE ingot_delta, ingot_repeats"));
    Repeats repeats;
    if (takesLastFirst) {
        findLastRecords("GROUP BY " + keyOf("s"), QStringLiteral("true"))();
        repeats.overruled = countOverruled();
    }
    const qint64 differences = findDifferences(takesLastFirst ? QStringLiteral("ingot_repeats") : StagedFile::table());
    if (!takesLastFirst)
        repeats = settleRepeats(differences);
    const Rows found =
        sql((isSmall() ? "" : "ANALYZE ingot_delta (_row, _ingot_new); ") +
            QStringLiteral(
                "SELECT count(*) FILTER (WHERE _ingot_new), count(*) FILTER (WHERE NOT _ingot_new) FROM ingot_delta"));
    m_outcome.counts = {.inserted = found.number(0, 0),
                        .updated = found.number(0, 1),
                        .unchanged = held.rows - differences + repeats.removed - repeats.overruled,
                        .excluded = repeats.overruled};
    m_load.connection.job().advance(m_fill.scan->records, 0);
}

void FileUpsert::addSamplesTo(LoadOutcome &outcome) const
{
    QStringList before;
    QStringList after;
    QStringList added;
    for (const ColumnFill &fill : m_fill.fills) {
        if (fill.isAudit())
            continue;
        const QString alias = QLatin1String(" AS ") + quotedName(fill.name);
        before += column("t", fill);
        after += corrected(fill, "d");
        added += StagedFile::valueOf(fill, "d") + alias;
    }
    const QString first = QStringLiteral("(SELECT * FROM ingot_delta WHERE _ingot_new = %1 ORDER BY _row LIMIT %2) d");
    const QString limit = QString::number(sampleRowCount);
    outcome.addSample(SampleRows::Kind::New,
                      sql(QStringLiteral("SELECT %1 FROM %2").arg(added.join(u','), first.arg("true", limit))));
    outcome.addSample(
        SampleRows::Kind::Changed,
        sql(QStringLiteral("SELECT pair.* FROM %1 JOIN %2 t ON %3, LATERAL (SELECT %4 UNION ALL SELECT %5) pair")
                .arg(first.arg("false", limit), m_table, matchesTable("d"), before.join(u','), after.join(u','))));
}

Later<Rows> FileUpsert::keepOldRows() const
{
    m_load.cascades.value().checkUpdate([this](const QStringList &names) { return changesAnyOf(names); });
    return askRowByRow(
        QStringLiteral("INSERT INTO %1 SELECT t.* FROM %2 t, ingot_delta d WHERE %3 AND (%4) IS NOT TRUE")
            .arg(m_load.sideTable(SideTable::KeptRows), m_table, isRowToCorrect(), m_load.wasWrittenHere("t")));
}

void FileUpsert::write(bool readsBack)
{
    const LoadCounts &counts = m_outcome.counts;
    std::vector<Later<Rows>> writes;
    if (counts.updated > 0)
        writes.push_back(update());
    if (counts.inserted > 0)
        writes.push_back(insert());
    const Later<Rows> found = readsBack ? countWritten() : Later<Rows>();
    m_load.requireAllLanded(counts.updated + counts.inserted,
                            sumOf(writes, [](const Later<Rows> &rows) { return rows().affected(); }));
    if (found) {
        m_load.requireAllLanded(counts.updated + counts.inserted, found().number());
        m_outcome.rowsReadBack = found().number();
    }
    m_load.connection.job().advance(m_fill.scan->records, 0);
}

Later<Rows> FileUpsert::countWritten() const
{
    const QString isWritten = m_load.wasWrittenHere("t");
    const qint64 pages = m_load.mapping.existing ? m_load.mapping.existing->pages : 0;
    // Reading the whole table is quicker than finding many rows by their keys.
    if (m_load.files.size() == 1 && knowsPlaces() && m_outcome.counts.inserted + m_outcome.counts.updated > 4 * pages)
        return m_load.connection.ask(QStringLiteral("SELECT count(*) FROM %1 t WHERE %2").arg(m_table, isWritten));
    // In a WHERE, the new load's number would make the planner expect one row, and loop over all the others for it.
    return askRowByRow(QStringLiteral("SELECT count(*) FILTER (WHERE %3) FROM %1 t JOIN ingot_delta d ON %2")
                           .arg(m_table, matchesTable("d"), isWritten));
}

bool FileUpsert::isSmall() const
{
    return m_fill.scan->records <= mostRecordsOfSmallFile;
}

/// Whether the table has the key's index by now, and a row's place names it.
bool FileUpsert::knowsPlaces() const
{
    const std::optional<TableInfo> &table = m_load.mapping.existing;
    return m_table == m_load.target() &&
           (table ? !table->partitioned && !table->isHypertable
                  : &m_fill != &m_load.files.front() && !m_load.plan.extras.partitionByIngestionDate);
}

/// The planner would read the whole table for each small file, and scatter the writes of a large one.
Later<Rows> FileUpsert::askRowByRow(const QString &statement) const
{
    Connection &connection = m_load.connection;
    if (!knowsPlaces())
        return connection.ask(statement);
    const QString setting = QStringLiteral("SET LOCAL enable_hashjoin = %1; SET LOCAL enable_mergejoin = %1");
    connection.post(setting.arg("off"));
    Later<Rows> answer = connection.ask(statement);
    connection.post(setting.arg("DEFAULT"));
    return answer;
}

QString FileUpsert::isRowToCorrect() const
{
    return "NOT d._ingot_new AND " + (knowsPlaces() ? QStringLiteral("t.ctid = d._ingot_place") : matchesTable("d"));
}

void FileUpsert::rememberKeys() const
{
    m_load.connection.post(QStringLiteral("INSERT INTO %1 SELECT %2 FROM ingot_delta d")
                               .arg(m_load.sideTable(SideTable::Keys), keyOf("d")));
}

/// Only over a slow link do digests cost less than the records.
bool FileUpsert::exchangesDigests() const
{
    const std::optional<TableInfo> &table = m_load.mapping.existing;
    const auto isAsItWas = [](const MappedColumn &column) {
        return !column.included || column.change == MappedColumn::Change::None;
    };
    // A rehearsal's stand-in equals the table only until something has changed it.
    const bool meetsTheTable = m_table == m_load.target() || (&m_fill == &m_load.files.front() &&
                                                              std::ranges::all_of(m_load.mapping.columns, isAsItWas));
    return table && meetsTheTable && m_load.connection.isFar() && erasures("s").empty() &&
           RowDigests::suit(m_load.connection, *table, m_fill) &&
           table->pages <= RowDigests::mostPagesWorthDigesting(m_fill);
}

/// Stages all records but those that are known to change nothing.
Encoded FileUpsert::hold(StagedFile &staged) const
{
    if (!exchangesDigests())
        return staged.hold(m_fill);
    FileFill compared = m_fill;
    std::erase_if(compared.fills, [](const ColumnFill &fill) {
        return fill.isAudit() && !fill.isKey && fill.origin != Origin::Rescued;
    });
    const RowDigests digests(m_load.connection, m_load.mapping.existing.value(), m_load.target(), "true", compared);
    if (!digests.leavesFew())
        return staged.hold(m_fill);
    staged.holdUnmatched(m_fill, digests, m_load.mapping.key);
    return digests.encoded();
}

Later<Rows> FileUpsert::insert() const
{
    return m_load.connection.ask(
        QStringLiteral("INSERT INTO %1 (%2) OVERRIDING SYSTEM VALUE SELECT %3 FROM ingot_delta d WHERE "
                       "_ingot_new ORDER BY d._row")
            .arg(m_table, quotedNames(m_fill.names()), StagedFile::allValues(m_fill, "d")));
}

QString FileUpsert::keyOf(const QString &alias) const
{
    return textsOf(m_key, [&](const ColumnFill *fill) { return StagedFile::valueOf(*fill, alias); }).join(", ");
}

QString FileUpsert::matchesTable(const QString &alias) const
{
    return QStringLiteral("(%1) = (%2)").arg(columnsOf("t", m_load.mapping.key), keyOf(alias));
}

/// What the column of an existing row becomes. A value that had to be rescued corrects nothing, and nor does a key
/// that the record lacks.
QString FileUpsert::corrected(const ColumnFill &fill, const QString &alias) const
{
    if (&fill == m_rescued)
        return correctedRescues(alias);
    QString value = StagedFile::valueOf(fill, alias);
    if (fill.origin == Origin::Source && !fill.isKey && m_fill.mayLackKeys())
        value = QStringLiteral("CASE WHEN %1 THEN %2 ELSE %3 END")
                    .arg(StagedFile::isAbsent(QString::number(fill.field), alias), column("t", fill), value);
    if (fill.origin != Origin::Source || !m_rescued || m_outcome.rescues.records == 0)
        return value;
    return QStringLiteral("CASE WHEN %1._rescued ? '_record' OR (%2 IS NULL AND %1._rescued ? %3) THEN %4 ELSE %5 END")
        .arg(alias, StagedFile::valueOf(fill, alias), quotedLiteral(fill.name), column("t", fill), value);
}

/// Rescued text stays for as long as the file does not speak of its column.
QString FileUpsert::correctedRescues(const QString &alias) const
{
    QString spokenOf =
        quotedLiteral(arrayParameter(m_fill.names() << QStringLiteral("_record"))) + QLatin1String("::text[]");
    if (m_fill.mayLackKeys()) {
        const QStringList fields =
            textsOf(m_fill.fills, [](const ColumnFill &fill) { return QString::number(fill.field); });
        spokenOf = QStringLiteral("ARRAY(SELECT name FROM unnest(%1, %2::int[]) f (name, field) WHERE (field >= 0 "
                                  "AND %3) IS NOT TRUE)")
                       .arg(spokenOf, quotedLiteral(arrayParameter(fields)), StagedFile::isAbsent("field", alias));
    }
    return QStringLiteral("CASE WHEN t._rescued IS NULL THEN %1._rescued WHEN %1._rescued ? '_record' THEN "
                          "t._rescued || %1._rescued "
                          "ELSE nullif((t._rescued - %2) || coalesce(%1._rescued, '{}'), '{}') END")
        .arg(alias, spokenOf);
}

/// A record that gives `contact` a null, or any other plain value, erases a `contact.email` that an earlier file
/// flattened out of it. Returns each such column that this file lacks, with SQL that is true for such a record.
std::map<QString, QString> FileUpsert::erasures(const QString &alias) const
{
    std::map<QString, QString> tests;
    if (!m_fill.mayLackKeys() || !m_load.plan.read.flatten || !m_load.mapping.existing)
        return tests;
    const auto &headers = m_fill.scan->layout().headers;
    for (const ColumnInfo &inner : m_load.mapping.existing->columns) {
        const auto outer = std::ranges::find_if(
            headers, [&](const auto &header) { return header && inner.comment.startsWith(*header + u'.'); });
        if (outer != headers.end() && !m_fill.find(inner.name))
            tests[quotedName(inner.name)] =
                QStringLiteral("substr(%1._ingot_absent, %2, 1) = '0'").arg(alias).arg(outer - headers.begin() + 1);
    }
    return tests;
}

bool FileUpsert::isCompared(const ColumnFill &fill) const
{
    return &fill == m_rescued || (!fill.isAudit() && !fill.isKey);
}

/// Returns how many there are.
qint64 FileUpsert::findDifferences(const QString &records) const
{
    QStringList tests{column("t", *m_key.front()) + QLatin1String(" IS NULL")};
    for (const ColumnFill &fill : m_fill.fills) {
        if (isCompared(fill))
            tests += differ(fill, column("t", fill), corrected(fill, "s"));
    }
    for (const auto &[name, test] : erasures("s"))
        tests += QStringLiteral("(%1 AND t.%2 IS NOT NULL)").arg(test, name);
    const QString insertion =
        QStringLiteral("INSERT INTO ingot_delta SELECT s.*, %1 IS NULL, %2 FROM %3 s LEFT JOIN %4 t ON %5 WHERE %6")
            .arg(column("t", *m_key.front()), knowsPlaces() ? "t.ctid" : "NULL", records, m_table, matchesTable("s"),
                 tests.join(" OR "));
    return (isSmall() ? askRowByRow(insertion)() : sql(insertion)).affected();
}

/// Puts into `ingot_repeats` the last record of each of the groups, if it meets the condition.
Later<Rows> FileUpsert::findLastRecords(const QString &grouping, const QString &condition) const
{
    return m_load.connection.ask(
        QStringLiteral(
            "INSERT INTO ingot_repeats SELECT * FROM %1 s WHERE %2 AND _row IN (SELECT max(s._row) FROM %1 s %3)")
            .arg(StagedFile::table(), condition, grouping));
}

/// Leaves only the last record of each key among the differences.
FileUpsert::Repeats FileUpsert::settleRepeats(qint64 differences) const
{
    if (differences == 0)
        return {};
    // If all the records of a key equal the table's row, they cannot contradict each other. So only keys with a
    // difference are searched for repeats. Where most keys have one, it is quicker to find the repeats first.
    const QString hasDifference = QStringLiteral("(%1) IN (SELECT %2 FROM ingot_delta d)").arg(keyOf("s"), keyOf("d"));
    const bool areFew = differences * 4 < m_fill.scan->records;
    const QString grouping =
        QStringLiteral("WHERE %1 GROUP BY %2 HAVING count(*) > 1").arg(areFew ? hasDifference : "true", keyOf("s"));
    if (findLastRecords(grouping, areFew ? "true" : hasDifference)().affected() == 0)
        return {};
    const qint64 overruled = countOverruled();
    const Rows removed =
        sql(QStringLiteral("DELETE FROM ingot_delta d USING ingot_repeats w WHERE (%1) = (%2) AND d._row <> w._row")
                .arg(keyOf("d"), keyOf("w")));
    return {overruled, removed.affected()};
}

/// The records that differ from the one of their key in `ingot_repeats`. Without force, any is a refusal.
qint64 FileUpsert::countOverruled() const
{
    QStringList tests{QStringLiteral("false")};
    for (const ColumnFill &fill : m_fill.fills) {
        if (isCompared(fill) && !fill.isFixed())
            tests += differ(fill, StagedFile::valueOf(fill, "s"), StagedFile::valueOf(fill, "w"));
    }
    if (m_fill.mayLackKeys())
        tests += QStringLiteral("s._ingot_absent IS DISTINCT FROM w._ingot_absent");
    // Without figures, the planner sorts both sides.
    if (!isSmall())
        m_load.connection.post(QStringLiteral("ANALYZE ingot_repeats"));
    const QString conflicts = QStringLiteral("%1 s JOIN ingot_repeats w ON (%2) = (%3) WHERE %4")
                                  .arg(StagedFile::table(), keyOf("s"), keyOf("w"), tests.join(" OR "));
    if (m_load.plan.force)
        return m_load.connection.count(conflicts);
    const Rows conflict = sql(QStringLiteral("SELECT s._row, w._row, concat_ws(', ', %1) FROM %2 ORDER BY 1 LIMIT 1")
                                  .arg(keyOf("s"), conflicts));
    if (!conflict.isEmpty()) {
        throw refusal(Tr::tr("Records %1 and %2 of %3 differ, but share the key %4 = %5. Add a column to the key.")
                          .arg(formatCount(conflict.number(0, 0)), formatCount(conflict.number(0, 1)),
                               m_fill.scan->file.name(), m_load.mapping.key.join(", "),
                               quotedValue(conflict.text(0, 2))),
                      {Fix(Tr::tr("Let the last one win"), Option::Force)});
    }
    return 0;
}

QString FileUpsert::changesAnyOf(const QStringList &names) const
{
    QStringList tests{QStringLiteral("false")};
    for (const ColumnFill &fill : m_fill.fills) {
        if (names.contains(fill.name) && !fill.isKey)
            tests += differ(fill, column("t", fill), corrected(fill, "d"));
    }
    return QStringLiteral("EXISTS (SELECT FROM ingot_delta d WHERE %1 AND (%2))")
        .arg(matchesTable("d"), tests.join(" OR "));
}

Later<Rows> FileUpsert::update() const
{
    QStringList assignments;
    for (const ColumnFill &fill : m_fill.fills) {
        if (!fill.isKey)
            assignments += quotedName(fill.name) + QLatin1String(" = ") + corrected(fill, "d");
    }
    for (const auto &[name, test] : erasures("d"))
        assignments += QStringLiteral("%1 = CASE WHEN %2 THEN NULL ELSE t.%1 END").arg(name, test);
    return askRowByRow(QStringLiteral("UPDATE %1 t SET %2 FROM ingot_delta d WHERE %3")
                           .arg(m_table, assignments.join(u','), isRowToCorrect()));
}

} // namespace ingot
