#include "ui/widgets/grid_painters.h"

#include "ui/theme.h"

#include <QPainter>

namespace ingot::ui {
namespace {

using models::CellState;

constexpr int cellPadding = 8;

QFont smallFont(QFont font)
{
    font.setPixelSize(11);
    return font;
}

QFont boldFont(QFont font)
{
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    return font;
}

void paintText(QPainter *painter, QRect area, QString text, Qt::Alignment alignment, const QColor &colour)
{
    text.truncate(300);
    qsizetype lead = 0;
    qsizetype end = text.size();
    while (lead < end && text[lead].isSpace())
        ++lead;
    while (end > lead && text[end - 1].isSpace())
        --end;
    for (qsizetype place = 0; place < text.size(); ++place) {
        const bool isPadding = place < lead || place >= end;
        if (const QChar mark = visibleMarkFor(text[place]); !mark.isNull() && (isPadding || text[place] != u' '))
            text[place] = mark;
    }
    const QFontMetrics metrics = painter->fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, area.width());
    if (alignment.testFlag(Qt::AlignRight))
        area.setLeft(area.right() - metrics.horizontalAdvance(shown));
    const auto markPadding = [&](qsizetype from, qsizetype to) {
        const int left = metrics.horizontalAdvance(shown.left(from));
        painter->fillRect(area.left() + left, area.top() + 4, metrics.horizontalAdvance(shown.left(to)) - left,
                          area.height() - 8, washOf(theme().warning, 70));
    };
    if (lead > 0)
        markPadding(0, lead);
    if (end < shown.size())
        markPadding(end, shown.size());
    painter->setPen(colour);
    painter->drawText(area, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, shown);
}

} // namespace

QChar visibleMarkFor(QChar character)
{
    switch (character.unicode()) {
    case u' ':
        return u'·';
    case u'\t':
        return u'→';
    case u'\n':
        return u'↵';
    case u'\r':
        return u'←';
    default:
        if (character.isSpace())
            return u'°';
        return character.category() == QChar::Other_Control || character.category() == QChar::Other_Format ? QChar(u'¤')
                                                                                                           : QChar();
    }
}

void ValueDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto state = static_cast<CellState>(index.data(models::CellStateRole).toInt());
    const auto alignment = static_cast<Qt::Alignment>(index.data(Qt::TextAlignmentRole).toInt());
    const QString text = index.data().toString();
    const QRect area = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme().accentWash);
    else if (index.model()->headerData(index.row(), Qt::Vertical, models::ToneRole).isValid())
        painter->fillRect(option.rect, washOf(theme().bad, 16));
    if (const QVariant tone = index.data(models::ToneRole); tone.isValid())
        painter->fillRect(option.rect, washOf(theme().colourOf(static_cast<models::Tone>(tone.toInt())), 48));
    if (state == CellState::Misfit)
        painter->fillRect(option.rect, washOf(theme().bad));
    QFont font = dataFont();
    font.setItalic(state == CellState::Null);
    painter->setFont(font);
    if (state == CellState::Null || (state == CellState::Value && text.isEmpty())) {
        painter->setPen(state == CellState::Null ? theme().faint : theme().info);
        painter->drawText(area, static_cast<int>(alignment),
                          state == CellState::Null ? QStringLiteral("NULL") : QStringLiteral("\"\""));
    } else {
        paintText(painter, area, text, alignment,
                  state == CellState::Misfit     ? theme().bad
                  : state == CellState::Excluded ? theme().faint
                                                 : theme().text);
    }
    painter->restore();
}

QSize ValueDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const
{
    static const QFontMetrics metrics(dataFont());
    return {metrics.horizontalAdvance(index.data().toString().left(44)) + 2 * cellPadding + 10, 24};
}

GridHeader::GridHeader(Qt::Orientation orientation) : QHeaderView(orientation)
{
    setSectionsClickable(true);
    setResizeContentsPrecision(60);
    if (orientation == Qt::Vertical) {
        setMinimumSectionSize(24);
        setDefaultSectionSize(24);
        setSectionResizeMode(QHeaderView::Fixed);
    } else {
        setFixedHeight(height);
    }
}

void GridHeader::paintSection(QPainter *painter, const QRect &area, int section) const
{
    painter->save();
    if (orientation() == Qt::Horizontal) {
        paintColumnHeading(painter, area, section);
    } else {
        painter->setFont(smallFont(dataFont()));
        painter->setPen(value(section, models::ToneRole).isValid() ? theme().bad : theme().faint);
        painter->drawText(area.adjusted(0, 0, -cellPadding, 0), Qt::AlignRight | Qt::AlignVCenter,
                          value(section, Qt::DisplayRole).toString());
    }
    painter->restore();
}

void GridHeader::paintColumnHeading(QPainter *painter, const QRect &area, int section) const
{
    const QRect inner = area.adjusted(cellPadding, 0, -cellPadding, 0);
    const auto write = [&](int role, const QFont &font, const QColor &colour, int top) {
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(
            inner.adjusted(0, top, 0, 0),
            value(section, Qt::TextAlignmentRole).toInt() | Qt::AlignTop | Qt::TextSingleLine,
            QFontMetrics(font).elidedText(value(section, role).toString(), Qt::ElideRight, inner.width()));
    };
    write(Qt::DisplayRole, boldFont(font()), theme().text, 5);
    write(models::TypeRole, smallFont(font()), theme().muted, 22);
    painter->fillRect(area.left(), area.bottom(), area.width(), 1, theme().border);
    painter->fillRect(area.right(), area.top(), 1, area.height(), theme().grid);

    const auto shares = value(section, models::QualityRole).value<QList<double>>();
    if (shares.size() != 3)
        return;
    // However few they are, empty and unfitting values keep a visible part of the bar.
    const auto widthOf = [&](double share) { return share > 0 ? std::max(4, qRound(share * inner.width())) : 0; };
    const int bad = widthOf(shares[2]);
    const int empty = std::min(widthOf(shares[1]), inner.width() - bad);
    const int top = area.bottom() - 6;
    painter->fillRect(inner.left(), top, inner.width() - bad - empty, 3, washOf(theme().good, 190));
    painter->fillRect(inner.right() + 1 - bad - empty, top, empty, 3, theme().strongBorder);
    painter->fillRect(inner.right() + 1 - bad, top, bad, 3, theme().bad);
}

QSize GridHeader::sectionSizeFromContents(int section) const
{
    if (orientation() == Qt::Vertical)
        return {40, 24};
    const int name = QFontMetrics(boldFont(font())).horizontalAdvance(value(section, Qt::DisplayRole).toString());
    const int type = QFontMetrics(smallFont(font())).horizontalAdvance(value(section, models::TypeRole).toString());
    return {std::clamp(std::max(name, type) + 2 * cellPadding + 8, 70, 320), height};
}

} // namespace ingot::ui
