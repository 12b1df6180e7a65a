#pragma once

#include "loaders/mapping/record_search.h"
#include "models/import/plan_analyser.h"
#include "models/paged_model.h"

namespace ingot::models {

/// The records of the file on show, each value as it would land.
class PreviewModel : public PagedModel
{
    Q_OBJECT

public:
    explicit PreviewModel(PlanAnalyser &analyser);

    const RecordFilter &filter() const { return m_filter; }
    void setFilter(const RecordFilter &filter);
    /// The file's size in records and bytes, or how the scan or the search is going.
    QString summary() const;
    /// The name by which the read options know one of the file's columns.
    QString keyOf(int column) const;

signals:
    void filterChanged();
    void summaryChanged();

private:
    using Rows = std::shared_ptr<const std::vector<qint64>>;

    void follow();
    void applyFilter(bool sameRows);
    void present(const Rows &rows, bool sameRows);
    std::vector<Heading> headings() const;

    PlanAnalyser &m_analyser;
    AnalysisPointer m_analysis;
    RecordFilter m_filter;
    Task m_search;
};

} // namespace ingot::models
