#include "loaders/formats/recognition.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/formats/databases/source_database.h"
#include "loaders/formats/dbase/dbase_file.h"
#include "loaders/formats/dumps/sql_dump.h"
#include "loaders/formats/tables/library_file.h"
#include "loaders/formats/trees/json_reader.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/plan/address.h"
#include "loaders/sources/archive.h"
#include "loaders/sources/compression.h"
#include "loaders/sources/file_stamp.h"
#include "loaders/sources/file_tree.h"
#include "loaders/sources/lake_tables.h"

#include <QRegularExpression>
#include <QtEndian>

#include <list>
#include <mutex>

namespace ingot {
namespace {

constexpr size_t sniffedBytes = 4096;

QString innerSuffixOf(const QString &name)
{
    static const QRegularExpression suffix(R"(\.(\w+?)(\.(gz|zst|bz2|xz))?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix.match(name).captured(1).toLower();
}

Format formatOfText(std::string_view head, const QString &suffix)
{
    if (suffix == u"yaml" || suffix == u"yml")
        return Format::Yaml;
    // Without its NULs and byte-order mark, UTF-16 markup reads as ASCII.
    std::string text(head);
    std::erase(text, '\0');
    text.erase(0, text.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFF\xFE"));
    const bool namedJson = suffix == u"json" || suffix == u"jsonl" || suffix == u"ndjson" || suffix == u"geojson";
    const bool bracketed = text.starts_with('{') || text.starts_with('[');
    if ((bracketed && namedJson) || ((bracketed || namedJson) && startsAsJson(text)))
        return Format::Json;
    static const QRegularExpression element(R"(^<([?!]|[\w:.-]+(\s[^<>]*)?>\s*<))");
    // A header may have its names in angle brackets, but closes none of them.
    const bool closesTags = text.find("</") != std::string::npos || text.find("/>") != std::string::npos ||
                            text.find_first_of("?!") == 1 || text.find("><") != std::string::npos;
    if (text.starts_with('<') &&
        (suffix == u"xml" || (closesTags && element.match(QString::fromStdString(text)).hasMatch())))
        return Format::Xml;
    const bool startsDocument =
        text.starts_with("%YAML") || (text.starts_with("---\n") && text.find(": ") != std::string::npos);
    if (startsDocument)
        return Format::Yaml;
    // A table under the wrong name is still a table, but anything else is broken JSON.
    return namedJson && !text.empty() && text.substr(0, text.find('\n')).find_first_of(",;\t|") == std::string::npos
               ? Format::Json
               : Format::Text;
}

std::shared_ptr<TableFile> tableFileOf(const Content &content, std::string_view head, const QString &suffix)
{
    for (const auto open : {libraryFile, dbaseFile, sqlDump}) {
        if (std::shared_ptr<TableFile> file = open(content, head, suffix))
            return file;
    }
    return nullptr;
}

bool startsAsArrow(std::string_view head, const QString &suffix)
{
    using namespace std::string_view_literals;
    if (head.starts_with("ARROW1\0\0"sv) || (head.starts_with("FEA1") && head.find('\0') != std::string_view::npos))
        return true;
    // A stream starts with the size of its schema. Before Arrow 0.15, no mark stood in front of that.
    const bool isMarked = head.starts_with("\xFF\xFF\xFF\xFF");
    const bool isNamed = QStringList{"arrow", "arrows", "ipc", "feather", "stream"}.contains(suffix);
    if (head.size() < 8 || (!isMarked && !isNamed))
        return false;
    const auto size = qFromLittleEndian<quint32>(head.data() + (isMarked ? 4 : 0));
    return size > 0 && size % 4 == 0 && size < 1 << 24;
}

/// Of a zip or tar file.
Format formatOfPackage(const Content &content, std::string_view head, const QString &suffix)
{
    const QStringList &members = content.archive->members();
    const bool isOds = head.find("opendocument.spreadsheet") != std::string_view::npos ||
                       (suffix == u"ods" && members.contains(u"content.xml"));
    // Other office documents are zip files too, but their parts are not data to load.
    const bool isDocument = members.contains(u"[Content_Types].xml") || members.contains(u"mimetype");
    return holdsXlsb(content)   ? Format::Xlsb
           : holdsXlsx(content) ? Format::Xlsx
           : isOds              ? Format::Ods
           : isDocument         ? Format::Text
                                : Format::Archive;
}

void identify(Content &content, const QString &suffix)
{
    const std::string head = content.bytes(0)->take(sniffedBytes);
    const bool isZip = head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06");
    if (head.starts_with("PAR1\x15") || head.starts_with("PARE") ||
        (head.starts_with("PAR1") && suffix == u"parquet")) {
        content.format = Format::Parquet;
    } else if (startsAsArrow(head, suffix)) {
        content.format = Format::Arrow;
    } else if (head.starts_with("7z\xBC\xAF\x27\x1C")) {
        content.archive = std::make_shared<Archive>(content, ArchiveHandle::Kind::SevenZip);
        content.format = Format::Archive;
    } else if (head.starts_with("Obj\x01")) {
        content.format = Format::Avro;
    } else if (head.starts_with("\xD0\xCF\x11\xE0")) {
        content.format = Format::Xls;
    } else if (isZip || (head.size() > 262 && head.substr(257, 5) == "ustar")) {
        content.archive =
            std::make_shared<Archive>(content, isZip ? ArchiveHandle::Kind::Zip : ArchiveHandle::Kind::Tar);
        content.format = formatOfPackage(content, head, suffix);
    } else if (content.tables = tableFileOf(content, head, suffix); content.tables) {
        content.format = Format::Tables;
    } else {
        content.format = markupWorkbookFormat(content, head, suffix).value_or(formatOfText(head, suffix));
    }
    if (content.isWorkbook())
        content.workbook = workbookOf(content);
}

/// The innermost archive around a member, and the member's name there.
std::pair<std::shared_ptr<Archive>, QString> holderOf(const SourceFile &file)
{
    Content outer = contentOf({file.path});
    qsizetype start = 0;
    for (qsizetype end = 0; outer.archive && !outer.archive->has(file.member.mid(start));) {
        end = file.member.indexOf(u'/', end + 1);
        if (end < 0) {
            refuseLakeLog(file.path + u'/' + file.member);
            break;
        }
        if (outer.archive->has(file.member.mid(start, end - start))) {
            outer = contentOf({.path = file.path, .member = file.member.left(end)});
            start = end + 1;
        }
    }
    if (!outer.archive)
        throw Failure(Tr::tr("%1 is not an archive, so it has no member %2.").arg(outer.name, file.member.mid(start)));
    return {outer.archive, file.member.mid(start)};
}

/// The paths of the files in its folder, or of the members of its archive.
QStringList namesBeside(const SourceFile &file)
{
    if (file.member.isEmpty()) {
        const QString folder = folderOf(file.path);
        return textsOf(namesIn(folder), [&](const QString &name) { return pathIn(folder, name); });
    }
    const auto [archive, name] = holderOf(file);
    const QString prefix = file.member.chopped(name.size());
    return textsOf(archive->members(), [&](const QString &member) -> QString { return prefix + member; });
}

std::optional<Content> companionOf(SourceFile file, const QString &suffix)
{
    const QStringList names = namesBeside(file);
    QString &name = file.member.isEmpty() ? file.path : file.member;
    const QString wanted = name.left(name.lastIndexOf(u'.') + 1) + suffix;
    const auto found = std::ranges::find_if(
        names, [&](const QString &other) { return other.compare(wanted, Qt::CaseInsensitive) == 0; });
    if (found == names.end())
        return std::nullopt;
    name = *found;
    return contentOf(file);
}

/// The archives, workbooks and databases that were used last stay open, so that their members and sheets share one
/// reading.
class OpenContainers
{
public:
    std::optional<Content> find(const SourceFile &file, const FileStamp &stamp)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_open, [&](const Open &open) {
            return open.path == file.path && open.member == file.member && open.stamp == stamp;
        });
        if (found == m_open.end())
            return std::nullopt;
        m_open.splice(m_open.begin(), m_open, found);
        return found->content;
    }

    void add(const SourceFile &file, const FileStamp &stamp, const Content &content)
    {
        constexpr size_t mostOpen = 32;
        constexpr qint64 mostOtherBytes = 8 << 20;
        const std::scoped_lock lock(m_mutex);
        m_open.push_front({file.path, file.member, stamp, content});
        size_t count = 0;
        qint64 otherBytes = 0;
        m_open.remove_if([&](const Open &open) {
            const bool isNewest = ++count == 1;
            const bool holdsNewest = open.path == file.path && open.stamp == stamp &&
                                     (open.member.isEmpty() || file.member.startsWith(open.member + u'/'));
            return !isNewest && !holdsNewest && (count > mostOpen || (otherBytes += open.stamp.size) > mostOtherBytes);
        });
    }

private:
    struct Open {
        QString path;
        QString member;
        FileStamp stamp;
        Content content;
    };

    std::mutex m_mutex;
    std::list<Open> m_open; ///< The last used comes first.
};

} // namespace

std::vector<SourceFile> companionsOf(const SourceFile &file)
{
    const QString &own = file.member.isEmpty() ? file.path : file.member;
    const QString stem = own.left(own.lastIndexOf(u'.') + 1);
    const QString suffix = placeOf(file.path) == Place::Database ? QString() : innerSuffixOf(own);
    QStringList wanted;
    if (suffix == u"dbf")
        wanted = {stem + "dbt", stem + "fpt", stem + "cpg"};
    else if (suffix == u"sas7bdat")
        wanted = {stem + "sas7bcat", own.left(own.lastIndexOf(u'/') + 1) + "formats.sas7bcat"};
    std::vector<SourceFile> found;
    for (const QString &name : wanted.isEmpty() ? wanted : namesBeside(file)) {
        if (wanted.contains(name, Qt::CaseInsensitive))
            found.push_back(file.member.isEmpty() ? SourceFile{name} : SourceFile{.path = file.path, .member = name});
    }
    return found;
}

Content contentOf(const SourceFile &file, const ReadOptions &options)
{
    Content content = contentOf(file);
    const bool mayBeText = content.format == Format::Html || content.format == Format::ExcelXml ||
                           (content.tables && placeOf(file.path) != Place::Database);
    if (!mayBeText || !(options.delimiter || options.breaks || options.recordPath))
        return content;
    const std::string head = content.bytes(0)->take(sniffedBytes);
    const QString suffix = innerSuffixOf(content.name);
    // A setting for all files of a folder must not undo what a file's own name says.
    const bool isText = (options.delimiter || options.breaks) && head.find('\0') == std::string::npos &&
                        !QStringList{"sql", "htm", "html", "xls", "xml", "por", "xpt", "dta"}.contains(suffix);
    const bool isXml = options.recordPath && (suffix == u"xml" || suffix == u"xhtml");
    if (isText || isXml) {
        content.format = formatOfText(head, suffix);
        content.tables.reset();
        content.workbook.reset();
    }
    return content;
}

ByteSource storedBytesOf(const SourceFile &file)
{
    if (file.member.isEmpty())
        return fileBytes(file.path);
    const auto [archive, name] = holderOf(file);
    return archive->bytesOf(name);
}

Content contentOf(const SourceFile &file)
{
    // It is never destroyed, so that the program ends at once.
    static auto *const containers = new OpenContainers;
    if (placeOf(file.path) == Place::Database)
        return {.bytes = memoryBytes({}),
                .name = leafNameOf(file.path),
                .format = Format::Tables,
                .fileBytes = 0,
                .tables = databaseAt(file.path)};
    const FileStamp stamp = stampOf(file.path);
    if (std::optional<Content> known = containers->find(file, stamp))
        return *known;
    Content content{.bytes = storedBytesOf(file),
                    .name = SourceFile{.path = file.path, .member = file.member}.name(),
                    .plainPath = file.member.isEmpty() && !isAddress(file.path) ? file.path : QString(),
                    .fileBytes = stamp.size};
    if (const std::optional<ByteSource> inner = decompressed(content)) {
        content.bytes = *inner;
        content.plainPath.clear();
    }
    content.companion = std::bind_front(companionOf, SourceFile{.path = file.path, .member = file.member});
    identify(content, innerSuffixOf(content.name));
    if (content.workbook || content.tables || content.format == Format::Archive)
        containers->add(file, stamp, content);
    return content;
}

} // namespace ingot
