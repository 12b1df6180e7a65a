#pragma once

#include "models/import/source_tree_model.h"
#include "models/workbench.h"
#include "ui/prompts.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

/// The tree of open files, and the button that loads them.
class SourcePanel : public QFrame
{
    Q_OBJECT

public:
    SourcePanel(models::Workbench &workbench, Prompts &prompts);

signals:
    void documentChosen(const ingot::SourceFile &file);
    void tableChosen();

private:
    void fillMenu(QMenu &menu);
    void followSession();
    void openSourceAt(const QModelIndex &index);
    void updateLoadButton();
    /// Empty unless several tables are selected.
    std::vector<models::TableId> selectedTables() const;
    void saveRecipe();
    void askForMaskKey();
    void closeSelected();
    void askForPattern();

    models::Workbench &m_workbench;
    Prompts &m_prompts;
    models::SourceTreeModel m_model;
    QTreeView *m_tree;
    QPushButton *m_load;
};

} // namespace ingot::ui
