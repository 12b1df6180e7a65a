#include "loaders/formats/unread_formats.h"

#include "loaders/base/tr.h"
#include "loaders/plan/options.h"

#include <QRegularExpression>

namespace ingot {
namespace {

struct UnreadFormat {
    const char *name;
    const char *start; ///< A regular expression.
};

constexpr std::array<UnreadFormat, 15> unreadFormats{{
    {"OFX", R"(OFXHEADER:|<OFX>\s*<SIGNONMSGSRSV1>(?![\s\S]*</CODE>))"},
    {"QIF", R"(!(Type:|Account\s|Option:|Clear:))"},
    {"SWIFT MT940", R"((.*\n){0,4}.*:20:.*\n(.*\n){0,3}:25P?:)"},
    {"SQL",
     R"(((--|#).*\n|/\*[\s\S]*?\*/;?|\s)*+(?i:CREATE (TABLE|DATABASE|SCHEMA) |INSERT INTO |DROP TABLE |SET \w+ ?(=|ON\b)|USE [\[`]|PRAGMA \w|BEGIN TRANSACTION\b))"},
    {"Excel 2003 XML", R"(<[\s\S]*<(ss:)?Workbook[^>]*urn:schemas-microsoft-com:office:spreadsheet)"},
    {"MHTML", R"(MIME-Version: )"},
    {"RTF", R"(\{\\rtf)"},
    {"SYLK", R"(ID;P.*\n[PFBCO];)"},
    {"DIF", R"(TABLE\r?\n0,1\r?\n)"},
    {"iCalendar", R"(BEGIN:VCALENDAR)"},
    {"vCard", R"(BEGIN:VCARD)"},
    {"EDIFACT", R"(UNA:\+|UNB\+UNO)"},
    {"X12", R"(ISA\*\d\d\*)"},
    {"HL7", R"(MSH\|\^~)"},
    {"SAS XPORT", R"(HEADER RECORD\*{7})"},
}};

} // namespace

void refuseUnreadFormat(const Content &content)
{
    // Each format has a group of its own, so one search tells them all apart.
    static const QRegularExpression anyStart = [] {
        QStringList starts;
        for (const UnreadFormat &format : unreadFormats)
            starts += QLatin1Char('(') +
                      QString(format.start).replace(QRegularExpression(R"((?<!\\)\((?!\?))"), "(?:") + u')';
        return QRegularExpression(R"(^[\s\xEF\xBB\xBF\xFE\xFF]*+(?:)" + starts.join(u'|') + u')');
    }();
    // Without its NULs, UTF-16 reads as ASCII.
    std::string head = content.bytes(0)->take(4096);
    std::erase(head, '\0');
    if (head.starts_with("version https://git-lfs."))
        throw Failure(
            Tr::tr("%1 only points to a file that Git LFS keeps. Fetch that with git lfs pull.").arg(content.name));
    const int group = anyStart.match(QString::fromLatin1(head.c_str())).lastCapturedIndex();
    if (group > 0) {
        throw Failure(error(
            Tr::tr("%1 is in the format %2, which Ingot does not read. Export it as CSV from the program that made it.")
                .arg(content.name, unreadFormats.at(static_cast<size_t>(group) - 1).name),
            {{Tr::tr("Land it as bytes"), Option::Files}}));
    }
}

} // namespace ingot
