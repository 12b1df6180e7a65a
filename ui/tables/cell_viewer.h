#pragma once

#include "models/paged_model.h"

#include <QImage>
#include <QLabel>
#include <QPlainTextEdit>

namespace ingot::ui {

/// All of one cell: indented JSON, long text, or an image.
class CellViewer : public QWidget
{
public:
    explicit CellViewer(models::PagedModel &model);

    void showCell(const QModelIndex &index);

private:
    void showContent(const QString &kind, const QString &text, const QImage &image = {});

    models::PagedModel &m_model;
    QLabel *m_title;
    QLabel *m_kind;
    QPlainTextEdit *m_text;
    QLabel *m_image;
    models::Task m_reading;
};

} // namespace ingot::ui
