#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/formats/trees/tree_events.h"

namespace ingot {

/// Turns the events of one value into a record: an object's members become columns, anything else is `value`, and
/// what is nested is JSON. A wrapper such as `{"$date": 0}` that would fill a column gives that its value.
class RecordAssembler final : public TreeEvents
{
public:
    RecordAssembler(RowWriter &rows, const ReadOptions &options);

    /// For a record that stands in an object under that key, which becomes its first column.
    void setRecordKey(std::string_view recordKey);
    /// Without `raw`, a record that needs its text gets it from its events.
    void finish(qint64 line, std::optional<std::string_view> raw = std::nullopt);
    /// In place of what was assembled so far, lands text that could not be parsed.
    void finishUnparsed(qint64 line, std::string_view raw);
    /// Gives the key its column now, so that a table without records has it too.
    void expectKey(std::string_view name);
    /// Call before finish() for a row that has too few or too many values.
    void markMisfit(Flaw flaw);
    /// Call after the last record. It adds a note if most of the data sits in one nested object.
    void offerFlattening();
    /// Call before a record whose text finish() will not be given.
    void keepOwnText(bool keep) { m_keepsText = keep; }

    void open(Bracket bracket) override;
    void close() override;
    void key(std::string_view name) override;
    void scalar(const Field &value) override;

private:
    void putNested(size_t keys);
    void put(const Field &value);
    void reset();

    RowWriter &m_rows;
    bool m_flatten;
    bool m_raw;
    bool m_interprets;
    bool m_keepsText = false;
    std::string m_path;                ///< The current member's key, after those of the flattened objects around it.
    std::vector<size_t> m_prefixSizes; ///< One per open object whose members are columns.
    bool m_hasMembers = false;
    JsonWriter m_nested;
    std::string m_payload;
    JsonWriter m_whole;
    std::optional<std::string> m_recordKey;
    Flaw m_flaw = Flaw::None;
    std::string m_unwrapped;
    size_t m_lastColumn = 0;
    qint64 m_valuesPut = 0;
    std::vector<qint64> m_nestedKeysByColumn;
};

} // namespace ingot
