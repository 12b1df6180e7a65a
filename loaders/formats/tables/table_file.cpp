#include "loaders/formats/tables/table_file.h"

#include "loaders/formats/parts/part_choice.h"
#include "loaders/values/names.h"

namespace ingot {

bool isOfStatisticsFile(const SourceLayout &layout)
{
    return QStringList{"sas", "xport", "spss", "stata"}.contains(layout.format);
}

bool hasOwnName(const RecordPlace &table, const Content &content)
{
    const QString stem = fileStem(content.name.section(u':', -1).section(u'/', -1));
    return table.path != mainPartName && table.path != fileStem(content.name) && matchKey(table.path) != matchKey(stem);
}

size_t defaultPartOf(const std::vector<RecordPlace> &tables)
{
    return tables.front().path == mainPartName ? 0 : choosePart(tables, {}, {});
}

void readTableFile(const Content &content, const QString &part, RowWriter &rows)
{
    const std::vector<RecordPlace> tables = content.tables->tables(rows.job());
    if (tables.empty())
        throw Failure(Tr::tr("%1 holds no table.").arg(content.name));
    const size_t index = part.isEmpty() ? defaultPartOf(tables) : choosePart(tables, part, content.name);
    rows.layout.partIndex = index;
    if (tables.size() > 1 ? tables[index].path != mainPartName : hasOwnName(tables[index], content))
        rows.layout.partName = tables[index].path;
    if (tables.size() > 1 && part.isEmpty())
        rows.layout.messages.push_back(otherPartsWarning(tables, index));
    content.tables->read(index, rows);
}

} // namespace ingot
