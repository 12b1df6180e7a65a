#include "loaders/formats/tables/avro_schema.h"

#include "loaders/formats/content.h"
#include "loaders/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ingot {
namespace {

std::optional<AvroType::Base> avroBaseNamed(const QString &name)
{
    const qsizetype index = QStringList{"null",   "boolean", "int",  "long",  "float", "double", "bytes",
                                        "string", "record",  "enum", "array", "map",   "",       "fixed"}
                                .indexOf(name);
    return index < 0 || name.isEmpty() ? std::nullopt : std::optional(static_cast<AvroType::Base>(index));
}

} // namespace

SqlType AvroType::columnType() const
{
    if (base == Base::Union) {
        std::vector<const AvroType *> branches;
        std::ranges::copy_if(parts, std::back_inserter(branches),
                             [](const AvroType *part) { return part->base != Base::Null; });
        return branches.size() == 1 ? branches.front()->columnType() : SqlType::named(QStringLiteral("jsonb"));
    }
    if (logical == u"decimal")
        return SqlType::named(precision >= 1 && precision <= 1000
                                  ? QStringLiteral("numeric(%1,%2)").arg(precision).arg(scale)
                                  : QStringLiteral("numeric"));
    if (logical == u"date" || logical == u"uuid" || logical.startsWith(u"time-"))
        return SqlType::named(logical.section(u'-', 0, 0));
    if (logical.contains(u"timestamp-"))
        return SqlType::named(logical.startsWith(u"local") ? QStringLiteral("timestamp")
                                                           : QStringLiteral("timestamptz"));
    constexpr std::array sqlNames{"text",  "boolean", "integer", "bigint", "real",  "double precision",
                                  "bytea", "text",    "jsonb",   "text",   "jsonb", "jsonb",
                                  "",      "bytea"};
    return SqlType::named(sqlNames.at(static_cast<size_t>(base)));
}

AvroSchema::AvroSchema(std::string_view json, QString fileName)
    : m_fileName(std::move(fileName)),
      m_root(typeOf(QJsonDocument::fromJson('[' + QByteArray::fromStdString(std::string(json)) + ']')[0], {}))
{
}

const AvroType *AvroSchema::named(const QString &name, const QString &space)
{
    if (const auto base = avroBaseNamed(name); base && base <= AvroType::Base::String)
        return &m_types.emplace_back(AvroType{*base});
    for (const QString &fullName : {space + u'.' + name, name, u'.' + name}) {
        if (m_byName.contains(fullName))
            return m_byName.at(fullName);
    }
    throw damaged(m_fileName, Tr::tr("its schema uses the unknown type %1").arg(quotedValue(name)));
}

const AvroType *AvroSchema::typeOf(const QJsonValue &json, const QString &space)
{
    if (!json.isObject() && !json.isArray())
        return named(json.toString(), space);
    const std::optional<AvroType::Base> base =
        json.isArray() ? AvroType::Base::Union : avroBaseNamed(json["type"].toString());
    if (!base)
        return typeOf(json["type"], space);
    AvroType &type = m_types.emplace_back(AvroType{*base, json["logicalType"].toString(), json["precision"].toInt(),
                                                   json["scale"].toInt(), static_cast<size_t>(json["size"].toInt())});
    const bool isNumber = base == AvroType::Base::Int || base == AvroType::Base::Long;
    const bool isBinary = base == AvroType::Base::Bytes || base == AvroType::Base::Fixed;
    // By the specification, a logical type that does not suit its base is ignored.
    if (type.logical == u"decimal" ? !isBinary : type.logical == u"uuid" ? base != AvroType::Base::String : !isNumber)
        type.logical.clear();

    const QString name = json["name"].toString();
    const QString inner = name.contains(u'.') ? name.section(u'.', 0, -2) : json["namespace"].toString(space);
    if (!name.isEmpty())
        m_byName[inner + u'.' + name.section(u'.', -1)] = &type;
    for (const auto &field : json["fields"].toArray()) {
        type.names.push_back(field.toObject()["name"].toString().toStdString());
        type.parts.push_back(typeOf(field.toObject().value("type"), inner));
    }
    for (const auto &symbol : json["symbols"].toArray())
        type.names.push_back(symbol.toString().toStdString());
    for (const auto &branch : json.toArray())
        type.parts.push_back(typeOf(branch, space));
    if (base == AvroType::Base::Array || base == AvroType::Base::Map)
        type.parts = {typeOf(json[base == AvroType::Base::Array ? "items" : "values"], space)};
    return &type;
}

} // namespace ingot
