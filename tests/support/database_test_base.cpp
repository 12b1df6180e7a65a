#include "support/database_test_base.h"

#include "loaders/base/files.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/plan/options.h"
#include "loaders/postgres/server/private_server.h"
#include "loaders/values/audit_columns.h"
#include "loaders/values/names.h"

namespace ingot::test {

void DatabaseTestBase::initTestCase()
{
    m_server = privateDatabase(m_home.path());
    m_database = Database::server(m_server->reach(m_job), "the test server");
    m_connection = std::make_unique<Connection>(m_database, m_job);

    // Its socket folder is closed to others anyway, and the tests log in as several roles.
    saveFile(m_home.filePath("postgres/cluster/data/pg_hba.conf"),
             "local all guarded scram-sha-256\nlocal all all trust\n");
    host::giveTo(m_home.filePath("postgres/cluster/data/pg_hba.conf"), host::serverAccount());
    QCOMPARE(sql("SELECT pg_reload_conf()"), "t");
}

void DatabaseTestBase::init()
{
    m_connection->close();
    m_ledger = std::make_unique<Ledger>(*m_connection, "bronze");
    QCOMPARE(sql("DROP SCHEMA IF EXISTS bronze, public CASCADE; CREATE SCHEMA public; SET TimeZone = 'UTC'"), "");
    QDir(path()).removeRecursively();
    QDir().mkpath(path());
}

void DatabaseTestBase::cleanupTestCase()
{
    m_connection.reset();
    m_server.reset();
}

QString DatabaseTestBase::sql(const QString &statement)
{
    const Result<Rows> result = attempt([&] { return m_connection->run(statement); });
    if (const auto *problem = std::get_if<Message>(&result))
        return "error: " + problem->text;
    const auto &found = std::get<Rows>(result);
    QStringList lines;
    for (int row = 0; row < found.size(); ++row) {
        QStringList values;
        for (int column = 0; column < found.columnCount(); ++column)
            values += found.isNull(row, column) ? "∅" : found.text(row, column);
        lines += values.join(u'|');
    }
    return lines.join(u'/');
}

QString DatabaseTestBase::rows(const QString &table)
{
    QStringList columns = sql(QString("SELECT attname FROM pg_attribute WHERE attrelid = '%1'::regclass AND attnum > 0 "
                                      "AND NOT attisdropped ORDER BY attnum")
                                  .arg(table))
                              .split(u'/');
    const bool audited = columns.contains("_row");
    columns.removeIf(isAuditColumn);
    return sql(
        QString("SELECT %1 FROM %2 ORDER BY %3").arg(quotedNames(columns), table, audited ? "_load_id, _row" : "1"));
}

QString DatabaseTestBase::everything()
{
    return sql("SELECT coalesce(string_agg(query_to_xml('TABLE ' || oid::regclass, true, false, '')::text, ''), '') || "
               "(SELECT "
               "coalesce(string_agg(s::text, ''), '') FROM pg_stats s WHERE schemaname = 'bronze') || (SELECT "
               "coalesce(string_agg(description, ''), '') FROM pg_description WHERE objoid >= 16384) "
               "FROM pg_class WHERE relnamespace = 'bronze'::regnamespace AND relkind = 'r'");
}

bool DatabaseTestBase::eventually(const QString &query)
{
    return QTest::qWaitFor([&] { return sql(query) == "t"; }, 30'000);
}

TablePlan DatabaseTestBase::planOf(const QStringList &paths, const Tweak &tweak)
{
    TablePlan plan = planFor(paths, {{.table = "t", .tableChosen = true}}).tables.front();
    if (tweak)
        tweak(plan);
    return plan;
}

TableReport DatabaseTestBase::run(const TablePlan &plan, bool dryRun, const DatabasePointer &as)
{
    ScanCache cache;
    Job job;
    Connection connection(as ? as : m_database, job);
    return loadTable({plan, newBatchId(), dryRun}, cache, connection);
}

TableReport DatabaseTestBase::load(const QString &name, const QByteArray &content, const Tweak &tweak)
{
    return run(planOf({write(name, content)}, tweak));
}

DatabasePointer DatabaseTestBase::role(const QString &name)
{
    if (sql(QString("SELECT to_regrole('%1')").arg(name)) == "∅")
        m_connection->run(QString("CREATE ROLE %1 LOGIN").arg(name));
    ConnectionSettings settings = m_database->reach(m_job);
    settings["user"] = name;
    return Database::server(settings);
}

DatabaseTestBase::Run DatabaseTestBase::ingot(const QStringList &arguments)
{
    const auto process = start(arguments);
    process->waitForFinished(120'000);
    Run ended{process->exitCode(), QString::fromUtf8(process->readAllStandardOutput()),
              QString::fromUtf8(process->readAllStandardError())};
    m_printed += ended.out + ended.err;
    return ended;
}

std::unique_ptr<QProcess> DatabaseTestBase::start(QStringList arguments)
{
    if (!arguments.contains("--db") && !arguments.contains("--env-file"))
        arguments << "--db" << toConnectionString(m_database->reach(m_job));
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(path());
    process->start(programPath(), arguments);
    process->waitForStarted();
    return process;
}

Tweak replacing()
{
    return [](TablePlan &plan) { plan.chosenMode = LoadMode::Replace; };
}

Tweak upserting(const QStringList &key)
{
    return [key](TablePlan &plan) {
        plan.chosenMode = LoadMode::Upsert;
        plan.key = key;
    };
}

Tweak slicing(const QString &column, const std::optional<QString> &value)
{
    return [column, value](TablePlan &plan) {
        plan.chosenMode = LoadMode::Slice;
        plan.sliceColumn = column;
        plan.sliceValue = value;
    };
}

Tweak forced(const Tweak &tweak)
{
    return [tweak](TablePlan &plan) {
        tweak(plan);
        plan.force = true;
    };
}

Tweak masking(const QString &column, Mask mask, const Tweak &more)
{
    return [=](TablePlan &plan) {
        plan.read.privacy.setMask(column, mask);
        if (more)
            more(plan);
    };
}

Tweak keeping(const QString &column, const QStringList &values, const Tweak &more)
{
    return [=](TablePlan &plan) {
        plan.read.privacy.setKeptValues(column, values);
        if (more)
            more(plan);
    };
}

QString outcomeOf(const TableReport &report)
{
    QString text = statusName(report.status());
    for (const LoadReport &load : report.loads)
        text += u'\n' + (load.error ? withOptions(*load.error) + u' ' + load.error->sqlState : QString()) +
                textOf(load.messages);
    return text;
}

QString countsOf(const TableReport &report)
{
    if (report.error())
        return outcomeOf(report);
    const LoadCounts counts = report.counts();
    return QString("+%1 ~%2 =%3 -%4")
        .arg(counts.inserted)
        .arg(counts.updated)
        .arg(counts.unchanged)
        .arg(counts.deleted);
}

QString programPath()
{
    return QCoreApplication::applicationDirPath() + "/ingot";
}

} // namespace ingot::test
