#include "loaders/reports/diagram.h"

#include <map>
#include <ranges>
#include <set>

namespace ingot {

namespace {

constexpr double boxWidth = 224;
constexpr double boxHeight = 46;
constexpr double rowStep = 62;
constexpr double border = 20;
constexpr int longestLabel = 44;
constexpr double labelLineHeight = 14;

/// XML has no way to write most control characters, so they become spaces.
QString xmlText(QString text)
{
    std::ranges::replace_if(
        text, [](QChar character) { return character < u' ' || character.isNonCharacter(); }, u' ');
    return text.toHtmlEscaped();
}

QString svgText(QPointF place, const QString &text, int longest, const QString &style)
{
    const QString shown = text.size() <= longest ? text : text.left(longest / 2) + u'…' + text.right((longest - 1) / 2);
    return QStringLiteral("<text x=\"%1\" y=\"%2\" %3>%4</text>\n")
        .arg(QString::number(place.x()), QString::number(place.y()), style, xmlText(shown));
}

QString svgEdge(QPointF from, QPointF to, const QString &colour)
{
    const double bend = std::max(40.0, (to.x() - from.x()) / 2);
    return QStringLiteral("<path d=\"M%1 %2C%3 %2 %4 %6 %5 %6\" fill=\"none\" stroke=\"%7\" "
                          "stroke-width=\"1.4\"/><path d=\"M%5 %6m0 -4l7 4l-7 4z\" fill=\"%7\"/>\n")
        .arg(from.x())
        .arg(from.y())
        .arg(from.x() + bend)
        .arg(to.x() - bend)
        .arg(to.x() - 7)
        .arg(to.y())
        .arg(colour);
}

QStringList labelLinesOf(const Diagram::Edge &edge)
{
    constexpr qsizetype mostLines = 3;
    const QStringList lines = edge.label.split(u'\n', Qt::SkipEmptyParts);
    return lines.size() <= mostLines ? lines : lines.first(mostLines - 1) << QStringLiteral("…");
}

QSizeF labelSizeOf(const Diagram::Edge &edge)
{
    const QStringList lines = labelLinesOf(edge);
    if (lines.isEmpty())
        return {0, 0};
    const qsizetype letters = std::min<qsizetype>(std::ranges::max(lines, {}, &QString::size).size(), longestLabel);
    return {static_cast<double>(letters) * 5.8 + 10, static_cast<double>(lines.size()) * labelLineHeight + 4};
}

/// On the arrow, as near to its middle as the boxes and the other labels allow.
QRectF labelPlace(QSizeF size, QPointF from, QPointF to, const std::vector<QRectF> &taken)
{
    const auto at = [&](double share) {
        const double rise = share * share * (3 - 2 * share);
        const double run = 1.5 * share * (1 - share) + share * share * share;
        QRectF place({}, size);
        place.moveCenter({from.x() + (to.x() - from.x()) * run, from.y() + (to.y() - from.y()) * rise});
        return place;
    };
    for (const double share : {0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2}) {
        if (std::ranges::none_of(taken, [&](const QRectF &other) { return other.intersects(at(share)); }))
            return at(share);
    }
    return at(0.5);
}

/// The left edge of each column that has boxes. The gap after it holds the labels of the arrows that leave it.
std::map<int, double> columnStartsOf(const Diagram &diagram)
{
    std::map<int, double> gaps;
    for (const Diagram::Node &node : diagram.nodes)
        gaps[node.column] = 40;
    for (const Diagram::Edge &edge : diagram.edges) {
        double &gap = gaps[diagram.nodes[edge.from].column];
        gap = std::max(gap, edge.label.isEmpty() ? 0 : std::round(labelSizeOf(edge).width()) + 50);
    }
    double left = border;
    for (double &gap : gaps | std::views::values)
        left += boxWidth + std::exchange(gap, left);
    return gaps;
}

QString mermaidText(const QString &text)
{
    QString safe;
    for (const QChar character : text) {
        const bool isPlain =
            character.isLetterOrNumber() || character.unicode() > 127 || QLatin1String(" ._-,/").contains(character);
        safe += isPlain ? QString(character) : QStringLiteral("#%1;").arg(static_cast<int>(character.unicode()));
    }
    return safe;
}

} // namespace

std::vector<QRectF> layOut(const Diagram &diagram)
{
    const bool hasLabels =
        std::ranges::any_of(diagram.edges, [](const Diagram::Edge &edge) { return !edge.label.isEmpty(); });
    std::map<int, std::vector<size_t>> columns;
    for (size_t node = 0; node < diagram.nodes.size(); ++node)
        columns[diagram.nodes[node].column].push_back(node);
    std::vector<std::vector<size_t>> neighbours(diagram.nodes.size());
    for (const Diagram::Edge &edge : diagram.edges) {
        neighbours[edge.from].push_back(edge.to);
        neighbours[edge.to].push_back(edge.from);
    }

    // The fullest column keeps its order. Outwards from it, each box goes as near to its neighbours as it can.
    std::vector<int> order;
    std::ranges::copy(columns | std::views::keys, std::back_inserter(order));
    const auto fullest = std::ranges::max_element(order, {}, [&](int column) { return columns[column].size(); });
    std::ranges::stable_sort(order, {},
                             [start = order.empty() ? 0 : *fullest](int column) { return std::abs(column - start); });
    std::vector<QRectF> places(diagram.nodes.size());
    const double top = border + (diagram.columnTitles.isEmpty() ? 0 : 24);
    const std::map<int, double> starts = columnStartsOf(diagram);
    // Labels need arrows that seldom cross, so a second round sorts the fullest column by its neighbours too.
    const std::vector<std::vector<int>> rounds(hasLabels ? 2 : 1, order);
    for (const int column : rounds | std::views::join) {
        std::multimap<double, size_t> wanted;
        for (const size_t node : columns[column]) {
            double sum = 0;
            int placed = 0;
            for (const size_t other : neighbours[node]) {
                sum += places[other].top();
                placed += places[other].isNull() ? 0 : 1;
            }
            wanted.emplace(placed > 0 ? sum / placed : top, node);
        }
        double free = top;
        for (const auto &[y, node] : wanted) {
            places[node] = {starts.at(column), std::round(column == order.front() ? free : std::max(y, free)), boxWidth,
                            boxHeight};
            free = places[node].top() + rowStep;
        }
    }
    return places;
}

QString diagramSvg(const Diagram &diagram, const DiagramColours &colours)
{
    const std::vector<QRectF> places = layOut(diagram);
    const QString small = QStringLiteral("font-size=\"11\" fill=\"%1\"").arg(colours.muted);
    QString body;
    QString labels;
    std::vector<QRectF> taken = places;
    for (const Diagram::Edge &edge : diagram.edges) {
        const QPointF from(places[edge.from].right(), places[edge.from].center().y());
        const QPointF to(places[edge.to].left(), places[edge.to].center().y());
        body += svgEdge(from, to, colours.line);
        if (edge.label.isEmpty())
            continue;
        const QRectF place = taken.emplace_back(labelPlace(labelSizeOf(edge), from, to, taken));
        labels += QStringLiteral("<rect x=\"%1\" y=\"%2\" width=\"%3\" height=\"%4\" rx=\"9\" fill=\"%5\"/>")
                      .arg(place.x())
                      .arg(place.y())
                      .arg(place.width())
                      .arg(place.height())
                      .arg(colours.background);
        for (QPointF base(place.center().x(), place.top() - 1); const QString &line : labelLinesOf(edge))
            labels +=
                svgText(base += QPointF(0, labelLineHeight), line, longestLabel, small + " text-anchor=\"middle\"");
    }
    QRectF bounds(0, 0, 1, 1);
    std::set<int> titled;
    for (size_t index = 0; index < places.size(); ++index) {
        const Diagram::Node &node = diagram.nodes[index];
        const QRectF &box = places[index];
        bounds |= box;
        if (node.column < diagram.columnTitles.size() && titled.insert(node.column).second)
            body += svgText({box.left() + 2, border + 10}, diagram.columnTitles[node.column], 36, small);
        body += QStringLiteral("<g><title>%7</title><rect x=\"%1\" y=\"%2\" width=\"%3\" height=\"%4\" rx=\"7\" "
                               "fill=\"%5\" stroke=\"%6\" stroke-opacity=\"0.5\"/>")
                    .arg(box.x())
                    .arg(box.y())
                    .arg(box.width())
                    .arg(box.height())
                    .arg(node.isMain ? colours.mainBox : colours.box, colours.line, xmlText(node.title)) +
                svgText(box.topLeft() + QPointF(11, node.subtitle.isEmpty() ? 27 : 20), node.title, 28,
                        QStringLiteral("font-size=\"12\" fill=\"%1\"").arg(colours.text)) +
                svgText(box.topLeft() + QPointF(11, 36), node.subtitle, 34, small) + "</g>\n";
    }
    return QStringLiteral("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1\" height=\"%2\" viewBox=\"0 0 %1 %2\" "
                          "font-family=\"Inter\" style=\"font-family: Inter, sans-serif\">\n"
                          "<rect width=\"%1\" height=\"%2\" fill=\"%3\"/>\n%4</svg>\n")
        .arg(QString::number(bounds.right() + border), QString::number(bounds.bottom() + border), colours.background,
             body + labels);
}

QString diagramMermaid(const Diagram &diagram)
{
    QString text = QStringLiteral("flowchart LR\n");
    for (size_t index = 0; index < diagram.nodes.size(); ++index) {
        const Diagram::Node &node = diagram.nodes[index];
        const QString subtitle = node.subtitle.isEmpty() ? QString() : "<br>" + mermaidText(node.subtitle);
        text += QStringLiteral("    n%1[\"%2%3\"]\n").arg(QString::number(index), mermaidText(node.title), subtitle);
    }
    for (const Diagram::Edge &edge : diagram.edges) {
        const QString label = edge.label.isEmpty()
                                  ? QString()
                                  : QStringLiteral("|\"%1\"|").arg(mermaidText(edge.label.split(u'\n').join("; ")));
        text += QStringLiteral("    n%1 -->%2 n%3\n").arg(QString::number(edge.from), label, QString::number(edge.to));
    }
    return text;
}

} // namespace ingot
