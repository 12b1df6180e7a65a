#pragma once

#include "loaders/checks/diff.h"
#include "models/workbench.h"

namespace ingot::models {

/// Compares two of a file, a table and a load in the background. Each is named as Comparand::named() takes it, and a
/// file that is open is read as the Import page reads it.
class DiffSession : public QObject
{
    Q_OBJECT

public:
    /// `schema` is that of the loads, and of the tables that name none.
    DiffSession(Workbench &workbench, QString schema) : m_workbench(workbench), m_schema(std::move(schema)) {}

    /// The open files, by their names as sides.
    QStringList openFiles() const;
    void compare(const std::array<QString, 2> &sides, const QStringList &key);
    /// Runs the last comparison again, and saves all rows that differ.
    void saveDifferences(const QString &path);
    void cancel();

    bool isRunning() const { return m_task.isRunning(); }
    const std::optional<Result<Comparison>> &result() const { return m_result; }

signals:
    void changed();

private:
    Workbench &m_workbench;
    QString m_schema;
    std::function<Comparison(Job &, const DifferenceTaker &)> m_compare;
    std::optional<Result<Comparison>> m_result;
    Task m_task;
};

/// A load as a side, with its title after its name.
QString sideNameOf(const LoadReport &load);

} // namespace ingot::models
