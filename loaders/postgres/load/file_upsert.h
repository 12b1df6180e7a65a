#pragma once

#include "loaders/postgres/load/load_context.h"
#include "loaders/postgres/load/sending/staged_file.h"

namespace ingot {

// For the progress bar: staging a record, comparing it, and writing it.
constexpr qint64 stepsPerRecord = 3;

/// Whether many of the first records share their keys, as in a log of changes.
bool repeatsKeysEarly(const FileFill &file);

/// One file's upsert. `s` is the staged file, `t` the table, and `d` the staged records that differ from it. It needs
/// the temporary tables `ingot_delta` and `ingot_repeats`. Throws Failure.
class FileUpsert
{
public:
    /// `table` is the load's target, or a stand-in for it.
    FileUpsert(const LoadContext &load, const FileFill &file, QString table);

    /// The first step. Stages the file, and finds the records that differ from the table.
    void compare(StagedFile &staged);
    const FileOutcome &outcome() const { return m_outcome; }
    void addSamplesTo(LoadOutcome &outcome) const;
    /// Copies the rows that will be corrected to the table of kept rows.
    Later<Rows> keepOldRows() const;
    void write(bool readsBack);
    void rememberKeys() const;

private:
    /// Of the records whose key comes again later in the file.
    struct Repeats {
        qint64 overruled = 0; ///< Those whose values are not the last record's.
        qint64 removed = 0;   ///< Those that were taken out of the differences.
    };

    bool exchangesDigests() const;
    Encoded hold(StagedFile &staged) const;
    qint64 findDifferences(const QString &records) const;
    Later<Rows> findLastRecords(const QString &grouping, const QString &condition) const;
    qint64 countOverruled() const;
    Repeats settleRepeats(qint64 differences) const;
    Later<Rows> update() const;
    Later<Rows> insert() const;
    Later<Rows> countWritten() const;

    Rows sql(const QString &statement) const { return m_load.connection.run(statement); }
    Later<Rows> askRowByRow(const QString &statement) const;
    bool isSmall() const;
    bool knowsPlaces() const;
    QString keyOf(const QString &alias) const;
    QString matchesTable(const QString &alias) const;
    QString isRowToCorrect() const;
    QString corrected(const ColumnFill &fill, const QString &alias) const;
    QString correctedRescues(const QString &alias) const;
    std::map<QString, QString> erasures(const QString &alias) const;
    bool isCompared(const ColumnFill &fill) const;
    QString changesAnyOf(const QStringList &names) const;

    const LoadContext &m_load;
    const FileFill &m_fill;
    QString m_table;
    const ColumnFill *m_rescued;
    std::vector<const ColumnFill *> m_key;
    FileOutcome m_outcome;
};

} // namespace ingot
