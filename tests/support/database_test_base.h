#pragma once

#include "loaders/postgres/ledger/ledger.h"
#include "loaders/postgres/load/table_load.h"
#include "support/files.h"

#include <QJsonDocument>
#include <QProcess>

namespace ingot::test {

/// A test class with a real PostgreSQL server of its own. Each test starts with empty schemas.
class DatabaseTestBase : public QObject, protected Files
{
    Q_OBJECT

protected:
    /// The rows as `1|Ann/2|∅`, or the error.
    QString sql(const QString &statement);
    /// The table's rows without its audit columns, in the order of their records.
    QString rows(const QString &table = QStringLiteral("bronze.t"));
    /// The text of every row of every table in the schema, and of the planner's statistics.
    QString everything();
    /// Waits until the query gives true.
    bool eventually(const QString &query);

    /// For `bronze.t`.
    static TablePlan planOf(const QStringList &paths, const Tweak &tweak = {});
    TableReport run(const TablePlan &plan, bool dryRun = false, const DatabasePointer &as = {});
    /// Writes the file, and loads it into `bronze.t`.
    TableReport load(const QString &name, const QByteArray &content, const Tweak &tweak = {});
    /// Logs in as another role, which it makes.
    DatabasePointer role(const QString &name);

    /// The real program, with the test's folder as its own, and `--db` pointing at this server.
    std::unique_ptr<QProcess> start(QStringList arguments);

    struct Run {
        int status;
        QString out;
        QString err;

        QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    };
    /// Waits for what start() starts.
    Run ingot(const QStringList &arguments);

    QString m_printed; ///< By each ingot() of this class so far.
    Job m_job;
    DatabasePointer m_database;
    std::unique_ptr<Connection> m_connection;
    std::unique_ptr<Ledger> m_ledger;

private slots:
    void initTestCase();
    void init();
    void cleanupTestCase();

private:
    QTemporaryDir m_home;
    DatabasePointer m_server;
};

Tweak replacing();
Tweak upserting(const QStringList &key);
Tweak slicing(const QString &column, const std::optional<QString> &value = std::nullopt);
Tweak forced(const Tweak &tweak);
Tweak masking(const QString &column, Mask mask, const Tweak &more = {});
Tweak keeping(const QString &column, const QStringList &values, const Tweak &more = {});

/// The status, and then every message.
QString outcomeOf(const TableReport &report);
/// `+inserted ~updated =unchanged -deleted`
QString countsOf(const TableReport &report);
QString programPath();

} // namespace ingot::test

#define VERIFY_LANDS(report)                                                                                           \
    do {                                                                                                               \
        const ingot::TableReport landed = (report);                                                                    \
        QVERIFY2(landed.status() == ingot::Status::Committed, qPrintable(ingot::test::outcomeOf(landed)));             \
        QVERIFY(landed.counts().balances() || landed.loads.size() > 1);                                                \
    } while (false)
