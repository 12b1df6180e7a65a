#include "loaders/formats/databases/mark.h"

#include "loaders/base/message.h"
#include "loaders/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace ingot {
namespace {

QJsonObject jsonOfTiedRows(const TiedRows &rows)
{
    QByteArray bytes(std::ssize(rows.digests) * qsizetype{sizeof(quint64)}, '\0');
    if (!bytes.isEmpty())
        qToLittleEndian<quint64>(rows.digests.data(), std::ssize(rows.digests), bytes.data());
    return {
        {"count", rows.count}, {"sum", QString::number(rows.sum)}, {"digests", QString::fromLatin1(bytes.toBase64())}};
}

TiedRows tiedRowsIn(const QJsonValue &json)
{
    const QByteArray bytes = QByteArray::fromBase64(json["digests"].toString().toLatin1());
    TiedRows rows{json["count"].toInteger(), json["sum"].toString().toULongLong()};
    for (qsizetype place = 0; place + 8 <= bytes.size(); place += 8)
        rows.digests.push_back(qFromLittleEndian<quint64>(bytes.constData() + place));
    return rows;
}

} // namespace

void TiedRows::add(quint64 digest)
{
    sum += digest;
    if (++count <= mostListed)
        digests.push_back(digest);
    else
        digests.clear();
}

Mark Mark::fromText(const QString &text)
{
    const QJsonValue json = QJsonDocument::fromJson(text.toUtf8()).object();
    if (!json["column"].isString() || !json["at_value"].isObject() || !json["with_null"].isObject())
        throw Failure(Tr::tr("The mark of the last load cannot be read. Undo that load."));
    return {json["column"].toString(),
            json["value"].isString() ? std::optional(json["value"].toString()) : std::nullopt,
            json["rows_below"].toInteger(),
            json["digested"].toVariant().toStringList(),
            json["by_key"].toBool(),
            tiedRowsIn(json["at_value"]),
            tiedRowsIn(json["with_null"]),
            json["rules"].toVariant().toStringList()};
}

QString Mark::toText() const
{
    const QJsonObject json{{"column", column},
                           {"value", value ? QJsonValue(*value) : QJsonValue()},
                           {"rows_below", rowsBelow},
                           {"digested", QJsonArray::fromStringList(digested)},
                           {"by_key", isByKey},
                           {"at_value", jsonOfTiedRows(atValue)},
                           {"with_null", jsonOfTiedRows(withNull)},
                           {"rules", QJsonArray::fromStringList(rules)}};
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace ingot
