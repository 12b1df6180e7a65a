#include "ui/import/target_bar.h"

#include "loaders/plan/option_words.h"
#include "loaders/reports/receipt.h"
#include "models/paged_model.h"
#include "ui/import/table_options_dialog.h"
#include "ui/tr.h"

namespace ingot::ui {

TargetBar::TargetBar(models::Workbench &workbench, const models::CatalogModel &catalog)
    : m_session(workbench.imports), m_catalog(catalog), m_schema(comboBox("targetSchema", Tr::tr("Schema"), 5)),
      m_table(comboBox("targetTable", Tr::tr("Table"), 17)), m_mode(comboBox("loadMode", Tr::tr("Mode"), 9)),
      m_sliceColumn(comboBox("sliceColumn", Tr::tr("Slice column"), 7)),
      m_sliceValue(named(new QLineEdit, "sliceValue", Tr::tr("Slice value"))),
      m_key(comboBox("upsertKey", Tr::tr("Key"), 16)),
      m_load(button(Tr::tr("Load this table"), "loadTable", this, [this, &workbench] {
          if (m_session.document.currentPlan())
              workbench.load({m_session.document.tableIds().at(m_session.document.current().table)});
      }))
{
    const QStringList explanations{Tr::tr("Adds the rows."), Tr::tr("The table becomes these files."),
                                   Tr::tr("Replaces only the rows that share a value in one column."),
                                   Tr::tr("Adds new keys, corrects changed rows and leaves the rest.")};
    for (int mode = 0; mode < explanations.size(); ++mode) {
        m_mode->addItem(modeInWords(static_cast<LoadMode>(mode)));
        m_mode->setItemData(mode, explanations[mode], Qt::ToolTipRole);
    }
    m_sliceValue->setPlaceholderText(Tr::tr("each in the file"));
    m_sliceValue->setFixedWidth(112);
    m_table->setMinimumWidth(130);
    // This precedes the layout, or the boxes' text fields would come last in the Tab order.
    connectEditors();
    m_sliceFields = holding(row({m_sliceColumn, label(QStringLiteral("="), "muted"), m_sliceValue}, 6));
    m_keyFields = holding(row({label(Tr::tr("on"), "muted"), m_key}, 6));
    QToolButton *options = iconButton(
        QStringLiteral("sliders"), Tr::tr("Table options: scope, extra columns, indexes, partitions, originals"),
        "tableOptions", this, [this] { (new TableOptionsDialog(m_session, this))->open(); });
    styled(this, "card");
    setLayout(row({label(Tr::tr("Into"), "section"), m_schema, label(QStringLiteral("."), "muted"), m_table, m_mode,
                   m_sliceFields, m_keyFields, options, stretch, m_load},
                  6, {12, 5, 8, 5}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    using Document = models::PlanDocument;
    for (const auto signal : {&Document::currentChanged, &Document::planEdited, &Document::suggestedKeysChanged})
        connect(&m_session.document, signal, this, &TargetBar::follow);
    connect(&m_session.analyser, &models::PlanAnalyser::analysisChanged, this, &TargetBar::follow);
    connect(&catalog, &QAbstractItemModel::modelReset, this, &TargetBar::follow);
    follow();
}

void TargetBar::connectEditors()
{
    const auto retarget = [this](const QString & /*text*/) {
        const QString schema = m_schema->currentText().trimmed();
        const QString table = m_table->currentText().trimmed();
        if (!schema.isEmpty() && !table.isEmpty())
            m_session.document.setTarget(schema, table);
        follow();
    };
    onTextChosen(m_schema, this, retarget);
    onTextChosen(m_table, this, retarget);
    connect(m_mode, &QComboBox::activated, this,
            [this](int mode) { m_session.chooseMode(static_cast<LoadMode>(mode)); });
    onTextChosen(m_sliceColumn, this, [this](const QString &name) {
        m_session.document.edit([&](TablePlan &plan) { plan.sliceColumn = name; });
    });
    connect(m_sliceValue, &QLineEdit::textEdited, this, [this](const QString &value) {
        m_session.document.edit(
            [&](TablePlan &plan) { plan.sliceValue = value.isEmpty() ? std::nullopt : std::optional(value); });
    });
    onTextChosen(m_key, this, [this](const QString &names) {
        m_session.document.edit([&](TablePlan &plan) { plan.key = splitNames(names); });
    });
    m_sliceColumn->lineEdit()->setPlaceholderText(Tr::tr("column"));
    m_key->lineEdit()->setPlaceholderText(Tr::tr("key columns"));
}

QString TargetBar::whyNotLoadable() const
{
    const TablePlan *plan = m_session.document.currentPlan();
    if (!plan)
        return Tr::tr("Open a file first.");
    const models::AnalysisPointer &analysis = m_session.analyser.analysis();
    const bool isCurrent = analysis && analysis->plan == *plan;
    if (isCurrent && !analysis->findings.empty() && analysis->findings.front().level == Message::Level::Error)
        return models::plainToolTip(analysis->findings.front().text);
    return {};
}

void TargetBar::follow()
{
    disableBecause(m_load, whyNotLoadable());
    const TablePlan *plan = m_session.document.currentPlan();
    m_sliceFields->setVisible(plan && plan->mode() == LoadMode::Slice);
    m_keyFields->setVisible(plan && plan->mode() == LoadMode::Upsert);
    if (!plan)
        return;
    const QStringList columns = m_session.analyser.columnNames();
    QStringList keys =
        textsOf(m_session.document.suggestedKeys(), [](const QStringList &key) { return key.join(", "); });
    keys += columns;
    keys.removeDuplicates();

    setItems(m_schema, m_catalog.schemas(), plan->schema);
    setItems(m_table, m_catalog.tablesIn(plan->schema), plan->table);
    m_mode->setCurrentIndex(static_cast<int>(plan->mode()));
    setItems(m_sliceColumn, columns, plan->sliceColumn);
    if (m_sliceValue->text() != plan->sliceValue.value_or(QString()))
        m_sliceValue->setText(plan->sliceValue.value_or(QString()));
    setItems(m_key, keys, plan->key.join(", "));
}

} // namespace ingot::ui
