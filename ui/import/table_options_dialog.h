#pragma once

#include "models/import/import_session.h"

#include <QDialog>

namespace ingot::ui {

/// The plan's optional columns, indexes and partitions. It deletes itself when closed.
class TableOptionsDialog : public QDialog
{
public:
    TableOptionsDialog(models::ImportSession &session, QWidget *parent);
};

} // namespace ingot::ui
