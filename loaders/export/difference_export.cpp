#include "loaders/export/difference_export.h"

#include "loaders/base/tr.h"
#include "loaders/export/row_export.h"
#include "loaders/values/decimal.h"

namespace ingot {
namespace {

std::vector<ExportCell> headerOf(const Comparison &comparison)
{
    std::vector<ExportCell> header{
        {Tr::tr("Difference").toStdString()}, {Tr::tr("Source").toStdString()}, {Tr::tr("Line").toStdString()}};
    for (const Comparison::Column &column : comparison.columns)
        header.push_back({column.name.toStdString()});
    return header;
}

std::vector<ExportCell> cellsOf(const Comparison &comparison, const Comparison::Row &row, size_t side)
{
    const qint64 line = row.lines.at(side);
    std::vector<ExportCell> cells{
        {kindInWords(row.kind).toStdString()},
        {comparison.sides.at(side).toStdString()},
        {line > 0 ? std::optional(std::to_string(line)) : std::nullopt, ExportCell::Kind::Number}};
    for (size_t column = 0; const std::optional<QString> &value : row.values.at(side)) {
        ExportCell &cell = cells.emplace_back(ExportCell{value ? std::optional(value->toStdString()) : std::nullopt});
        // A value that is no number may stand in a column of them.
        if (Decimal number; value && comparison.columns[column].isNumber && parseDecimal(*cell.text, '.', number) &&
                            number.toString() == *cell.text)
            cell.kind = ExportCell::Kind::Number;
        cell.isMarked = row.kind == Comparison::Row::Kind::Changed && row.values[0][column] != row.values[1][column];
        ++column;
    }
    return cells;
}

} // namespace

Comparison saveDifferences(const QString &path, const Job &job,
                           const std::function<Comparison(const DifferenceTaker &)> &compare)
{
    Comparison result;
    saveRows(path, job, [&](const RowWriting &write) {
        bool hasHeader = false;
        result = compare([&](const Comparison &comparison, const Comparison::Row &row) {
            if (!std::exchange(hasHeader, true))
                write(headerOf(comparison));
            for (size_t side = 0; side < row.values.size(); ++side) {
                if (!row.values.at(side).empty())
                    write(cellsOf(comparison, row, side));
            }
        });
        if (!hasHeader)
            write(headerOf(result));
    });
    return result;
}

} // namespace ingot
