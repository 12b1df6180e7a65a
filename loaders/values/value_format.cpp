#include "loaders/values/value_format.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/values/currency.h"

#include <QRegularExpression>

#include <array>

namespace ingot {
namespace {

constexpr std::array notationNames{"plain", "currency", "percent", "yyyymmdd", "epoch", "epoch-ms", "scientific"};

QString notationName(Notation notation)
{
    return QString::fromLatin1(notationNames.at(static_cast<size_t>(notation)));
}

std::optional<QTimeZone> zoneNamed(const QString &name)
{
    static const QRegularExpression offset(R"(^(?:UTC)?([+-])(0\d|1[0-4]):([0-5]\d)$)");
    if (name.compare(QLatin1String("utc"), Qt::CaseInsensitive) == 0)
        return QTimeZone::utc();
    if (const auto found = offset.match(name); found.hasMatch()) {
        const int seconds = found.captured(2).toInt() * 3600 + found.captured(3).toInt() * 60;
        return QTimeZone(found.captured(1) == u'-' ? -seconds : seconds);
    }
    if (QTimeZone::isTimeZoneIdAvailable(name.toUtf8()))
        return QTimeZone(name.toUtf8());
    return std::nullopt;
}

} // namespace

QStringList valueFormatNames()
{
    return {"currency", "percent",  "padded", "scientific", "decimal-point", "decimal-comma", "dmy", "mdy",
            "ymd",      "yyyymmdd", "epoch",  "epoch-ms",   "19xx",          "20xx",          "UTC"};
}

bool applyNamedFormat(ValueFormat &format, const QString &name)
{
    if (const std::optional<Notation> notation = enumNamed<Notation>(notationNames, name))
        format.notation = *notation;
    else if (name == QLatin1String("decimal-point") || name == QLatin1String("decimal-comma"))
        std::tie(format.decimalMark, format.markIsAssumed) = std::pair(name.endsWith(u"point") ? '.' : ',', false);
    else if (name == QLatin1String("dmy") || name == QLatin1String("mdy"))
        format.dateOrder = name == QLatin1String("dmy") ? DateOrder::DayFirst : DateOrder::MonthFirst;
    else if (name == QLatin1String("ymd"))
        std::tie(format.dateOrder, format.firstYear) = std::pair(DateOrder::YearFirst, format.firstYear.value_or(1969));
    else if (name == QLatin1String("19xx") || name == QLatin1String("20xx"))
        std::tie(format.firstYear, format.lastYear) = std::pair(name.left(2).toInt() * 100, std::nullopt);
    else if (name == QLatin1String("padded"))
        format.dropsPadding = true;
    else if (const std::string_view currency = currencyNamed(name.toStdString()); !currency.empty())
        std::tie(format.notation, format.currency) = std::pair(Notation::Currency, std::string(currency));
    else if (const auto zone = zoneNamed(name))
        format.zone = zone;
    else
        return false;
    return true;
}

QJsonObject toJson(const ValueFormat &format)
{
    QJsonObject json;
    if (format.decimalMark)
        json["decimal"] = QString(QLatin1Char(*format.decimalMark));
    if (format.dateOrder)
        json["date_order"] = std::array{"dmy", "mdy", "ymd"}.at(static_cast<size_t>(*format.dateOrder));
    if (format.notation != Notation::Plain)
        json["notation"] = notationName(format.notation);
    if (format.firstYear)
        json["first_year"] = *format.firstYear;
    if (format.lastYear)
        json["last_year"] = *format.lastYear;
    if (format.zone)
        json["zone"] = QString::fromUtf8(format.zone->id());
    if (!format.nullMarker.empty())
        json["null_marker"] = QString::fromStdString(format.nullMarker);
    if (format.dropsPadding)
        json["drops_padding"] = true;
    if (format.refusesBareExponents)
        json["refuses_bare_exponents"] = true;
    if (format.currency)
        json["currency"] = QString::fromStdString(*format.currency);
    return json;
}

ValueFormat valueFormatFromJson(const QJsonObject &json)
{
    ValueFormat format;
    if (json.contains("decimal"))
        format.decimalMark = json["decimal"] == "," ? ',' : '.';
    for (const char *key : {"date_order", "notation", "zone"}) {
        if (json.contains(key))
            applyNamedFormat(format, json[key].toString());
    }
    if (json.contains("first_year"))
        format.firstYear = json["first_year"].toInt();
    if (json.contains("last_year"))
        format.lastYear = json["last_year"].toInt();
    format.nullMarker = json["null_marker"].toString().toStdString();
    format.dropsPadding = json["drops_padding"].toBool();
    format.refusesBareExponents = json["refuses_bare_exponents"].toBool();
    if (json.contains("currency"))
        format.currency = json["currency"].toString().toStdString();
    return format;
}

QString unitOf(const ValueFormat &format)
{
    // It is stored in the database, so it does not follow the user's language.
    return format.notation == Notation::Percent ? QStringLiteral("1 = 100%")
                                                : QString::fromStdString(format.currency.value_or(""));
}

QString describe(const ValueFormat &format)
{
    QStringList parts;
    if (format.decimalMark == ',')
        parts += Tr::tr("decimal comma");
    if (format.dateOrder)
        parts += std::array{Tr::tr("day first"), Tr::tr("month first"), Tr::tr("year first")}.at(
            static_cast<size_t>(*format.dateOrder));
    if (format.notation != Notation::Plain)
        parts += notationName(format.notation);
    if (format.currency && !format.currency->empty())
        parts += QString::fromStdString(*format.currency);
    if (format.firstYear)
        parts += Tr::tr("two-digit years from %1").arg(*format.firstYear);
    if (format.zone)
        parts += QString::fromUtf8(format.zone->id());
    if (!format.nullMarker.empty())
        parts += Tr::tr("%1 is NULL").arg(QString::fromStdString(format.nullMarker).toUpper());
    return parts.join(", ");
}

} // namespace ingot
