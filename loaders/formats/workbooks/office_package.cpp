#include "loaders/formats/workbooks/office_package.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/sources/archive.h"

#include <QDir>
#include <QUrl>

namespace ingot {
namespace {

/// Of alternative content it visits the fallback, as if that stood in its place.
class ElementVisitor : public XmlParser
{
public:
    explicit ElementVisitor(OfficePackage::Visit visit) : m_visit(std::move(visit)) {}

private:
    void start(std::string_view name, const XmlAttributes &attributes) override
    {
        const std::string_view local = localNameOf(name);
        const std::string parent = m_open.empty() ? "" : m_open.back();
        const bool isWrapper = parent == "Choice" || local == "AlternateContent" || local == "Fallback";
        if (!isWrapper)
            m_visit(local, parent, attributes);
        m_open.emplace_back(isWrapper ? std::string_view(parent) : local);
    }
    void end(std::string_view /*name*/) override { m_open.pop_back(); }
    void text(std::string_view /*piece*/) override {}

    OfficePackage::Visit m_visit;
    std::vector<std::string> m_open;
};

} // namespace

OfficePackage::OfficePackage(const Content &content) : m_name(content.name), m_archive(content.archive)
{
    for (const QString &member : m_archive->members())
        m_members.insert(keyOf(member), member);
}

/// Names of parts are addresses in which case does not count.
QString OfficePackage::keyOf(const QString &part)
{
    return QDir::cleanPath(u'/' + QUrl::fromPercentEncoding(part.toUtf8()).replace(u'\\', u'/')).toLower();
}

std::vector<OfficePackage::Relationship> OfficePackage::relationshipsOf(const QString &part, const Job &job) const
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QString list = folder + QLatin1String("_rels/") + part.mid(folder.size()) + QLatin1String(".rels");
    std::vector<Relationship> found;
    if (!has(list))
        return found;
    visit(list, job, [&](std::string_view name, std::string_view /*parent*/, const XmlAttributes &attributes) {
        const QString target = toQString(attributes.value("Target")).replace(u'\\', u'/');
        const std::string_view type = attributes.value("Type");
        if (name == "Relationship")
            found.push_back({std::string(attributes.value("Id")), std::string(type.substr(type.rfind('/') + 1)),
                             target.startsWith(u'/') ? target : folder + target});
    });
    return found;
}

std::unique_ptr<ByteStream> OfficePackage::streamOf(const QString &part) const
{
    return m_archive->streamOf(m_members.value(keyOf(part), part));
}

void OfficePackage::parse(const QString &part, XmlParser &parser, const Job &job) const
{
    parser.parse(*streamOf(part), m_name, job);
}

void OfficePackage::visit(const QString &part, const Job &job, const Visit &handle) const
{
    ElementVisitor visitor(handle);
    parse(part, visitor, job);
}

QString OfficePackage::workbookPart(const Job &job) const
{
    const auto isWorksheet = [](const Relationship &related) { return related.type == "worksheet"; };
    for (const Relationship &main : relationshipsOf({}, job)) {
        if (main.type == "officeDocument" && std::ranges::any_of(relationshipsOf(main.part, job), isWorksheet))
            return main.part;
    }
    for (const char *usual : {"xl/workbook.xml", "xl/workbook.bin"}) {
        if (has(usual))
            return usual;
    }
    return {};
}

void OfficePackage::addSheet(WorkbookParts &book, const QString &name, std::string_view id) const
{
    const QString free = claimSheetName(book.takenNames, name);
    const auto related = std::ranges::find(book.related, id, &Relationship::id);
    // A module of macros is listed without a part.
    if (related == book.related.end() && !id.empty())
        throw damaged(m_name, Tr::tr("a sheet is not where the workbook says"));
    if (related != book.related.end() && related->type == "worksheet")
        book.sheets.emplace_back(free, related->part);
}

QString OfficePackage::partOfType(const WorkbookParts &book, std::string_view type, const char *suffix) const
{
    const auto related = std::ranges::find(book.related, type, &Relationship::type);
    return related != book.related.end() && has(related->part)
               ? related->part
               : QStringLiteral("xl/%1.%2").arg(toQString(type), suffix);
}

std::optional<QString> WorkbookParts::partOfSheet(const QString &name) const
{
    const auto found = std::ranges::find(sheets, name, &std::pair<QString, QString>::first);
    return found == sheets.end() ? std::nullopt : std::optional(found->second);
}

} // namespace ingot
