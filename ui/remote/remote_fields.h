#pragma once

#include "models/import/import_session.h"

class QWidget;

namespace ingot::ui {

/// The read options that only a database or a web API has. It hides itself for other sources.
QWidget *remoteFields(models::ImportSession &session);

/// For the status bar: what is being fetched, and its Cancel. It hides itself while nothing is.
QWidget *transferBar();

} // namespace ingot::ui
