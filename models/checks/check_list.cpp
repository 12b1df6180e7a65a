#include "models/checks/check_list.h"

#include "models/tr.h"

namespace ingot::models {

CheckList::CheckList() : TextTableModel({{Tr::tr("Table")}, {Tr::tr("Today")}, {Tr::tr("Required")}, {Tr::tr("Check")}})
{
    connect(this, &TextTableModel::toggled, this, [this](const QModelIndex &index) {
        Entry entry = m_entries[static_cast<size_t>(index.row())];
        const bool isAboutRule = index.column() == columnCount() - 1;
        entry.isAccepted = !isAboutRule || !entry.isAccepted;
        entry.check.isRequired = !isAboutRule && !entry.check.isRequired;
        emit chosen(entry);
    });
}

void CheckList::showEntries(std::vector<Entry> entries)
{
    const auto ruleOf = [](const Entry &entry) { return std::pair(entry.tableName, entry.check.rule); };
    const bool isSame = std::ranges::equal(entries, m_entries, {}, ruleOf, ruleOf);
    if (!isSame)
        clear();
    m_entries = std::move(entries);
    if (isSame) {
        refresh();
        return;
    }
    show(std::ssize(m_entries), [this](int row) {
        const Entry &entry = m_entries[static_cast<size_t>(row)];
        return Line{
            {entry.tableName, Tone::Muted},
            entry.outcome,
            {.toolTip = Tr::tr("A load that fails a required check is refused."), .checked = entry.check.isRequired},
            {.text = entry.check.rule, .checked = entry.isAccepted}};
    });
}

TextCell outcomeCell(const CheckResult &result)
{
    return {result.outcome(), result.passes() ? Tone::Good : result.isPutOff ? Tone::Muted : Tone::Warning};
}

TextCell outcomeCell(const Proposal &proposal)
{
    const CheckResult result{.failed = proposal.failed};
    TextCell cell = outcomeCell(result);
    cell.text = proposal.isEstimate ? Tr::tr("%1 (estimated)").arg(cell.text) : cell.text;
    return cell;
}

} // namespace ingot::models
