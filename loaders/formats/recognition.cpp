#include "loaders/formats/recognition.h"

#include "loaders/base/tr.h"
#include "loaders/formats/trees/json_reader.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/sources/archive.h"
#include "loaders/sources/compression.h"
#include "loaders/sources/file_stamp.h"

#include <QRegularExpression>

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

void identify(Content &content, const QString &suffix)
{
    const std::string head = content.bytes(0)->take(sniffedBytes);
    const bool isZip = head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06");
    if (head.starts_with("PAR1\x15") || head.starts_with("PARE") ||
        (head.starts_with("PAR1") && suffix == u"parquet")) {
        content.format = Format::Parquet;
    } else if (head.starts_with("Obj\x01")) {
        content.format = Format::Avro;
    } else if (head.starts_with("\xD0\xCF\x11\xE0")) {
        content.format = Format::Xls;
    } else if (isZip || (head.size() > 262 && head.substr(257, 5) == "ustar")) {
        content.archive = std::make_shared<Archive>(content, isZip);
        const QStringList &members = content.archive->members();
        const bool isOds = head.find("opendocument.spreadsheet") != std::string::npos ||
                           (suffix == u"ods" && members.contains(u"content.xml"));
        // Other office documents are zip files too, but their parts are not data to load.
        const bool isDocument = members.contains(u"[Content_Types].xml") || members.contains(u"mimetype");
        content.format = holdsXlsx(content) ? Format::Xlsx
                         : isOds            ? Format::Ods
                         : isDocument       ? Format::Text
                                            : Format::Archive;
    } else {
        content.format = formatOfText(head, suffix);
    }
}

Content opened(ByteSource stored, const QString &name, const QString &path)
{
    Content content{std::move(stored), name, Format::Text, path};
    if (const std::optional<ByteSource> inner = decompressed(content)) {
        content.bytes = *inner;
        content.plainPath.clear();
    }
    identify(content, innerSuffixOf(name));
    return content;
}

/// The archive that was used last stays open, so that its members do not each read it from the start.
Content outerContentOf(const QString &path)
{
    static std::mutex mutex;
    static std::tuple<QString, FileStamp, Content> last;
    const FileStamp stamp = stampOf(path);
    {
        const std::scoped_lock lock(mutex);
        if (std::get<QString>(last) == path && std::get<FileStamp>(last) == stamp)
            return std::get<Content>(last);
    }
    Content content = opened(fileBytes(path), SourceFile{path}.name(), path);
    if (content.format == Format::Archive) {
        const std::scoped_lock lock(mutex);
        last = {path, stamp, content};
    }
    return content;
}

} // namespace

ByteSource storedBytesOf(const SourceFile &file)
{
    if (file.member.isEmpty())
        return fileBytes(file.path);
    const Content outer = outerContentOf(file.path);
    if (!outer.archive)
        throw Failure(Tr::tr("%1 is not an archive, so it has no member %2.").arg(outer.name, file.member));
    return outer.archive->bytesOf(file.member);
}

Content contentOf(const SourceFile &file)
{
    if (file.member.isEmpty())
        return outerContentOf(file.path);
    return opened(storedBytesOf(file), SourceFile{.path = file.path, .member = file.member}.name(), {});
}

} // namespace ingot
