#include "ui/explore/explore_panel.h"

#include "ui/charts/breakdown_chart.h"
#include "ui/explore/distribution_view.h"
#include "ui/tables/filter_chips.h"
#include "ui/tr.h"
#include "ui/widgets/data_grid.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picture_menu.h"

namespace ingot::ui {

using models::Aggregate;

ExplorePanel::ExplorePanel(models::Workbench &workbench, Prompts &prompts, models::Explorer &explorer)
    : m_explorer(explorer), m_measure(comboBox("exploreMeasure", Tr::tr("Measure"), 12)),
      m_by(comboBox("exploreBy", Tr::tr("Group by"), 10)), m_period(comboBox("explorePeriod", Tr::tr("Period"), 8)),
      m_split(comboBox("exploreSplit", Tr::tr("Split by"), 10)),
      m_holes(named(elidedLabel("muted"), "exploreHoles", {})), m_empty(new EmptyState(QStringLiteral("graph-up"))),
      m_content(new QStackedWidget)
{
    auto *chart = new BreakdownChart(explorer);
    for (const auto period : {models::Period::Day, models::Period::Week, models::Period::Month, models::Period::Year,
                              models::Period::Decade})
        m_period->addItem(periodInWords(period));
    for (QComboBox *box : {m_measure, m_by, m_split}) {
        box->view()->setMinimumWidth(280);
        connect(box, &QComboBox::activated, this, &ExplorePanel::ask);
    }
    connect(m_period, &QComboBox::activated, this, [this](int period) {
        m_explorer.ask([period](models::Question &question) { question.period = static_cast<models::Period>(period); });
    });
    QMenu *pictures = pictureMenu(
        workbench, prompts,
        [chart, &explorer] {
            const QString table = explorer.showsQuery() || !explorer.rows.table()
                                      ? QString()
                                      : explorer.rows.table()->qualifiedName() + QLatin1String(": ");
            return std::pair<QWidget *, QString>(chart, table + explorer.chart().value_or(models::Breakdown()).title);
        },
        this);

    pictures->setObjectName("chartPictureMenu");
    QWidget *upper = holding(column({row({m_holes}, 0, {12, 0, 12, 0}), Grow{chart}}, 0));
    m_content->addWidget(m_empty);
    m_content->addWidget(withSide(splitter(Qt::Vertical, {underlined(upper), rowsView()}, {420, 300}, -1),
                                  distributionsView(), {760, 250}, 0));
    setLayout(
        column({row({m_measure, m_by, m_period, m_split, stretch,
                     menuButton(QStringLiteral("download"), Tr::tr("Save or copy the picture"), "saveChart", pictures)},
                    6, {10, 7, 8, 0}),
                Grow{m_content}},
               6));
    connect(&explorer, &models::Explorer::questionChanged, this, &ExplorePanel::followQuestion);
    connect(&explorer, &models::Explorer::chartChanged, this, &ExplorePanel::followChart);
}

QWidget *ExplorePanel::rowsView()
{
    QLabel *summary = named(elidedLabel("muted"), "exploreSummary", {});
    QPushButton *open = styled(button({}, "openExploredRows", this,
                                      [this] {
                                          if (m_explorer.showsQuery())
                                              emit tableWantedBack();
                                          else
                                              emit rowsWanted(m_explorer.rows.query());
                                      }),
                               "link");
    connect(&m_explorer.rows, &models::PagedModel::extentChanged, summary, [this, summary, open] {
        summary->setText((m_explorer.showsQuery() ? Tr::tr("The query, run anew for each chart") + QStringLiteral(" · ")
                                                  : QString()) +
                         m_explorer.rows.summary());
        open->setText(m_explorer.showsQuery() ? Tr::tr("Back to the table") : Tr::tr("Open under Rows"));
    });
    return holding(column({row({Grow{summary}, open}, 6, {12, 5, 12, 0}), filterChips(m_explorer.rows),
                           Grow{new DataGrid(m_explorer.rows, "exploreGrid", Tr::tr("Rows"))}},
                          3));
}

QWidget *ExplorePanel::distributionsView()
{
    auto *list = named(new ScrollingColumn, "columnDistributions", {});
    list->setItems({}, 10);
    connect(&m_explorer, &models::Explorer::distributionsCleared, list, [this, list] {
        m_distributions.clear();
        list->setItems({}, 10);
    });
    connect(&m_explorer, &models::Explorer::distributionRead, list, [this, list](size_t axis) {
        if (axis < m_distributions.size())
            m_distributions[axis]->follow();
        else
            static_cast<QBoxLayout *>(list->widget()->layout())
                ->insertWidget(static_cast<int>(axis),
                               m_distributions.emplace_back(new DistributionView(m_explorer, axis)));
    });
    return list;
}

void ExplorePanel::ask()
{
    const models::Axes &axes = m_explorer.axes();
    m_explorer.ask([&](models::Question &question) {
        const QVariantList measure = m_measure->currentData().toList();
        question.aggregate = static_cast<Aggregate>(measure.at(0).toInt());
        question.measure = measure.at(1).toString();
        question.by = axes.at(static_cast<size_t>(m_by->currentIndex()));
        const models::Axis *split = itemWith(axes, &models::Axis::column, m_split->currentData().toString());
        question.split = split ? std::optional(*split) : std::nullopt;
    });
}

void ExplorePanel::followQuestion()
{
    const std::optional<models::Question> &question = m_explorer.question();
    const auto measureOf = [](Aggregate aggregate, const QString &name) {
        return QVariantList{static_cast<int>(aggregate), name};
    };
    for (QComboBox *box : {m_measure, m_by, m_split}) {
        box->clear();
        box->setEnabled(question.has_value());
    }
    m_period->setVisible(question && question->by.kind == models::Axis::Kind::Time);
    if (!question)
        return;
    m_measure->addItem(Tr::tr("Rows"), measureOf(Aggregate::Count, {}));
    m_split->addItem(Tr::tr("not split"));
    for (const models::Axis &axis : m_explorer.axes()) {
        const QString name = axis.column == u"_load_id" ? Tr::tr("load") : axis.column;
        m_by->addItem(name, axis.column);
        if (axis.kind == models::Axis::Kind::Category)
            m_split->addItem(Tr::tr("split by %1").arg(name), axis.column);
        if (axis.isMeasure) {
            m_measure->addItem(Tr::tr("Sum of %1").arg(name), measureOf(Aggregate::Sum, axis.column));
            m_measure->addItem(Tr::tr("Average of %1").arg(name), measureOf(Aggregate::Average, axis.column));
        }
    }
    selectData(m_measure, measureOf(question->aggregate, question->measure));
    selectData(m_by, question->by.column);
    selectData(m_split, question->split ? question->split->column : QString());
}

void ExplorePanel::followChart()
{
    const std::optional<models::Breakdown> &chart = m_explorer.chart();
    const std::optional<Message> &problem = m_explorer.problem();
    m_content->setCurrentIndex(chart && !problem ? 1 : 0);
    m_empty->setText(problem ? Tr::tr("There is no chart") : Tr::tr("Reading…"), problem ? problem->text : QString());
    if (!chart)
        return;
    m_holes->setText(chart->bins.empty() ? Tr::tr("No row matches") : chart->holesInWords());
    if (chart->period)
        m_period->setCurrentIndex(static_cast<int>(*chart->period));
}

} // namespace ingot::ui
