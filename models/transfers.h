#pragma once

#include <QTimer>

#include <memory>

namespace ingot {
class Job;
}

namespace ingot::models {

/// Tells what background work waits for, such as a file that is being fetched. It belongs to the window's thread.
class Transfers : public QObject
{
    Q_OBJECT

public:
    explicit Transfers(QObject *parent);

    void watch(const std::shared_ptr<Job> &job);
    /// Empty while nothing waits.
    const QString &state() const { return m_state; }
    /// Cancels all work that waits.
    void cancel();

signals:
    void changed();
    void cancelled();

private:
    void look();

    std::vector<std::weak_ptr<Job>> m_jobs;
    QString m_state;
    QTimer m_ticker;
};

/// The one that watches every Task.
Transfers &transfers();

} // namespace ingot::models
