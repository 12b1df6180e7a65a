#pragma once

#include "loaders/formats/layout/corrections.h"
#include "models/import/import_session.h"
#include "models/paged_model.h"

namespace ingot::models {

/// Every line of the text or the sheet on show. A row's one cell names its role, and its state is Value for a record,
/// Null for a header and Excluded for any other line. It has no rows for other formats, nor under a mask or a scope.
class LinesModel : public PagedModel
{
    Q_OBJECT

public:
    /// A sheet's row is shown as text in which each cell takes this many characters.
    static constexpr int cellCharacters = 14;

    explicit LinesModel(ImportSession &session);

    /// 0 for a text.
    int sheetColumns() const;
    /// The row counts from 0, among all lines. Null until it has been read.
    const PageRow *lineAt(qint64 row) const;

    /// Changes the plan so that the lines are read as marked.
    void mark(const Marking &marking);
    bool hasMarks() const;
    void clearMarks();

private:
    void follow();

    ImportSession &m_session;
    AnalysisPointer m_analysis;
    Task m_marking;
};

} // namespace ingot::models
