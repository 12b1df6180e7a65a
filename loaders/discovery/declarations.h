#pragma once

#include "loaders/discovery/joins.h"
#include "loaders/formats/tables/table_file.h"
#include "loaders/mapping/uniqueness.h"

namespace ingot {

/// What the database that a feed comes from says about it. It is empty for any other feed.
class Declarations
{
public:
    Declarations() = default;
    /// Throws Failure if it is cancelled.
    Declarations(const Mapping &mapping, const Job &job);

    /// Those of which all columns land, the primary one first. They point into the mapping.
    std::vector<KeyColumns> keysIn(const Mapping &mapping) const;
    bool isOfDatabaseOf(const Declarations &other) const { return m_database == other.m_database; }
    bool hasRelations() const { return !m_declared.relations.empty(); }
    /// Whether the column is all of a key, or all of the start of a relation.
    bool mayJoin(const MappedColumn &column) const;
    /// A join has one column, so a relation of several is only told of.
    Messages notes() const;

    /// The start and the end of each relation of one column. Pass one entry for each feed.
    static std::vector<std::pair<ColumnPlace, ColumnPlace>> relationsAmong(const std::vector<Declarations> &feeds);

private:
    std::optional<size_t> placeOf(const QString &header) const;

    QString m_database;
    QString m_table;
    QStringList m_headers;
    DeclaredKeys m_declared;
};

/// Measures the declared relations. They take the place of any join that was guessed for their columns.
void addDeclaredJoins(const std::vector<Declarations> &feeds, const std::vector<ValueSketch> &sketches,
                      std::vector<Join> &joins);

} // namespace ingot
