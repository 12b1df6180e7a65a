#include "loaders/postgres/load/sending/staged_file.h"

#include "loaders/values/names.h"

#include <QRegularExpression>

namespace ingot {
namespace {

bool isServerRead(const ColumnFill &fill)
{
    return fill.type.kind == SqlType::Kind::Other;
}

/// What travels: text for the types that only the server can read.
QString stagedType(const ColumnFill &fill)
{
    return isServerRead(fill) ? QStringLiteral("text") : fill.type.name;
}

/// SQL that is true where the cast to the declared type changes the value without a word; empty if it cannot.
QString silentChange(const ColumnFill &fill, const QString &text)
{
    static const QRegularExpression modifier(R"(\(\d+(,-?\d+)?\))");
    QStringList tests;
    QString unlimited = QString(fill.type.name).remove(modifier);
    unlimited.replace(QRegularExpression(R"(^character(?=\[|$))"), QStringLiteral("bpchar"));
    unlimited.replace(QRegularExpression(R"(^bit(?=\[|$))"), QStringLiteral("varbit"));
    if (fill.type.name.contains(modifier))
        tests += QStringLiteral("%1::%2::%3 <> %1::%3").arg(text, fill.type.name, unlimited);
    if (unlimited.contains(QLatin1String("without time zone")) || unlimited == u"time")
        tests += text + QLatin1String(R"( ~* ':\d\d(\.\d+)?\s*(z|utc|[+-]\d)')");
    if (unlimited.startsWith(QLatin1String("time")) || unlimited.startsWith(QLatin1String("interval")))
        tests += text + QLatin1String(R"( ~ '\.\d{6}0*[1-9]')");
    if (unlimited == u"money")
        tests += QStringLiteral(R"(%1 ~ '\.\d\d0*[1-9]')").arg(text);
    return tests.join(" OR ");
}

FileFill varyingPartOf(FileFill file)
{
    if (file.mayLackKeys())
        file.fills.push_back({.name = QStringLiteral("_ingot_absent"), .origin = Origin::AbsentKeys});
    std::erase_if(file.fills, [](const ColumnFill &fill) { return fill.isFixed() || fill.origin == Origin::Row; });
    const ColumnFill row{
        .name = QStringLiteral("_row"), .type = SqlType::of(SqlType::Kind::BigInt), .origin = Origin::Row};
    file.fills.insert(file.fills.begin(), row);
    return file;
}

} // namespace

StagedFile::StagedFile(Connection &connection, std::span<const FileFill> files) : m_connection(connection)
{
    QStringList columns;
    for (const FileFill &file : files) {
        for (const ColumnFill &fill : varyingPartOf(file).fills)
            columns += quotedName(fill.name) + u' ' + stagedType(fill);
        columns.removeDuplicates();
    }
    connection.post(QStringLiteral("CREATE TEMP TABLE ingot_stage (%1) ON COMMIT DROP").arg(columns.join(u',')));
}

void StagedFile::clear()
{
    if (!std::exchange(m_isEmpty, false))
        m_connection.post("TRUNCATE " + table());
}

Encoded StagedFile::hold(const FileFill &file)
{
    clear();
    return add(file, nullptr);
}

qint64 StagedFile::holdUnmatched(const FileFill &file, const RowDigests &digests, const QStringList &key)
{
    clear();
    if (digests.unmatchedRecordCount() == 0)
        return 0;
    const qint64 held = add(file, &digests.unmatchedRecords()).rows;
    if (key.isEmpty())
        return held;
    const QStringList values = textsOf(key, [&](const QString &name) { return valueOf(*file.find(name), "s"); });
    const std::optional<RecordSet> sharing = digests.matchedRecordsLike(
        QStringLiteral("(%1) IN (SELECT %2 FROM %3 s)").arg(columnsOf("t", key), values.join(u','), table()));
    return held + (sharing ? add(file, &*sharing).rows : 0);
}

Encoded StagedFile::add(const FileFill &file, const RecordSet *only)
{
    const FileFill staged = varyingPartOf(file);
    TableWriter writer(m_connection, table());
    Encoded held = writer.write(staged, 1, file.scan->records, only);
    held.rows = writer.finish()();
    for (const ColumnFill &fill : staged.fills) {
        if (isServerRead(fill) && fill.origin == Origin::Source)
            checkServerValues(file, fill);
    }
    return held;
}

bool StagedFile::castFails(const ColumnFill &fill, qint64 firstRow, qint64 lastRow)
{
    const QString changed = silentChange(fill, QLatin1String("s.") + quotedName(fill.name));
    // The savepoint is always rolled back, so no row is ever written under its transaction number.
    m_connection.run("SAVEPOINT probe");
    bool fails = true;
    try {
        fails = m_connection
                    .run(QStringLiteral("SELECT bool_or(%1), count(%2) FROM %3 s WHERE _row BETWEEN %4 AND %5")
                             .arg(changed.isEmpty() ? QStringLiteral("false") : changed, valueOf(fill, "s"), table(),
                                  QString::number(firstRow), QString::number(lastRow)))
                    .flag();
    } catch (const ServerFailure &failure) {
        if (!failure.message.sqlState.startsWith(u"22") && !failure.message.sqlState.startsWith(u"23"))
            throw;
    }
    m_connection.run("ROLLBACK TO probe; RELEASE probe");
    return fails;
}

void StagedFile::checkServerValues(const FileFill &file, const ColumnFill &fill)
{
    qint64 first = 1;
    qint64 last = file.scan->records;
    if (!castFails(fill, first, last))
        return;
    // The server names the value but not its row, so halving finds that.
    while (first < last) {
        const qint64 middle = first + (last - first) / 2;
        if (castFails(fill, first, middle))
            last = middle;
        else
            first = middle + 1;
    }
    file.scan->forRecords(first, 1, [&](const Record &record) { throw misfitRefusal(file, fill, record); });
}

QString StagedFile::valueOf(const ColumnFill &fill, const QString &alias)
{
    if (!fill.isFixed())
        return QStringLiteral("%1.%2::%3").arg(alias, quotedName(fill.name), fill.declaredType);
    const LandedValue value = landedValue(fill.fixedField(), fill.type, fill.format);
    return (value.text ? quotedLiteral(QString::fromStdString(*value.text)) : QStringLiteral("NULL")) +
           QLatin1String("::") + fill.declaredType;
}

QString StagedFile::isAbsent(const QString &fieldNumber, const QString &alias)
{
    return QStringLiteral("substr(%1._ingot_absent, %2 + 1, 1) = '1'").arg(alias, fieldNumber);
}

QString StagedFile::allValues(const FileFill &file, const QString &alias)
{
    return textsOf(file.fills, [&](const ColumnFill &fill) { return valueOf(fill, alias); }).join(", ");
}

bool canCopyDirectly(const FileFill &file)
{
    return std::ranges::none_of(file.fills, isServerRead);
}

QString differ(const ColumnFill &fill, const QString &left, const QString &right)
{
    // An enum counts as text, and the server has no operator for a domain over one.
    return (isServerRead(fill) || fill.type == SqlType() ? QStringLiteral("(%1)::text IS DISTINCT FROM (%2)::text")
                                                         : QStringLiteral("%1 IS DISTINCT FROM %2"))
        .arg(left, right);
}

} // namespace ingot
