#include "ui/theme.h"

#include "loaders/base/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmap>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QSvgRenderer>

#include <array>

namespace ingot::ui {
namespace {

struct ThemeColour {
    const char *name; ///< In the style sheet, after an at sign.
    QColor Theme::*member;
    QRgb light;
    QRgb dark;
};

constexpr auto themeColours = std::to_array<ThemeColour>({
    {"window", &Theme::window, 0xf4f3f0, 0x16181c},
    {"rail", &Theme::rail, 0xecebe7, 0x111316},
    {"surface", &Theme::surface, 0xffffff, 0x1d2025},
    {"raised", &Theme::raised, 0xffffff, 0x272b31},
    {"field", &Theme::field, 0xffffff, 0x16181c},
    {"hover", &Theme::hover, 0xe7e5e0, 0x30353c},
    {"border", &Theme::border, 0xdfddd8, 0x2d3138},
    {"strongBorder", &Theme::strongBorder, 0xc9c6bf, 0x414650},
    {"grid", &Theme::grid, 0xeeedea, 0x262a30},
    {"text", &Theme::text, 0x1f2329, 0xe6e7ea},
    {"muted", &Theme::muted, 0x656b75, 0x9ba1ac},
    {"faint", &Theme::faint, 0x9b9fa6, 0x686e79},
    {"accent", &Theme::accent, 0xa9600c, 0xe3a04a},
    {"accentHover", &Theme::accentHover, 0x8f5008, 0xf0b566},
    {"accentText", &Theme::accentText, 0x9a5608, 0xecb063},
    {"accentWash", &Theme::accentWash, 0xf7e6cd, 0x3d3122},
    {"onAccent", &Theme::onAccent, 0xffffff, 0x1c1408},
    {"good", &Theme::good, 0x1a7f4b, 0x4cc38a},
    {"warning", &Theme::warning, 0xa86400, 0xe9b44c},
    {"bad", &Theme::bad, 0xc6362c, 0xf2766b},
    {"info", &Theme::info, 0x2a68b8, 0x6cabf0},
});

Theme themeOf(bool dark)
{
    Theme made{.isDark = dark};
    for (const ThemeColour &colour : themeColours)
        made.*colour.member = dark ? colour.dark : colour.light;
    return made;
}

Theme &currentTheme()
{
    static Theme current = themeOf(false);
    return current;
}

QString styleSheetOf(const Theme &colours)
{
    QString sheet = QString::fromUtf8(contentIfAny(QStringLiteral(":/themes/ingot.qss")));
    for (const ThemeColour &colour : themeColours)
        sheet.replace(QRegularExpression(QStringLiteral("@%1\\b").arg(colour.name)), (colours.*colour.member).name());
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
        QSvgRenderer(
            contentIfAny(QStringLiteral(":/icons/%1.svg").arg(m_name)).replace("currentColor", colour.toLatin1()))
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
        QApplication::setStyle(QStringLiteral("Fusion"));
        QFont font = QApplication::font();
        font.setFamilies({QStringLiteral("Inter"), font.family()});
        font.setPixelSize(13);
        QApplication::setFont(font);
        return true;
    }();
    currentTheme() = themeOf(dark);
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

QColor seriesColour(size_t place)
{
    constexpr std::array hues{212, 282, 32, 182, 325, 85, 250, 15};
    return QColor::fromHsl(hues.at(place % hues.size()), 170, theme().isDark ? 170 : 110);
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
