#pragma once

#include "models/prices/bar.h"

#include <QString>

#include <span>
#include <vector>

namespace ingot::models {

enum class DefectKind : quint8 {
    MissingValue,
    NotPositive,
    HighBelowLow,
    OutsideRange,
    DuplicateBar,
    Gap,
    ScaleJump,
    Split,
    Spike
};

struct Defect {
    DefectKind kind = DefectKind::MissingValue;
    quint32 bar = 0;  ///< For a gap, the bar after it; for a run, its first.
    quint32 bars = 1; ///< How many a run holds.
    float factor = 0; ///< Of a jump, a split or a spike.
};

/// The usual time from one bar to the next. The bars are in order.
qint64 usualStep(std::span<const Bar> bars);
/// In the order of their bars.
std::vector<Defect> findDefects(std::span<const Bar> bars, qint64 step);
/// Strictly between the days of two times.
qint64 weekdaysBetween(qint64 earlier, qint64 later);
/// A longer hole is a gap.
constexpr qint64 mostWeekdaysWithoutBar = 5;

/// The word that `ingot check` uses.
QString defectName(DefectKind kind);
QString defectInWords(DefectKind kind);

} // namespace ingot::models
