#include "loaders/formats/dbase/code_page.h"

#include "loaders/formats/text/text_encoding.h"

#include <QRegularExpression>

namespace ingot::dbase {
namespace {

struct CodePage {
    const char *encoding;
    std::string_view drivers;
};

// 0x57 is left out: it stands for whichever code page the writer's system had.
constexpr auto codePages = std::to_array<CodePage>({
    {"cp437", "\x01\x09\x0B\x0D\x0F\x11\x15\x18\x19\x1B"},
    {"cp850", "\x02\x0A\x0E\x10\x12\x14\x16\x1A\x1D\x25\x37"},
    {"windows-1252", "\x03\x58\x59"},
    {"macintosh", "\x04"},
    {"cp865", "\x08\x17\x66"},
    {"cp932", "\x13\x7B"},
    {"cp863", "\x1C\x6C"},
    {"cp852", "\x1F\x22\x23\x40\x64\x87"},
    {"cp860", "\x24"},
    {"cp866", "\x26\x65"},
    {"GBK", "\x4D\x7A"},
    {"windows-949", "\x4E\x79"},
    {"Big5", "\x4F\x78"},
    {"windows-874", "\x50\x7C"},
    {"cp861", "\x67"},
    {"Kamenicky", "\x68"},
    {"Mazovia", "\x69"},
    {"cp737", "\x6A\x86"},
    {"cp857", "\x6B\x88"},
    {"windows-1255", "\x7D"},
    {"windows-1256", "\x7E"},
    {"x-mac-cyrillic", "\x96"},
    {"x-mac-centraleurroman", "\x97"},
    {"x-mac-greek", "\x98"},
    {"windows-1250", "\xC8"},
    {"windows-1251", "\xC9"},
    {"windows-1254", "\xCA"},
    {"windows-1253", "\xCB"},
    {"windows-1257", "\xCC"},
});

QString encodingNumbered(const QString &number)
{
    if (number == u"65001")
        return utf8Name;
    if (number.startsWith(u"8859"))
        return QLatin1String("ISO-8859-") + number.mid(4).remove(u'-');
    const bool isOfWindows = number.size() == 4 || number == u"874" || number.toInt() > 932;
    return QLatin1String(isOfWindows ? "windows-" : "cp") + number;
}

} // namespace

QString encodingOfDriver(quint8 number, std::string_view name)
{
    static const QRegularExpression numbered(R"(^DB(\d{3}))");
    const QString driver = QString::fromLatin1(name.data(), std::ssize(name));
    if (const QRegularExpressionMatch match = numbered.match(driver); match.hasMatch())
        return encodingNumbered(match.captured(1));
    if (driver.startsWith(u"DBWIN"))
        return QStringLiteral("windows-1252");
    const auto *page = std::ranges::find_if(codePages, [&](const CodePage &known) {
        return known.drivers.find(static_cast<char>(number)) != std::string_view::npos;
    });
    return page == codePages.end() ? QString() : QString::fromLatin1(page->encoding);
}

QString encodingBeside(const Content &content)
{
    const std::optional<Content> file = content.companion ? content.companion(QStringLiteral("cpg")) : std::nullopt;
    if (!file)
        return {};
    static const QRegularExpression numbered(R"(^(?:ANSI|OEM|ISO)?\s*(\d[\d-]*)$)");
    const QString name = QString::fromStdString(file->bytes(0)->take(64)).remove(QChar::ByteOrderMark).trimmed();
    if (const QRegularExpressionMatch match = numbered.match(name.toUpper()); match.hasMatch())
        return encodingNumbered(match.captured(1));
    // These leave it to the system.
    return QStringList{"ANSI", "OEM", "SYSTEM"}.contains(name, Qt::CaseInsensitive) ? QString() : name;
}

} // namespace ingot::dbase
