#include "loaders/formats/trees/document_tables.h"

#include "loaders/formats/trees/json_reader.h"
#include "loaders/formats/trees/table_search.h"
#include "loaders/formats/trees/yaml_reader.h"

namespace ingot {

std::vector<RecordPlace> tablesOfDocument(const Content &content, const ReadOptions &options, const Job &job)
{
    const bool isTree = content.format == Format::Json || content.format == Format::Yaml;
    if (!isTree || options.isLiteral || options.wholeFiles || options.delimiter || options.breaks)
        return {};
    std::vector<RecordPlace> places;
    // What is wrong with a file is for its load to say.
    succeeds([&] {
        const TextContent text = textContentOf(content.bytes, content.name, options.encoding);
        if (content.format == Format::Json && isJsonLines(text, content.name))
            return;
        const auto document = (content.format == Format::Json ? jsonDocument : yamlDocument)(text, content.name, job);
        const ReadOptions unplaced{.headerRows = options.headerRows};
        for (const DocumentTable &table :
             surveyDocument(*document, unplaced, DocumentSurvey::Reach::OtherTables).parts())
            places.push_back({table.place(), table.records});
    });
    job.throwIfCancelled();
    return places;
}

QString titleOfPlace(const QString &path)
{
    return barePath(path);
}

} // namespace ingot
