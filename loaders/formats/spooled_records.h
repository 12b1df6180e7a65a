#pragma once

#include "loaders/formats/record_source.h"
#include "loaders/sources/spool.h"

/// How a RowWriter keeps records: each is a head, its values with a tab after each, an entry per value, and any raw
/// text.
namespace ingot::spooled_records {

struct Head {
    qint64 line;
    quint32 valueBytes;
    quint32 entryBytes;
    quint32 rawBytes;
    quint32 flaw;
};

/// The size and the kind of a short value in the column after the last one, or else `longEntryMark`.
using ShortEntry = quint16;
constexpr int kindBits = 3;
constexpr ShortEntry longEntryMark = 0xFFFF;
constexpr size_t longValueBytes = longEntryMark >> kindBits;
static_assert(static_cast<int>(Field::Kind::Bytes) < 1 << kindBits);

struct LongEntry {
    quint32 bytes;
    quint16 column;
    quint16 kind;
};

/// Whole records that lie together in a spool.
struct Block {
    std::shared_ptr<Spool> spool;
    qint64 spoolOffset = 0;
    qint64 bytes = 0;
    qint64 byteOffset = 0; ///< Among all the blocks.
    qint64 lineShift = 0;
    bool startsWithLine = false;
};

/// Each record has at least `leastFields`.
std::shared_ptr<const RecordSource> sourceOf(SourceLayout layout, std::vector<Block> blocks, qint64 blankRows,
                                             size_t leastFields);

} // namespace ingot::spooled_records
