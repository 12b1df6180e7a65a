#include "loaders/formats/layout/roles.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"

#include <QJsonObject>

#include <array>

namespace ingot {
namespace {

constexpr std::array roleNames{"blank", "title", "header", "rule", "record", "total", "footer"};

} // namespace

QString roleName(LineRole role)
{
    return QString::fromLatin1(roleNames.at(static_cast<size_t>(role)));
}

QJsonArray toJson(const std::vector<AsideLine> &lines)
{
    QJsonArray entries;
    for (const AsideLine &aside : lines)
        entries += QJsonObject{{"line", aside.line}, {"role", roleName(aside.role)}, {"text", aside.text}};
    return entries;
}

QJsonArray toJson(const std::vector<ControlTotal> &totals)
{
    QJsonArray entries;
    for (const ControlTotal &total : totals)
        entries += QJsonObject{{"line", total.line},
                               {"column", total.column.isEmpty() ? QJsonValue() : total.column},
                               {"stated", total.stated},
                               {"found", total.found},
                               {"agrees", total.agrees}};
    return entries;
}

QString roleInWords(const QString &name)
{
    const std::array words{Tr::tr("blank", "line"), Tr::tr("title", "line"),  Tr::tr("header", "line"),
                           Tr::tr("rule", "line"),  Tr::tr("record", "line"), Tr::tr("total", "line"),
                           Tr::tr("footer", "line")};
    return words.at(static_cast<size_t>(enumNamed<LineRole>(roleNames, name).value_or(LineRole::Footer)));
}

} // namespace ingot
