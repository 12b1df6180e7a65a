#include "loaders/formats/text/value_wrapping.h"

#include "loaders/formats/text/text_sample.h"

#include <QRegularExpression>

namespace ingot {
namespace {

constexpr size_t rowsSampledForWrapping = 2000;

/// It has a `\N` or ends with `\.`, encloses nothing in quotes, and has no backslash that escapes nothing.
bool isDump(std::string_view text, const Dialect &dialect)
{
    static const QRegularExpression mark(R"((^|\t)\\N(\t|\r?$)|^\\\.\r?$)", QRegularExpression::MultilineOption);
    static const QRegularExpression escape(R"(\\[\\ntrbfvN.])");
    if (dialect.delimiter != '\t' || text.find('\\') == std::string_view::npos)
        return false;
    const QString lines = QString::fromLatin1(text.data(), std::ssize(text));
    return lines.contains(mark) && !QString(lines).remove(escape).contains(u'\\') &&
           lines.count(u"\"\t") * 10 <= lines.count(u'\n');
}

} // namespace

Dialect withValueWrapping(Dialect dialect, std::string_view text, const ReadOptions &options)
{
    if (options.isLiteral || dialect.isFixedWidth())
        return dialect;
    if (!options.escape && isDump(text, dialect))
        dialect.escape = Escape::Dump;
    if (dialect.escape == Escape::Dump)
        dialect.quote = options.quote.value_or(Dialect::none);
    if (text.find("=\"") == std::string_view::npos && text.find('\0') == std::string_view::npos)
        return dialect;
    const Sample rows = takeSample(text, dialect, rowsSampledForWrapping);
    size_t paddedRows = 0;
    for (const SampleRow &row : rows) {
        const auto isWrapped = [](const SampleCell &cell) {
            return cell.text.starts_with("=\"") && cell.text.find('"', 2) + 1 == cell.text.size();
        };
        dialect.wrapsCodes = dialect.wrapsCodes || std::ranges::any_of(row.cells, isWrapped);
        paddedRows +=
            std::ranges::any_of(row.cells, [](const SampleCell &cell) { return cell.text.ends_with('\0'); }) ? 1 : 0;
    }
    // A NUL here and there is damage, which must be reported.
    dialect.padsWithNul = paddedRows >= 2 && paddedRows * 2 >= rows.size();
    return dialect;
}

} // namespace ingot
