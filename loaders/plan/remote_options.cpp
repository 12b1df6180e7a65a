#include "loaders/plan/remote_options.h"

#include "loaders/base/tr.h"
#include "loaders/plan/address.h"
#include "loaders/plan/secrets.h"

#include <QRegularExpression>

namespace ingot {
namespace {

std::optional<QString> chosenText(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

OptionInfo remoteTextOption(Option option, const char *name, const char *form, const char *help,
                            QString RemoteOptions::*member)
{
    return {option,
            OptionInfo::Group::Reading,
            name,
            form,
            help,
            [member](TablePlan &plan, const QString &text) {
                return !(plan.read.remote.*member = text.trimmed()).isEmpty();
            },
            [member](const TablePlan &plan) { return chosenText(plan.read.remote.*member); },
            OptionInfo::Value::Text,
            QT_TRANSLATE_NOOP("ingot", "text in quotes")};
}

/// A secret in it is kept for each of the plan's web hosts, under one name.
QString headerForPlan(const QString &typed, const TablePlan &plan)
{
    QStringList addresses;
    for (const SourceFile &file : plan.sources) {
        if (placeOf(file.path) == Place::Web)
            addresses += file.path;
    }
    QString header = storableHeader(typed, addresses.value(0));
    if (header != typed) {
        const QString variable = header.section(u'{', -1).chopped(1);
        for (const QString &address : addresses)
            supplySecret({variable, hostOf(address)}, typed.section(u':', 1).trimmed());
    }
    return header;
}

bool addHeaders(TablePlan &plan, const QString &lines)
{
    static const QRegularExpression form(R"(^[\w!#%&'*+.^`|~-]+:[ \t]*[^\s\p{Cc}]\P{Cc}*$)");
    const QStringList typed = lines.split(u'\n', Qt::SkipEmptyParts);
    if (typed.isEmpty() || typed.filter(form).size() < typed.size())
        return false;
    for (const QString &header : typed) {
        const QString name = header.left(header.indexOf(u':') + 1);
        plan.read.remote.headers.removeIf(
            [&](const QString &other) { return other.startsWith(name, Qt::CaseInsensitive); });
        plan.read.remote.headers += headerForPlan(header, plan);
    }
    return true;
}

} // namespace

std::vector<OptionInfo> remoteOptions()
{
    return {
        {Option::Header, OptionInfo::Group::Reading, "header", "'Name: ${VARIABLE}'",
         "Send this header to a web address; the variable's value comes from the environment", addHeaders,
         [](const TablePlan &plan) { return chosenText(plan.read.remote.headers.join(u'\n')); },
         OptionInfo::Value::Lines, QT_TRANSLATE_NOOP("ingot", "a list of headers such as \"Name: value\"")},
        remoteTextOption(
            Option::NextPage, "next-page", "FIELD[=PARAMETER]|none|any",
            "The JSON field with the next page's address or cursor. In its place, +1 and +records count on",
            &RemoteOptions::nextPage),
        {Option::From, OptionInfo::Group::Reading, "from", "[SCHEMA.]TABLE",
         "Only this table of a database; it may be repeated",
         [](TablePlan &plan, const QString &name) { return infoOf(Option::Part).apply(plan, name); }},
        remoteTextOption(Option::FromQuery, "from-query", "SQL", "Land the rows of this query on a database",
                         &RemoteOptions::query),
        remoteTextOption(Option::Since, "since", "COLUMN",
                         "Only the rows of a database that are past the last load's in this column",
                         &RemoteOptions::since),
    };
}

} // namespace ingot
