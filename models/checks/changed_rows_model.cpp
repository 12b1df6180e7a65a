#include "models/checks/changed_rows_model.h"

#include "models/paged_model.h"
#include "models/roles.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

std::vector<ListModel::Heading> headingsNamed(const QStringList &names)
{
    std::vector<ListModel::Heading> headings;
    for (const QString &name : names)
        headings.push_back({name});
    return headings;
}

} // namespace

ChangedRowsModel::ChangedRowsModel(const SampleRows &sample) : ListModel(headingsNamed(sample.columns))
{
    for (size_t row = 0; row < sample.rows.size(); ++row) {
        if (sample.kind != SampleRows::Kind::Changed)
            m_lines.push_back({{}, sample.rows[row]});
        else if (row % 2 == 1)
            addPair({Tr::tr("before"), sample.rows[row - 1]}, {Tr::tr("after"), sample.rows[row]});
    }
}

ChangedRowsModel::ChangedRowsModel(const Comparison &comparison)
    : ListModel(headingsNamed(textsOf(comparison.columns, &Comparison::Column::name)))
{
    for (const Comparison::Row &row : comparison.rows) {
        const auto lineOf = [&](size_t side, const QString &caption) {
            return Line{row.lines.at(side) > 0
                            ? caption + QLatin1String(", ") + Tr::tr("line %1").arg(formatCount(row.lines.at(side)))
                            : caption,
                        row.values.at(side)};
        };
        if (row.kind == Comparison::Row::Kind::Changed)
            addPair(lineOf(0, Tr::tr("before")), lineOf(1, Tr::tr("after")));
        else
            m_lines.push_back(lineOf(row.kind == Comparison::Row::Kind::Added ? 1 : 0, kindInWords(row.kind)));
    }
}

void ChangedRowsModel::addPair(Line before, Line after)
{
    before.counterpart = m_lines.size() + 1;
    after.counterpart = m_lines.size();
    m_lines.push_back(std::move(before));
    m_lines.push_back(std::move(after));
}

QVariant ChangedRowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal)
        return ListModel::headerData(section, orientation, role);
    return role == Qt::DisplayRole ? m_lines[static_cast<size_t>(section)].caption : QVariant();
}

QVariant ChangedRowsModel::cellData(const QModelIndex &index, int role) const
{
    const auto row = static_cast<size_t>(index.row());
    const auto column = static_cast<size_t>(index.column());
    const Line &line = m_lines[row];
    const std::optional<QString> &value = line.values.at(column);
    if (role == Qt::DisplayRole)
        return shortened(value.value_or(QString()), 200);
    if (role == Qt::ToolTipRole && value && value->size() > 30)
        return plainToolTip(shortened(*value, 2000));
    if (role == CellStateRole)
        return static_cast<int>(value ? CellState::Value : CellState::Null);
    if (role == ToneRole && line.counterpart && m_lines[*line.counterpart].values.at(column) != value)
        return static_cast<int>(*line.counterpart > row ? Tone::Bad : Tone::Good);
    return {};
}

} // namespace ingot::models
