#pragma once

#include "loaders/formats/record_source.h"
#include "loaders/formats/trees/table_shapes.h"
#include "loaders/formats/trees/tree_document.h"

namespace ingot {

/// What a look through a document has found.
struct DocumentSurvey {
    /// How far the look goes into a long list of records.
    enum class Reach { FirstTable, OtherTables };

    std::vector<RecordPlace> places; ///< Where records may stand as they are written.
    QString writtenPath;             ///< The chosen or likeliest of those.
    bool writtenIsKeyed = false;
    TreeOutline outline;               ///< Empty for a literal reading, and where several documents follow each other.
    std::vector<DocumentTable> tables; ///< In document order.

    /// The tables that are worth a load each, if there are two or more.
    std::vector<DocumentTable> parts() const;
    /// The table that holds the document's data, if that is not found by reading the document as it is written.
    std::optional<DocumentTable> likeliestLaidOutTable() const;
    std::optional<OutlinedPlace> placeAt(const QString &path) const;
};

/// Throws Failure.
DocumentSurvey surveyDocument(TreeDocument &document, const ReadOptions &options, DocumentSurvey::Reach reach);

/// The path without the suffix of a grid.
QString barePath(const QString &place);

} // namespace ingot
