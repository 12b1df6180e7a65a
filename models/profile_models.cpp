#include "models/profile_models.h"

#include "models/paged_model.h"
#include "models/tr.h"

namespace ingot::models {

ProfileModels::ProfileModels()
    : overview({{Tr::tr("Column")},
                {Tr::tr("Type")},
                {Tr::tr("Distribution")},
                {Tr::tr("Empty"), true},
                {Tr::tr("Distinct"), true},
                {Tr::tr("Min")},
                {Tr::tr("Max")}}),
      details({{}, {Tr::tr("Rows"), true}, {Tr::tr("Share"), true}, {}})
{
}

void ProfileModels::show(std::vector<ColumnSummary> columns)
{
    overview.clear();
    details.clear();
    m_columns = std::move(columns);
    overview.show(std::ssize(m_columns), [this](int row) -> TextTableModel::Line {
        const ColumnSummary &column = m_columns[static_cast<size_t>(row)];
        return {{column.name, column.remarks.isEmpty() ? Tone::Muted : Tone::Warning, column.remarks.join(u'\n'),
                 column.remarks.isEmpty() ? "text-left" : "exclamation-triangle-fill"},
                {column.type.name, Tone::Muted},
                {.shape = relativeSizes(column.distribution())},
                {column.emptyText(), column.empty > 0 ? Tone::Plain : Tone::Muted},
                {column.distinctText()},
                {shortened(column.min, 26)},
                {shortened(column.max, 26)}};
    });
}

const ColumnSummary &ProfileModels::choose(int row)
{
    m_chosen = static_cast<size_t>(row);
    const ColumnSummary &column = m_columns[m_chosen];
    const QList<double> widths = relativeSizes(column.distribution());
    std::vector<TextTableModel::Line> lines;
    for (const Share &share : column.distribution()) {
        const bool isBound = column.isEstimate && !column.showsHistogram();
        const bool isPadded = share.label != share.label.trimmed();
        lines.push_back({{isPadded ? quotedValue(share.label) : shortened(share.label, 30), Tone::Plain, share.label},
                         {(isBound ? QStringLiteral("≥ ") : QString()) + formatCount(share.count)},
                         {formatShare(share.count, column.rows), Tone::Muted},
                         {.shape = {widths[std::ssize(lines)]}}});
    }
    details.setTitle(0, column.showsHistogram() ? Tr::tr("From") : Tr::tr("Commonest values"));
    details.show(std::move(lines));
    return column;
}

ValueRange ProfileModels::rangeAt(int line) const
{
    const ColumnSummary &column = m_columns.at(m_chosen);
    const std::vector<Share> &shares = column.distribution();
    const auto place = static_cast<size_t>(line);
    if (!column.showsHistogram())
        return {column.name, shares.at(place).label};
    return {column.name, std::nullopt, place == 0 ? QString() : shares.at(place).label,
            place + 1 < shares.size() ? shares[place + 1].label : QString()};
}

} // namespace ingot::models
