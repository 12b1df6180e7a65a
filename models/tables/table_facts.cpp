#include "models/tables/table_facts.h"

#include "loaders/scan/value_tally.h"
#include "loaders/values/names.h"
#include "models/tr.h"

#include <QJsonDocument>

#include <deque>
#include <ranges>
#include <set>

namespace ingot::models {

namespace {

constexpr auto columnFacts = R"(
    SELECT attname, format_type(atttypid, atttypmod),
        concat_ws(' ', CASE WHEN attnotnull THEN 'NOT NULL' END, CASE WHEN attidentity <> '' THEN 'IDENTITY' END,
            (SELECT CASE WHEN attgenerated = '' THEN 'DEFAULT ' ELSE 'GENERATED AS ' END || pg_get_expr(adbin, adrelid)
             FROM pg_attrdef WHERE adrelid = attrelid AND adnum = attnum)),
        col_description(attrelid, attnum)
    FROM pg_attribute WHERE attrelid = %1 AND attnum > 0 AND NOT attisdropped ORDER BY attnum)";

constexpr auto indexFacts = R"(
    SELECT relname, CASE WHEN indisprimary THEN 'PRIMARY KEY ' WHEN indisunique THEN 'UNIQUE ' ELSE '' END
            || substring(pg_get_indexdef(indexrelid) FROM ' USING (.*)') || CASE WHEN indisvalid THEN '' ELSE ' INVALID' END,
        pg_relation_size(indexrelid),
        (SELECT json_agg(attname ORDER BY place)::text FROM unnest(indkey) WITH ORDINALITY k (number, place)
         LEFT JOIN pg_attribute ON attrelid = indrelid AND attnum = number WHERE indisvalid AND indpred IS NULL)
    FROM pg_index JOIN pg_class c ON c.oid = indexrelid WHERE indrelid = %1 ORDER BY 1)";

constexpr auto sizeFacts = R"(
    WITH parts AS (SELECT %1::oid AS relid UNION SELECT relid FROM pg_partition_tree(%1))
    SELECT sum(pg_table_size(relid))::bigint, sum(pg_indexes_size(relid))::bigint, count(*) - 1,
        (SELECT pg_get_userbyid(relowner) FROM pg_class WHERE oid = %1),
        extract(epoch FROM max(greatest(last_analyze, last_autoanalyze)))::bigint, sum(n_mod_since_analyze)::bigint,
        obj_description(%1, 'pg_class')
    FROM parts LEFT JOIN pg_stat_all_tables USING (relid))";

QString momentAndAge(const QDateTime &moment)
{
    const qint64 minutes = moment.secsTo(QDateTime::currentDateTimeUtc()) / 60;
    const QString age = minutes < 1      ? Tr::tr("just now")
                        : minutes < 120  ? Tr::tr("%Ln minute(s) ago", nullptr, pluralCount(minutes))
                        : minutes < 2880 ? Tr::tr("%Ln hour(s) ago", nullptr, pluralCount(minutes / 60))
                                         : Tr::tr("%Ln day(s) ago", nullptr, pluralCount(minutes / 1440));
    return QStringLiteral("%1 (%2)").arg(formatMoment(moment), age);
}

/// The slices and keys that the loads used, by their names in the table.
void adviseOnIndexes(TableFacts &facts, const CatalogTable &table, const std::vector<QStringList> &indexed)
{
    const QStringList names = table.columnNames();
    std::set<QStringList> seen;

    for (const LoadReport &load : facts.loads | std::views::take(100)) {
        QStringList columns = load.changes.upsertKey;
        if (load.mode == LoadMode::Slice) {
            const Result<TablePlan> plan = attempt([&] { return planOf(load); });
            const QString slice = plan.index() == 0 ? std::get<TablePlan>(plan).sliceColumn : QString();
            const auto name = names.contains(slice) ? std::ranges::find(names, slice)
                                                    : std::ranges::find(names, matchKey(slice), matchKey);
            columns = name == names.end() ? QStringList() : QStringList{*name};
        }
        const auto serves = [&](const QStringList &index) {
            return std::ranges::is_permutation(index.mid(0, columns.size()), columns);
        };
        if (columns.isEmpty() || !seen.insert(columns).second || std::ranges::any_of(indexed, serves))
            continue;
        const bool isKey = load.mode == LoadMode::Upsert;
        facts.advice.push_back(
            {(isKey ? Tr::tr("The key %1 has no index, so nothing keeps it unique between loads, and finding a row "
                             "reads the whole table.")
                    : Tr::tr("The slice column %1 has no index, so replacing a slice reads the whole table."))
                 .arg(columns.join(", ")),
             QStringLiteral("CREATE %1INDEX ON %2 (%3);")
                 .arg(isKey ? "UNIQUE " : "", table.sqlName(), quotedNames(columns))});
    }
}

TableFacts readTableFacts(const Sql &sql, const CatalogTable &table, const Job &job)
{
    const QString oid = quotedLiteral(table.sqlName()) + QLatin1String("::regclass");
    TableFacts facts{.loads = readLoadsOf(sql, table, job)};
    sql.read(QString::fromLatin1(columnFacts).arg(oid), job, [&](const QSqlQuery &row) {
        facts.columns.push_back({{row.value(0).toString()},
                                 {SqlType::named(row.value(1).toString()).name, Tone::Muted},
                                 {row.value(2).toString(), Tone::Muted},
                                 {row.value(3).toString(), Tone::Muted}});
    });
    std::vector<QStringList> indexed;
    sql.read(QString::fromLatin1(indexFacts).arg(oid), job, [&](const QSqlQuery &row) {
        facts.indexes.emplace_back(formatBytes(row.value(2).toLongLong()),
                                   row.value(1).toString() + u'\n' + row.value(0).toString());
        indexed.push_back(
            QJsonValue(QJsonDocument::fromJson(row.value(3).toString().toUtf8()).array()).toVariant().toStringList());
    });
    if (!facts.loads.empty())
        facts.overview.emplace_back(
            Tr::tr("Last load"),
            Tr::tr("%1, from %2").arg(momentAndAge(facts.loads.front().startedAt), facts.loads.front().source));
    sql.read(QString::fromLatin1(sizeFacts).arg(oid), job, [&](const QSqlQuery &row) {
        if (row.value(0).toLongLong() > 0)
            facts.overview.emplace_back(Tr::tr("Size"), Tr::tr("%1, and %2 of indexes")
                                                            .arg(formatBytes(row.value(0).toLongLong()),
                                                                 formatBytes(row.value(1).toLongLong())));
        if (row.value(2).toInt() > 0)
            facts.overview.emplace_back(Tr::tr("Partitions"), formatCount(row.value(2).toInt()));
        if (!table.isView) {
            facts.overview.emplace_back(
                Tr::tr("Statistics"),
                row.isNull(4) ? Tr::tr("Not gathered yet")
                              : Tr::tr("%1; %Ln row(s) changed since", nullptr, pluralCount(row.value(5).toLongLong()))
                                    .arg(momentAndAge(QDateTime::fromSecsSinceEpoch(row.value(4).toLongLong()))));
        }
        facts.overview.emplace_back(Tr::tr("Owner"), row.value(3).toString());
        if (!row.isNull(6))
            facts.overview.emplace_back(Tr::tr("Comment"), row.value(6).toString());
    });
    adviseOnIndexes(facts, table, indexed);
    return facts;
}

/// Of a sample, where the table is large.
TableProfile readTableProfile(const Sql &sql, const CatalogTable &table, Job &job)
{
    // Each cell takes a dozen bytes of the link to another server.
    const qint64 cells = sql.database()->isPrivate() ? 6'000'000 : 1'000'000;
    const qint64 most = std::max<qint64>(10'000, cells / std::max<qint64>(std::ssize(table.columns), 1));
    QStringList values;
    std::deque<ValueTally> tallies;
    for (const NamedColumn &column : table.columns) {
        const QString name = quotedName(column.name);
        values += column.type == u"bytea" ? QStringLiteral("md5(%1)").arg(name) : name + QLatin1String("::text");
        tallies.emplace_back(SqlType::named(column.type), ValueFormat{.decimalMark = '.'}, table.columns.size());
    }
    QString rows = table.sqlName();
    if (table.hasRowAddresses && table.pages > 1000) {
        const qint64 perPage =
            sql.texts(QStringLiteral("SELECT count(*) FROM %1 TABLESAMPLE SYSTEM (%2) REPEATABLE (1)")
                          .arg(rows, QString::number(20'000.0 / static_cast<double>(table.pages), 'f', 8)),
                      job)
                .value(0)
                .toLongLong() /
            200;
        if (perPage * table.pages > most * 3 / 2)
            rows += QStringLiteral(" TABLESAMPLE SYSTEM (%1) REPEATABLE (1)")
                        .arg(100.0 * static_cast<double>(most) / static_cast<double>(perPage * table.pages), 0, 'f', 8);
    }
    qint64 count = 0;
    std::vector<qint64> emptyTexts(tallies.size());
    sql.stream(QStringLiteral("SELECT %1 FROM %2 LIMIT %3").arg(values.join(u','), rows, QString::number(2 * most)),
               job, [&](std::span<const std::string_view> row) {
                   ++count;
                   for (size_t index = 0; index < row.size(); ++index) {
                       tallies[index].add({row[index]});
                       emptyTexts[index] += row[index].empty() && row[index].data() != nullptr ? 1 : 0;
                   }
               });
    const int counted = pluralCount(count);
    TableProfile profile{.scope = rows != table.sqlName()
                                      ? Tr::tr("A sample of %Ln row(s) from all over the table", nullptr, counted)
                                  : count == 2 * most ? Tr::tr("The first %Ln row(s)", nullptr, counted)
                                                      : Tr::tr("All %Ln row(s)", nullptr, counted)};
    for (size_t index = 0; index < tallies.size(); ++index) {
        const NamedColumn &column = table.columns[index];
        ColumnSummary &summary = profile.columns.emplace_back(tallies[index].finish(column.name));
        if (column.type == u"bytea")
            summary.withholdValues();
        if (emptyTexts[index] > 0)
            summary.remarks += Tr::tr("%Ln of the empty values are the empty string, not NULL.", nullptr,
                                      pluralCount(emptyTexts[index]));
    }
    return profile;
}

} // namespace

void TableDetails::showTable(const std::optional<CatalogTable> &table)
{
    m_readingFacts.cancel();
    m_profiling.cancel();
    m_profile.reset();
    if (!table || !m_table || table->sqlName() != m_table->sqlName()) {
        m_facts = {};
        emit factsChanged();
    }
    m_table = table;
    if (table) {
        m_readingFacts.start(
            [sql = m_reader.sql(), table = *table](Job &job) { return readTableFacts(sql, table, job); },
            [this](TableFacts facts) {
                m_facts = std::move(facts);
                emit factsChanged();
            },
            [this](const Message &problem) { emit failed(problem); });
    }
    setProfileWanted(m_profileWanted);
    emit profileChanged();
}

void TableDetails::setProfileWanted(bool wanted)
{
    m_profileWanted = wanted;
    if (wanted && m_table && !m_profile && !m_profiling.isRunning()) {
        m_profiling.start(
            [sql = m_reader.sql(), table = *m_table](Job &job) { return readTableProfile(sql, table, job); },
            [this](Result<TableProfile> profile) {
                m_profile = std::move(profile);
                emit profileChanged();
            });
    }
}

} // namespace ingot::models
