#pragma once

#include <QCoreApplication>

namespace ingot::ui {

/// The window's translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(ingot::ui)
};

} // namespace ingot::ui
