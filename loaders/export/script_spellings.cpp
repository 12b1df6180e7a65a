#include "loaders/export/script_plan.h"

#include <QRegularExpression>

namespace ingot {

namespace {

QString literalPattern(QString text)
{
    static const QRegularExpression special(R"(([\\^$.|?*+()\[\]{}]))");
    return text.replace(special, R"(\\1)");
}

QString numberPattern(const Conversion &conversion, const CastSpellings &engine)
{
    const ValueFormat &format = conversion.fill.format;
    QStringList wholes{format.dropsPadding ? "[0-9]+" : "0|[1-9][0-9]*"};
    for (const QChar mark : conversion.groupMarks)
        wholes += QString("[1-9][0-9]{0,2}([%1][0-9]{3})+").arg(mark);
    if (conversion.groupMarks.contains(u','))
        wholes += "[1-9][0-9]?(,[0-9]{2})+,[0-9]{3}";
    const QString sign = format.dropsPadding ? "[-+]?" : "-?";
    if (conversion.fill.type.isInteger())
        return QString("%1(%2)").arg(sign, wholes.join(u'|'));
    // Where no file has shown its decimal mark, 1.234 could be a thousand.
    const QString fraction = format.decimalMark ? QString("[%1][0-9]+").arg(QChar(*format.decimalMark))
                                                : QString("[.]([0-9]{1,2}|[0-9]{4,})");
    QString pattern = QString("(%1)(%2)?|%2").arg(wholes.join(u'|'), fraction);
    if (engine.readsDecimalExponents || conversion.fill.type.kind != SqlType::Kind::Numeric) {
        // Without a fraction or a sign, 12E3 may be a code.
        pattern += QString("|(%1)?%2[eE][-+]?[0-9]+|(%1)[eE][-+]%3[0-9]+")
                       .arg(wholes.front(), fraction, format.refusesBareExponents ? "" : "?");
    }
    return QString("%1(%2)").arg(sign, pattern);
}

/// A time of day that has no more decimals than the type keeps.
QString clockPattern(const SqlType &type)
{
    const int decimals = std::min(type.precision.value_or(6), 6);
    return QString("([01]?[0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.]%1)?)?")
        .arg(decimals == 0 ? QString("0+") : QString("[0-9]{1,%1}0*").arg(decimals));
}

QString momentPattern(const Conversion &conversion, const CastSpellings &engine)
{
    const ColumnFill &fill = conversion.fill;
    QStringList dates;
    if (!conversion.hasYearLast() || engine.mixesDateOrders)
        dates += "[0-9]{4}(-[0-9]{1,2}-|/[0-9]{1,2}/)[0-9]{1,2}";
    for (const QChar mark : conversion.dateMarks) {
        // Where the order is not known, only a number past 12 is surely the day.
        const bool knowsOrder = fill.format.dateOrder || (mark == u'.' && !fill.format.doubtsDateOrder);
        dates += QString("%1[%2][0-9]{1,2}[%2][0-9]{4}").arg(knowsOrder ? "[0-9]{1,2}" : "(1[3-9]|[23][0-9])", mark);
    }
    // A date keeps no time, and a timestamp no offset. A zone is never assumed.
    const QString time = fill.type.kind == SqlType::Kind::Date ? "([ T]0?0:00(:00([.]0+)?)?)?"
                         : fill.type.kind == SqlType::Kind::Timestamp
                             ? "([ T]" + clockPattern(fill.type) + ")?"
                             : "[ T]" + clockPattern(fill.type) + "(Z|[-+]00(:?00)?)";
    return QString("(%1)%2%3")
        .arg(dates.join(u'|'), engine.time ? QString("(?=(%1)?$)").arg(engine.time) : QString(), time);
}

/// PostgreSQL's parsers for these types would cut or complete any other spelling.
QString otherTypePattern(const SqlType &type)
{
    switch (type.syntax) {
    case SqlType::Syntax::Time:
        return clockPattern(type);
    case SqlType::Syntax::TimeTz:
        return clockPattern(type) + "(Z|[-+][0-9]{2}(:?[0-9]{2})?)";
    case SqlType::Syntax::Interval:
        return "P([0-9]+[YMWD])*(T([0-9]+[HMS])+)?|([0-9]+ (year|mon|month|week|day|hour|minute|second)s?( |$))*"
               "(-?[0-9]+:[0-5][0-9]:[0-5][0-9]([.][0-9]{1,6})?)?";
    case SqlType::Syntax::Inet:
        return "((0|[1-9][0-9]*)[.]){3}(0|[1-9][0-9]*)(/[0-9]+)?|.*:.*";
    case SqlType::Syntax::Bytes:
        return R"(\\x[0-9a-fA-F]*|[^\\]*)";
    default:
        return {};
    }
}

} // namespace

QString spellingPattern(const Conversion &conversion, const CastSpellings &engine)
{
    const SqlType &type = conversion.fill.type;
    if (conversion.fill.origin != Origin::Source)
        return {};
    if (type.kind == SqlType::Kind::Boolean)
        return QString("(?i)^(%1)$").arg(engine.boolean);
    const QString pattern = type.isNumber()     ? numberPattern(conversion, engine)
                            : type.isTemporal() ? momentPattern(conversion, engine)
                                                : otherTypePattern(type);
    return pattern.isEmpty() ? pattern : "^(" + pattern + ")$";
}

QStringList headerPatterns(const ScriptSource &source)
{
    if (!source.hasHeader())
        return {};
    return textsOf(source.scan->layout().headers, [](const std::optional<QString> &header) {
        return R"(^\uFEFF?\s*)" + literalPattern(header.value_or(QString())) + R"(\s*$)";
    });
}

} // namespace ingot
