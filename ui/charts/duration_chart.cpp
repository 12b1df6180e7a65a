#include "ui/charts/duration_chart.h"

#include "ui/charts/themed_chart_view.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QToolTip>
#include <QValueAxis>

#include <ranges>

namespace ingot::ui {

class DurationChart::View : public ThemedChartView
{
public:
    View() : m_series(new QHorizontalStackedBarSeries), m_tables(new QBarCategoryAxis), m_time(new QValueAxis)
    {
        chart()->addSeries(m_series);
        chart()->addAxis(m_tables, Qt::AlignLeft);
        chart()->addAxis(m_time, Qt::AlignBottom);
        chart()->setMargins({8, 0, 24, 6});
        chart()->legend()->setAlignment(Qt::AlignTop);
        m_series->attachAxis(m_tables);
        m_series->attachAxis(m_time);
        m_series->setBarWidth(0.6);
        connect(m_series, &QAbstractBarSeries::hovered, this, [this](bool entered, int index, QBarSet *phase) {
            QToolTip::showText(QCursor::pos(),
                               entered ? phase->label() + QLatin1String(": ") +
                                             formatSeconds(phase->at(index) / m_unitsPerSecond)
                                       : QString(),
                               this);
        });
    }

    void redraw() override
    {
        m_series->clear();
        m_tables->clear();
        const double longest = durations.empty() ? 1 : durations.front().seconds.total();
        m_unitsPerSecond = longest < 4 ? 1000 : 1;
        for (const auto &[name, phase, colour] : {std::tuple(Tr::tr("Scan"), &PhaseSeconds::scan, theme().info),
                                                  {Tr::tr("Prepare"), &PhaseSeconds::prepare, theme().faint},
                                                  {Tr::tr("Copy"), &PhaseSeconds::copy, theme().accent},
                                                  {Tr::tr("Publish"), &PhaseSeconds::publish, theme().good}}) {
            auto *bars = new QBarSet(name);
            for (const models::TableDuration &duration : durations | std::views::reverse)
                bars->append(duration.seconds.*phase * m_unitsPerSecond);
            m_series->append(bars);
            bars->setBrush(colour);
            bars->setPen(Qt::NoPen);
        }
        for (const models::TableDuration &duration : durations | std::views::reverse)
            m_tables->append(QStringLiteral("<span>%1</span>").arg(duration.table.toHtmlEscaped()));
        m_time->setRange(0, std::max(4.0, longest * m_unitsPerSecond));
        m_time->applyNiceNumbers();
        m_time->setLabelFormat(m_unitsPerSecond == 1 ? Tr::tr("%.0f s") : Tr::tr("%.0f ms"));
        restyle(m_tables);
        restyle(m_time);
        m_tables->setGridLineVisible(false);
        chart()->legend()->setLabelColor(theme().muted);
        chart()->legend()->setFont(m_time->labelsFont());
    }

    std::vector<models::TableDuration> durations;

private:
    QHorizontalStackedBarSeries *m_series;
    QBarCategoryAxis *m_tables;
    QValueAxis *m_time;
    double m_unitsPerSecond = 1;
};

DurationChart::DurationChart() : m_view(named(new View, "durationChart", Tr::tr("Duration per table")))
{
    setLayout(row({m_view}));
}

void DurationChart::setDurations(std::vector<models::TableDuration> durations)
{
    m_view->durations = std::move(durations);
    m_view->redraw();
}

} // namespace ingot::ui
