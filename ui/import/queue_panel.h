#pragma once

#include "models/import/load_queue.h"

#include <QFrame>
#include <QPointer>

class QDialog;

namespace ingot::ui {

/// The batch's tables as they load. It hides itself while the queue is empty.
class QueuePanel : public QFrame
{
    Q_OBJECT

public:
    explicit QueuePanel(models::LoadQueue &queue);

signals:
    void tableWanted(const QString &qualifiedName);
    void chartWanted(const QString &qualifiedName);
    void receiptWanted(const QString &schema, qint64 loadId);

private:
    void act(int row);
    void showDetails(int row);
    void review();
    void present(QDialog *dialog);

    models::LoadQueue &m_queue;
    QPointer<QDialog> m_dialog;
};

} // namespace ingot::ui
