#include "loaders/formats/trees/document_reader.h"

#include "loaders/base/lists.h"
#include "loaders/formats/trees/grid_reader.h"
#include "loaders/formats/trees/record_finder.h"
#include "loaders/formats/trees/table_search.h"
#include "loaders/plan/options.h"

namespace ingot {
namespace {

/// The table at a place that the user chose, if more is known of it than how it is written.
std::optional<DocumentTable> chosenTable(const DocumentSurvey &survey, const ReadOptions &options)
{
    const QString bare = barePath(*options.recordPath);
    if (bare == *options.recordPath || itemWith(survey.places, &RecordPlace::path, *options.recordPath)) {
        const DocumentTable *table = itemWith(survey.tables, &DocumentTable::place, survey.writtenPath);
        return table && !table->isGrid() ? std::optional(*table) : std::nullopt;
    }
    const std::optional<OutlinedPlace> place = survey.placeAt(normalisedPath(bare, survey.places));
    if (!place)
        return std::nullopt;
    return options.recordPath->endsWith(rowsSuffix) ? rowsAt(*place, ShapeProof::Chosen, options.headerRows)
                                                    : columnsAt(*place, ShapeProof::Chosen);
}

void listPlaces(const DocumentSurvey &survey, const std::optional<DocumentTable> &taken, SourceLayout &layout)
{
    layout.recordPlaces = survey.places;
    const auto add = [&](const DocumentTable &table) {
        if (!itemWith(layout.recordPlaces, &RecordPlace::path, table.place()))
            layout.recordPlaces.push_back({table.place(), table.records});
    };
    for (const DocumentTable &table : survey.tables) {
        if (table.isGrid() && layout.recordPlaces.size() < 2 * maxPlaces)
            add(table);
    }
    if (taken)
        add(*taken);
    std::ranges::stable_sort(layout.recordPlaces, {}, &RecordPlace::path);
}

QStringList readAsWritten(TreeDocument &document, const RecordExtractor::Places &places, RecordAssembler &assembler)
{
    qint64 line = 0;
    const auto began = [&](const RecordExtractor::Start &start) {
        if (start.key)
            assembler.setRecordKey(*start.key);
        line = document.line();
        assembler.keepOwnText(!start.isContainer || !document.markText());
    };
    RecordExtractor extractor(assembler, places, {began, [&] { assembler.finish(line, document.takeMarkedText()); }});
    document.parseAll(extractor);
    return extractor.leftOutside();
}

/// Says what was assumed in reading a grid, and offers the other reading.
std::optional<Message> noteOnGrid(const DocumentTable &table, const DocumentSurvey &survey, const ReadOptions &options)
{
    if (table.shape == DocumentTable::Shape::Columns) {
        if (options.recordPath)
            return std::nullopt;
        return note(Tr::tr("The document holds its table column by column, so each record is put together from those."),
                    {{Tr::tr("Take it as it is written"), Option::Records, survey.writtenPath}});
    }
    if (table.namesPath)
        return std::nullopt;
    if (table.firstRowIsNames)
        return note(Tr::tr("The first array holds the names of the columns."),
                    {{Tr::tr("Land it as a record"), Option::HeaderRows, QStringLiteral("0")}});
    return note(
        Tr::tr("The records are arrays, and nothing shows what their columns are called, so those are numbered."),
        {{Tr::tr("Take the names from the first"), Option::HeaderRows, QStringLiteral("1")}});
}

/// Offers a grid that too little speaks for, such as arrays of different lengths.
std::optional<Message> offerOfGrid(const DocumentSurvey &survey, const QString &path)
{
    const auto isThere = [&](const DocumentTable &table) { return table.isGrid() && shownPath(table.path) == path; };
    const auto found = std::ranges::find_if(survey.tables, isThere);
    if (found != survey.tables.end())
        return note(
            Tr::tr("The records land as they are written, but they could be read as a table of rows and columns."),
            {{Tr::tr("Take %1").arg(found->place()), Option::Records, found->place()}});
    const std::optional<OutlinedPlace> place = survey.placeAt(path);
    const std::optional<DocumentTable> table = place ? columnsAt(*place, ShapeProof::Chosen) : std::nullopt;
    if (!table || table->names.size() < 2 || table->records < 2 || std::ssize(table->names) != place->node->members)
        return std::nullopt;
    const Fix take(Tr::tr("Take them as columns"), Option::Records, table->place());
    if (!table->columnsAreKeyed)
        return warning(Tr::tr("The arrays may be columns, but nothing shows which of their values belong together, so "
                              "they land whole, in one record."),
                       {take});
    const TreeOutline &first = place->node->sample.front();
    if (first.indexKeys < first.members || place->node->numberedKeys == place->node->members)
        return std::nullopt;
    return note(Tr::tr("The objects are keyed by numbers or dates, so they may be columns and not records."), {take});
}

/// The paths that the document's other parts take their values from, if the table is one of its parts.
std::vector<std::string> pathsOfOtherParts(const DocumentSurvey &survey, const QString &place, Messages &messages)
{
    std::vector<DocumentTable> parts = survey.parts();
    if (std::erase_if(parts, [&](const DocumentTable &part) { return part.place() == place; }) == 0)
        return {};
    std::vector<std::string> paths;
    for (const DocumentTable &part : parts) {
        std::ranges::copy(part.columnPaths, std::back_inserter(paths));
        for (const auto &path : {std::optional(part.path), part.namesPath, part.indexPath}) {
            if (path)
                paths.push_back(*path);
        }
    }
    const QString others = textsOf(parts, &DocumentTable::place).join(", ");
    messages.push_back(note(Tr::tr("The document has other tables, which are not part of this one: %1.").arg(others)));
    return paths;
}

} // namespace

void readDocument(TreeDocument &document, const ReadOptions &options, RowWriter &rows)
{
    using enum DocumentSurvey::Reach;
    const DocumentSurvey survey = surveyDocument(document, options, options.recordPath ? OtherTables : FirstTable);
    const std::optional<DocumentTable> table = options.isLiteral    ? std::nullopt
                                               : options.recordPath ? chosenTable(survey, options)
                                               : options.raw        ? std::nullopt
                                                                    : survey.likeliestLaidOutTable();
    SourceLayout &layout = rows.layout;
    layout.recordPath = table ? table->place() : survey.writtenPath;
    listPlaces(survey, table, layout);

    Messages remarks;
    RecordExtractor::Places places{{layout.recordPath == rootPath ? std::string() : layout.recordPath.toStdString()}};
    places.areKeyed = survey.writtenIsKeyed || (table && table->shape == DocumentTable::Shape::Keyed);
    places.entersArrays = !options.isLiteral;
    if (options.recordPath)
        places.readElsewhere = pathsOfOtherParts(survey, layout.recordPath, remarks);

    RecordAssembler assembler(rows, options);
    const bool isGrid = table && table->isGrid();
    const QStringList leftOutside = isGrid ? readGrid(document, *table, places.readElsewhere, assembler, rows.name())
                                           : readAsWritten(document, places, assembler);
    // The survey of a long list ends early.
    if (table)
        itemWith(layout.recordPlaces, &RecordPlace::path, layout.recordPath)->records = rows.records();
    if (!isGrid || !table->path.empty() || !leftOutside.isEmpty())
        describeRecordPlace(leftOutside, options, rows);
    if (const auto remark = isGrid        ? noteOnGrid(*table, survey, options)
                            : options.raw ? std::nullopt
                                          : offerOfGrid(survey, layout.recordPath)) {
        remarks.push_back(*remark);
        // What the user chose is no cause for a warning.
        remarks.back().level = options.recordPath ? Message::Level::Note : remark->level;
    }
    std::ranges::move(remarks, std::back_inserter(layout.messages));
    assembler.offerFlattening();
}

} // namespace ingot
