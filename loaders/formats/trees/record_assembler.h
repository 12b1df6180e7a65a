#pragma once

#include "loaders/formats/row_writer.h"
#include "loaders/formats/trees/tree_events.h"

namespace ingot {

/// Turns the events of one value into a record: an object's members become columns, anything else is `value`, and
/// what is nested is JSON.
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
    bool isInsideValue() const { return !m_prefixSizes.empty() || m_nested.depth() > 0; }
    /// Call before a record whose text finish() will not be given.
    void keepOwnText(bool keep) { m_keepsText = keep; }

    void open(Bracket bracket) override;
    void close() override;
    void key(std::string_view name) override;
    void scalar(const Field &value) override;

private:
    void put(const Field &value);
    void reset();

    RowWriter &m_rows;
    bool m_flatten;
    bool m_raw;
    bool m_keepsText = false;
    std::string m_path;                ///< The current member's key, after those of the flattened objects around it.
    std::vector<size_t> m_prefixSizes; ///< One per open object whose members are columns.
    bool m_hasMembers = false;
    JsonWriter m_nested;
    std::string m_payload;
    JsonWriter m_whole;
    std::optional<std::string> m_recordKey;
    Flaw m_flaw = Flaw::None;
};

} // namespace ingot
