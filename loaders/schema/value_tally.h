#pragma once

#include "loaders/schema/column_summary.h"
#include "loaders/schema/histogram.h"
#include "loaders/schema/value_counter.h"
#include "loaders/schema/value_format.h"

#include <array>
#include <map>

namespace ingot {

/// Profiles one column's values in one pass and bounded memory, before its type is known.
class ValueTally
{
public:
    /// The more columns share the memory, the sooner distinct values are estimated.
    explicit ValueTally(size_t columns);
    Q_DISABLE_COPY_MOVE(ValueTally)
    ~ValueTally() = default;

    void add(const Field &field)
    {
        ++m_rows;
        if (!field.text.empty())
            m_counter.add(field);
        else
            ++m_empty;
    }
    /// Call once, after the last value.
    void finish() { m_counter.flush(); }

    ColumnSummary summary(const QString &name, const SqlType &type, const ValueFormat &format) const;

private:
    /// The numbers, or the days, that values have under one reading.
    struct Extent {
        double min = std::numeric_limits<double>::infinity();
        double max = -std::numeric_limits<double>::infinity();
        std::string minText;
        std::string maxText;
        Histogram histogram;
        qint64 negative = 0;

        void add(double value, std::string_view text, qint64 count);
        void add(const Extent &other);
    };
    /// Values that read the same either way; with a point or day first; with a comma or month first.
    using Readings = std::array<Extent, 3>;

    struct Pattern {
        std::string shape;
        std::string shown; ///< The shape, with the letters that all of its values share.
        std::string example;
        qint64 count = 0;
    };

    void take(std::string_view value, Field::Kind kind, qint64 count);
    bool takeNumber(std::string_view text, Field::Kind kind, qint64 count);
    void takeMoment(std::string_view text, qint64 count);
    void takePattern(std::string_view text, qint64 count);
    void describeRange(ColumnSummary &summary, const ValueFormat &format) const;
    void describePatterns(ColumnSummary &summary) const;

    qint64 m_rows = 0;
    qint64 m_empty = 0;
    qint64 m_padded = 0;
    std::map<std::string, qint64> m_markers;
    std::string m_firstText;
    std::string m_lastText;
    Readings m_numbers;
    Readings m_days{{{.histogram = Histogram(0)}, {.histogram = Histogram(0)}, {.histogram = Histogram(0)}}};
    qint64 m_oddDates = 0;
    std::string m_oddDate;
    std::vector<Pattern> m_patterns;
    ValueCounter m_counter;
};

} // namespace ingot
