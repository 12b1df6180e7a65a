#pragma once

#include "loaders/discovery/proposals.h"
#include "loaders/reports/check_result.h"
#include "models/text_table_model.h"

namespace ingot::models {

/// Checks and proposals of tables that have yet to load, each of which can be ticked.
class CheckList : public TextTableModel
{
    Q_OBJECT

public:
    struct Entry {
        size_t table = 0; ///< Among the plan's.
        QString tableName;
        Check check;
        bool isAccepted = false;
        TextCell outcome;
    };

    CheckList();

    /// The same rules keep their rows.
    void showEntries(std::vector<Entry> entries);

signals:
    /// The entry is as the user wants it.
    void chosen(const ingot::models::CheckList::Entry &entry);

private:
    std::vector<Entry> m_entries;
};

TextCell outcomeCell(const CheckResult &result);
TextCell outcomeCell(const Proposal &proposal);

} // namespace ingot::models
