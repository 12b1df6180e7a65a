#include "ui/widgets/picture_menu.h"

#include "loaders/schema/names.h"
#include "ui/theme.h"
#include "ui/tr.h"

#include <QApplication>
#include <QBuffer>
#include <QGraphicsView>
#include <QImage>
#include <QPaintDevice>
#include <QPainter>
#include <QSvgGenerator>

#include <QClipboard>

namespace ingot::ui {

namespace {

void paintPicture(QPaintDevice &device, QWidget &widget)
{
    QPainter painter(&device);
    painter.fillRect(widget.rect(), theme().surface);
    // A graphics view would otherwise go into an SVG as one bitmap.
    if (auto *view = widget.findChild<QGraphicsView *>())
        view->render(&painter, view->rect(), view->viewport()->rect());
    else
        widget.render(&painter, {}, {}, QWidget::DrawChildren);
}

QImage imageOf(QWidget &widget)
{
    QImage image(widget.size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintPicture(image, widget);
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
    generator.setSize(widget.size());
    generator.setViewBox(widget.rect());
    paintPicture(generator, widget);
    return buffer.data();
}

} // namespace

PictureMenu::PictureMenu(models::Workbench &workbench, Prompts &prompts,
                         std::function<std::pair<QWidget *, QString>()> subject, QWidget *parent)
    : QMenu(parent)
{
    setObjectName("pictureMenu");
    const auto pick = [&prompts, parent](const QString &name, const char *suffix) {
        return prompts.pickSavePath(parent, normalisedName(name) + QLatin1String(suffix));
    };
    addAction(Tr::tr("Save as PNG…"), this, [&workbench, subject, pick] {
        if (const QString path = pick(subject().second, ".png"); !path.isEmpty()) {
            workbench.save(path, [image = imageOf(*subject().first)] {
                QBuffer buffer;
                image.save(&buffer, "PNG");
                return buffer.data();
            });
        }
    })->setObjectName("savePng");
    addAction(Tr::tr("Save as SVG…"), this, [&workbench, subject, pick] {
        if (const QString path = pick(subject().second, ".svg"); !path.isEmpty())
            workbench.save(path, [svg = svgOf(*subject().first, subject().second)] { return svg; });
    })->setObjectName("saveSvg");
    addAction(Tr::tr("Copy the picture"), this, [subject = std::move(subject)] {
        QApplication::clipboard()->setImage(imageOf(*subject().first));
    })->setObjectName("copyPicture");
}

} // namespace ingot::ui
