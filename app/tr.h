#pragma once

#include <QCoreApplication>

namespace ingot::app {

/// The commands' translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(ingot::app)
};

} // namespace ingot::app
