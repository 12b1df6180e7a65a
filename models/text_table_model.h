#pragma once

#include "models/roles.h"

#include <QAbstractTableModel>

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
};

/// A read-only list with columns, whose cells are worded when they are looked at.
class TextTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Heading {
        QString title;
        bool isNumber = false;
    };
    using Line = std::vector<TextCell>;

    /// A view needs memory and time for each row, seen or not.
    static constexpr int maxRows = 100'000;

    explicit TextTableModel(std::vector<Heading> headings) : m_headings(std::move(headings)) {}

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    void show(qsizetype rows, std::function<Line(int row)> lineAt);
    void show(std::vector<Line> lines);
    void clear() { show({}); }
    /// For when the same rows would be worded otherwise.
    void refresh();
    void setTitle(int column, const QString &title);

signals:
    void toggled(const QModelIndex &index);

private:
    const TextCell &cellAt(const QModelIndex &index) const;

    std::vector<Heading> m_headings;
    int m_rows = 0;
    std::function<Line(int)> m_lineAt;
    mutable std::pair<int, Line> m_lastLine{-1, {}};
};

} // namespace ingot::models
