#pragma once

#include <QString>

#include <cmath>
#include <map>
#include <vector>

namespace ingot {

/// Exact counts between round numbers, made in one pass: the bins grow tenfold whenever the values outgrow them.
class Histogram
{
public:
    struct Bin {
        double from = 0;
        qint64 count = 0;
    };

    /// No bin is narrower than ten to that power.
    explicit Histogram(int finestPower = -9) : m_power(finestPower), m_perUnit(std::pow(10.0, -finestPower)) {}

    void add(double value, qint64 count)
    {
        const double place = value * m_perUnit + nudge - static_cast<double>(m_first);
        if (place >= 0 && place < static_cast<double>(m_counts.size()))
            m_counts[static_cast<size_t>(place)] += count;
        else
            addBeyondBins(value, count);
    }
    /// For a value that is known to be an outlier.
    void addOutlier(double value, qint64 count)
    {
        m_outliers[value] += count;
        thinOutliers();
    }

    /// Returns at most `most` bins of equal width, and at either end one more for any outliers there.
    std::vector<Bin> bins(int most) const;

private:
    /// Without this, rounding would put a value such as 0.3 into the bin below its own.
    static constexpr double nudge = 1e-7;

    void addBeyondBins(double value, qint64 count);
    void addWidening(double value, qint64 count);
    void thinOutliers();
    void settleStrays();
    std::vector<Bin> evenBins(int most) const;
    void widen();

    int m_power;
    double m_perUnit;
    qint64 m_first = 0;
    std::vector<qint64> m_counts;
    std::map<double, qint64> m_strays; ///< The lowest and the highest values wait here, so that they widen no bin yet.
    std::map<double, qint64> m_outliers;
};

} // namespace ingot
