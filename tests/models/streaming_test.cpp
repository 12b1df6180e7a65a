#include "models/warehouse/catalog_table.h"
#include "support/database_test_base.h"

#include <future>

namespace ingot::test {

class StreamingTest : public DatabaseTestBase
{
    Q_OBJECT

    /// The values of text columns, as `a|∅/b|c`.
    QString streamed(const QString &query)
    {
        QStringList lines;
        reader().stream(query, m_job, [&](std::span<const std::string_view> values) {
            QStringList texts;
            for (const std::string_view value : values)
                texts += value.data() ? QString::fromUtf8(value.data(), std::ssize(value)) : "∅";
            lines += texts.join(u'|');
        });
        return lines.join(u'/');
    }

    const models::Sql &reader() { return m_reader ? *m_reader : m_reader.emplace(m_database); }

    std::optional<models::Sql> m_reader;

private slots:
    void cleanup() { m_reader.reset(); }

    void nullDiffersFromTheEmptyText() { QCOMPARE(streamed("VALUES ('a', NULL), ('', 'é')"), "a|∅/|é"); }

    void aQueryMayHaveNoRows() { QCOMPARE(streamed("SELECT 'a' WHERE false"), ""); }

    void itHasTheEnginesSettings() { QCOMPARE(streamed("SELECT current_setting('DateStyle')"), "ISO, YMD"); }

    void anErrorAfterManyRowsIsReported()
    {
        VERIFY_CONTAINS(failureOf([&] { streamed("SELECT (1 / (50000 - n))::text FROM generate_series(1, 50000) n"); }),
                        "division by zero");
        QCOMPARE(streamed("SELECT 'next'"), "next");
    }

    void aLostConnectionIsOpenedAgain()
    {
        const QString process = streamed("SELECT pg_backend_pid()::text");
        QCOMPARE(sql(QString("SELECT pg_terminate_backend(%1)").arg(process)), "t");
        QVERIFY(eventually(QString("SELECT count(*) = 0 FROM pg_stat_activity WHERE pid = %1").arg(process)));
        QCOMPARE(streamed("SELECT 'back'"), "back");
    }

    void readsShareAConnectionAndLeaveNoTransactionOpen()
    {
        const QString process = reader().texts("SELECT pg_backend_pid() -- a comment", m_job).join(u'/');
        for (const char *failing : {"SELECT 1 / (5000 - n) FROM generate_series(1, 5000) n", "SELECT 1 / 0"})
            VERIFY_CONTAINS(failureOf([&] { reader().texts(failing, m_job); }), "division by zero");
        VERIFY_CONTAINS(failureOf([&] { reader().texts("SELECT FROM FROM", m_job); }), "syntax error");
        VERIFY_CONTAINS(failureOf([&] { reader().texts("CREATE TABLE made ()", m_job); }), "read-only");
        QCOMPARE(reader().texts("SELECT 1 WHERE false", m_job), QStringList());
        QCOMPARE(std::async([&] { return reader().texts("SELECT pg_backend_pid()", m_job); }).get(), {process});
        QCOMPARE(sql("SELECT state FROM pg_stat_activity WHERE pid = " + process), "idle");

        QCOMPARE(sql(QString("SELECT pg_terminate_backend(%1)").arg(process)), "t");
        QVERIFY(eventually("SELECT count(*) = 0 FROM pg_stat_activity WHERE pid = " + process));
        QCOMPARE(reader().texts("VALUES ('back'), ('again')", m_job).join(u'/'), "back/again");
    }

    void aReadThatIsEndedFromOutsideFails()
    {
        reader().texts("SELECT 1", m_job);
        VERIFY_CONTAINS(failureOf([&] { reader().texts("SELECT pg_terminate_backend(pg_backend_pid())", m_job); }),
                        "connection was lost");
    }

    void loadsThatAreKnownAreNotReadAgain()
    {
        VERIFY_LANDS(load("a.csv", "n\n1\n"));
        VERIFY_LANDS(load("b.csv", "n\n2\n"));
        models::KnownLoads known;
        const auto sources = [&] {
            return textsOf(models::readLoads(reader(), "bronze", loads::latest(9), known, m_job), &LoadReport::source)
                .join(u'/');
        };
        QCOMPARE(sources(), "b.csv/a.csv");
        for (auto &[digest, report] : known)
            report.source += " as known";
        QCOMPARE(sql("UPDATE bronze._ingot_loads SET status = 'undone' WHERE load_id = 2"), "");
        QCOMPARE(sources(), "b.csv/a.csv as known");
        QCOMPARE(known.size(), 2U);
    }

    void cancellingEndsTheStream()
    {
        Job job;
        const auto cancel = [&](std::span<const std::string_view>) { job.cancel(); };
        VERIFY_CONTAINS(failureOf([&] { reader().stream("SELECT generate_series(1, 1000000000)", job, cancel); }),
                        "Cancelled");
    }
};

INGOT_TEST(StreamingTest)

} // namespace ingot::test

#include "streaming_test.moc"
