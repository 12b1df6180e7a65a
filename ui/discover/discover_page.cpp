#include "ui/discover/discover_page.h"

#include "loaders/discovery/interview.h"
#include "loaders/values/names.h"
#include "ui/tr.h"
#include "ui/widgets/diagram_view.h"
#include "ui/widgets/profile_panel.h"

#include <QFormLayout>

#include "ui/checks/comparison_view.h"
#include <ranges>

namespace ingot::ui {
namespace {

std::vector<QWidget *> adviceFor(const models::DiscoverySession &session, const QString &system)
{
    std::vector<QWidget *> items{label(Tr::tr("Suggested load mode"), "section")};
    for (const auto &[table, reason] : session.modeAdvice(system) | std::views::take(40))
        items.push_back(holding(
            column({paragraph(breakable(table)), styled(named(paragraph(reason), "messageText", {}), "muted")}, 0)));
    items.push_back(styled(
        paragraph(
            items.size() == 1
                ? Tr::tr("Say whether the extracts are full or incremental, and Ingot suggests a mode for each feed.")
                : Tr::tr("The recipe and the Import page take these over, along with the answers.")),
        "muted"));
    return items;
}

QDialog *evidenceDialog(const QString &title, const Evidence &evidence, QWidget *parent)
{
    QDialog *dialog = newDialog(Tr::tr("Records"), "evidenceDialog", parent);
    const QString count = Tr::tr("%Ln record(s)", nullptr, pluralCount(evidence.count));
    QLabel *heading = elidedLabel("section");
    heading->setText(title);
    dialog->setLayout(
        column({row({Grow{heading},
                     label(evidence.count > std::ssize(evidence.rows.rows)
                               ? Tr::tr("The first %1 found, of %2").arg(formatCount(Evidence::recordsKept), count)
                               : count,
                           "muted")}),
                Grow{card({Grow{changedRowsView(new models::ChangedRowsModel(evidence.rows), "evidenceRows")}})},
                row({stretch, button(Tr::tr("Close"), "closeEvidence", dialog, [dialog] { dialog->close(); })})},
               10, dialogMargins));
    dialog->resize(QSize(1000, 520).boundedTo(parent->window()->size()));
    return dialog;
}

/// The questions on one source system, and the load modes that the answers suggest.
QWidget *interviewForm(models::DiscoverySession &session)
{
    QComboBox *system = comboBox("interviewSystem", Tr::tr("Source system"), 20);
    auto *advice = named(new ScrollingColumn, "modeAdvice", {});
    auto *form = new QFormLayout;
    form->setSpacing(9);
    form->addRow(system->accessibleName(), system);
    std::map<QString, QLineEdit *> texts;
    std::map<QString, QComboBox *> choices;
    for (const Question &question : interviewQuestions()) {
        const auto take = [&session, system, advice, key = question.key](const QString &answer) {
            session.answer(system->currentData().toString(), key, answer);
            advice->setItems(adviceFor(session, system->currentData().toString()));
        };
        if (question.choices.empty()) {
            QLineEdit *field = texts[question.key] = named(new QLineEdit, question.key, question.text);
            field->setPlaceholderText(question.hint);
            QObject::connect(field, &QLineEdit::textEdited, field, take);
            form->addRow(question.text, field);
            continue;
        }
        QComboBox *box = choices[question.key] = comboBox(question.key, question.text);
        box->addItem(Tr::tr("Not known yet"));
        for (const auto &[word, text] : question.choices)
            box->addItem(text, word);
        QObject::connect(box, &QComboBox::activated, box, [box, take] { take(box->currentData().toString()); });
        form->addRow(question.text, box);
    }

    const auto showAnswers = [&session, system, advice, texts, choices] {
        Interview answers = answersFor(session.discovery(), system->currentData().toString());
        for (const auto &[key, field] : texts)
            field->setText(answers[key]);
        for (const auto &[key, box] : choices)
            selectData(box, answers[key]);
        advice->setItems(adviceFor(session, system->currentData().toString()));
    };
    QObject::connect(system, &QComboBox::activated, system, showAnswers);
    QObject::connect(&session.inventory, &QAbstractItemModel::modelReset, system, [&session, system, showAnswers] {
        system->clear();
        for (const QString &name : session.discovery().systems())
            system->addItem(name.isEmpty() ? Tr::tr("Files without a source system") : name, name);
        showAnswers();
    });
    return holding(row({withSide(holding(column({form, stretch}, 0, {16, 14, 16, 14})), advice, {760, 480}, -1)}));
}

} // namespace

DiscoverPage::DiscoverPage(models::Workbench &workbench, Prompts &prompts)
    : m_workbench(workbench), m_prompts(prompts), m_session(workbench), m_title(elidedLabel("section")),
      m_summary(named(elidedLabel("muted"), "discoverySummary", {})),
      m_empty(new EmptyState(QStringLiteral("compass"))),
      m_pick(styled(button(Tr::tr("Open a folder…"), "discoverFolder", this, [this] { pickFolder(); }), "primary")),
      m_remote(button(Tr::tr("Remote source…"), "discoverRemote", this, [this] { emit m_workbench.sourceWanted({}); })),
      m_useImports(button(Tr::tr("Use the open files"), "discoverImports", this, [this] { m_session.openImports(); })),
      m_cancel(button(Tr::tr("Cancel"), "cancelDiscovery", this, [this] { m_session.cancel(); })),
      m_content(new QStackedWidget)
{
    QTableView *keys = fittedTable(&m_session.keys, "keyList", Tr::tr("Keys"));
    onRowChosen(keys, [this](const QModelIndex &index) { m_session.findRepeats(index.row()); });
    connect(&m_session, &models::DiscoverySession::evidenceFound, this,
            [this](const QString &title, const Evidence &evidence) { evidenceDialog(title, evidence, this)->show(); });
    auto *views = new QStackedWidget;
    QTabBar *chooser = tabs("discoverTabs", views,
                            {{Tr::tr("Feeds"), inventoryView()},
                             {Tr::tr("Keys"), keys},
                             {Tr::tr("Joins"), joinsView()},
                             {Tr::tr("Personal data"), personalView()},
                             {Tr::tr("Interview"), interviewForm(m_session)},
                             {Tr::tr("Checks"), checksView()}});
    m_empty->addButtons({m_pick, m_remote, m_useImports, m_cancel});
    m_content->addWidget(card({Grow{m_empty}}));
    m_content->addWidget(card({bar({m_title, Grow{m_summary}, actions()}), bar({chooser, stretch}), Grow{views}}));
    setLayout(column({m_content}, 0, pageMargins));
    connect(&m_ticker, &QTimer::timeout, this, &DiscoverPage::follow);
    connect(&m_session, &models::DiscoverySession::changed, this, &DiscoverPage::follow);
}

QWidget *DiscoverPage::inventoryView()
{
    QTableView *feeds = fittedTable(&m_session.inventory, "feedList", Tr::tr("Feeds"));
    auto *profile = new ProfilePanel;
    connect(profile, &ProfilePanel::rowsWanted, this,
            [this, feeds](const ValueRange &range) { m_session.findValues(feeds->currentIndex().row(), range); });
    connect(&m_session.inventory, &QAbstractItemModel::modelReset, feeds,
            [this, feeds] { feeds->setCurrentIndex(m_session.inventory.index(0, 0)); });
    connect(feeds->selectionModel(), &QItemSelectionModel::currentRowChanged, profile,
            [this, profile](const QModelIndex &index) {
                std::vector<ColumnSummary> columns;
                if (index.isValid())
                    std::ranges::transform(m_session.discovery().feeds[static_cast<size_t>(index.row())].columns,
                                           std::back_inserter(columns), &DiscoveredColumn::summary);
                profile->showColumns(std::move(columns));
            });
    return splitter(Qt::Vertical, {underlined(feeds), profile}, {210, 540}, 1);
}

QWidget *DiscoverPage::joinsView()
{
    auto *diagram = new DiagramView("joinDiagram", Tr::tr("Joins"));
    QLabel *none = styled(paragraph(Tr::tr("No column's values are found in a key of another feed.")), "muted");
    none->setAlignment(Qt::AlignCenter);
    QTableView *joins = fittedTable(&m_session.joins, "joinList", Tr::tr("Joins"));
    onRowChosen(joins, [this](const QModelIndex &index) { m_session.findOrphans(index.row()); });
    QWidget *list = underlined(joins);
    connect(&m_session.joins, &QAbstractItemModel::modelReset, diagram, [this, diagram, none, list] {
        diagram->setDiagram(m_session.discovery().joinDiagram());
        none->setVisible(m_session.discovery().joins.empty());
        diagram->setVisible(none->isHidden());
        list->setVisible(none->isHidden());
    });
    QComboBox *from = comboBox("joinFrom", Tr::tr("From"), 28);
    QComboBox *to = comboBox("joinTo", Tr::tr("To"), 28);
    connect(&m_session.inventory, &QAbstractItemModel::modelReset, from, [this, from, to] {
        for (QComboBox *box : {from, to}) {
            box->clear();
            box->addItems(m_session.columnNames());
        }
    });
    return holding(
        column({row({from, label(QStringLiteral("→"), "muted"), to,
                     button(Tr::tr("Add the join"), "addJoin", this,
                            [this, from, to] { m_session.addJoin(from->currentIndex(), to->currentIndex()); }),
                     stretch},
                    6, {12, 8, 12, 0}),
                Grow{splitter(Qt::Vertical, {list, holding(column({diagram, none}))}, {220, 530}, 1)}},
               6));
}

QWidget *DiscoverPage::checksView()
{
    QLabel *explanation = styled(paragraph(Tr::tr("The data nearly always holds to these. The ticked ones go into the "
                                                  "recipe and to the Import page, and then run on every load.")),
                                 "muted");
    return holding(column({row({Grow{explanation}, button(Tr::tr("Accept all"), "acceptAllChecks", this,
                                                          [this] { m_session.acceptAllChecks(); })},
                               8, {12, 8, 12, 0}),
                           Grow{fittedTable(&m_session.checks, "proposedChecks", Tr::tr("Checks"))}},
                          6));
}

QWidget *DiscoverPage::personalView()
{
    QTableView *list = fittedTable(&m_session.personal, "personalList", Tr::tr("Personal data"));
    QLabel *explanation = styled(paragraph(), "muted");
    connect(&m_session.personal, &models::TextTableModel::toggled, this,
            [this](const QModelIndex &index) { m_session.toggleMask(index); });
    connect(&m_session.personal, &QAbstractItemModel::modelReset, explanation, [this, explanation] {
        explanation->setText(
            m_session.personal.rowCount() == 0
                ? Tr::tr("No column looks personal.")
                : Tr::tr("A mask acts before anything leaves this machine. A hash keeps equal values equal, so that "
                         "they still join. The report shows no values of these columns, masked or not."));
    });
    return holding(column({row({explanation}, 0, {12, 10, 12, 0}), Grow{list}}, 6));
}

QWidget *DiscoverPage::actions()
{
    const auto saveButton = [this](const QString &text, const char *name, const char *ending, const auto &save) {
        return button(text, name, this, [this, ending, save] {
            const QString suggestion = normalisedName(m_session.discovery().title) + QLatin1String(ending);
            if (const QString path = m_prompts.pickSavePath(this, suggestion); !path.isEmpty())
                save(path);
        });
    };
    return holding(row(
        {iconButton(QStringLiteral("folder2-open"), Tr::tr("Open another folder"), "discoverOther", this,
                    [this] { pickFolder(); }),
         iconButton(QStringLiteral("cloud"), Tr::tr("Remote sources"), "discoverOtherRemote", this,
                    [this] { emit m_workbench.sourceWanted({}); }),
         saveButton(Tr::tr("Save the report…"), "saveReport", "_report.html",
                    [this](const QString &path) { m_session.saveReport(path); }),
         saveButton(Tr::tr("Save as a recipe…"), "saveDiscoveredRecipe", ".toml",
                    [this](const QString &path) { m_workbench.saveRecipe(advisedPlan(m_session.discovery()), path); }),
         styled(button(Tr::tr("Open in Import"), "importDiscovered", this,
                       [this] { m_workbench.imports.document.show(advisedPlan(m_session.discovery())); }),
                "primary")},
        6));
}

void DiscoverPage::pickFolder()
{
    if (const QString folder = m_prompts.pickFolder(this); !folder.isEmpty())
        m_session.open(QStringList{folder});
}

void DiscoverPage::follow()
{
    const std::optional<double> progress = m_session.progress();
    const Discovery &discovery = m_session.discovery();
    m_content->setCurrentIndex(progress || discovery.feeds.empty() ? 0 : 1);
    m_title->setText(discovery.title);
    m_summary->setText(discovery.summary());
    m_pick->setVisible(!progress);
    m_remote->setVisible(!progress);
    m_useImports->setVisible(!progress && !m_workbench.imports.document.plan().tables.empty());
    m_cancel->setVisible(progress.has_value());
    if (progress)
        m_empty->setText(Tr::tr("Reading every file…"), Tr::tr("%1%").arg(qRound(*progress * 100)));
    else if (m_session.problem())
        m_empty->setText(Tr::tr("Nothing to discover"), m_session.problem()->text);
    else
        m_empty->setText(Tr::tr("Meet a new source"),
                         Tr::tr("Drop a folder or an archive here. Ingot reads every file, and shows its feeds, "
                                "columns, keys, joins and personal data. Nothing is loaded."));
    if (progress)
        m_ticker.start(200);
    else
        m_ticker.stop();
}

} // namespace ingot::ui
