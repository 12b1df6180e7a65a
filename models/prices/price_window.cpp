#include "models/prices/price_window.h"

#include "loaders/values/date_time.h"

namespace ingot::models {

PriceWindow::PriceWindow(SeriesPointer series) : m_series(std::move(series))
{
    showAll();
}

void PriceWindow::show(double from, double span)
{
    constexpr double fewestBarsInView = 12;
    const auto bars = static_cast<double>(m_series->size());
    m_span = std::clamp(span, fewestBarsInView, std::max(fewestBarsInView, bars));
    m_from = bars < m_span ? (bars - m_span) / 2 : std::clamp(from, 0.0, bars - m_span);
}

void PriceWindow::showAll()
{
    show(0, static_cast<double>(m_series->size()));
}

void PriceWindow::showLast(int days)
{
    if (m_series->size() == 0)
        return;
    const Bar &last = m_series->bars().back();
    const qint64 sinceMidnight = (last.time % microsecondsPerDay + microsecondsPerDay) % microsecondsPerDay;
    const size_t first = m_series->barAt(last.instant() - sinceMidnight - (days - 1) * microsecondsPerDay);
    show(static_cast<double>(first), static_cast<double>(m_series->size() - first));
}

void PriceWindow::showTimesOf(const PriceWindow &other)
{
    const std::span<const Bar> theirs = other.series().bars();
    if (other.span() >= static_cast<double>(theirs.size()))
        return;
    const auto placeOf = [&](double bar) {
        return static_cast<double>(
            m_series->barAt(theirs[std::min(static_cast<size_t>(bar), theirs.size() - 1)].instant()));
    };
    if (const double span = placeOf(other.to() - 0.5) + 1 - placeOf(other.from()); span > 1)
        show(placeOf(other.from()), span);
}

void PriceWindow::zoom(double factor, double anchor)
{
    const double share = (anchor - m_from) / m_span;
    show(m_from, m_span * factor);
    show(anchor - share * m_span, m_span);
}

void PriceWindow::reveal(size_t first, size_t count)
{
    constexpr double comfortable = 120;
    const auto start = static_cast<double>(first);
    const double length = std::min(static_cast<double>(count), comfortable / 2);
    const double span = m_span > 2 * comfortable ? comfortable : std::max(m_span, length * 1.5);
    if (span != m_span || start < m_from + 1 || start + length > to() - 1)
        show(start + length / 2 - span / 2, span);
}

} // namespace ingot::models
