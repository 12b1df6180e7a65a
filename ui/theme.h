#pragma once

#include "models/roles.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace ingot::ui {

struct Theme {
    bool isDark = false;
    QColor window, rail, surface, raised, field, hover;
    QColor border, strongBorder, grid;
    QColor text, muted, faint;
    QColor accent, accentHover, accentText, accentWash, onAccent;
    QColor good, warning, bad, info;
    QColor onMark = Qt::white; ///< On the colour that marks a connection.

    QColor colourOf(models::Tone tone) const;
};

const Theme &theme();
/// Restyles the whole application. Widgets that cache colours get a QEvent::PaletteChange.
void applyTheme(bool dark);
/// The same without the style sheet, for as long as a window is being built.
void chooseTheme(bool dark);
/// Meaningful only before the first applyTheme().
bool systemPrefersDark();

/// For data and code, in which widths and spaces matter.
QFont dataFont();
/// For the lines or the bars of a chart, in their order.
QColor seriesColour(size_t place);
QColor washOf(QColor colour, int alpha = 36);

/// An icon that is drawn in one of the theme's colours, whichever theme is current.
QIcon icon(const QString &name, QColor Theme::*colour = &Theme::muted);

} // namespace ingot::ui
