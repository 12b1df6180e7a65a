#pragma once

#include <QString>

#include <cmath>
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

    void add(double value, qint64 count);
    void add(const Histogram &other);
    /// At most `most`, of equal width.
    std::vector<Bin> bins(int most) const;

private:
    void widen();

    int m_power;
    double m_perUnit;
    qint64 m_first = 0;
    std::vector<qint64> m_counts;
};

} // namespace ingot
