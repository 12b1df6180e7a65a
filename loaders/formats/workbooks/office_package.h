#pragma once

#include "loaders/formats/trees/xml_parser.h"
#include "loaders/sources/content.h"

#include <QHash>

namespace ingot {

struct WorkbookParts;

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
    std::unique_ptr<ByteStream> streamOf(const QString &part) const;
    void parse(const QString &part, XmlParser &parser, const Job &job) const;
    /// For the small parts, of which only attributes matter.
    void visit(const QString &part, const Job &job, const Visit &handle) const;

    /// The part that lists a workbook's sheets, in XML or binary. Empty if there is none.
    QString workbookPart(const Job &job) const;
    /// Only a sheet of cells is added. `id` is that of its relationship.
    void addSheet(WorkbookParts &book, const QString &name, std::string_view id) const;
    /// Without a relationship of that type, it is where Excel would put it.
    QString partOfType(const WorkbookParts &book, std::string_view type, const char *suffix) const;

private:
    static QString keyOf(const QString &part);

    QString m_name;
    std::shared_ptr<Archive> m_archive;
    QHash<QString, QString> m_members;
};

/// Where a workbook's own part says that the others are.
struct WorkbookParts {
    std::optional<QString> partOfSheet(const QString &name) const;

    std::vector<OfficePackage::Relationship> related;
    std::vector<std::pair<QString, QString>> sheets; ///< Each with its part.
    QStringList takenNames;
};

} // namespace ingot
