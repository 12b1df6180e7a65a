#pragma once

#include "loaders/base/job.h"
#include "loaders/base/message.h"
#include "loaders/base/polymorphic.h"
#include "loaders/formats/layout/roles.h"
#include "loaders/plan/read_options.h"
#include "loaders/plan/source_file.h"
#include "loaders/values/record.h"
#include "loaders/values/sql_type.h"

#include <map>
#include <memory>
#include <set>

namespace ingot {

struct Report;

/// Somewhere in a document that could hold its records.
struct RecordPlace {
    QString path;
    qint64 records = 0;
};

/// What a database said when its records were taken.
struct Extraction {
    qint64 sourceCount = 0;
    qint64 epochMilliseconds = 0;
    QString mark; ///< Where the next load that takes only new rows goes on.
};

/// How a source reads, with every guess made.
struct SourceLayout {
    QString format;
    QString encoding;
    Dialect dialect;
    int skipLines = 0; ///< Lines above the header.
    int headerRows = 0;
    std::vector<std::optional<QString>> headers; ///< One per column; absent where the file has none.
    Position firstRecord;
    Messages messages;

    std::vector<std::optional<SqlType>> declaredTypes; ///< Empty for text.
    std::map<size_t, QString> labels;                  ///< What the file says about a column, beside its name.
    bool rawIsJson = false;
    bool recordsNameTheirKeys = false; ///< So a key that a record lacks is not the same as a NULL.
    QString recordPath;
    std::vector<RecordPlace> recordPlaces;
    /// Of a text or a sheet, with every line of it, and so null under a mask or a scope.
    std::shared_ptr<const Report> report;
    size_t partIndex = 0;
    QString partName;      ///< Empty unless there are several.
    qint64 asideLines = 0; ///< Lines below the header that are neither blank nor among its records.
    qint64 linesAfterLastRecord = 0;
    std::vector<AsideLine> asides;
    std::vector<ControlTotal> controlTotals;
    std::string undecodedValue; ///< The bytes of the first value that is not ASCII.

    std::set<size_t> unwrappedColumns; ///< Those in which an object such as `{"$oid": …}` stood for a value.
    std::map<size_t, std::string> shownCurrencies; ///< By column, where the formats of its cells show just one.

    std::optional<Extraction> extraction;

    std::vector<Mask> masks;  ///< One per column, where any rule is on.
    QStringList missingMasks; ///< The masked columns that the file does not have.
    QString maskKeyCheck;

    Mask maskOf(size_t field) const { return field < masks.size() ? masks[field] : Mask::None; }
    bool isText() const { return declaredTypes.empty(); }
};

/// One pass over a source's records, by one thread. Throws Failure.
class RecordReader : public Polymorphic
{
public:
    virtual bool next(Record &record) = 0;
    /// The rows passed so far that are not records.
    virtual qint64 blankRows() const { return 0; }
};

/// What a pass over the whole of a source found wrong.
struct FlawEvidence {
    qint64 unstorableRecords = 0;
    qint64 malformedRecords = 0;
    qint64 enclosedValues = 0; ///< In sound records, which speak for the quote.
    std::string malformedText; ///< The first of them, a line each.
};

/// A source whose format is known. It does not change, so any thread may read it.
class RecordSource : public Polymorphic
{
public:
    virtual const SourceLayout &layout() const = 0;
    /// `from` is the layout's first record, or the position of a record that is not blank.
    virtual std::unique_ptr<RecordReader> read(const Position &from) const = 0;
    /// Rising offsets that would cut about `bytes` into that many pieces, and at which a line starts; none where
    /// reading cannot begin at any line.
    virtual std::vector<qint64> likelyRecordStarts(qint64 /*bytes*/, size_t /*pieces*/) const { return {}; }
    /// Where only the start was looked at for lines that are no records: the same after a look at all. Or else null.
    virtual std::shared_ptr<const RecordSource> withWholeOutline(const Job & /*job*/) const { return nullptr; }

    /// Another reading that may explain the flaws which this one met beyond its sample, or null.
    virtual std::shared_ptr<const RecordSource> alternativeReading(const FlawEvidence & /*evidence*/,
                                                                   const Job & /*job*/) const
    {
        return nullptr;
    }
};

/// Finds the file's format and layout. Text is only sampled, and other formats are read up to `maxRecords`.
/// Throws Failure.
std::shared_ptr<const RecordSource> openSource(const SourceFile &file, const ReadOptions &options, const Job &job,
                                               qint64 maxRecords);

/// The tables of a file or a sheet that holds several, or else none. Reads only the start of one that starts as a
/// single table. Throws Failure.
std::vector<RecordPlace> partsOf(const SourceFile &file, const ReadOptions &options, const Job &job);

} // namespace ingot
