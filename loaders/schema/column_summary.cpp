#include "loaders/schema/column_summary.h"

#include "loaders/message.h"
#include "loaders/tr.h"

#include <QJsonArray>
#include <QLocale>

namespace ingot {

QString ColumnSummary::distinctText() const
{
    return isEstimate ? Tr::tr("about %1").arg(formatCount(distinct)) : formatCount(distinct);
}

QString ColumnSummary::emptyText() const
{
    return empty == 0 ? formatCount(0) : QStringLiteral("%1 (%2)").arg(formatCount(empty), formatShare(empty, rows));
}

QStringList ColumnSummary::sentences() const
{
    QStringList all = remarks;
    QStringList shapes;
    for (const Share &pattern : patterns)
        shapes += QStringLiteral("%1 (%2)").arg(pattern.label, formatShare(pattern.count, rows - empty));
    if (!shapes.isEmpty())
        all += Tr::tr("Patterns: %1").arg(shapes.join(QLatin1String(", ")));
    if (!isEstimate && distinct == rows && rows > 1)
        all += Tr::tr("Every value is different.");
    if (empty == rows)
        all += Tr::tr("It has no values.");
    return all;
}

void ColumnSummary::withholdValues()
{
    *this = {name, type, rows, empty, padded, distinct, isEstimate};
}

QJsonObject toJson(const ColumnSummary &summary)
{
    const auto shares = [](const std::vector<Share> &list, const char *key) {
        QJsonArray entries;
        for (const Share &share : list)
            entries += QJsonObject{{key, share.label}, {"count", share.count}};
        return entries;
    };
    const auto textOrNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    return {{"nulls", summary.empty},
            {"padded", summary.padded},
            {"distinct", summary.distinct},
            {"distinct_is_estimate", summary.isEstimate},
            {"min", textOrNull(summary.min)},
            {"max", textOrNull(summary.max)},
            {"top", shares(summary.topValues, "value")},
            {"patterns", shares(summary.patterns, "pattern")},
            {"histogram", shares(summary.histogram, "from")},
            {"remarks", QJsonArray::fromStringList(summary.remarks)}};
}

QString formatShare(qint64 part, qint64 whole)
{
    const double percent = 100.0 * static_cast<double>(part) / static_cast<double>(std::max<qint64>(whole, 1));
    const bool isEdge = part == 0 || part == whole;
    const double shown = isEdge ? percent : std::clamp(percent, 0.1, 99.9);
    return (!isEdge && percent < 0.05 ? Tr::tr("<%1%") : Tr::tr("%1%"))
        .arg(QLocale().toString(shown, 'f', isEdge ? 0 : 1));
}

} // namespace ingot
