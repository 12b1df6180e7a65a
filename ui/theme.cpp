#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPixmap>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleHintReturn>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QWidget>

#include <array>

namespace ingot::ui {
namespace {

Theme lightTheme()
{
    return {.isDark = false,
            .window = 0xf4f3f0,
            .rail = 0xecebe7,
            .surface = 0xffffff,
            .raised = 0xffffff,
            .field = 0xffffff,
            .hover = 0xe7e5e0,
            .border = 0xdfddd8,
            .strongBorder = 0xc9c6bf,
            .grid = 0xeeedea,
            .text = 0x1f2329,
            .muted = 0x656b75,
            .faint = 0x9b9fa6,
            .accent = 0xa9600c,
            .accentHover = 0x8f5008,
            .accentText = 0x9a5608,
            .accentWash = 0xf7e6cd,
            .onAccent = 0xffffff,
            .good = 0x1a7f4b,
            .warning = 0xa86400,
            .bad = 0xc6362c,
            .info = 0x2a68b8};
}

Theme darkTheme()
{
    return {.isDark = true,
            .window = 0x16181c,
            .rail = 0x111316,
            .surface = 0x1d2025,
            .raised = 0x272b31,
            .field = 0x16181c,
            .hover = 0x30353c,
            .border = 0x2d3138,
            .strongBorder = 0x414650,
            .grid = 0x262a30,
            .text = 0xe6e7ea,
            .muted = 0x9ba1ac,
            .faint = 0x686e79,
            .accent = 0xe3a04a,
            .accentHover = 0xf0b566,
            .accentText = 0xecb063,
            .accentWash = 0x3d3122,
            .onAccent = 0x1c1408,
            .good = 0x4cc38a,
            .warning = 0xe9b44c,
            .bad = 0xf2766b,
            .info = 0x6cabf0};
}

Theme &currentTheme()
{
    static Theme current = lightTheme();
    return current;
}

QByteArray resource(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString styleSheetOf(const Theme &colours)
{
    const QHash<QString, QColor> named{{"window", colours.window},
                                       {"rail", colours.rail},
                                       {"surface", colours.surface},
                                       {"raised", colours.raised},
                                       {"field", colours.field},
                                       {"hover", colours.hover},
                                       {"border", colours.border},
                                       {"strongBorder", colours.strongBorder},
                                       {"grid", colours.grid},
                                       {"text", colours.text},
                                       {"muted", colours.muted},
                                       {"faint", colours.faint},
                                       {"accent", colours.accent},
                                       {"accentHover", colours.accentHover},
                                       {"accentText", colours.accentText},
                                       {"accentWash", colours.accentWash},
                                       {"onAccent", colours.onAccent},
                                       {"check", QColor(0xb86e14)}};
    QString sheet = QString::fromUtf8(resource(QStringLiteral(":/themes/ingot.qss")));
    for (const auto &[name, colour] : named.asKeyValueRange())
        sheet.replace(QRegularExpression(u'@' + name + QLatin1String("\\b")), colour.name());
    return sheet;
}

QPalette paletteOf(const Theme &colours)
{
    QPalette palette(colours.raised, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::Highlight, colours.accentWash);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    return palette;
}

class PlainButtonsStyle : public QProxyStyle
{
public:
    PlainButtonsStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, QColor Theme::*colour) : m_name(std::move(name)), m_colour(colour) {}

    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString colour = (mode == QIcon::Disabled ? theme().faint
                                : state == QIcon::On    ? theme().accentText
                                                        : theme().*m_colour)
                                   .name();
        const QString key = m_name + colour + QString::number(size.width());
        QPixmap image;
        if (QPixmapCache::find(key, &image))
            return image;
        image = QPixmap(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(resource(QStringLiteral(":/icons/%1.svg").arg(m_name)).replace("currentColor", colour.toLatin1()))
            .render(&painter);
        painter.end();
        QPixmapCache::insert(key, image);
        return image;
    }

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_colour); }

private:
    QString m_name;
    QColor Theme::*m_colour;
};

} // namespace

QColor Theme::colourOf(models::Tone tone) const
{
    return std::array{text, muted, good, warning, bad}.at(static_cast<size_t>(tone));
}

const Theme &theme()
{
    return currentTheme();
}

void chooseTheme(bool dark)
{
    [[maybe_unused]] static const bool isSetUp = [] {
        QApplication::setStyle(new PlainButtonsStyle);
        QFont font = QApplication::font();
        font.setFamilies({QStringLiteral("Inter"), font.family()});
        font.setPixelSize(13);
        QApplication::setFont(font);
        return true;
    }();
    currentTheme() = dark ? darkTheme() : lightTheme();
    QApplication::setPalette(paletteOf(theme()));
}

void applyTheme(bool dark)
{
    chooseTheme(dark);
    qApp->setStyleSheet(styleSheetOf(theme()));
}

bool systemPrefersDark()
{
    static const bool isDark = QApplication::palette().window().color().lightness() < 128;
    return isDark;
}

QFont dataFont()
{
    QFont font({QStringLiteral("JetBrains Mono NL"), QStringLiteral("JetBrains Mono"), QStringLiteral("monospace")});
    // Ligatures would show characters that the data does not hold.
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(12);
    return font;
}

QColor washOf(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QIcon icon(const QString &name, QColor Theme::*colour)
{
    return QIcon(new TintedIcon(name, colour));
}

} // namespace ingot::ui
