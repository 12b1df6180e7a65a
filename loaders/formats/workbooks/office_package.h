#pragma once

#include "loaders/formats/trees/xml_parser.h"
#include "loaders/sources/content.h"

#include <QHash>

namespace ingot {

/// The parts of an Office Open XML file, which are found through relationships and not by their names. Throws Failure.
class OfficePackage
{
public:
    struct Relationship {
        std::string id;
        std::string type; ///< The last word of its address, which the strict and transitional forms share.
        QString part;
    };
    using Visit = std::function<void(std::string_view name, std::string_view parent, const XmlAttributes &)>;

    explicit OfficePackage(const Content &content);

    bool has(const QString &part) const { return m_members.contains(keyOf(part)); }
    /// Those of the package itself for an empty name.
    std::vector<Relationship> relationshipsOf(const QString &part, const Job &job) const;
    void parse(const QString &part, XmlParser &parser, const Job &job) const;
    /// For the small parts, of which only attributes matter.
    void visit(const QString &part, const Job &job, const Visit &handle) const;

private:
    static QString keyOf(const QString &part);

    QString m_name;
    std::shared_ptr<Archive> m_archive;
    QHash<QString, QString> m_members;
};

} // namespace ingot
