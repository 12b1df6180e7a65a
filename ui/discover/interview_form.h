#pragma once

#include "models/discover/discovery_session.h"

#include <QWidget>

namespace ingot::ui {

/// The questions on one source system, and the load modes that the answers suggest.
QWidget *interviewForm(models::DiscoverySession &session);

} // namespace ingot::ui
