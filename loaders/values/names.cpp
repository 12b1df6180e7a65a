#include "loaders/values/names.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/values/audit_columns.h"

#include <QRegularExpression>

namespace ingot {
namespace {

bool isNameCharacter(char32_t character)
{
    return QChar::isLetterOrNumber(character) || QChar::isMark(character);
}

struct DatedStem {
    QString rest;
    std::optional<QDate> date; ///< Absent too where day and month could be either way round.
};

DatedStem splitTrailingDate(const QString &stem)
{
    static const QRegularExpression yearFirst(
        R"([-_. ]*(?<!\d)((?:19|20)\d\d)([-_.]?)(\d\d)\2(\d\d)(?:[-_T ]?\d\d[-_.:]?\d\d(?:[-_.:]?\d\d)?Z?)?$)");
    static const QRegularExpression yearLast(R"([-_. ]*(?<!\d)(\d\d)([-_.])(\d\d)\2((?:19|20)\d\d)$)");
    if (const auto found = yearFirst.match(stem); found.hasMatch()) {
        const QDate date(found.captured(1).toInt(), found.captured(3).toInt(), found.captured(4).toInt());
        if (date.isValid())
            return {stem.left(found.capturedStart()), date};
    }
    if (const auto found = yearLast.match(stem); found.hasMatch()) {
        const QDate dayFirst(found.captured(4).toInt(), found.captured(3).toInt(), found.captured(1).toInt());
        const QDate monthFirst(found.captured(4).toInt(), found.captured(1).toInt(), found.captured(3).toInt());
        const QString rest = stem.left(found.capturedStart());
        if (dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst)
            return {rest, found.captured(2) == u'.' ? std::optional(dayFirst) : std::nullopt};
        if (dayFirst.isValid() || monthFirst.isValid())
            return {rest, dayFirst.isValid() ? dayFirst : monthFirst};
    }
    return {stem, std::nullopt};
}

} // namespace

QString normalisedName(const QString &text)
{
    std::u32string name;
    bool inRun = false;
    for (const char32_t character : text.normalized(QString::NormalizationForm_C).toLower().toUcs4()) {
        if (!isNameCharacter(character) && character != U'_') {
            inRun = !name.empty();
            continue;
        }
        if (std::exchange(inRun, false))
            name += U'_';
        name += character;
    }
    return QString::fromStdU32String(name);
}

QString matchKey(const QString &name)
{
    return normalisedName(name).remove(u'_');
}

QString cutToBytes(const QString &name, qsizetype bytes)
{
    return toQString(startOf(name.toStdString(), static_cast<size_t>(bytes)));
}

NameRegistry::NameRegistry() : m_taken{"xmin", "xmax", "cmin", "cmax", "ctid", "tableoid"}
{
    for (const AuditColumn &column : auditColumns)
        m_taken.insert(column.name);
}

QString NameRegistry::claim(const QString &wanted)
{
    const QString base = cutToBytes(wanted);
    QString name = base;
    while (m_taken.contains(name)) {
        int &number = m_lastSuffix[base];
        number = std::max(number, 1) + 1;
        const QString suffix = u'_' + QString::number(number);
        name = cutToBytes(base, maxNameBytes - suffix.size()) + suffix;
    }
    m_taken.insert(name);
    return name;
}

std::vector<QString> columnNames(const std::vector<std::optional<QString>> &headers)
{
    NameRegistry registry;
    std::vector<QString> names;
    for (const std::optional<QString> &header : headers) {
        const QString name = normalisedName(header.value_or(QString()));
        names.push_back(registry.claim(name.isEmpty() ? QStringLiteral("column_%1").arg(names.size() + 1) : name));
    }
    return names;
}

QString fileStem(const QString &fileName)
{
    static const QRegularExpression extensions(R"((?<=.)(\.[a-z]\w{0,7}|\.7z)(\.(gz|zst|bz2|xz|7z))?$)",
                                               QRegularExpression::CaseInsensitiveOption);
    return QString(fileName).remove(extensions);
}

QString entityName(const QString &fileName)
{
    const QString stem = fileStem(fileName);
    const QString rest = splitTrailingDate(stem).rest;
    return rest.isEmpty() ? stem : rest;
}

std::optional<QDate> dateInName(const QString &fileName)
{
    return splitTrailingDate(fileStem(fileName)).date;
}

QString tableName(const QString &system, const QString &entity)
{
    QStringList parts{normalisedName(system), normalisedName(entity)};
    parts.removeAll(QString());
    QString name = parts.isEmpty() ? QStringLiteral("source") : parts.join(u'_');
    if (name.startsWith(ownTablePrefix))
        name.remove(0, 1);
    return cutToBytes(name);
}

QString quotedName(const QString &identifier)
{
    return u'"' + QString(identifier).replace(u'"', QLatin1String("\"\"")) + u'"';
}

QString quotedName(const QString &schema, const QString &table)
{
    return quotedName(schema) + u'.' + quotedName(table);
}

QString quotedNames(const QStringList &identifiers)
{
    return textsOf(identifiers, [](const QString &identifier) { return quotedName(identifier); }).join(", ");
}

QString quotedLiteral(const QString &text)
{
    QString body = QString(text).replace(u'\'', QLatin1String("''")).remove(QChar(0));
    if (!body.contains(u'\\'))
        return u'\'' + body + u'\'';
    return QLatin1String("E'") + body.replace(u'\\', QLatin1String("\\\\")) + u'\'';
}

QString sameKey(const QStringList &columns, const QString &left, const QString &right)
{
    QStringList tests;
    for (const QString &column : columns)
        tests += QStringLiteral("%1.%3 = %2.%3").arg(left, right, quotedName(column));
    return tests.join(" AND ");
}

QString columnsOf(const QString &alias, const QStringList &columns)
{
    return textsOf(columns, [&](const QString &column) { return alias + u'.' + quotedName(column); }).join(", ");
}

} // namespace ingot
