#pragma once

#include "loaders/formats/trees/tree_outline.h"

#include <QString>

namespace ingot {

/// A table in a document, and how it is laid out.
struct DocumentTable {
    enum class Shape {
        List,    ///< An array of records.
        Keyed,   ///< An object of records.
        Rows,    ///< An array of arrays.
        Columns, ///< An array for each column, or an object that is keyed by row.
    };

    Shape shape = Shape::List;
    std::string path;
    qint64 records = 0;
    qint64 values = 0;

    std::vector<std::string> names;       ///< Of the columns. They differ from each other.
    std::vector<std::string> columnPaths; ///< For Columns, one per name.
    bool columnsAreKeyed = false;
    std::optional<std::string> namesPath; ///< For Rows, the list that gave the names.
    bool firstRowIsNames = false;
    std::optional<std::string> indexPath; ///< For Rows, the list that labels them.
    std::optional<std::string> indexName; ///< Absent if the rows have no labels, or if those only count them.

    bool isGrid() const { return shape == Shape::Rows || shape == Shape::Columns; }
    /// What `--records` calls it. A grid has a suffix, so that the bare path still means the value as it is written.
    QString place() const;
};

inline const QString rowsSuffix = QStringLiteral(":rows");
inline const QString columnsSuffix = QStringLiteral(":columns");

/// A value of a document, and where it stands.
struct OutlinedPlace {
    const TreeOutline *node = nullptr;
    std::string path;
    const TreeOutline *parent = nullptr;
    std::string parentPath;

    OutlinedPlace below(const TreeOutline &member) const;
};

/// How much speaks for a shape before a value is read in it.
enum class ShapeProof {
    Strong, ///< For a value that could as well be one record of a list.
    Usual,
    Chosen, ///< The user says so, and it only has to be possible.
};

/// Whether each object or array in the value has a path of its own.
bool hasDistinctPaths(const TreeOutline &node);
/// The names in a list that describes columns; empty for any other value.
std::vector<std::string> describedColumns(const TreeOutline &list);

/// `headerRows` settles whether the first row holds the names, where no list does.
std::optional<DocumentTable> rowsAt(const OutlinedPlace &place, ShapeProof proof, std::optional<int> headerRows);
std::optional<DocumentTable> columnsAt(const OutlinedPlace &place, ShapeProof proof);

} // namespace ingot
