#pragma once

#include "models/import/import_session.h"
#include "ui/widgets/parts.h"

namespace ingot::ui {

/// How the file is read. Each field shows the guess until the user chooses, and a change re-reads at once.
class ReadOptionsBar : public QFrame
{
public:
    explicit ReadOptionsBar(models::ImportSession &session);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Labels, each with the word that the commands use for it.
    using Choices = std::vector<std::pair<QString, QString>>;

    // Each of these makes the editor of one option, which from then on follows the plan.
    QWidget *tick(Option option, const char *name, const QString &text, const QString &word = {});
    QWidget *count(Option option, const char *name, const QString &description, int SourceLayout::*guess = nullptr);
    QWidget *pick(Option option, QComboBox *box, const Choices &choices);
    QWidget *typed(Option option, QComboBox *box, const std::shared_ptr<const Choices> &choices,
                   QString (*guess)(const SourceLayout &));

    QWidget *moreOptions();
    void choose(Option option, const std::optional<QString> &word);

    models::PlanDocument &m_document;
    std::vector<std::function<void(const TablePlan &, const SourceLayout &)>> m_followers;
    std::array<QLabel *, 2> m_spareCaptions{}; ///< A narrow window does without these.
};

} // namespace ingot::ui
