#include "loaders/scan/value_counter.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/scan/short_text.h"

#include <bit>

namespace ingot {

namespace {

constexpr size_t longestKept = 200;
constexpr int registerBits = 14;
// Once the counts are no longer exact, the table shrinks to fit the processor's cache, which is faster.
constexpr size_t capacityAfterOverflow = 1024;

quint64 hashOfValue(std::string_view text)
{
    if (text.size() > ShortText::longest)
        return std::hash<std::string_view>()(text);
    const ShortText words(text);
    const auto mixed = [](quint64 word) { return (word ^ word >> 32) * 0x9E3779B97F4A7C15; };
    const quint64 hash = mixed(mixed(mixed(words.front) + words.back) + text.size());
    return hash ^ hash >> 29;
}

} // namespace

ValueCounter::ValueCounter(size_t capacity, Drain drain) : m_capacity(capacity), m_drain(std::move(drain)), m_slots(16)
{
}

void ValueCounter::add(const Field &field)
{
    const quint64 hash = hashOfValue(field.text);
    size_t slot = hash & (m_slots.size() - 1);
    for (; m_slots[slot] != 0; slot = (slot + 1) & (m_slots.size() - 1)) {
        if (Entry &entry = m_entries[m_slots[slot] - 1]; entry.hash == hash) {
            ++entry.count;
            return;
        }
    }
    // After an overflow, only a few new values get an entry. A common value comes so often that it soon gets one.
    if (!isExact() && ++m_misses % 31 != 0) {
        noteHash(hash);
        m_drain({field.text.substr(0, longestKept), field.kind}, 1);
        return;
    }
    const size_t size = startOf(field.text, longestKept).size();
    m_entries.push_back({hash, 1, 0, static_cast<quint32>(m_texts.size()), static_cast<quint32>(size), field.kind});
    m_texts.append(field.text.data(), size);
    m_slots[slot] = static_cast<quint32>(m_entries.size());
    if (m_entries.size() > m_capacity || m_texts.size() > m_capacity * 64)
        keepCommonest();
    else if (m_entries.size() * 2 > m_slots.size())
        resize(m_slots.size() * 4);
}

void ValueCounter::resize(size_t size)
{
    m_slots.assign(size, 0);
    for (size_t place = 0; place < m_entries.size(); ++place) {
        size_t slot = m_entries[place].hash & (size - 1);
        while (m_slots[slot] != 0)
            slot = (slot + 1) & (size - 1);
        m_slots[slot] = static_cast<quint32>(place + 1);
    }
}

void ValueCounter::flush()
{
    for (Entry &entry : m_entries) {
        if (entry.count > entry.drained)
            m_drain({textOf(entry), entry.kind}, entry.count - std::exchange(entry.drained, entry.count));
        if (!isExact())
            noteHash(entry.hash);
    }
}

void ValueCounter::keepCommonest()
{
    m_registers.resize(size_t{1} << registerBits);
    flush();
    m_capacity = std::min(m_capacity, capacityAfterOverflow);
    std::erase_if(m_entries, [](const Entry &entry) { return entry.count < 2; });
    if (const size_t kept = m_capacity / 8; m_entries.size() > kept) {
        std::ranges::nth_element(m_entries, m_entries.begin() + static_cast<ptrdiff_t>(kept), std::greater(),
                                 &Entry::count);
        m_entries.resize(kept);
    }
    std::string texts;
    texts.reserve(m_capacity * 16);
    for (Entry &entry : m_entries) {
        texts += textOf(entry);
        entry.start = static_cast<quint32>(texts.size() - entry.size);
    }
    m_texts = std::move(texts);
    resize(std::bit_ceil(m_capacity * 8));
}

void ValueCounter::noteHash(quint64 hash)
{
    quint8 &longestRun = m_registers[hash >> (64 - registerBits)];
    longestRun = std::max(longestRun, static_cast<quint8>(std::countl_zero(hash << registerBits | 1) + 1));
}

qint64 ValueCounter::distinct() const
{
    if (isExact())
        return std::ssize(m_entries);
    const auto size = static_cast<double>(m_registers.size());
    const double sum = sumOf(m_registers, [](const quint8 run) { return std::ldexp(1.0, -run); });
    const auto untouched = static_cast<double>(std::ranges::count(m_registers, 0));
    const double estimate = 0.7213 / (1 + 1.079 / size) * size * size / sum;
    return qRound64(estimate < 3 * size && untouched > 0 ? size * std::log(size / untouched) : estimate);
}

std::vector<std::pair<std::string_view, qint64>> ValueCounter::commonest(size_t most) const
{
    std::vector<std::pair<std::string_view, qint64>> values;
    values.reserve(m_entries.size());
    for (const Entry &entry : m_entries)
        values.emplace_back(textOf(entry), entry.count);
    const auto end = values.begin() + static_cast<ptrdiff_t>(std::min(most, values.size()));
    std::ranges::partial_sort(values, end, {}, [](const auto &value) { return std::pair(-value.second, value.first); });
    values.erase(end, values.end());
    return values;
}

} // namespace ingot
