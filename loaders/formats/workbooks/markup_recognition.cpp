#include "loaders/formats/workbooks/workbook.h"

#include <QRegularExpression>

namespace ingot {
namespace {

QRegularExpression markupPattern(const char *pattern)
{
    return QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption |
                                                                QRegularExpression::DotMatchesEverythingOption);
}

/// Exports leave out `html` and `body`, but XML may have elements named `table` or `title` too.
bool isPartOfPage(const QString &markup, bool isNamedAsPage)
{
    static const QRegularExpression ofHead = markupPattern(R"(^<(head|body|meta|style|link|script)[\s>](?![,;|]))");
    static const QRegularExpression ofBody =
        markupPattern(R"(^<(table|tr|title|div|span|p|br|hr|h\d|b|strong|center|font|form|img|a|pre)[\s/>])");
    static const QRegularExpression sureSign =
        markupPattern(R"(<(tr|table)[\s>].*<t[dh][\s>]|<meta\s[^>]*charset|<style[^>]*>[^<]*(<!--[^<]*)?\{|<col\s)");
    const bool startsHead = markup.contains(ofHead);
    if (!startsHead && !markup.contains(ofBody))
        return false;
    return markup.contains(sureSign) || (isNamedAsPage && !markup.startsWith(u"<table", Qt::CaseInsensitive));
}

} // namespace

std::optional<Format> markupWorkbookFormat(const Content & /*content*/, std::string_view head, const QString &suffix)
{
    static const QRegularExpression prologue = markupPattern(R"(^(?:[\s\xEF\xBB\xBF\xFE\xFF]++|<\?.*?>|<!--.*?-->)*+)");
    static const QRegularExpression workbook(R"(^<(\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet)");
    static const QRegularExpression xhtml = markupPattern(R"(^<!doctype\s+html|^<html\s[^>]*www\.w3\.org/1999/xhtml)");
    static const QRegularExpression page = markupPattern(R"(^<html[\s>](?![,;|]))");
    static const QRegularExpression tableAfterTitle = markupPattern(R"(^[^<>\t,;"{\[]+<.*<tr[\s>].*<t[dh][\s>])");
    if (head.find('<') == std::string_view::npos)
        return std::nullopt;
    // Without its NULs, UTF-16 markup reads as ASCII.
    std::string bytes(head);
    std::erase(bytes, '\0');
    const QString markup = QString::fromLatin1(bytes.c_str()).remove(prologue);
    if (markup.contains(workbook))
        return Format::ExcelXml;
    const bool isNamedHtml = suffix == u"html" || suffix == u"htm" || suffix == u"xhtml";
    const bool isNamedAsPage = isNamedHtml || suffix == u"xls";
    const bool isPage = markup.contains(page) || isPartOfPage(markup, isNamedAsPage) ||
                        (isNamedHtml && markup.startsWith(u"<!--")) ||
                        (isNamedAsPage && markup.contains(tableAfterTitle));
    return markup.contains(xhtml) || (isPage && suffix != u"xml") ? std::optional(Format::Html) : std::nullopt;
}

} // namespace ingot
