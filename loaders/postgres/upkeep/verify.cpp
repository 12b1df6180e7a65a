#include "loaders/postgres/upkeep/verify.h"

#include "loaders/plan/address.h"
#include "loaders/plan/option_words.h"
#include "loaders/postgres/ledger/catalog.h"
#include "loaders/postgres/ledger/extractions.h"
#include "loaders/postgres/ledger/group_rows.h"
#include "loaders/postgres/ledger/originals.h"
#include "loaders/postgres/load/sending/staged_file.h"
#include "loaders/scan/database_scan.h"
#include "loaders/values/names.h"

#include <QJsonDocument>

#include <ranges>

namespace ingot {
namespace {

constexpr int shownRows = 10;

/// A load from before lines had roles took every line below its header for a record, and is read in that way again.
ReadOptions readOptionsOf(const LoadReport &load, ReadOptions read)
{
    std::ranges::copy(read.privacy.masks | std::views::keys, std::back_inserter(read.privacy.mayBeMissing));
    if (load.reading.contains("set_aside_within"))
        return read;
    read.isLiteral = true;
    if (!load.reading["record_path"].isNull() ||
        QStringList{"jsonl", "parquet", "avro"}.contains(load.reading["format"].toString()) || read.wholeFiles)
        return read;
    read.skipLines = load.reading["lines_above_header"].toInt();
    read.headerRows = load.reading["header_rows"].toInt();
    read.skipLastRecords = load.reading["left_out_at_end"].toInt();
    const QJsonValue dialect = load.reading["dialect"];
    if (dialect["breaks"].isArray())
        read.breaks = breaksFromWord(dialect["breaks"].toVariant().toStringList().join(u','));
    return read;
}

/// A database keeps no past, so its rows can only be compared for as long as it gives the very same.
ScanPointer scanAgain(Ledger &ledger, const LoadReport &load, const TablePlan &plan)
{
    const SourceFile &file = plan.sources.front();
    ReadOptions read = readOptionsOf(load, plan.read);
    if (placeOf(file.path) != Place::Database)
        return scanSource(file, read, ledger.connection().job());
    read.remote.sinceMark = markOfLoad(ledger, loadContinuedBy(load));
    const ExtractionWish wish{load.mode == LoadMode::Upsert, markOfLoad(ledger, load.loadId).value_or(QString())};
    SourceSnapshots snapshots;
    ScanPointer scan = scanExtraction(file, read, wish, snapshots, ledger.connection().job());
    if (scan->sha256 != load.sha256) {
        throw Failure(
            Tr::tr("Load %1 cannot be verified: %2 no longer gives the same rows in the same order. It gave %3 "
                   "then, and gives %4 now.")
                .arg(QString::number(load.loadId), load.source, formatCount(load.counts.records),
                     formatCount(scan->records)));
    }
    return scan;
}

class Verifier
{
public:
    Verifier(Ledger &ledger, const LoadReport &load, const TableInfo &table, ScanPointer scan)
        : m_ledger(ledger), m_load(load), m_table(table), m_target(quotedName(load.schema, load.table)),
          m_file{std::move(scan), load.loadId, load.qualifiedName(), true, fillsFromRecord(load.formats)},
          m_upsertKey(load.changes.upsertKey)
    {
        for (ColumnFill &fill : m_file.fills) {
            const ColumnInfo *column = table.column(fill.name);
            if (!column)
                throw Failure(Tr::tr("%1 no longer has the column %2, which load %3 filled.")
                                  .arg(m_file.table, fill.name, QString::number(load.loadId)));
            // Values are read in the type that they landed as, and compared in the one that the column has now.
            fill.declaredType = column->typeName;
            if (fill.type.name == column->type.name) {
                fill.type = column->type;
                continue;
            }
            // Anyone may add a row to the ledger, so only the server's own spelling of a type goes into SQL.
            m_landedTypes[fill.name] =
                ledger.connection().run("SELECT format_type($1::regtype, -1)", {fill.type.name}).text();
            if (fill.type.kind == SqlType::Kind::Other)
                fill.type = SqlType::named(m_landedTypes[fill.name]);
        }
        const SqlType jsonb = SqlType::of(SqlType::Kind::Jsonb);
        const ColumnInfo *rescued = table.column("_rescued");
        if (rescued && rescued->type == jsonb)
            m_file.fills.push_back({rescued->name, rescued->name, jsonb, jsonb.name, Origin::Rescued});
    }

    Verification run()
    {
        const QString rows = rowsOfLoads(m_ledger, m_table, {&m_load, 1});
        if (rows.isEmpty() && m_upsertKey.isEmpty())
            throw Failure(Tr::tr("Load %1 cannot be verified: nothing in %2 tells its rows from others.")
                              .arg(QString::number(m_load.loadId), m_file.table));
        m_ledger.connection().job().begin(Phase::Copying, m_file.scan->records);
        planForManyRows(m_ledger.connection());
        Verification result{m_load, m_load.counts.landed()};
        if (!holdWhatMayDiffer(rows))
            return result;
        const Rows found = m_ledger.connection().run(comparison(rows));
        const qint64 copies = countCopies(rows, found.isEmpty());
        result.differingRows = found.number(0, 0) + copies;
        if (copies > 0)
            result.firstDifferences.emplace_back();
        for (int row = 0; row < found.size(); ++row)
            readDifferences(found, row, result);
        return result;
    }

private:
    bool hasUniqueKey() const
    {
        return std::ranges::any_of(m_table.uniqueKeys, [&](const QStringList &columns) {
            return std::ranges::is_permutation(columns, m_upsertKey);
        });
    }

    bool exchangesDigests() const
    {
        // The server rewrites JSON, so its text would never match.
        const auto isJson = [](const ColumnFill &fill) {
            return fill.type.kind == SqlType::Kind::Jsonb && fill.origin != Origin::Rescued;
        };
        return m_landedTypes.isEmpty() && (m_upsertKey.isEmpty() || hasUniqueKey()) &&
               std::ranges::none_of(m_file.fills, isJson) && RowDigests::suit(m_ledger.connection(), m_table, m_file) &&
               (m_upsertKey.isEmpty() || m_table.pages <= RowDigests::mostPagesWorthDigesting(m_file));
    }

    /// Stages the records, but for those that digests show to have their rows. Returns false if that leaves nothing.
    bool holdWhatMayDiffer(const QString &rows)
    {
        Connection &connection = m_ledger.connection();
        FileFill digested = m_file;
        const ColumnInfo *row = m_table.column("_row");
        if (row && m_upsertKey.isEmpty())
            digested.fills.push_back({row->name, row->name, SqlType::of(SqlType::Kind::BigInt), {}, Origin::Row});
        std::optional<RowDigests> digests;
        if (exchangesDigests())
            digests.emplace(connection, m_table, m_target, m_upsertKey.isEmpty() ? rows : "true", digested);
        const std::optional<QString> unmatchedRows = digests ? digests->unmatchedRows() : std::nullopt;
        if (digests && digests->unmatchedRecordCount() == 0 && unmatchedRows == u"false")
            return false;
        StagedFile staged(connection, {&m_file, 1});
        if (digests && digests->leavesFew() && unmatchedRows) {
            m_mayDiffer = *unmatchedRows;
            staged.holdUnmatched(m_file, *digests, m_upsertKey);
        } else {
            staged.hold(m_file);
        }
        return true;
    }

    /// SQL for the source's value, in the type that it landed as.
    QString landedValueOf(ColumnFill fill) const
    {
        fill.declaredType = m_landedTypes.value(fill.name, fill.declaredType);
        return StagedFile::valueOf(fill, "s");
    }

    /// SQL that is true where the table's value is not the source's.
    QString mismatch(const ColumnFill &fill) const
    {
        QString differs = mismatchInPresentType(fill);
        // A narrower type makes the same of both sides, so the value must also come back from it.
        if (m_landedTypes.contains(fill.name)) {
            const QString back = inPresentType(fill) + QLatin1String("::") + m_landedTypes[fill.name];
            differs = QStringLiteral("(%1 OR %2)").arg(differs, differ(fill, landedValueOf(fill), back));
            // A rebuild may have rescued the value.
            if (m_file.find(Origin::Rescued))
                differs =
                    QStringLiteral("CASE WHEN %1 THEN t.%2 IS NOT NULL OR t._rescued ->> %3 <> (%4)::text ELSE %5 END")
                        .arg(isRescuedSince(fill), quotedName(fill.name), quotedLiteral(fill.name), landedValueOf(fill),
                             differs);
        }
        if (fill.origin == Origin::Source && m_file.mayLackKeys())
            differs = QStringLiteral("(%1 AND (%2) IS NOT TRUE)")
                          .arg(differs, StagedFile::isAbsent(QString::number(fill.field), "s"));
        return differs;
    }

    /// Blank text has become NULL in a column that was given another type.
    QString inPresentType(const ColumnFill &fill) const
    {
        const bool wasText =
            m_landedTypes.value(fill.name) == u"text" && SqlType::named(fill.declaredType).kind != SqlType::Kind::Text;
        return QString::fromLatin1(wasText ? "nullif(trim(%1), '')::%2" : "%1::%2")
            .arg(landedValueOf(fill), fill.declaredType);
    }

    QString isRescuedSince(const ColumnFill &fill) const
    {
        return QStringLiteral("(%1 IS NOT NULL AND t._rescued ? %2 AND (s._rescued ? %2) IS NOT TRUE)")
            .arg(landedValueOf(fill), quotedLiteral(fill.name));
    }

    QString mismatchInPresentType(const ColumnFill &fill) const
    {
        const QString expected = inPresentType(fill);
        QString actual = QLatin1String("t.") + quotedName(fill.name);
        for (const QString &name : fill.origin == Origin::Rescued ? m_landedTypes.keys() : QStringList())
            actual = QStringLiteral("nullif(%1 - CASE WHEN %2 THEN %3 ELSE '' END, '{}')")
                         .arg(actual, isRescuedSince(*m_file.find(name)), quotedLiteral(name));
        // As text, 1.50 is not 1.5. An upsert leaves a row alone if its values are equal, however they were written.
        if (m_upsertKey.isEmpty())
            return QStringLiteral("(%1)::text IS DISTINCT FROM %2::text").arg(expected, actual);
        if (fill.origin == Origin::Rescued)
            return QStringLiteral("(s._rescued IS NOT NULL AND (t._rescued @> s._rescued) IS NOT TRUE)");
        QString differs = differ(fill, expected, actual);
        if (!m_file.find(Origin::Rescued))
            return differs;
        return QStringLiteral("(%1 AND (s._rescued ?| ARRAY['_record', %2]) IS NOT TRUE)")
            .arg(differs, quotedLiteral(fill.name));
    }

    QString values(const QStringList &columns) const
    {
        QStringList list;
        for (const QString &name : columns)
            list += landedValueOf(*m_file.find(name)) + QLatin1String("::") + m_file.find(name)->declaredType;
        return list.join(u',');
    }

    /// The two sides and their join, by the best means that the table offers.
    QString pairing(const QString &rows) const
    {
        const QString stage = StagedFile::table();
        if (!m_upsertKey.isEmpty()) {
            return QStringLiteral("(SELECT DISTINCT ON (%1) * FROM %2 s ORDER BY %1, _row DESC) s LEFT JOIN (SELECT *, "
                                  "true AS _ingot_found FROM %3) t ON (%1) = (%4)")
                .arg(values(m_upsertKey), stage, m_target, columnsOf("t", m_upsertKey));
        }
        const bool onlyThisLoad =
            m_load.changes.writtenRows == m_load.counts.landed() || m_load.changes.rememberedKey.isEmpty();
        const QString join = onlyThisLoad ? QStringLiteral("FULL JOIN") : QStringLiteral("LEFT JOIN");
        const QString landed = QStringLiteral("(SELECT *, true AS _ingot_found FROM %1 t WHERE %2 AND %3) t")
                                   .arg(m_target, rows, m_mayDiffer);
        if (m_table.column("_row"))
            return QStringLiteral("%1 s %2 %3 ON s._row = t._row::bigint").arg(stage, join, landed);
        const QStringList &key = m_table.primaryKey;
        const auto varies = [&](const QString &name) { return m_file.find(name) && !m_file.find(name)->isFixed(); };
        if (!key.isEmpty() && std::ranges::all_of(key, varies))
            return QStringLiteral("%1 s %2 %3 ON (%4) = (%5)")
                .arg(stage, join, landed, values(key), columnsOf("t", key));
        // Without either, each record is paired with a row that equals it.
        const QString numbered = QStringLiteral(
            "(SELECT *, ROW(%1)::text || row_number() OVER (PARTITION BY ROW(%1)::text) AS _ingot_pair FROM %2) %3");
        return QStringLiteral("%1 %2 %3 ON s._ingot_pair = t._ingot_pair")
            .arg(numbered.arg(values(m_file.names()), stage + QLatin1String(" s"), "s"), join,
                 numbered.arg(columnsOf("t", m_file.names()), landed, "t"));
    }

    /// The join finds nothing wrong with two rows that equal one record, nor with a row of an upsert that has no
    /// record.
    qint64 countCopies(const QString &rows, bool allAgree) const
    {
        Connection &connection = m_ledger.connection();
        const QString ofLoad = QStringLiteral("%1 t WHERE %2").arg(m_target, rows);
        const auto repeats = [&](const QString &key, const QString &among) {
            return connection.run(QStringLiteral("SELECT count(%1) - count(DISTINCT %1) FROM %2").arg(key, among))
                .number();
        };
        if (m_upsertKey.isEmpty()) {
            // If every record has its row, a plain count leaves no room for a copy.
            const bool hasNone =
                !m_table.column("_row") || (allAgree && connection.count(ofLoad) == m_file.scan->keptRecords());
            return hasNone ? 0 : repeats("t._row", ofLoad);
        }
        const QString key = u'(' + columnsOf("t", m_upsertKey) + u')';
        const QString hasRecord = QStringLiteral("EXISTS (SELECT FROM %1 s WHERE (%2) = %3)")
                                      .arg(StagedFile::table(), values(m_upsertKey), key);
        const bool knowsItsRows = !rows.isEmpty() && m_load.changes.rememberedKey.isEmpty();
        return (hasUniqueKey() ? 0 : repeats(key, m_target + " t WHERE " + hasRecord)) +
               (knowsItsRows ? connection.count(ofLoad + " AND " + m_mayDiffer + " AND NOT " + hasRecord) : 0);
    }

    /// Per differing row: the total, the record's number, whether it was found, and its first differing values.
    QString comparison(const QString &rows) const
    {
        QStringList tests{QStringLiteral("s._row IS NULL"), QStringLiteral("t._ingot_found IS NULL")};
        QStringList details;
        for (const ColumnFill &fill : m_file.fills) {
            tests += mismatch(fill);
            details += QStringLiteral(
                           "CASE WHEN %1 THEN json_build_array(%2, left((%3)::text, 200), left(t.%4::text, 200)) END")
                           .arg(mismatch(fill), quotedLiteral(fill.name), landedValueOf(fill), quotedName(fill.name));
        }
        return QStringLiteral("SELECT count(*) OVER (), s._row, t._ingot_found, to_json(ARRAY[%1]) FROM %2 WHERE %3 "
                              "ORDER BY s._row LIMIT %4")
            .arg(details.join(u','), pairing(rows), tests.join(" OR "), QString::number(shownRows));
    }

    void readDifferences(const Rows &found, int row, Verification &result) const
    {
        Difference place{found.number(row, 1)};
        if (place.row > 0)
            m_file.scan->forRecords(place.row, 1, [&](const Record &record) { place.line = record.position.line; });
        if (place.row == 0 || !found.flag(row, 2)) {
            result.firstDifferences.push_back(place);
            return;
        }
        const auto textOf = [](const QJsonValue &value) {
            return value.isString() ? std::optional(value.toString()) : std::nullopt;
        };
        for (const auto &entry : QJsonDocument::fromJson(found.text(row, 3).toUtf8()).array()) {
            const QJsonArray detail = entry.toArray();
            if (!detail.isEmpty() && result.firstDifferences.size() < size_t{2} * shownRows)
                result.firstDifferences.push_back(
                    {place.row, place.line, detail[0].toString(), textOf(detail[1]), textOf(detail[2])});
        }
    }

    Ledger &m_ledger;
    const LoadReport &m_load;
    const TableInfo &m_table;
    QString m_target;
    FileFill m_file;
    QStringList m_upsertKey;
    QString m_mayDiffer = QStringLiteral("true"); ///< SQL for the rows `t` that no digest has vouched for.
    QHash<QString, QString> m_landedTypes;        ///< Of the columns whose type has changed since.
};

} // namespace

QString Difference::describe() const
{
    if (row == 0)
        return Tr::tr("The table has a row of this load that no record explains.");
    if (column.isEmpty())
        return Tr::tr("Record %1 (line %2) has no row in the table.").arg(formatCount(row), formatCount(line));
    const auto shown = [](const std::optional<QString> &value) {
        return value ? quotedValue(*value) : QStringLiteral("NULL");
    };
    return Tr::tr("Record %1 (line %2): %3 is %4 in the source, and %5 in the table.")
        .arg(formatCount(row), formatCount(line), column, shown(inSource), shown(inTable));
}

QString Verification::summary() const
{
    if (agrees())
        return Tr::tr("%1 agrees with %2 in every value of %Ln record(s).", nullptr, pluralCount(records))
            .arg(load.qualifiedName(), load.source);
    return Tr::tr("%1 differs from %2 in %Ln row(s).", nullptr, pluralCount(differingRows))
        .arg(load.qualifiedName(), load.source);
}

Verification verifyLoad(Ledger &ledger, qint64 loadId)
{
    const LoadReport load = ledger.find(loadId);
    if (load.status != Status::Committed)
        throw Failure(Tr::tr("Load %1 cannot be verified: its status is %2.")
                          .arg(QString::number(loadId), statusName(load.status)));
    if (load.changes.scrubbed)
        throw Failure(Tr::tr("Load %1 cannot be verified: its rows were replaced when the table got a mask or a scope.")
                          .arg(loadId));
    std::optional<PastSource> file;
    if (placeOf(load.sourcePath) != Place::Database)
        file.emplace(ledger, load);
    ScanPointer scan = scanAgain(ledger, load, file ? file->plan() : planOf(load));
    if (load.reading["mask_key_check"].toString() != scan->layout().maskKeyCheck)
        throw Failure(Tr::tr("Load %1 hashed with another key. Verify it with that one.").arg(loadId));
    // The rows are read by several statements, which must all see the same.
    const Transaction transaction(ledger.connection(), QStringLiteral("ISOLATION LEVEL REPEATABLE READ"));
    const std::optional<TableInfo> table = readTableInfo(ledger, load.table);
    if (!table)
        throw Failure(Tr::tr("%1 no longer exists.").arg(load.qualifiedName()));
    return Verifier(ledger, load, *table, std::move(scan)).run();
}

QJsonObject toJson(const Verification &verification)
{
    const auto jsonOf = [](const std::optional<QString> &value) { return value ? QJsonValue(*value) : QJsonValue(); };
    QJsonArray differences;
    QJsonArray messages{verification.summary()};
    for (const Difference &difference : verification.firstDifferences) {
        differences += QJsonObject{{"record", difference.row},
                                   {"line", difference.line},
                                   {"column", difference.column},
                                   {"source", jsonOf(difference.inSource)},
                                   {"table", jsonOf(difference.inTable)}};
        messages += difference.describe();
    }
    QJsonObject load = toJson(verification.load);
    load["messages"] = messages;
    return {{"agrees", verification.agrees()},
            {"records", verification.records},
            {"differing_rows", verification.differingRows},
            {"differences", differences},
            {"messages", messages},
            {"loads", QJsonArray{load}}};
}

} // namespace ingot
