#include "loaders/formats/text/text_content.h"

#include "loaders/base/job.h"
#include "loaders/formats/text/text_encoding.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/plan/options.h"

#include <QMimeDatabase>

namespace ingot {
namespace {

constexpr size_t headBytes = 64 << 10;

/// Without the runs of NULs that fill up a value or the file's last block.
std::string withoutPadding(std::string_view text)
{
    std::string rest;
    for (size_t start = 0; start < text.size();) {
        const size_t run = std::min(text.find('\0', start), text.size());
        const size_t end = std::min(text.find_first_not_of('\0', run), text.size());
        const bool pads =
            run > 0 && end - run > 3 &&
            (end == text.size() || std::string_view(",;|\t\r\n\"").find(text[end]) != std::string_view::npos);
        rest += text.substr(start, (pads ? run : end) - start);
        start = end;
    }
    return rest;
}

std::string_view firstSpecialValue(std::string_view text)
{
    const auto special =
        static_cast<size_t>(std::ranges::find_if(text, [](char byte) { return (byte & 0x80) != 0; }) - text.begin());
    constexpr std::string_view bounds = "\r\n\t,;|\"";
    if (special == text.size())
        return {};
    const size_t start = std::max(text.find_last_of(bounds, special) + 1, special - std::min<size_t>(special, 30));
    return startOf(text.substr(start, text.find_first_of(bounds, special) - start), 120);
}

bool isBinary(std::string_view text)
{
    const auto controls = static_cast<size_t>(std::ranges::count_if(
        text, [](char byte) { return byte == 0 || (byte > 1 && byte < '\t') || (byte > '\r' && byte < '\x1A'); }));
    const bool isDocument = text.starts_with("%PDF-") || text.starts_with("PK\x03\x04") || text.starts_with("\x1F\x8B");
    return isDocument || (controls > 3 && controls * 25 > text.size());
}

Message encodingNote(const QStringList &candidates, std::string_view lines)
{
    const QString &encoding = candidates.front();
    const std::string decoded = decodedBytes(memoryBytes(std::string(lines)), encoding)(0)->take(headBytes);
    const std::string_view value = firstSpecialValue(decoded);
    Message message =
        warning(Tr::tr("The file is not UTF-8. It was read as %1, which gives %2.").arg(encoding, quotedValue(value)));
    QStringList others = candidates.mid(1, 3);
    if (encoding != QLatin1String("windows-1252"))
        others.prepend(QStringLiteral("windows-1252"));
    others.removeDuplicates();
    for (const QString &other : others)
        message.fixes.emplace_back(Tr::tr("Read as %1").arg(other), Option::Encoding, other);
    return message;
}

/// ICU goes by common syllables, so digits and ASCII words can outvote a few Cyrillic words. If most bytes outside
/// ASCII come in runs of four or more, the text cannot be in Latin letters, so other scripts are moved to the front.
void weighScript(QStringList &candidates, std::string_view lines)
{
    size_t special = 0;
    size_t inLongRuns = 0;
    size_t lowerCase = 0;
    for (size_t run = 0; const unsigned char byte : lines) {
        run = byte < 0x80 ? 0 : run + 1;
        special += run > 0 ? 1 : 0;
        inLongRuns += run == 4 ? 4 : run > 4 ? 1 : 0;
        lowerCase += byte >= 0xE0 ? 1 : 0;
    }
    if (inLongRuns * 2 <= special)
        return;
    static const QStringList latin{"windows-1252", "windows-1250", "windows-1254", "ISO-8859-2", "ISO-8859-9"};
    const auto others = std::stable_partition(candidates.begin(), candidates.end(),
                                              [](const QString &name) { return !latin.contains(name); }) -
                        candidates.begin();
    // ICU offers the encodings of East Asia for any pairs of bytes, but real text in them does not keep to the
    // highest 32 byte values, as lower-case Cyrillic does.
    const bool hasAlphabet =
        others > 0 && (candidates.front().startsWith(u"windows") || candidates.front().startsWith(u"ISO-8859") ||
                       candidates.front().startsWith(u"KOI"));
    if (!hasAlphabet && lowerCase * 5 > special * 2)
        candidates.prepend(QStringLiteral("windows-1251"));
    candidates.removeDuplicates();
}

/// Looks at the lines of `examined`, which is all of `bytes` or their start.
TextContent byForeignLines(const ByteSource &bytes, const ByteSource &examined, const Job &job)
{
    Tokenizer lines(examined(0), {Dialect::none, Dialect::none}, {});
    std::string foreign;
    qint64 foreignLead = 0;
    for (Record line; foreign.size() < headBytes && lines.next(line);) {
        job.throwIfCancelled();
        if (isValidUtf8(line.raw)) {
            foreignLead -= isAscii(line.raw) ? 0 : 1;
            continue;
        }
        ++foreignLead;
        foreign.append(line.raw.substr(0, headBytes)) += '\n';
    }
    // Decoding a UTF-8 file as something else for the sake of a few damaged lines would garble all the sound ones.
    if (foreignLead <= 0)
        return {bytes, utf8Name};
    QStringList candidates = candidateEncodings(foreign);
    // These lines end in a single CR or LF byte, which rules out UTF-16, UTF-32 and IBM's encodings.
    candidates.removeIf([](const QString &name) { return name.startsWith(u"UTF-") || name.startsWith(u"IBM"); });
    weighScript(candidates, foreign);
    if (candidates.isEmpty())
        candidates += QStringLiteral("windows-1252");
    return {decodedBytes(bytes, candidates.front()),
            candidates.front(),
            {encodingNote(candidates, foreign)},
            std::string(firstSpecialValue(foreign))};
}

/// Recognises UTF-16 and UTF-32, and returns a name that states the byte order, so that decoding can start anywhere.
std::optional<QString> wideEncodingOf(std::string_view head)
{
    const bool hasMark = head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF");
    // One NUL in a short file is enough for ICU to suggest UTF-16, but real UTF-16 has a mark or many of them.
    if (!hasMark && static_cast<size_t>(std::ranges::count(head, '\0')) * 5 <= head.size())
        return std::nullopt;
    const QString best = candidateEncodings(head).value(0);
    return best.startsWith(u"UTF-16") || best.startsWith(u"UTF-32") ? std::optional(best) : std::nullopt;
}

} // namespace

TextContent textContentOf(const ByteSource &bytes, const QString &name, const std::optional<QString> &encoding)
{
    const std::string head = withoutPadding(bytes(0)->take(headBytes));
    if (head.empty())
        throw Failure(Tr::tr("%1 is empty. Check that its export finished.").arg(name));

    const std::optional<QString> known = encoding ? encoding : wideEncodingOf(head);
    if (isBinary(known ? decodedBytes(memoryBytes(head), *known)(0)->take(headBytes) : head)) {
        const QString kind = QMimeDatabase().mimeTypeForFileNameAndData(name, QByteArray::fromStdString(head)).name();
        const QString byContent = QMimeDatabase().mimeTypeForData(QByteArray::fromStdString(head)).name();
        throw Failure(
            error(Tr::tr("%1 is a binary file (%2), and not tabular. Export it as CSV from the program that made it.")
                      .arg(name, kind.startsWith(u"text/") ? byContent : kind),
                  {{Tr::tr("Land it as bytes"), Option::Files}}));
    }
    const std::string special(
        firstSpecialValue(std::string_view(head).substr(head.starts_with(utf8ByteOrderMark) ? 3 : 0)));
    if (known)
        return {decodedBytes(bytes, *known), *known, {}, known->startsWith(u"UTF-16") ? std::string() : special};
    const size_t wholeLines = head.size() < headBytes ? head.size() : head.find_last_of("\r\n") + 1;
    if (isValidUtf8(std::string_view(head).substr(0, wholeLines)) || head.starts_with(utf8ByteOrderMark))
        return {bytes, utf8Name, {}, special};
    return byForeignLines(bytes, memoryBytes(head.substr(0, wholeLines)), Job());
}

std::vector<std::pair<QString, QString>> valueInEachEncoding(const std::string &bytes)
{
    std::vector<std::pair<QString, QString>> values;
    for (const char *name : {"UTF-8", "windows-1252", "cp850", "cp437", "macintosh", "ISO-8859-15", "windows-1250",
                             "windows-1251", "windows-1253", "windows-1254", "windows-1255", "windows-1256",
                             "windows-1257", "windows-1258", "Shift_JIS", "GB18030", "Big5", "EUC-KR"}) {
        const std::string text = bytes.empty() ? bytes : decodedBytes(memoryBytes(bytes), name)(0)->take(headBytes);
        values.emplace_back(name, isStorable(text) ? toQString(text) : QString());
    }
    values.emplace_back("UTF-16", QString());
    return values;
}

TextContent textContentByWholeFile(const ByteSource &bytes, const Job &job)
{
    return byForeignLines(bytes, bytes, job);
}

} // namespace ingot
