#include "loaders/postgres/load/load_checks.h"

#include "loaders/base/tr.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/ledger/group_rows.h"
#include "loaders/postgres/load/sending/table_writer.h"

namespace ingot {
namespace {

const QString checkedTable = QStringLiteral("pg_temp.ingot_checked");

/// Only those columns, and what does not fit is NULL, as it is in the table. The load itself does the refusing.
FileFill lenientPartOf(FileFill file, const QStringList &columns, size_t place)
{
    if (!columns.contains(u"_rescued"))
        std::erase_if(file.fills, [&](const ColumnFill &fill) { return !columns.contains(fill.name); });
    for (ColumnFill &fill : file.fills) {
        fill.misfitLimit = std::numeric_limits<qint64>::max();
        fill.isKey = false;
    }
    const SqlType bigint = SqlType::of(SqlType::Kind::BigInt);
    file.fills.push_back({.name = CheckedRows::fileColumn,
                          .type = bigint,
                          .origin = Origin::Constant,
                          .fixedText = std::to_string(place)});
    file.fills.push_back({.name = QStringLiteral("_ingot_record"), .type = bigint, .origin = Origin::Row});
    if (!file.find(Origin::Rescued))
        file.fills.push_back({.name = QStringLiteral("_ingot_rescued"),
                              .type = SqlType::of(SqlType::Kind::Jsonb),
                              .origin = Origin::Rescued});
    file.ownTable = true;
    return file;
}

} // namespace

LoadChecks::LoadChecks(const LoadContext &load, Checks checks, const Checks &standing, Company company)
    : m_load(load), m_checks(std::move(checks)), m_company(std::move(company))
{
    if (m_checks.empty())
        return;
    for (const FileFill &file : load.files)
        (m_columns += file.names()).removeDuplicates();
    if (load.mapping.existing)
        (m_columns += textsOf(load.mapping.existing->columns, &ColumnInfo::name)).removeDuplicates();
    else if (load.plan.extras.surrogateId)
        m_columns += QStringLiteral("id");

    std::ranges::copy_if(m_checks, std::back_inserter(m_fresh),
                         [&](const Check &check) { return !hasRule(standing, check.rule); });
    const QStringList nulls = textsOf(m_columns, [this](const QString &name) {
        return QStringLiteral("NULL::%1 AS %2").arg(typeOf(name), quotedName(name));
    });
    Judge parser(load.connection, {load.plan.schema, m_columns, "SELECT " + nulls.join(u',')});
    for (const Check &check : m_fresh)
        parser.requireSound(check, m_company.tables + QSet{load.plan.qualifiedName()});
}

QString LoadChecks::typeOf(const QString &column) const
{
    for (const FileFill &file : m_load.files) {
        if (const ColumnFill *fill = file.find(column))
            return fill->declaredType;
    }
    return m_load.mapping.existing ? m_load.mapping.existing->column(column)->typeName : QStringLiteral("bigint");
}

QString LoadChecks::stage(const QStringList &columns)
{
    std::vector<FileFill> files;
    QStringList definitions;
    QSet<QString> filled;
    for (const FileFill &file : m_load.files) {
        for (const ColumnFill &fill : files.emplace_back(lenientPartOf(file, columns, files.size())).fills) {
            if (!filled.contains(fill.name))
                definitions += quotedName(fill.name) + u' ' +
                               (fill.type.kind == SqlType::Kind::Other ? QStringLiteral("text") : fill.type.name);
            filled += fill.name;
        }
    }
    m_load.connection.post(
        QStringLiteral("CREATE TEMP TABLE ingot_checked (%1) ON COMMIT DROP").arg(definitions.join(u',')));
    TableWriter writer(m_load.connection, checkedTable);
    for (const FileFill &file : files)
        writer.write(file);
    writer.finish()();

    QStringList values{CheckedRows::fileColumn, "_ingot_record"};
    for (const QString &name : columns)
        values +=
            QStringLiteral("%1::%2 AS %3")
                .arg(filled.contains(name) ? quotedName(name) : QStringLiteral("NULL"), typeOf(name), quotedName(name));
    if (m_load.mapping.key.isEmpty())
        return QStringLiteral("SELECT %1 FROM %2").arg(values.join(u','), checkedTable);
    // Of the records with one key, the last becomes the row.
    return QStringLiteral(
               "SELECT DISTINCT ON (%1) * FROM (SELECT %2 FROM %3) s ORDER BY %1, %4 DESC, _ingot_record DESC")
        .arg(quotedNames(m_load.mapping.key), values.join(u','), checkedTable, CheckedRows::fileColumn);
}

/// A query for the rows that the table has now, and would still have beside those of the files.
QString LoadChecks::survivorsOf(const QString &staged) const
{
    const Mapping &mapping = m_load.mapping;
    if (!mapping.existing || !mapping.existing->readable || m_load.plan.mode() == LoadMode::Replace)
        return {};
    const QStringList values = textsOf(m_columns, [&](const QString &name) {
        return QStringLiteral("%1::%2 AS %3")
            .arg(mapping.existing->column(name) ? quotedName(name) : QStringLiteral("NULL"), typeOf(name),
                 quotedName(name));
    });
    const QString rows = QStringLiteral("SELECT * FROM (SELECT %1 FROM %2 t WHERE %3) t")
                             .arg(values.join(u','), m_load.target(), m_standingRows);
    if (m_load.plan.mode() == LoadMode::Slice)
        return rows +
               QStringLiteral(
                   " WHERE NOT EXISTS (SELECT FROM (SELECT DISTINCT %1 FROM (%2) s) s WHERE ARRAY[s.%1] = ARRAY[t.%1])")
                   .arg(quotedName(mapping.sliceColumn), staged);
    if (m_load.plan.mode() == LoadMode::Upsert)
        return rows + QStringLiteral(" WHERE NOT EXISTS (SELECT FROM (%1) s WHERE %2)")
                          .arg(staged, sameKey(mapping.key, "s", "t"));

    // A file that stands in the table already would be skipped, so its rows are not doubled.
    const QStringList names = textsOf(m_load.files, [](const FileFill &file) { return file.scan->file.name(); });
    std::vector<LoadReport> same = m_load.plan.again || !mapping.existing->column("_load_id")
                                       ? std::vector<LoadReport>()
                                       : m_load.ledger.select(loads::committedFrom(m_load.plan.table, names));
    std::erase_if(same, [&](const LoadReport &past) {
        return std::ranges::count(mapping.scans, past.sha256, &Scan::sha256) == 0;
    });
    return same.empty() ? rows : rows + QStringLiteral(" WHERE (t.%1) IS NOT TRUE").arg(hasLoadIdOf(same));
}

std::vector<CheckResults> LoadChecks::judgeRows(const QString &written)
{
    const std::optional<TableInfo> &existing = m_load.mapping.existing;
    const QStringList &key = m_load.mapping.key;
    if (m_checks.empty())
        return std::vector<CheckResults>(m_load.files.size());
    CheckedRows rows{m_load.plan.schema, m_columns, {}, {}, m_load.files.size()};
    const QString all = "SELECT t.* FROM " + m_load.target() + " t";
    if (!key.isEmpty()) {
        // The records that changed nothing are checked too, and only their keys tell their rows.
        const QString keys = stage(key);
        rows.judged = QStringLiteral("SELECT t.*, s.%1 FROM %2 t JOIN (%3) s ON %4")
                          .arg(CheckedRows::fileColumn, m_load.target(), keys, sameKey(key, "s", "t"));
        rows.others =
            all + QStringLiteral(" WHERE NOT EXISTS (SELECT FROM (%1) s WHERE %2)").arg(keys, sameKey(key, "s", "t"));
        return judge(rows, true);
    }
    const QString ids =
        textsOf(m_load.files, [](const FileFill &file) { return QString::number(file.loadId); }).join(u',');
    const QString place = m_load.files.size() == 1
                              ? QStringLiteral("0")
                              : QStringLiteral("width_bucket(_load_id, ARRAY[%1]::bigint[]) - 1").arg(ids);
    rows.judged = QStringLiteral("SELECT t.*, %1 AS %2 FROM %3").arg(place, CheckedRows::fileColumn, written);
    if (existing && m_load.plan.mode() != LoadMode::Replace)
        rows.others = all + " WHERE (" + m_load.wasWrittenHere("t") + ") IS NOT TRUE";
    return judge(rows, true);
}

bool LoadChecks::canJudgeRows() const
{
    const std::optional<TableInfo> &existing = m_load.mapping.existing;
    const bool tellsFilesApart = m_load.files.size() == 1 || m_load.mapping.mayAlterTable();
    return !m_load.mapping.key.isEmpty() || !existing || (existing->showsNewRows() && tellsFilesApart);
}

std::vector<CheckResults> LoadChecks::judgeRecords()
{
    if (m_checks.empty())
        return std::vector<CheckResults>(m_load.files.size());
    QStringList named = m_load.mapping.key;
    named += m_load.mapping.sliceColumn.isEmpty() ? QStringList() : QStringList{m_load.mapping.sliceColumn};
    for (const Check &check : m_checks) {
        for (const SqlToken &token : sqlTokensOf(check.rule, m_columns))
            named += token.kind == SqlToken::Kind::Column ? QStringList{token.name} : QStringList();
    }
    named.removeDuplicates();
    m_judged = stage(named);
    return judge({m_load.plan.schema, m_columns, m_judged, survivorsOf(m_judged), m_load.files.size()}, false);
}

QString LoadChecks::reasonToPutOff(const Check &check, bool hasLanded) const
{
    for (const QString &table : tablesReferredTo({check}, m_load.plan.schema)) {
        if (table == m_load.plan.qualifiedName() ? !hasLanded : m_company.unlanded.contains(table))
            return Tr::tr("%1 has yet to land.").arg(table);
    }
    for (const SqlToken &token : hasLanded ? std::vector<SqlToken>() : sqlTokensOf(check.rule, m_columns)) {
        const auto fillsIt = [&](const FileFill &file) {
            return file.find(token.name) != nullptr && !file.mayLackKeys();
        };
        const ColumnInfo *column = m_load.mapping.existing ? m_load.mapping.existing->column(token.name) : nullptr;
        const bool getsOtherValue = column ? column->hasDefault || !m_load.mapping.key.isEmpty()
                                           : token.name == u"id" && m_load.plan.extras.surrogateId;
        // An upsert keeps the old value where the new one does not fit.
        const MappedColumn *mapped =
            column && !m_load.mapping.key.isEmpty() ? m_load.mapping.find(token.name) : nullptr;
        if (token.kind == SqlToken::Kind::Column && getsOtherValue &&
            (!std::ranges::all_of(m_load.files, fillsIt) || (mapped && mapped->misfits.count > 0)))
            return Tr::tr("the table itself gives %1 its values.").arg(token.name);
    }
    return {};
}

std::vector<CheckResults> LoadChecks::judge(CheckedRows rows, bool hasLanded)
{
    Checks due = m_checks;
    std::erase_if(due, [&](const Check &check) { return !reasonToPutOff(check, hasLanded).isEmpty(); });
    std::vector<CheckResults> results = m_judge.emplace(m_load.connection, std::move(rows)).run(due, m_fresh);
    for (ptrdiff_t place = 0; const Check &check : m_checks) {
        const QString reason = reasonToPutOff(check, hasLanded);
        for (CheckResults &ofFile : reason.isEmpty() ? std::span<CheckResults>() : results)
            ofFile.insert(ofFile.begin() + place, {.check = check, .problem = reason, .isPutOff = true});
        ++place;
    }
    return results;
}

std::vector<qint64> LoadChecks::failingRecords(const Check &check, size_t file, size_t most)
{
    Judge &judge = m_judge.value();
    const Rows found = judge.readOnly(
        QStringLiteral("SELECT _ingot_record FROM (%1) _ingot_rows WHERE %2 = %3 AND %4 ORDER BY 1 LIMIT %5")
            .arg(m_judged, CheckedRows::fileColumn, QString::number(file), judge.failingSql(check),
                 QString::number(most)));
    std::vector<qint64> records;
    for (int row = 0; row < found.size(); ++row)
        records.push_back(found.number(row));
    return records;
}

void requirePassed(const TablePlan &plan, const CheckResults &results, const QString &source)
{
    for (const CheckResult &result : results) {
        const QString &rule = result.check.rule;
        const bool isWaived = std::ranges::any_of(plan.waivers.despite, std::bind_front(isSameRule, rule));
        if (result.check.isRequired && !result.passes() && !result.isPutOff && !isWaived) {
            throw refusal(Tr::tr("%1 requires %2, which %3 does not meet (%4).")
                              .arg(plan.qualifiedName(), rule, source, result.outcome()),
                          {Fix(Tr::tr("Land it this once"), Option::Despite, rule)});
        }
    }
}

} // namespace ingot
