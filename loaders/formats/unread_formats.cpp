#include "loaders/formats/unread_formats.h"

#include "loaders/base/tr.h"
#include "loaders/plan/options.h"
#include "loaders/sources/archive.h"

#include <QRegularExpression>

namespace ingot {
namespace {

struct UnreadFormat {
    const char *name;
    const char *start; ///< A regular expression.
    WayOut wayOut = WayOut::Export;
};

/// White space and a byte-order mark may come first, and the text may be UTF-16.
constexpr auto unreadTexts = std::to_array<UnreadFormat>({
    {"OFX", R"(OFXHEADER:|<OFX>\s*<SIGNONMSGSRSV1>(?![\s\S]*</CODE>))"},
    {"QIF", R"(!(Type:|Account\s|Option:|Clear:))"},
    {"SWIFT MT940", R"((.*\n){0,4}.*:20:.*\n(.*\n){0,3}:25P?:)"},
    {"MHTML", R"(MIME-Version: |From: [<"]Saved by )", WayOut::Resave},
    {"Flat ODF", R"(<\?xml[^<]*<office:document\s)", WayOut::Resave},
    {"Gnumeric", R"(<\?xml[^<]*<gnm:Workbook\s)", WayOut::Resave},
    {"Qlik QVD", R"(<\?xml[^<]*<QvdTableHeader>)"},
    {"PDF", R"(%PDF-\d)"},
    {"PostScript", R"(%!PS)"},
    {"PGP", R"(-----BEGIN PGP MESSAGE-----)", WayOut::Decrypt},
    {"age", R"(age-encryption\.org/v1\n|-----BEGIN AGE ENCRYPTED FILE-----)", WayOut::Decrypt},
    {"RTF", R"(\{\\rtf)"},
    {"SYLK", R"(ID;P.*\n[PFBCO];)", WayOut::Resave},
    {"DIF", R"(TABLE\r?\n0,1\r?\n)", WayOut::Resave},
    {"iCalendar", R"(BEGIN:VCALENDAR)"},
    {"vCard", R"(BEGIN:VCARD)"},
    {"EDIFACT", R"(UNA:\+|UNB\+UNO)"},
    {"X12", R"(ISA\*\d\d\*)"},
    {"HL7", R"(MSH\|\^~)"},
});

/// From the very first byte.
constexpr auto unreadBinaries = std::to_array<UnreadFormat>({
    {"Excel 2, 3 or 4", R"(\x09[\x00\x02\x04][\x04\x06]\x00[\s\S]{2}[\x10\x20\x40\x00][\x00\x01])", WayOut::Resave},
    {"Excel 95", R"(\x09\x08[\x08\x10]\x00\x00\x05)", WayOut::Resave},
    {"Lotus 1-2-3", R"(\x00\x00\x02\x00[\x04-\x06]\x04|\x00\x00\x1A\x00[\x00-\x05]\x10)", WayOut::Resave},
    {"Quattro Pro", R"(\x00\x00\x02\x00([\x20\x21]\x51|[\x01\x02]\x10))", WayOut::Resave},
    {"Microsoft Works", R"(\xFF\x00\x02\x00\x04\x04)", WayOut::Resave},
    {"RAR", R"(Rar!\x1A\x07)", WayOut::Unpack},
    {"LZ4", R"(\x04\x22\x4D\x18)", WayOut::Unpack},
    {"compress", R"(\x1F\x9D)", WayOut::Unpack},
    {"Cabinet", R"(MSCF\x00{4})", WayOut::Unpack},
    {"PGP", R"(\x85[\x01\x02][\s\S]\x03|\x8C\x0D\x04|\x84\x5E\x03|\xC1(\x5E|[\xC0\xC1][\s\S])\x03)", WayOut::Decrypt},
    {"OpenSSL", R"(Salted__)", WayOut::Decrypt},
    {"SQL Server backup", R"(TAPE\x00\x00|MSSQLBAK)", WayOut::Restore},
    {"DuckDB", R"([\s\S]{8}DUCK[\s\S]\x00{7})"},
    {"RData", R"(RD[XAB][23]\r?\n[XAB]\r?\n)"},
    {"RDS", R"(X\n\x00{3}[\x02\x03]|A\n[23]\n\d{6}\n(131840|197888)\n)"},
    {"MATLAB", R"(MATLAB \d\.\d MAT-file)"},
    {"HDF5", R"(\x89HDF\r\n\x1A\n)"},
    {"NetCDF", R"(CDF[\x01\x02\x05]\x00)"},
    {"ORC", R"(ORC([\s\S]{1,2}\x00|\n[\s\S]{0,40}\x00))"},
    {"NumPy", R"(\x93NUMPY)"},
    {"Python pickle", R"(\x80[\x04\x05]\x95)"},
    {"Tableau Hyper", R"(Hyper\x08)"},
    {"Shapefile", R"(\x00\x00\x27\x0A)"},
});

/// Zip files, each by a part of a member's name.
constexpr auto unreadPackages = std::to_array<UnreadFormat>({
    {"Apple Numbers or Pages", "Metadata/DocumentIdentifier"},
    {"Word", "word/document.xml"},
    {"PowerPoint", "ppt/presentation.xml"},
    {"Power BI", "Report/Layout"},
    {"OpenDocument", "content.xml"},
});

/// Each format has a group of its own, so one search tells them all apart.
QRegularExpression anyStartOf(std::span<const UnreadFormat> formats, const QString &before)
{
    static const QRegularExpression capturing(R"((?<!\\)\((?!\?))");
    QStringList starts;
    for (const UnreadFormat &format : formats)
        starts += QLatin1Char('(') + QString(format.start).replace(capturing, "(?:") + u')';
    return QRegularExpression(u'^' + before + "(?:" + starts.join(u'|') + u')');
}

QString wayOutInWords(WayOut wayOut)
{
    const std::array words{Tr::tr("Export it as CSV from the program that made it."),
                           Tr::tr("Open it in a spreadsheet, and save it as xlsx."),
                           Tr::tr("Take the files out of it first."), Tr::tr("It is encrypted, so decrypt it first."),
                           Tr::tr("Restore it on a server, and export its tables from there.")};
    return words.at(static_cast<size_t>(wayOut));
}

} // namespace

Failure unreadFormat(const QString &name, const char *format, WayOut wayOut)
{
    return Failure(
        error(Tr::tr("%1 is in the format %2, which Ingot does not read. %3").arg(name, format, wayOutInWords(wayOut)),
              {{Tr::tr("Land it as bytes"), Option::Files}}));
}

void refuseUnreadFormat(const Content &content)
{
    static const QRegularExpression anyText = anyStartOf(unreadTexts, R"([\s\xEF\xBB\xBF\xFE\xFF]*+)");
    static const QRegularExpression anyBinary = anyStartOf(unreadBinaries, {});
    const auto refuse = [&](const UnreadFormat &format) {
        throw unreadFormat(content.name, format.name, format.wayOut);
    };
    for (const UnreadFormat &format : unreadPackages) {
        if (content.archive && !content.archive->members().filter(format.start).isEmpty())
            refuse(format);
    }
    std::string head = content.bytes(0)->take(4096);
    const auto groupOf = [&head](const QRegularExpression &anyStart) {
        return anyStart.match(QString::fromLatin1(head.data(), std::ssize(head))).lastCapturedIndex();
    };
    if (const int group = groupOf(anyBinary); group > 0)
        refuse(unreadBinaries.at(static_cast<size_t>(group) - 1));
    // Without its NULs, UTF-16 reads as ASCII.
    std::erase(head, '\0');
    if (head.starts_with("version https://git-lfs."))
        throw Failure(
            Tr::tr("%1 only points to a file that Git LFS keeps. Fetch that with git lfs pull.").arg(content.name));
    if (const int group = groupOf(anyText); group > 0)
        refuse(unreadTexts.at(static_cast<size_t>(group) - 1));
}

} // namespace ingot
