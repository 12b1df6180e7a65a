#include "loaders/scan/histogram.h"
#include "loaders/base/lists.h"

namespace ingot {

namespace {

constexpr qint64 mostFineBins = 1000;
constexpr ptrdiff_t straysAtEachEnd = 64;

qint64 dividedDown(qint64 value, qint64 by)
{
    return value / by - (value % by < 0 ? 1 : 0);
}

} // namespace

void Histogram::addBeyondBins(double value, qint64 count)
{
    m_strays[value] += count;
    if (std::ssize(m_strays) < 4 * straysAtEachEnd)
        return;
    const auto first = std::next(m_strays.begin(), straysAtEachEnd);
    const auto last = std::prev(m_strays.end(), straysAtEachEnd);
    std::for_each(first, last, [this](const auto &stray) { addWidening(stray.first, stray.second); });
    m_strays.erase(first, last);
}

/// Only the side that an outlier lies on matters, so the two closest ones can count as one.
void Histogram::thinOutliers()
{
    if (std::ssize(m_outliers) <= straysAtEachEnd)
        return;
    auto closest = m_outliers.begin();
    for (auto low = m_outliers.begin(); std::next(low) != m_outliers.end(); ++low)
        closest = std::next(low)->first - low->first < std::next(closest)->first - closest->first ? low : closest;
    closest->second += m_outliers.extract(std::next(closest)).mapped();
}

/// Up to one value in a hundred at either end is an outlier, if it lies further from the others than those span.
void Histogram::settleStrays()
{
    const qint64 all =
        sumOf(m_counts, std::identity()) + sumOf(m_strays, [](const auto &stray) { return stray.second; });
    const qint64 most = std::max<qint64>(all / 100, all < 20 ? 0 : 1);
    auto first = m_strays.begin();
    auto last = m_strays.end();
    for (qint64 below = 0; first != last && (below += first->second) <= most;)
        ++first;
    for (qint64 above = 0; first != last && (above += std::prev(last)->second) <= most;)
        --last;
    double low = m_counts.empty() ? std::numeric_limits<double>::max() : static_cast<double>(m_first) / m_perUnit;
    double high = m_counts.empty() ? -low : static_cast<double>(m_first + std::ssize(m_counts)) / m_perUnit;
    if (first != last)
        std::tie(low, high) = std::pair(std::min(low, first->first), std::max(high, std::prev(last)->first));
    for (const auto &[value, count] : std::exchange(m_strays, {})) {
        if (value >= low - (high - low) && value <= high + (high - low))
            addWidening(value, count);
        else
            m_outliers[value] += count;
    }
}

std::vector<Histogram::Bin> Histogram::bins(int most) const
{
    Histogram settled = *this;
    settled.settleStrays();
    const std::vector<Bin> even = settled.evenBins(most);
    std::vector<Bin> result;
    std::optional<Bin> above;
    for (const auto &[value, count] : settled.m_outliers) {
        if (!even.empty() && value >= even.front().from)
            (above ? *above : above.emplace(Bin{std::max(std::floor(value), even.back().from)})).count += count;
        else
            (result.empty() ? result.emplace_back(Bin{std::floor(value)}) : result.front()).count += count;
    }
    std::ranges::copy(even, std::back_inserter(result));
    if (above && above->from > result.back().from)
        result.push_back(*above);
    else if (above)
        result.back().count += above->count;
    return result;
}

void Histogram::addWidening(double value, qint64 count)
{
    for (;; widen()) {
        const double scaled = std::floor(value * m_perUnit + nudge);
        if (std::abs(scaled) > 1e14)
            continue;
        const auto bin = static_cast<qint64>(scaled);
        m_first = m_counts.empty() ? bin : m_first;
        if (std::max(bin + 1, m_first + std::ssize(m_counts)) - std::min(bin, m_first) > mostFineBins)
            continue;
        if (bin < m_first)
            m_counts.insert(m_counts.begin(), static_cast<size_t>(std::exchange(m_first, bin) - bin), 0);
        const auto place = static_cast<size_t>(bin - m_first);
        if (place >= m_counts.size())
            m_counts.resize(place + 1);
        m_counts[place] += count;
        return;
    }
}

void Histogram::widen()
{
    const qint64 first = dividedDown(m_first, 10);
    std::vector<qint64> counts;
    for (qint64 place = 0; place < std::ssize(m_counts); ++place) {
        counts.resize(static_cast<size_t>(dividedDown(m_first + place, 10) - first + 1));
        counts.back() += m_counts[static_cast<size_t>(place)];
    }
    m_counts = std::move(counts);
    m_first = first;
    m_perUnit = std::pow(10.0, -++m_power);
}

std::vector<Histogram::Bin> Histogram::evenBins(int most) const
{
    const qint64 end = m_first + std::ssize(m_counts);
    qint64 width = 1;
    for (const qint64 wider : {2, 5, 10, 20, 50, 100, 200})
        width = dividedDown(end - 1, width) - dividedDown(m_first, width) >= most ? wider : width;
    std::vector<Bin> result;
    for (qint64 bin = m_first; bin < end; ++bin) {
        if (result.empty() || bin % width == 0)
            result.push_back({static_cast<double>(dividedDown(bin, width) * width) / m_perUnit});
        result.back().count += m_counts[static_cast<size_t>(bin - m_first)];
    }
    return result;
}

} // namespace ingot
