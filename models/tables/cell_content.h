#pragma once

#include "models/paged_model.h"

namespace ingot::models {

/// A value, made ready to be looked at.
struct CellContent {
    QString kind; ///< In words, with its size.
    QString text;
    QByteArray bytes; ///< Of a binary value or a data address, which may be an image.
};

CellContent contentOfCell(const Cell &cell);

} // namespace ingot::models
