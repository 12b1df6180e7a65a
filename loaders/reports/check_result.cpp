#include "loaders/reports/check_result.h"

#include "loaders/base/tr.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace ingot {

QString CheckResult::outcome() const
{
    if (!failed)
        return Tr::tr("not judged: %1").arg(problem);
    if (passes())
        return Tr::tr("passes");
    return repeatedValues == 0 ? Tr::tr("%Ln row(s) fail", nullptr, pluralCount(*failed))
                               : Tr::tr("%Ln row(s) repeat %1", nullptr, pluralCount(*failed))
                                     .arg(Tr::tr("%Ln value(s)", nullptr, pluralCount(repeatedValues)));
}

Message CheckResult::message() const
{
    const QString text = Tr::tr("Check %1: %2").arg(check.rule, outcome());
    return (passes() || isPutOff ? note : warning)(text.endsWith(u'.') ? text : text + u'.', {});
}

QJsonArray toJson(const CheckResults &results)
{
    QJsonArray entries;
    for (const CheckResult &result : results) {
        QJsonObject entry{{"rule", result.check.rule},
                          {"required", result.check.isRequired},
                          {"failed", result.failed ? QJsonValue(*result.failed) : QJsonValue()}};
        if (result.repeatedValues > 0)
            entry["repeated_values"] = result.repeatedValues;
        if (!result.failed)
            entry["problem"] = result.problem;
        entries += entry;
    }
    return entries;
}

CheckResults checkResultsFromJson(const QJsonArray &json)
{
    CheckResults results;
    for (const auto &value : json) {
        const QJsonObject entry = value.toObject();
        results.push_back({{entry["rule"].toString(), entry["required"].toBool()},
                           entry["failed"].isDouble() ? std::optional(entry["failed"].toInteger()) : std::nullopt,
                           entry["repeated_values"].toInteger(),
                           entry["problem"].toString()});
    }
    return results;
}

QString faultInWords(const QString &rule, const QStringList &columns)
{
    static const QRegularExpression filled(R"(^\S+ is not null$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression listed(R"(^\S+ in \((.*)\)$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression past(R"(^\S+ <= (current_date|now\(\))$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression positive(R"(^\S+ >= 0$)");
    const Rule parsed(rule, columns);
    const QString names = parsed.columns().join(", ");
    switch (parsed.kind) {
    case Rule::Kind::Unique:
        return Tr::tr("%1 is the same as in another record").arg(names);
    case Rule::Kind::References:
        return Tr::tr("%1 is not found in %2").arg(names, parsed.table);
    case Rule::Kind::CompactDate:
        return Tr::tr("%1 is not a date").arg(names);
    case Rule::Kind::Condition:
        break;
    }
    const QRegularExpressionMatch list = listed.match(rule);
    if (parsed.columns().size() != 1 || parsed.names().contains(u"or") || parsed.names().contains(u"and"))
        return Tr::tr("it should hold that %1").arg(rule);
    return rule.contains(filled)     ? Tr::tr("%1 is empty").arg(names)
           : list.hasMatch()         ? Tr::tr("%1 is none of %2").arg(names, list.captured(1))
           : rule.contains(past)     ? Tr::tr("%1 lies in the future").arg(names)
           : rule.contains(positive) ? Tr::tr("%1 is negative").arg(names)
                                     : Tr::tr("it should hold that %1").arg(rule);
}

} // namespace ingot
