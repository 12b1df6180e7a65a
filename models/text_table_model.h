#pragma once

#include "models/list_model.h"

#include <functional>
#include <optional>
#include <vector>

namespace ingot::models {

struct TextCell {
    QString text;
    Tone tone = Tone::Plain; ///< Of the icon, if there is one.
    QString toolTip;
    QString icon;
    std::optional<bool> checked;
    QList<double> shape; ///< For a delegate that draws.
    Tone toneBesideIcon = Tone::Plain;
};

/// A read-only list with columns, whose cells are worded when they are looked at.
class TextTableModel : public ListModel
{
    Q_OBJECT

public:
    using Line = std::vector<TextCell>;

    /// A view needs memory and time for each row, seen or not.
    static constexpr int maxRows = 100'000;

    explicit TextTableModel(std::vector<Heading> headings, int mostRows = maxRows)
        : ListModel(std::move(headings)), m_mostRows(mostRows)
    {
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    void show(qsizetype rows, std::function<Line(int row)> lineAt);
    void show(std::vector<Line> lines);
    void clear() { show({}); }
    /// Call this when the rows are the same but their text has changed.
    void refresh();

signals:
    void toggled(const QModelIndex &index);

private:
    size_t size() const override { return m_rows; }
    QVariant cellData(const QModelIndex &index, int role) const override;
    const TextCell &cellAt(const QModelIndex &index) const;

    int m_mostRows;
    size_t m_rows = 0;
    std::function<Line(int)> m_lineAt;
    mutable std::pair<int, Line> m_lastLine{-1, {}};
};

} // namespace ingot::models
