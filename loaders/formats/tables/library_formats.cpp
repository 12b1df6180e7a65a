#include "loaders/formats/tables/library_formats.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"

#include <set>

namespace ingot {
namespace {

bool holdsAt(std::string_view head, size_t offset, std::string_view mark)
{
    return head.size() >= offset && head.substr(offset).starts_with(mark);
}

/// Before Stata 13 there is no mark, only a release, a byte order, a 1 and a 0.
bool startsAsOldStata(std::string_view head, const QString &suffix)
{
    return head.size() > 10 && head[0] >= 102 && head[0] <= 115 && (head[1] == 1 || head[1] == 2) && head[2] == 1 &&
           (head[3] == 0 || suffix == u"dta");
}

/// The mark follows 200 letters of titles and a table of 256, in lines of 80.
bool startsAsPortable(std::string_view head)
{
    std::string letters(head.substr(0, 500));
    std::erase_if(letters, [](char letter) { return letter == '\r' || letter == '\n'; });
    return letters.find("SPSS PORT FILE") < 200 &&
           (letters.find("SPSSPORT") != std::string::npos ||
            (head.size() < 500 && head.size() >= 60 && letters.find("ASCII SPSS PORT FILE") == 40));
}

/// An encrypted database has no mark at all, and every byte about equally often.
bool looksEncrypted(std::string_view head)
{
    return head.size() >= 1024 && std::set(head.begin(), head.end()).size() > 240;
}

} // namespace

std::optional<LibraryFormat> libraryFormatOf(const Content &content, std::string_view head, const QString &suffix)
{
    using namespace std::string_view_literals;
    if (head.starts_with("SQLite format 3\0"sv))
        return LibraryFormat{"sqlite", "sqlite", "SQLite"};
    if (holdsAt(head, 4, "Standard Jet DB\0"sv) || holdsAt(head, 4, "Standard ACE DB\0"sv))
        return LibraryFormat{"access", "access", "Access"};
    if (holdsAt(head, 12, "\xC2\xEA\x81\x60\xB3\x14\x11\xCF"))
        return LibraryFormat{"sas7bdat", "sas", "SAS"};
    if (holdsAt(head, 12, "\xC2\xEA\x81\x63\xB3\x14\x11\xCF"))
        return LibraryFormat{"sas7bcat", "sas", "SAS"};
    if (head.starts_with("HEADER RECORD*******LIB"))
        return LibraryFormat{"xpt", "xport", "SAS XPORT"};
    if ((head.starts_with("$FL2") || head.starts_with("$FL3")) && head.find('\0') < 100)
        return LibraryFormat{"sav", "spss", "SPSS"};
    if (startsAsPortable(head))
        return LibraryFormat{"por", "spss", "SPSS"};
    if (head.starts_with("<stata_dta><") || startsAsOldStata(head, suffix))
        return LibraryFormat{"dta", "stata", "Stata"};

    if (holdsAt(head, 8, "ENCRYPTEDSAV"))
        throw encryptedFile(content.name, QStringLiteral("SPSS"));
    if ((suffix.startsWith(u"sqlite") || suffix == u"db" || suffix == u"db3") && looksEncrypted(head))
        throw encryptedFile(content.name, QStringLiteral("SQLite"));
    if (head.starts_with("**COMPRESSED** **COMPRESSED**")) {
        throw Failure(
            Tr::tr("%1 is in the format %2, which Ingot does not read. Export it as CSV from the program that made it.")
                .arg(content.name, QStringLiteral("SAS CPORT")));
    }
    return std::nullopt;
}

Failure encryptedFile(const QString &name, const QString &formatTitle)
{
    return Failure(Tr::tr("%1 is an encrypted %2 file, or is damaged. Save a copy without a password from the program "
                          "that made it.")
                       .arg(name, formatTitle));
}

} // namespace ingot
