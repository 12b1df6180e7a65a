#include "loaders/formats/layout/grid.h"

#include "loaders/base/lists.h"

#include <QRegularExpression>

namespace ingot {

SampleRow sampleOf(const Record &record, const Band &band)
{
    Record part = record;
    part.fields = band.of(record.fields);
    part.raw = band.isWhole() ? record.raw : std::string_view();
    SampleRow row = sampleOf(part);
    if (!band.isWhole())
        row.raw = keyOf(row).toStdString();
    return row;
}

RowSpan Lookahead::from(const Position &position, size_t count)
{
    constexpr size_t mostCells = 100'000;
    constexpr size_t leastRows = 8;

    while (m_first < m_rows.size() && m_rows[m_first].position.byteOffset < position.byteOffset)
        ++m_first;
    // A malformed line may also have ended elsewhere for the caller, who knows how many fields to expect.
    if (m_first == m_rows.size() || m_rows[m_first].position.byteOffset != position.byteOffset) {
        m_reader = m_grid.read(position, 0);
        m_first = m_rows.size();
        m_sawEnd = false;
    }
    if (m_first * 2 > m_rows.size())
        m_rows.erase(m_rows.begin(), m_rows.begin() + static_cast<ptrdiff_t>(std::exchange(m_first, 0)));
    size_t cells = sumOf(RowSpan(m_rows).subspan(m_first), &SampleRow::width);
    for (Record record; !m_sawEnd && m_rows.size() - m_first < (cells < mostCells ? count : leastRows);) {
        m_sawEnd = !m_reader->next(record);
        if (m_sawEnd)
            continue;
        // Two blank rows say all that more of them would.
        const auto endsBlank = [&](size_t back) {
            return m_rows.size() >= m_first + back && m_rows.end()[-static_cast<ptrdiff_t>(back)].isBlank();
        };
        if (!isBlank(m_band.of(record.fields)) || !endsBlank(1) || !endsBlank(2))
            cells += m_rows.emplace_back(sampleOf(record, m_band)).width();
    }
    return RowSpan(m_rows).subspan(m_first);
}

QString keyOf(const SampleRow &row)
{
    constexpr size_t longest = 200;
    // Cells would cut its words apart.
    if (row.flaw == Flaw::CrossesBreak)
        return toQString(storableText(startOf(trimmed(row.raw), longest))).simplified();
    QStringList values;
    for (const SampleCell &cell : row.cells) {
        if (!cell.isEmpty())
            values += toQString(storableText(startOf(cell.text, longest))).simplified();
    }
    return values.join(QLatin1String(" | ")).left(longest).trimmed();
}

QString generalKey(const QString &key)
{
    static const QRegularExpression number(
        QStringLiteral(R"(\([$€£]?\d[\d.,]*\)|[-+]?[$€£]?-?\d([\d.,:/'-]*\d)?(-(?= \||$))?)"));
    return QString(key).replace(number, QStringLiteral("#"));
}

bool namesHeader(const QString &header, const QString &key)
{
    const QString general = generalKey(header);
    const bool hasWords = std::ranges::any_of(general, [](QChar sign) { return sign.isLetter(); });
    return key == header || (hasWords && (generalKey(key) == general ||
                                          (general.contains(u'|') && generalKey(key).startsWith(general + " | "))));
}

bool isNamedBy(const QString &key, const QStringList &names)
{
    if (names.isEmpty())
        return false;
    const QString general = generalKey(key);
    const auto fitsValueByValue = [&](const QString &name) {
        return name.contains(u'#') && name.count(u'|') == key.count(u'|') &&
               std::ranges::equal(name.split(" | "), key.split(" | "), [](const QString &wanted, const QString &value) {
                   return wanted == value || wanted == generalKey(value);
               });
    };
    return std::ranges::any_of(names, [&](const QString &name) {
        return name == key || name == general || fitsValueByValue(name) ||
               (isLineDigest(name) && (name == lineDigest(key) || name == lineDigest(general)));
    });
}

} // namespace ingot
