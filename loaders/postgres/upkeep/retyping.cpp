#include "loaders/postgres/upkeep/retyping.h"

#include "loaders/base/tr.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/client/array_parameter.h"
#include "loaders/values/audit_columns.h"
#include "loaders/values/names.h"
#include "loaders/values/value_class.h"
#include "loaders/values/value_reader.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ingot {
namespace {

constexpr qsizetype mostValuesRescued = 10'000;

/// Whether Ingot and the server would both take the text as the same value, and lose nothing of it.
bool convertsSafely(std::string_view text, const SqlType &type, bool hasDecimalPoints)
{
    using enum ValueClass::Trait;
    text = type.kind == SqlType::Kind::Text ? text : trimmed(text);
    if (type.isNumber() && (text.find(',') != std::string_view::npos ||
                            (!hasDecimalPoints && classify(text).hasAll(ReadsWithPoint | GroupsWithPoint))))
        return false;
    // The server reads `03.04.2026` by its DateStyle, and takes `UTC+02` to lie west of Greenwich.
    const LandedValue value =
        landedValue({text, Field::Kind::Quoted}, type, {.decimalMark = '.', .doubtsDateOrder = true});
    return value.fit == Fit::Exact && (type.syntax != SqlType::Syntax::TimeTz || value.text.value_or("") == text);
}

/// Text is as its files spelt it, so the loads of every writer must have found decimal points in it.
bool knowsDecimalPoints(const ColumnInfo &column, const TableInfo &table)
{
    const auto agrees = [&](const auto &entry) {
        return entry.first.first != column.name || entry.second.decimalMark == '.';
    };
    return column.type.isNumber() ||
           (std::ranges::all_of(table.formatsByWriter, agrees) && table.recordedFormats.contains(column.name));
}

/// The first `most` different ones. Unless the column is known to have decimal points, `1.250` is such a value.
QStringList valuesChangedBy(Connection &connection, const QString &quotedTable, const ColumnInfo &column,
                            const SqlType &type, bool hasDecimalPoints, qsizetype most)
{
    QStringList changed;
    if (type == SqlType())
        return changed;
    connection.stream(QStringLiteral("SELECT DISTINCT %1::text FROM %2 WHERE %1 IS NOT NULL")
                          .arg(quotedName(column.name), quotedTable),
                      [&](const Rows &rows) {
                          if (changed.size() < most && !rows.isEmpty() &&
                              !convertsSafely(rows.bytes(0, 0), type, hasDecimalPoints))
                              changed += rows.text();
                      });
    return changed;
}

/// SQL for the text's value in the new type.
QString convertedSql(const QString &text, const SqlType &from, const SqlType &to)
{
    const QString value = to.kind == SqlType::Kind::Text     ? text
                          : from.isNumber() && to.isNumber() ? text + QLatin1String("::numeric")
                                                             : QStringLiteral("nullif(trim(%1), '')").arg(text);
    return value + QLatin1String("::") + to.name;
}

} // namespace

std::optional<QString> firstValueChangedBy(Connection &connection, const QString &quotedTable, const ColumnInfo &column,
                                           const SqlType &type)
{
    const QStringList changed = valuesChangedBy(connection, quotedTable, column, type, true, 1);
    return changed.isEmpty() ? std::nullopt : std::optional(changed.front());
}

Retyping::Retyping(Ledger &ledger, QString name, const TableInfo &table)
    : m_ledger(ledger), m_connection(ledger.connection()), m_name(std::move(name)),
      m_target(quotedName(ledger.schema(), m_name)), m_table(table),
      m_kept(ledger.sideTable(SideTable::FormerValues, ledger.creatingGroupOf(m_name)))
{
}

QString Retyping::unfitRows(const ColumnInfo &column, const SqlType &type, Unfit unfit) const
{
    const QStringList values = valuesChangedBy(m_connection, m_target, column, type,
                                               knowsDecimalPoints(column, m_table), mostValuesRescued + 1);
    if (values.isEmpty())
        return {};
    const QString name = quotedName(column.name);
    QString rows = QStringLiteral("%1::text = ANY (%2::text[])").arg(name, quotedLiteral(arrayParameter(values)));
    const Rows counts = m_connection.run(
        QStringLiteral("SELECT count(*) FILTER (WHERE %1), count(%2) FROM %3").arg(rows, name, m_target));
    const qint64 count = counts.number(0, 0);
    const bool canRescue = m_table.column("_rescued") && m_table.column("_row");
    if (!canRescue || values.size() > mostValuesRescued || count * 2 >= counts.number(0, 1) ||
        count > std::max<qint64>(10, counts.number(0, 1) / 20)) {
        throw refusal(Tr::tr("%1 cannot become %2, because %3 might not keep its meaning. Drop the table and load "
                             "its files with that type instead, which reads or rescues such values.")
                          .arg(column.name, type.name, quotedValue(values.front())));
    }
    if (m_connection.count(
            QStringLiteral("%1 WHERE %2 AND _rescued ? %3").arg(m_target, rows, quotedLiteral(column.name))) > 0)
        throw refusal(Tr::tr("%1 cannot become %2: a row whose value does not fit has another rescued value of it "
                             "already. Correct that row first.")
                          .arg(column.name, type.name));
    if (unfit == Unfit::Refuse) {
        throw refusal(Tr::tr("%1 cannot become %2 as it is: %Ln value(s) might not keep their meaning, such as %3. "
                             "They can be moved to _rescued, and leave NULL.",
                             nullptr, pluralCount(count))
                          .arg(column.name, type.name, quotedValue(values.front())),
                      {Fix(Tr::tr("Rescue them"), Option::Force)}, Message::Kind::HasUnfitValues);
    }
    return rows;
}

qint64 Retyping::apply(const std::map<QString, QString> &typeByColumn, Unfit unfit)
{
    QStringList actions;
    QStringList keeping{"SELECT 0::bigint AS _load_id, 0::bigint AS _row, '' AS name, '' AS former, '' AS present, "
                        "false AS is_rescued WHERE false"};
    QStringList rescuing;
    QJsonObject formerTypes;
    for (const auto &[name, typeName] : typeByColumn) {
        const ColumnInfo *column = m_table.column(name);
        if (!column)
            throw refusal(
                Tr::tr("%1 has no column %2. Its columns are: %3.")
                    .arg(m_name, quotedValue(name), textsOf(m_table.columns, &ColumnInfo::name).mid(0, 20).join(", ")));
        if (isAuditColumn(name) || !isChoosableType(typeName))
            throw refusal(Tr::tr("%1 cannot be given the type %2.").arg(quotedValue(name), quotedValue(typeName)));
        const SqlType type = SqlType::named(typeName);
        const QString text = quotedName(name) + QLatin1String("::text");
        const QString converted = convertedSql(text, column->type, type);
        const QString rows = unfitRows(*column, type, unfit);
        actions += QStringLiteral("ALTER COLUMN %1 TYPE %2 USING %3").arg(quotedName(name), type.name, converted);
        formerTypes[name] = column->type.name;
        // Only the values that the new type spells in another way have to be kept.
        keeping +=
            QStringLiteral(
                "SELECT * FROM (SELECT _load_id, _row, %1, %2 AS former, CASE WHEN %3 THEN NULL ELSE (%4)::text END AS "
                "present, %3 FROM %5 WHERE %2 IS NOT NULL) v WHERE present IS DISTINCT FROM former")
                .arg(quotedLiteral(name), text, rows.isEmpty() ? QStringLiteral("false") : rows, converted, m_target);
        if (!rows.isEmpty())
            rescuing += QStringLiteral("UPDATE %1 SET _rescued = coalesce(_rescued, '{}') || jsonb_build_object(%2, "
                                       "%3), %4 = NULL WHERE %5")
                            .arg(m_target, quotedLiteral(name), text, quotedName(name), rows);
    }
    if (actions.isEmpty())
        return 0;
    m_connection.run("DROP TABLE IF EXISTS " + m_kept);
    if (m_table.column("_row")) {
        m_connection.run(
            QStringLiteral("CREATE TABLE %1 AS %2; ALTER TABLE %1 ENABLE ROW LEVEL SECURITY; COMMENT ON TABLE %1 IS %3")
                .arg(m_kept, keeping.join(" UNION ALL "),
                     quotedLiteral(QString::fromUtf8(QJsonDocument(formerTypes).toJson(QJsonDocument::Compact)))));
    }
    const qint64 rescued =
        sumOf(rescuing, [this](const QString &statement) { return m_connection.run(statement).affected(); });
    m_connection.run(QStringLiteral("ALTER TABLE %1 %2").arg(m_target, actions.join(u',')));
    return rescued;
}

QString Retyping::undo()
{
    const QJsonObject formerTypes =
        QJsonDocument::fromJson(
            m_connection.run("SELECT obj_description(to_regclass($1), 'pg_class')", {m_kept}).text().toUtf8())
            .object();
    if (formerTypes.isEmpty())
        throw refusal(Tr::tr("%1 has no rebuild that could be undone.").arg(m_ledger.schema() + u'.' + m_name));
    qint64 lost = m_connection.count(m_kept);
    for (const QString &name : formerTypes.keys()) {
        const ColumnInfo *column = m_table.column(name);
        if (!column || !isChoosableType(formerTypes[name].toString()))
            throw refusal(Tr::tr("The rebuild cannot be undone, because %1 was renamed or dropped since, or had a type "
                                 "that Ingot does not give.")
                              .arg(name));
        const SqlType type = SqlType::named(formerTypes[name].toString());
        const QString quoted = quotedName(name);
        // A row that was loaded or edited since keeps the value that it has now. An upsert gives a row another number,
        // so a rescued value is known by itself.
        const QString isKept = QStringLiteral("k.name = %1 AND (k._load_id, k._row) = (t._load_id, t._row) AND "
                                              "k.present IS NOT DISTINCT FROM t.%2::text")
                                   .arg(quotedLiteral(name), quoted);
        const QString others = QStringLiteral("(SELECT * FROM %1 t WHERE NOT EXISTS (SELECT FROM %2 k WHERE %3)) t")
                                   .arg(m_target, m_kept, isKept);
        if (const std::optional<QString> value = firstValueChangedBy(m_connection, others, *column, type))
            throw refusal(Tr::tr("The rebuild cannot be undone, because %1 now holds %2, which does not fit %3.")
                              .arg(name, quotedValue(*value), type.name));
        m_connection.run(
            QStringLiteral("ALTER TABLE %1 ALTER COLUMN %2 TYPE text USING %2::text").arg(m_target, quoted));
        lost -= m_connection
                    .run(QStringLiteral("UPDATE %1 t SET %2 = k.former FROM %3 k WHERE %4 AND NOT k.is_rescued")
                             .arg(m_target, quoted, m_kept, isKept))
                    .affected();
        lost -=
            m_connection
                .run(QStringLiteral(
                         "UPDATE %1 SET %2 = _rescued ->> %3, _rescued = nullif(_rescued - %3, '{}') WHERE %2 IS NULL "
                         "AND _rescued ->> %3 IN (SELECT former FROM %4 WHERE name = %3 AND is_rescued)")
                         .arg(m_target, quoted, quotedLiteral(name), m_kept))
                .affected();
        m_connection.run(QStringLiteral("ALTER TABLE %1 ALTER COLUMN %2 TYPE %3 USING %4")
                             .arg(m_target, quoted, type.name, convertedSql(quoted, column->type, type)));
    }
    m_connection.run("DROP TABLE " + m_kept);
    const QString outcome = Tr::tr("These have their types and values back: %1.").arg(formerTypes.keys().join(", "));
    return lost <= 0 ? outcome
                     : outcome + u' ' +
                           Tr::tr("%Ln value(s) did not get their old spelling back, because their rows were changed "
                                  "or removed since.",
                                  nullptr, pluralCount(lost));
}

} // namespace ingot
