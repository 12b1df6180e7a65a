#pragma once

#include <QCoreApplication>

namespace ingot::models {

/// The models' translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(ingot::models)
};

} // namespace ingot::models
