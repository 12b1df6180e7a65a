#include "ui/widgets/diagram_view.h"

#include "models/paged_model.h"
#include "ui/tr.h"
#include "ui/widgets/parts.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QSvgRenderer>

#include <ranges>

namespace ingot::ui {

class DiagramView::Canvas : public QWidget
{
public:
    explicit Canvas(DiagramView &owner) : m_owner(owner) { owner.installEventFilter(this); }

    void setDiagram(const Diagram &diagram)
    {
        m_diagram = diagram;
        m_places = layOut(diagram);
        const Theme &colours = theme();
        m_picture.load(diagramSvg(diagram, {colours.surface.name(), colours.window.name(), colours.accentWash.name(),
                                            colours.faint.name(), colours.text.name(), colours.muted.name()})
                           // Qt takes the list for one font's name.
                           .remove(QLatin1String(", sans-serif"))
                           .toUtf8());
        fit();
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_picture.render(&painter);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            fit();
        return false;
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (const size_t node = nodeAt(event->pos()); node < m_places.size())
            emit m_owner.nodeClicked(node);
    }

    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            setDiagram(m_diagram);
        if (event->type() == QEvent::ToolTip) {
            const size_t node = nodeAt(static_cast<QHelpEvent *>(event)->pos());
            setToolTip(node < m_places.size()
                           ? models::plainToolTip(
                                 (m_diagram.nodes[node].title + u'\n' + m_diagram.nodes[node].subtitle).trimmed())
                           : QString());
        }
        return QWidget::event(event);
    }

private:
    /// A picture that is a little too wide shrinks. One that would become hard to read scrolls.
    void fit()
    {
        constexpr double scrollBarWidth = 12;
        const QSize whole = m_picture.defaultSize().expandedTo({1, 1});
        const double fitting = (m_owner.width() - scrollBarWidth) / whole.width();
        m_scale = fitting < 0.75 ? 1 : std::min(fitting, 1.0);
        setFixedSize(whole * m_scale);
    }

    size_t nodeAt(QPointF point) const
    {
        point /= m_scale;
        return static_cast<size_t>(
            std::ranges::find_if(m_places, [point](const QRectF &place) { return place.contains(point); }) -
            m_places.begin());
    }

    DiagramView &m_owner;
    Diagram m_diagram;
    std::vector<QRectF> m_places;
    QSvgRenderer m_picture;
    double m_scale = 1;
};

DiagramView::DiagramView(const char *name, const QString &description) : m_canvas(new Canvas(*this))
{
    named(this, name, description);
    setWidget(m_canvas);
    setAlignment(Qt::AlignHCenter | Qt::AlignTop);
}

void DiagramView::setDiagram(const Diagram &diagram)
{
    m_canvas->setDiagram(diagram);
    QStringList arrows;
    for (const Diagram::Edge &edge : diagram.edges | std::views::take(200))
        arrows += Tr::tr("%1 to %2").arg(diagram.nodes[edge.from].title, diagram.nodes[edge.to].title);
    setAccessibleDescription(arrows.join("; "));
}

} // namespace ingot::ui
