#include "loaders/formats/record_source.h"

#include "loaders/base/current_job.h"
#include "loaders/formats/databases/source_database.h"
#include "loaders/formats/layout/fill_down.h"
#include "loaders/formats/layout/report.h"
#include "loaders/formats/parts/archive_members.h"
#include "loaders/formats/parts/part_choice.h"
#include "loaders/formats/parts/report_cache.h"
#include "loaders/formats/recognition.h"
#include "loaders/formats/tables/avro_reader.h"
#include "loaders/formats/tables/parquet_reader.h"
#include "loaders/formats/tables/table_file.h"
#include "loaders/formats/tables/whole_file.h"
#include "loaders/formats/text/text_source.h"
#include "loaders/formats/trees/document_tables.h"
#include "loaders/formats/trees/json_reader.h"
#include "loaders/formats/trees/xml_reader.h"
#include "loaders/formats/trees/yaml_reader.h"
#include "loaders/formats/unread_formats.h"
#include "loaders/formats/workbooks/sheet_grid.h"
#include "loaders/plan/address.h"
#include "loaders/sources/archive.h"
#include "loaders/sources/fetched_files.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

void readRecords(const Content &content, const SourceFile &file, const ReadOptions &options, RowWriter &rows)
{
    switch (content.format) {
    case Format::Json:
        return readJson(content, options, rows);
    case Format::Xml:
        return readXml(content, options, rows);
    case Format::Yaml:
        return readYaml(content, options, rows);
    case Format::Parquet:
    case Format::Arrow:
        return readParquet(content, rows);
    case Format::Avro:
        return readAvro(content, rows);
    case Format::Tables:
        rows.layout.encoding = options.encoding.value_or(QString());
        return readTableFile(content, file.part, rows);
    default:
        // An archive that did not unfold says here why.
        if (file.member.isEmpty())
            membersThroughLayers(file.path);
        throw Failure(
            file.member.isEmpty()
                ? Tr::tr("%1 is an archive with no data files in it.").arg(content.name)
                : Tr::tr("%1 is an archive inside an archive. Unpack the outer one first.").arg(content.name));
    }
}

/// Null for a format whose records are not laid out in lines.
Report::Pointer reportOf(const Content &content, const SourceFile &file, const ReadOptions &options, const Job &job,
                         qint64 maxRecords)
{
    const bool isMarkup =
        content.format == Format::Json || content.format == Format::Xml || content.format == Format::Yaml;
    const bool isTakenAsText = options.delimiter || options.breaks;
    if ((isMarkup || content.format == Format::Text) && !isTakenAsText && !options.recordPath && !options.raw &&
        !options.isLiteral)
        refuseUnreadFormat(content);
    Report report{.name = content.isWorkbook()
                              ? SourceFile{.path = file.path, .member = file.member, .sheet = file.sheet}.name()
                              : content.name,
                  .options = options};
    report.grid.mayHoldOtherTables = !options.choosesTable() || (!file.part.isEmpty() && !options.headerLine);
    if (content.isWorkbook())
        return readSheet(std::move(report), content, file.sheet, job, maxRecords);
    return content.format == Format::Text || (isMarkup && isTakenAsText)
               ? readText(std::move(report), content.bytes, job)
               : nullptr;
}

std::vector<RecordPlace> titled(std::vector<RecordPlace> places)
{
    for (RecordPlace &place : places)
        place.path = titleOfPlace(place.path);
    return places;
}

/// Where a document has that part. It is sought by its name also where it is the only one left.
std::optional<QString> placeOfPart(const Content &content, const QString &part, const ReadOptions &options,
                                   const Job &job)
{
    const std::vector<RecordPlace> places = tablesOfDocument(content, options, job);
    if (part.toInt() == 1 && places.empty())
        return std::nullopt;
    const bool isKnown =
        part.toInt() > 0 || std::ranges::count(titled(places), matchKey(part),
                                               [](const RecordPlace &place) { return matchKey(place.path); }) > 0;
    return isKnown ? places.at(choosePart(titled(places), part, content.name)).path : part;
}

std::shared_ptr<const RecordSource> recordsOf(const SourceFile &file, const ReadOptions &options, const Job &job,
                                              qint64 maxRecords)
{
    if (placeOf(file.path) == Place::Database)
        return openDatabase(file, options, job, maxRecords);
    const JobScope jobScope(job);
    const FetchScope fetchScope(options);
    if (Report::Pointer known = recalledReport(file, options))
        return partSource(std::move(known), file.part);
    RowWriter rows(file.name(), job, maxRecords);
    try {
        if (options.wholeFiles) {
            readWholeFileAsRow(file, rows);
            return rows.finish();
        }
        const Content content = contentOf(file, options);
        // A part may stand anywhere in its sheet.
        if (Report::Pointer report =
                reportOf(content, file, options, job,
                         file.part.isEmpty() && !options.headerLine ? maxRecords : std::numeric_limits<qint64>::max()))
            return partSource(std::move(report), file.part);
        // Masks and scopes need the fields, also of records that land whole.
        ReadOptions split = options;
        split.raw = options.raw && !options.privacy.isOn();
        if (!file.part.isEmpty() && !options.recordPath && !content.tables)
            split.recordPath = placeOfPart(content, file.part, options, job);
        readRecords(content, file, split, rows);
    } catch (const RowWriter::Enough &) {
        // A quick look ends here.
    }
    return rows.finish();
}

} // namespace

std::shared_ptr<const RecordSource> openSource(const SourceFile &file, const ReadOptions &options, const Job &job,
                                               qint64 maxRecords)
{
    return filledDown(recordsOf(file, options, job, maxRecords), options.filledDown, file.name(), job);
}

std::vector<RecordPlace> partsOf(const SourceFile &file, const ReadOptions &options, const Job &job)
{
    constexpr qint64 sampledSheetRows = 2000;
    const JobScope jobScope(job);
    const FetchScope fetchScope(options);
    const FileStamp stamp = stampOf(file.path);
    const Content content = contentOf(file, options);
    if (content.tables) {
        std::vector<RecordPlace> tables = content.tables->tables(job);
        // A table that has a name of its own keeps it, however many others a later delivery brings.
        return tables.size() > 1 || (!tables.empty() && hasOwnName(tables.front(), content))
                   ? tables
                   : std::vector<RecordPlace>();
    }
    Report::Pointer report = reportOf(content, file, options, job, sampledSheetRows);
    if (!report)
        return titled(tablesOfDocument(content, options, job));
    if (report->isCutShort && report->outline.parts.size() > 1)
        report = reportOf(content, file, options, job, std::numeric_limits<qint64>::max());
    // What unpacks a text holds all of it, which is too much to keep for a file that may never be loaded.
    if (content.isWorkbook() || !content.plainPath.isEmpty())
        rememberReport(file, stamp, report);
    return report->outline.parts.size() > 1 ? report->places() : std::vector<RecordPlace>();
}

} // namespace ingot
