#include "ui/tables/table_menu.h"

#include "loaders/postgres/upkeep/stored_files.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"

#include <QAction>
#include <QDialog>

namespace ingot::ui {

TableMenu::TableMenu(models::Maintenance &maintenance, Prompts &prompts, QWidget *parent)
    : QMenu(parent), m_maintenance(maintenance), m_prompts(prompts)
{
    setObjectName("tableMenu");
    setToolTipsVisible(true);
}

void TableMenu::offerFor(const std::optional<models::CatalogTable> &table)
{
    clear();
    m_table = table.value_or(models::CatalogTable());
    const auto offer = [this](const QString &text, const char *name, void (TableMenu::*act)(), bool despiteProtection) {
        QAction *action = addAction(text, this, act);
        action->setObjectName(name);
        const QString reason = !m_table.madeByIngot     ? Tr::tr("Ingot changes only the tables that it made.")
                               : m_maintenance.isBusy() ? Tr::tr("Another change is under way.")
                               : m_table.isProtected && !despiteProtection ? Tr::tr("Lift the protection first.")
                                                                           : QString();
        action->setEnabled(reason.isEmpty());
        action->setToolTip(reason);
    };
    QAction *compare = addAction(Tr::tr("Compare with…"), this, &TableMenu::comparisonWanted);
    compare->setObjectName("compareTable");
    compare->setEnabled(table.has_value());
    offer(Tr::tr("Save its files…"), "saveFiles", &TableMenu::saveFiles, true);
    if (!holdsFiles(m_table.columnNames()))
        actions().back()->setEnabled(false);
    QAction *lake = addAction(Tr::tr("Export to a Delta lake…"), this, [this] {
        if (const QString folder = m_prompts.pickFolder(parentWidget()); !folder.isEmpty())
            m_maintenance.exportToLake(m_table.schema, m_table.name, folder);
    });
    lake->setObjectName("exportLake");
    lake->setEnabled(!m_table.isView && !m_maintenance.isBusy());
    QAction *bucket = addAction(Tr::tr("Export to a Delta lake in a bucket…"), this, &TableMenu::exportToBucket);
    bucket->setObjectName("exportLakeToBucket");
    bucket->setEnabled(lake->isEnabled());
    addSeparator();
    offer(Tr::tr("Rename…"), "renameTable", &TableMenu::rename, true);
    offer(Tr::tr("Rebuild with other types…"), "rebuildTable", &TableMenu::rebuild, false);
    offer(Tr::tr("Undo the last rebuild"), "undoRebuild", &TableMenu::undoRebuild, false);
    offer(m_table.isProtected ? Tr::tr("Lift the protection…") : Tr::tr("Protect history…"), "protectTable",
          &TableMenu::toggleProtection, true);
    addSeparator();
    offer(Tr::tr("Drop…"), "dropTable", &TableMenu::drop, false);
}

void TableMenu::saveFiles()
{
    if (const QString folder = m_prompts.pickFolder(parentWidget()); !folder.isEmpty())
        m_maintenance.saveFiles(m_table.schema, m_table.name, folder);
}

void TableMenu::exportToBucket()
{
    const QString typed = m_prompts.askText(
        parentWidget(), Tr::tr("Export %1 to a bucket").arg(m_table.qualifiedName()),
        Tr::tr("The lake's address, such as %1.").arg("s3://bucket/lake") + u' ' +
            Tr::tr("The keys and the endpoint come from the AWS variables, or from your AWS profile."),
        m_lakeAddress);
    if (typed.isEmpty())
        return;
    m_lakeAddress = placeOf(typed) == Place::Bucket ? typed : QLatin1String("s3://") + typed;
    m_maintenance.exportToLake(m_table.schema, m_table.name, m_lakeAddress);
}

void TableMenu::rename()
{
    const QString name = m_prompts.askText(
        parentWidget(), Tr::tr("Rename %1").arg(m_table.qualifiedName()),
        Tr::tr("Its rows, views and loads stay with it. Recipes that name it will make a new table."), m_table.name);
    if (name.isEmpty() || name == m_table.name)
        return;
    m_maintenance.changeTable(
        m_table.schema, m_table.name, [name](TableAdmin &table) { table.rename(name); },
        Tr::tr("Renamed to %1.").arg(name));
    emit renamed(m_table.schema + u'.' + name);
}

void TableMenu::rebuild()
{
    QDialog *dialog = newDialog(Tr::tr("Rebuild with other types"), "rebuildDialog", parentWidget());
    const auto changes = std::make_shared<std::map<QString, QString>>();
    std::vector<QWidget *> lines;
    for (const models::NamedColumn &field : m_table.columns) {
        if (isAuditColumn(field.name))
            continue;
        QComboBox *type = comboBox("rebuildType", field.name, 14);
        onTextChosen(type, dialog, [changes, field](const QString &chosen) {
            if (chosen == field.type)
                changes->erase(field.name);
            else
                (*changes)[field.name] = chosen;
        });
        setItems(type, commonTypeNames(), field.type);
        lines.push_back(holding(row({Grow{label(field.name)}, type})));
    }
    auto *list = new ScrollingColumn;
    list->setItems(lines, 6);
    const auto confirm = [this, dialog, changes, table = m_table] {
        m_maintenance.rebuild(table, *changes, [this](const QString &reason) {
            return m_prompts.confirm(parentWidget(), Tr::tr("Rescue the values that do not fit?"), reason,
                                     Tr::tr("Rescue them"), Tr::tr("Cancel"));
        });
        dialog->close();
    };
    dialog->setLayout(
        column({label(m_table.qualifiedName(), "title"),
                paragraph(Tr::tr(
                    "The table is rewritten, and its readers wait meanwhile. The old types go; no row or value does. "
                    "Where a few values do not fit, Ingot offers to rescue them. It can be undone.")),
                Grow{card({Grow{list}})},
                row({stretch, button(Tr::tr("Cancel"), "cancelRebuild", dialog, [dialog] { dialog->close(); }),
                     styled(button(Tr::tr("Rebuild"), "confirmRebuild", dialog, confirm), "primary")})},
               12, dialogMargins));
    dialog->resize(480, 520);
    dialog->open();
}

void TableMenu::undoRebuild()
{
    m_maintenance.undoRebuild(m_table);
}

void TableMenu::toggleProtection()
{
    const bool protect = !m_table.isProtected;
    const QString question = (protect ? Tr::tr("Protect the history of %1?") : Tr::tr("Lift the protection of %1?"))
                                 .arg(m_table.qualifiedName());
    const QString detail = protect ? Tr::tr("The server will refuse UPDATE, DELETE and TRUNCATE from anyone. Loads can "
                                            "then only append, and cannot be undone.")
                                   : Tr::tr("Its rows can then be changed and deleted again.");
    if (m_prompts.confirm(parentWidget(), question, detail, protect ? Tr::tr("Protect") : Tr::tr("Lift it"),
                          Tr::tr("Cancel"))) {
        m_maintenance.changeTable(
            m_table.schema, m_table.name, [protect](TableAdmin &table) { table.setProtected(protect); },
            protect ? Tr::tr("The history is protected.") : Tr::tr("The protection is lifted."));
    }
}

void TableMenu::drop()
{
    m_maintenance.describeDrop(m_table.schema, m_table.name, [this, table = m_table](const QString &whatGoes) {
        if (m_prompts.confirm(parentWidget(), Tr::tr("Drop %1?").arg(table.qualifiedName()), whatGoes,
                              Tr::tr("Drop the table"), Tr::tr("Keep it")))
            m_maintenance.changeTable(
                table.schema, table.name, [](TableAdmin &admin) { admin.drop(); },
                Tr::tr("Dropped %1.").arg(table.qualifiedName()));
    });
}

} // namespace ingot::ui
