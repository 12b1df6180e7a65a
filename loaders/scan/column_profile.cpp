#include "loaders/scan/column_profile.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/values/date_time.h"

namespace ingot {
namespace {

constexpr size_t exampleBytes = 400;

ShortYears shortYearsOf(const Field &field, ValueClass valueClass)
{
    DateTime date;
    if (!valueClass.has(ValueClass::TwoDigitYear) || !parseDateTime(trimmed(field.text), date))
        return {};
    return {{date.year, date.year},
            valueClass.has(ValueClass::ReadsYearFirst) ? YearSpan{date.day, date.day} : YearSpan()};
}

} // namespace

quint32 ColumnProfile::add(const Field &field, const Position &position)
{
    const ValueClass valueClass = classify(field);
    for (quint32 place = 0; ClassTally & tally : tallies) {
        if (tally.valueClass == valueClass) {
            ++tally.count;
            tally.longest = std::max(tally.longest, field.text.size());
            if (valueClass.has(ValueClass::TwoDigitYear)) [[unlikely]]
                tally.years.add(shortYearsOf(field, valueClass));
            return place;
        }
        ++place;
    }
    // A typed example is parsed again later, so it has to stay whole.
    const std::string_view example =
        valueClass.isValue() && !valueClass.isTyped() ? startOf(field.text, exampleBytes) : trimmed(field.text);
    tallies.push_back(
        {valueClass, 1, field.text.size(), std::string(example), position, shortYearsOf(field, valueClass)});
    return static_cast<quint32>(tallies.size() - 1);
}

void ColumnProfile::add(ClassTally later)
{
    if (ClassTally *known = itemWith(tallies, &ClassTally::valueClass, later.valueClass)) {
        known->count += later.count;
        known->longest = std::max(known->longest, later.longest);
        known->years.add(later.years);
    } else {
        tallies.push_back(std::move(later));
    }
}

void ColumnProfile::addSample(const Field &field)
{
    if (field.kind == Field::Kind::Bytes && !isStorable(field.text))
        return;
    const std::string_view sample = startOf(field.text, exampleBytes);
    if (samples.size() < maxSamples && !trimmed(sample).empty() && std::ranges::find(samples, sample) == samples.end())
        samples.emplace_back(sample);
}

qint64 ColumnProfile::count(Family family) const
{
    return sumOf(tallies, [&](const ClassTally &one) { return one.valueClass.family() == family ? one.count : 0; });
}

qint64 ColumnProfile::valueCount() const
{
    return sumOf(tallies, [](const ClassTally &tally) { return tally.valueClass.isValue() ? tally.count : 0; });
}

} // namespace ingot
