#include "models/warehouse/price_window.h"

#include <cmath>

namespace ingot::models {

PriceWindow::PriceWindow(std::shared_ptr<const PriceSeries> series) : m_series(std::move(series))
{
    showAll();
}

void PriceWindow::showAll()
{
    m_from = 0;
    m_span = std::max(8.0, static_cast<double>(m_series->bars.size()));
    pan(0);
}

void PriceWindow::zoom(double factor, double anchor)
{
    const double span = std::clamp(m_span * factor, 8.0, std::max(8.0, static_cast<double>(m_series->bars.size())));
    m_from = anchor - (anchor - m_from) * span / m_span;
    m_span = span;
    pan(0);
}

void PriceWindow::pan(double bars)
{
    const double spare = static_cast<double>(m_series->bars.size()) - m_span;
    m_from = spare < 0 ? spare / 2 : std::clamp(m_from + bars, 0.0, spare);
}

std::vector<Candle> PriceWindow::candles() const
{
    const std::span<const Bar> bars = m_series->bars;
    const auto size = static_cast<size_t>(std::ceil(m_span / maxCandles));
    std::vector<Candle> result;
    for (size_t first = static_cast<size_t>(std::max(0.0, m_from)) / size * size;
         first < bars.size() && static_cast<double>(first) < to(); first += size) {
        const size_t count = std::min(size, bars.size() - first);
        result.push_back({merged(bars.subspan(first, count)), first, count});
    }
    return result;
}

double tickStep(double range, int count)
{
    const double rough = range / count;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
}

int decimalsFor(double price)
{
    return price == 0 ? 2 : std::clamp(3 - static_cast<int>(std::floor(std::log10(std::abs(price)))), 2, 12);
}

} // namespace ingot::models
