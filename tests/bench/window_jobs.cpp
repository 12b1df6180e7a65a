#include "bench/window_jobs.h"
#include "ui/main_window.h"

#include <QAbstractScrollArea>
#include <QCandlestickSeries>
#include <QCandlestickSet>
#include <QChartView>
#include <QEventLoop>
#include <QJsonDocument>
#include <QLabel>
#include <QTableView>
#include <QToolButton>
#include <QValueAxis>
#include <QWheelEvent>
#include <QWidget>
#include <QtCharts>
#include <QtWidgets>

namespace ingot::bench {

namespace {

/// The window, and the longest time for which its thread did not answer.
class WatchedWindow
{
public:
    explicit WatchedWindow(const QString &server)
        : workbench(Database::server(parseConnectionString(server)), "bronze"), window(workbench, m_prompts)
    {
        window.resize(1440, 900);
        window.show();
        await([watch = Stopwatch()] { return watch.seconds() > 0.5; });
        longestStall = 0;
    }

    template<typename Widget>
    Widget &find(const char *name)
    {
        return *window.findChild<Widget *>(name);
    }

    /// Returns the seconds that it took, up to the painted screen.
    double await(const std::function<bool()> &isDone)
    {
        const Stopwatch watch;
        QEventLoop loop;
        QTimer pulse;
        Stopwatch sincePulse;
        pulse.callOnTimeout([&] {
            longestStall = std::max(longestStall, sincePulse.lap());
            if (isDone() || watch.seconds() > 300)
                loop.quit();
        });
        pulse.start(4);
        loop.exec();
        if (!isDone())
            throw Failure(QString("The window did not finish."));
        window.repaint();
        return watch.seconds();
    }

    double awaitCell(const char *grid)
    {
        return await(
            [model = find<QTableView>(grid).model()] { return !model->index(0, 0).data().toString().isEmpty(); });
    }

    double awaitText(const char *label, const QString &text)
    {
        return await([&] { return find<QLabel>(label).text().contains(text); });
    }

private:
    ui::Prompts m_prompts;

public:
    models::Workbench workbench;
    ui::MainWindow window;
    double longestStall = 0;
};

double secondsPerFrame(int frames, const std::function<void(int)> &change)
{
    const Stopwatch watch;
    for (int frame = 0; frame < frames; ++frame) {
        change(frame);
        // Twice, because the scene lays itself out before it asks for the paint.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
    return watch.seconds() / frames;
}

QJsonObject plainCandles()
{
    QChartView view;
    auto *series = new QCandlestickSeries;
    QList<QCandlestickSet *> sets;
    for (int bar = 0; bar < 5000; ++bar)
        sets += new QCandlestickSet(100 + bar % 37, 140 + bar % 11, 90 - bar % 7, 100 + bar % 31, bar);
    series->append(sets);
    view.chart()->addSeries(series);
    for (const auto side : {Qt::AlignBottom, Qt::AlignLeft}) {
        view.chart()->addAxis(new QValueAxis, side);
        series->attachAxis(view.chart()->axes().back());
    }
    view.resize(1000, 700);
    view.show();
    QCoreApplication::processEvents();
    return {{"frame", secondsPerFrame(10, [&](int frame) { view.chart()->scroll(frame % 2 == 0 ? 5 : -5, 0); })}};
}

QJsonObject chart(WatchedWindow &shown)
{
    shown.find<QToolButton>("pricesPage").click();
    const double first = shown.awaitText("priceReadout", "Open");
    const double all = first + shown.awaitText("priceSummary", " to ");
    shown.await([watch = Stopwatch()] { return watch.seconds() > 2; });
    QWidget *canvas = shown.find<QAbstractScrollArea>("candleChart").viewport();
    const double frame = secondsPerFrame(200, [&](int number) {
        const QPoint turn = number % 2 == 0 ? QPoint(0, number < 100 ? 90 : -90) : QPoint(40, 0);
        QWheelEvent wheel({400, 300}, {}, {}, turn, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(canvas, &wheel);
    });
    return {{"first", first}, {"all", all}, {"frame", frame}};
}

QJsonObject table(WatchedWindow &shown)
{
    shown.find<QToolButton>("tablesPage").click();
    const double first = shown.awaitCell("tableGrid");
    shown.awaitText("tableSummary", " rows");
    return {{"first", first}};
}

QJsonObject explore(WatchedWindow &shown)
{
    table(shown);
    shown.find<QTabBar>("tableTabs").setCurrentIndex(1);
    return {{"first", shown.awaitText("exploreHoles", "rows")}};
}

QJsonObject checks(WatchedWindow &shown)
{
    table(shown);
    auto &tabs = shown.find<QTabBar>("tableTabs");
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) == "Checks")
            tabs.setCurrentIndex(tab);
    }
    return {{"first", shown.awaitCell("tableChecks")}};
}

QJsonObject drift(WatchedWindow &shown, const QString &file)
{
    shown.workbench.imports.open({file});
    return {{"first", shown.await([&] {
                 const models::TableReview *review = shown.workbench.reviewer.reviewOf(0);
                 return review && std::ranges::any_of(review->doubts, [](const models::Doubt &doubt) {
                            return doubt.drift.has_value();
                        });
             })}};
}

QJsonObject diff(WatchedWindow &shown, const QString &file)
{
    emit shown.workbench.comparisonWanted("bronze", {"tickets", file}, {"ticket_id"});
    return {{"first", shown.await([&] {
                 const auto *rows = shown.window.findChild<QTableView *>("comparedRows");
                 return rows && rows->model()->rowCount() > 0;
             })}};
}

QJsonObject land(WatchedWindow &shown, const QString &file)
{
    shown.workbench.imports.open({file});
    const double first = shown.awaitCell("previewGrid");
    shown.workbench.loadAll();
    const double load = shown.awaitText("queueSummary", "landed");
    return {{"first", first}, {"load", first + load}};
}

QJsonObject import(WatchedWindow &shown, const QString &file)
{
    QJsonObject figures = land(shown, file);
    shown.find<QToolButton>("pricesPage").click();
    shown.await([model = shown.find<QTableView>("coverageList").model()] { return model->rowCount() > 0; });
    return figures;
}

} // namespace

int runWindowJob(const QStringList &arguments)
{
    QJsonObject figures;
    if (const QString &job = arguments.at(0); job == "plain") {
        figures = plainCandles();
    } else {
        WatchedWindow shown(arguments.at(1));
        const std::map<QString, std::function<QJsonObject(WatchedWindow &, const QString &)>> jobs{
            {"drift", drift}, {"diff", diff}, {"land", land}, {"import", import}};
        const std::map<QString, std::function<QJsonObject(WatchedWindow &)>> filelessJobs{
            {"chart", chart}, {"table", table}, {"explore", explore}, {"checks", checks}};
        figures = jobs.contains(job) ? jobs.at(job)(shown, arguments.at(2)) : filelessJobs.at(job)(shown);
        figures["stall"] = shown.longestStall;
    }
    std::puts(QJsonDocument(figures).toJson().constData());
    return 0;
}

} // namespace ingot::bench
