#pragma once

#include "loaders/formats/workbooks/sheet_recording.h"

#include <deque>

namespace ingot {

struct RecordedSheet {
    const SheetRecording *recording = nullptr;
    SheetRecording::Sheet sheet;
    bool isListed = true; ///< Otherwise it is read only when it is asked for by its name.
};

/// What one pass over a workbook that is a text has found.
struct RecordedBook {
    std::deque<SheetRecording> recordings;
    std::vector<RecordedSheet> sheets;
    Messages messages;
    bool hasInvalidBytes = false;
};

/// Reads a text in UTF-8, from an offset to its end. Throws Failure.
using RecordBook = void (*)(const ByteSource &text, qint64 start, const QString &name, RecordedBook &book,
                            const Job &job);

/// A workbook that is one text in the encoding that it declares. It is parsed once, on first need.
std::unique_ptr<Workbook> markupWorkbook(const Content &content, RecordBook record);

/// Throws Failure if there can be no sheet after that many.
void checkSheetCount(size_t sheets, const QString &name);

} // namespace ingot
