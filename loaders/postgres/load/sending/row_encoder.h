#pragma once

#include "loaders/formats/absent_keys.h"
#include "loaders/mapping/column_fill.h"
#include "loaders/postgres/client/copy_buffer.h"
#include "loaders/values/value_reader.h"

namespace ingot {

/// What a load sent to `_rescued`.
struct RescueTally {
    struct Column {
        qint64 misfits = 0;
        qint64 instants = 0;
        Position first;
        std::string example;
    };

    qint64 records = 0;
    std::map<QString, Column> columns;

    void add(const RescueTally &other);
    Messages messages(LoadMode mode) const;
};

/// A record of a file that `expectsNoRescue` needs one after all.
class UnforeseenRescue : public Failure
{
public:
    using Failure::Failure;
};

/// Encodes one file's records for binary COPY, a field for each fill. Throws Failure for a value that can be
/// neither landed nor rescued.
class RowEncoder
{
public:
    /// Keeps a reference to `file`.
    explicit RowEncoder(const FileFill &file);

    void encode(const Record &record, CopyBuffer &buffer);
    const RescueTally &tally() const { return m_tally; }

private:
    /// A fill that varies by record, or a run of fixed ones.
    struct Step {
        const ColumnFill *fill = nullptr;
        std::string fixedBytes;
        bool checked = false; ///< It needs more than readValue().
    };

    void encodeChecked(const ColumnFill &fill, const Record &record, CopyBuffer &buffer);
    void encodePayload(const ColumnFill &fill, const Record &record, CopyBuffer &buffer);
    void encodeRowNumber(const ColumnFill &fill, qint64 row, CopyBuffer &buffer) const;
    void encodeRescued(const ColumnFill &fill, CopyBuffer &buffer);
    void rescue(const ColumnFill &fill, const Record &record, Fit fit);
    void rescueRecord(const Record &record);
    void addRescued(std::string_view key, std::string_view text);

    const FileFill &m_file;
    bool m_canRescue;
    std::vector<Step> m_steps;
    std::vector<std::string> m_payloadKeys;
    std::optional<AbsentKeys> m_absentKeys;
    std::string m_payload;
    std::string m_rescued;
    RescueTally m_tally;
};

/// The message, led by the record's number, file and line.
Message placedAt(const FileFill &file, const Record &record, Message message);
Failure refusalAt(const FileFill &file, const Record &record, const QString &why);
Failure misfitRefusal(const FileFill &file, const ColumnFill &fill, const Record &record);

} // namespace ingot
