#pragma once

#include "loaders/base/job.h"
#include "loaders/formats/record_source.h"
#include "loaders/sources/spool.h"

#include <unordered_map>

namespace ingot {

/// Where the reader of a structured format puts its records. They are parsed once, into a spool that scan, preview
/// and load can then read from any record on, and their columns are known from the whole file.
class RowWriter
{
public:
    /// Thrown by endRecord() once a quick look has all that it wants.
    struct Enough : std::exception {
    };

    RowWriter(QString name, const Job &job, qint64 maxRecords);

    /// The column of that key, which is added under `header` if it is new.
    size_t column(std::string_view key, std::optional<std::string_view> header = std::nullopt);
    size_t addColumn(std::optional<QString> header, std::optional<SqlType> declaredType = std::nullopt);
    /// Whether the current record has a value, or an explicit NULL, in that column.
    bool isSet(size_t column) const { return m_setInRecord[column] == m_records + 1; }
    void set(size_t column, std::string_view text, Field::Kind kind);
    /// `raw` is kept for a flawed record, and where the layout says that records are JSON.
    void endRecord(qint64 line, Flaw flaw = Flaw::None, std::string_view raw = {});
    void discardRecord();
    /// For columns that only a discarded record brought.
    void dropColumnsFrom(size_t first);
    /// Starts over, for a reader that has learnt something which changes earlier records.
    void restart();

    qint64 records() const { return m_records; }
    const Job &job() const { return m_job; }
    const QString &name() const { return m_name; }
    enum class Width { OfAllColumns, ToLastValue };
    std::shared_ptr<const RecordSource> finish(Width width = Width::OfAllColumns);
    qint64 bytes() const { return m_spool->size(); }

    SourceLayout layout;
    qint64 blankRows = 0;

private:
    QString m_name;
    const Job &m_job;
    qint64 m_maxRecords;
    std::shared_ptr<Spool> m_spool = std::make_shared<Spool>();
    std::unordered_map<std::string, size_t> m_columnByKey;
    std::vector<std::string> m_keys;
    std::vector<qint64> m_setInRecord;
    size_t m_likelyNext = 0;
    qint64 m_records = 0;
    std::string m_entries;
    std::string m_values;
};

Failure recordTooLarge(const QString &name);

} // namespace ingot
