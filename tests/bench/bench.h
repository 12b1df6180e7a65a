#pragma once

#include "loaders/postgres/connection.h"

#include <QTemporaryDir>

namespace ingot::bench {

/// One job, done by Ingot and by a peer into `bronze.t`.
struct Contest {
    QString name;
    QString title;
    std::function<void()> prepare; ///< Before each run of either, untimed.
    QStringList ingotArguments;
    QString peerScript; ///< For psql.
    QString check;      ///< A query that must give the same after both.
};

/// A throwaway server with PostgreSQL's stock settings, and a folder for generated files.
class Bench
{
public:
    Bench();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    void sql(const QString &statements);
    void ingot(const QStringList &arguments);
    /// Prints a line: medians of alternating runs, their ratio, and Ingot's peak memory. Throws Failure.
    void run(const Contest &contest);

private:
    struct Measure {
        double seconds = 0;
        qint64 peakKilobytes = 0;
    };

    Measure timed(const QStringList &command);

    QTemporaryDir m_folder;
    Job m_job;
    DatabasePointer m_database;
    QString m_server;
};

} // namespace ingot::bench
