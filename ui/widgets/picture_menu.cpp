#include "ui/widgets/picture_menu.h"

#include "loaders/values/names.h"
#include "ui/theme.h"
#include "ui/tr.h"

#include <QApplication>
#include <QBuffer>
#include <QGraphicsView>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

#include <QClipboard>

namespace ingot::ui {

namespace {

constexpr int pictureTitleHeight = 36;

QSize pictureSizeOf(const QWidget &widget)
{
    return widget.size() + QSize(0, pictureTitleHeight);
}

void paintPicture(QPaintDevice &device, QWidget &widget, const QString &title)
{
    QPainter painter(&device);
    painter.fillRect(QRect({}, pictureSizeOf(widget)), theme().surface);
    QFont font = widget.font();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(14, 24, QFontMetrics(font).elidedText(title, Qt::ElideRight, widget.width() - 28));
    painter.translate(0, pictureTitleHeight);

    // A graphics view would otherwise go into an SVG as one bitmap.
    if (auto *view = widget.findChild<QGraphicsView *>())
        view->render(&painter, view->rect(), view->viewport()->rect());
    else
        widget.render(&painter, {}, {}, QWidget::DrawChildren);
}

QImage imageOf(QWidget &widget, const QString &title)
{
    QImage image(pictureSizeOf(widget) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintPicture(image, widget, title);
    return image;
}

QByteArray svgOf(QWidget &widget, const QString &title)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle(title.toHtmlEscaped());
    generator.setDescription({});
    generator.setResolution(widget.logicalDpiX());
    generator.setSize(pictureSizeOf(widget));
    generator.setViewBox(QRect({}, pictureSizeOf(widget)));
    paintPicture(generator, widget, title);
    return buffer.data();
}

} // namespace

QMenu *pictureMenu(models::Workbench &workbench, Prompts &prompts,
                   const std::function<std::pair<QWidget *, QString>()> &subject, QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->setObjectName("pictureMenu");
    // The name that the user gives decides the format.
    const auto save = [&workbench, &prompts, subject, parent](const QString &suffix, const QString &otherSuffix) {
        const QString path =
            prompts.pickSavePath(parent, normalisedName(subject().second) + u'.' + suffix, {otherSuffix});
        if (path.endsWith(u".svg", Qt::CaseInsensitive)) {
            workbench.save(path, [svg = svgOf(*subject().first, subject().second)] { return svg; });
        } else if (!path.isEmpty()) {
            workbench.save(path, [image = imageOf(*subject().first, subject().second)] {
                QBuffer buffer;
                if (!image.save(&buffer, "PNG"))
                    throw Failure(Tr::tr("The picture could not be made."));
                return buffer.data();
            });
        }
    };
    menu->addAction(Tr::tr("Save as PNG…"), menu, [save] { save("png", "svg"); })->setObjectName("savePng");
    menu->addAction(Tr::tr("Save as SVG…"), menu, [save] { save("svg", "png"); })->setObjectName("saveSvg");
    menu->addAction(Tr::tr("Copy the picture"), menu,
                    [subject] { QApplication::clipboard()->setImage(imageOf(*subject().first, subject().second)); })
        ->setObjectName("copyPicture");
    return menu;
}

} // namespace ingot::ui
