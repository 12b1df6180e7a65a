#pragma once

#include "loaders/reports/load_report.h"
#include "models/list_model.h"

namespace ingot::models {

/// Rows to look at, of which a changed one comes twice: as it was, and as it is. A cell that differs has a tone.
class ChangedRowsModel : public ListModel
{
public:
    explicit ChangedRowsModel(const SampleRows &sample);
    explicit ChangedRowsModel(const Comparison &comparison);

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Line {
        QString caption;
        Comparison::Values values;
        std::optional<size_t> counterpart; ///< The line of its other state.
    };

    size_t size() const override { return m_lines.size(); }
    QVariant cellData(const QModelIndex &index, int role) const override;
    void addPair(Line before, Line after);

    std::vector<Line> m_lines;
};

} // namespace ingot::models
