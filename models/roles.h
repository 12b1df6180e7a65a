#pragma once

#include <Qt>

namespace ingot::models {

/// What models tell delegates, beyond Qt's own roles.
enum Role {
    CellStateRole = Qt::UserRole, ///< A CellState.
    ToneRole,                     ///< A Tone.
    TypeRole,                     ///< Of a header: the column's type.
    QualityRole,                  ///< Of a header: the shares that fit, are empty and do not fit, as a QList<double>.
    ProgressRole,                 ///< From 0 to 1, while something runs.
    ChoicesRole,                  ///< A QStringList to pick from.
    IconRole,                     ///< The name of an icon.
    IconToneRole,                 ///< Its Tone.
    ShapeRole,                    ///< A QList<double> for a delegate to draw.
};

enum class CellState { Pending, Value, Null, Misfit, Excluded };

enum class Tone { Plain, Muted, Good, Warning, Bad };

} // namespace ingot::models
