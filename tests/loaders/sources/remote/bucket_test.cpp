#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/export/delta_log.h"
#include "loaders/export/lake.h"
#include "loaders/formats/tables/parquet_reader.h"
#include "loaders/sources/remote/bucket.h"
#include "support/database_test_base.h"
#include "support/fetching.h"
#include "support/servers/bucket_server.h"
#include "support/servers/http_server.h"

namespace ingot::test {

/// Files from a bucket, and a lake in one.
class BucketTest : public DatabaseTestBase
{
    Q_OBJECT

    BucketServer &server()
    {
        if (!m_store)
            m_store.emplace();
        m_store->relay().mend();
        m_store->setVariables();
        return *m_store;
    }

    /// Lets a server that answers as it is told stand in for the store.
    void useStandIn(const HttpServer &standIn)
    {
        server();
        qputenv("AWS_ENDPOINT_URL", standIn.address().toUtf8());
    }

    LakeExport sync(const QString &lake) { return exportToLake(*m_connection, "bronze", "t", "s3://drop/" + lake); }

    /// The first two values of each row that the lake's log lists.
    QString rowsInLake(const QString &lake)
    {
        QStringList found;
        const DeltaLog log("s3://drop/" + lake + "/t", m_job);
        for (const QJsonObject &file : log.files()) {
            for (const QString &row : valuesOf(inspectFile(log.store().readablePath(deltaPathOf(file)))).split(u'/'))
                found += row.section(u'|', 0, 1);
        }
        found.sort();
        return found.join(u'/');
    }

    static bool hasArrow()
    {
        return succeeds([] { const ParquetHelper helper({}, {}); });
    }

    std::optional<BucketServer> m_store;

private slots:
    void initTestCase_data()
    {
        if (!BucketServer::isInstalled())
            QSKIP("SeaweedFS is not installed.");
    }

    void awkwardKeysAreListedDescribedAndFetched()
    {
        const int before = server().relay().connections();
        const QStringList names{"%41#?&.csv", "a b+c=d.csv", "empty", "é~'${X}*.csv"};
        for (const QString &name : names)
            BucketServer::put("odd +/" + name, name == "empty" ? "" : name.toUtf8());
        BucketServer::put("odd +/sub/x", "x");
        QCOMPARE(namesIn("s3://drop/odd +"), "%41#?&.csv|a b+c=d.csv|empty|sub/|é~'${X}*.csv");
        for (const RemoteEntry &listed : listRemote("s3://drop/odd +/", m_job)) {
            const RemoteEntry entry = describeRemote("s3://drop/odd +/" + listed.name, m_job).value();
            QCOMPARE(std::tie(entry.isFolder, entry.size, entry.version, entry.modified),
                     std::tie(listed.isFolder, listed.size, listed.version, listed.modified));
            if (!entry.isFolder) {
                const Fetched file = fetched("s3://drop/odd +/" + listed.name);
                QCOMPARE(file.bytes, listed.name == "empty" ? "" : listed.name.toUtf8());
                QVERIFY(!entry.version.isEmpty() && file.entry.version == entry.version);
            }
        }
        QVERIFY(describeRemote("s3://drop", m_job)->isFolder);
        QVERIFY(!describeRemote("s3://drop/odd", m_job));
        VERIFY_CONTAINS(refusalOf("s3://drop/none"), "NoSuchKey");
        QVERIFY(m_store->relay().connections() <= before + 1);
    }

    void aLongListingIsWhole()
    {
        server();
        for (int file = 0; file < 1003; ++file)
            BucketServer::put(QStringLiteral("many/a+b %1").arg(file), {});
        QCOMPARE(listRemote("s3://drop/many", m_job).size(), 1003);
    }

    void aListingThatIsNotWholeIsRefused()
    {
        const QByteArray listing = "<ListBucketResult><Contents><Key>a</Key></Contents></ListBucketResult>";
        QCOMPARE(parseBucketListing(listing)->entries.size(), 1);
        for (qsizetype size = 0; size < listing.size(); ++size)
            QVERIFY(!parseBucketListing(listing.left(size)));
        HttpServer standIn;
        useStandIn(standIn);
        for (const QByteArray token : {"", "<NextContinuationToken>1</NextContinuationToken>"}) {
            standIn.serve("/drop/",
                          {"<ListBucketResult><IsTruncated>true</IsTruncated>" + token + "</ListBucketResult>"});
            VERIFY_CONTAINS(failureOf([] { namesIn("s3://drop"); }), "not a bucket's listing");
        }
    }

    void keysComeFromVariablesOrAProfile()
    {
        BucketServer &store = server();
        const QString address = BucketServer::put("a.csv", "id\n1\n");
        qputenv("AWS_SECRET_ACCESS_KEY", "mistaken");
        VERIFY_CONTAINS(failureOf([&] { describeRemote(address, m_job); }), "SignatureDoesNotMatch");
        qunsetenv("AWS_ACCESS_KEY_ID");
        qunsetenv("AWS_SECRET_ACCESS_KEY");
        const qint64 before = store.relay().bytes();
        VERIFY_CONTAINS(refusalOf(address), "S3 needs credentials");
        QCOMPARE(store.relay().bytes(), before);

        store.write("credentials",
                    "[default]\naws_access_key_id=x\n\n[work]\r\n# note\r\naws_access_key_id = test\r\n");
        store.write("config",
                    "[profile work]\ns3 =\n  region = no\naws_secret_access_key = testsecret\nregion=eu-west-1\n");
        qputenv("AWS_PROFILE", "work");
        QCOMPARE(fetched(address).bytes, "id\n1\n");
        QCOMPARE(awsSettings().region, "eu-west-1");
    }

    void aTokenIsSignedForTheBucketsRegionAndFollowsNoRedirect()
    {
        HttpServer standIn;
        const HttpServer other;
        useStandIn(standIn);
        qputenv("AWS_SESSION_TOKEN", "session-4711");
        standIn.serveBy("/drop/a", [](const HttpRequest &request) {
            return request.headers["authorization"].contains("/eu-north-1/s3/")
                       ? HttpReply{"id\n"}
                       : HttpReply{{}, {"x-amz-bucket-region: eu-north-1"}, 301};
        });
        QCOMPARE(fetched("s3://drop/a").bytes, "id\n");
        QCOMPARE(standIn.requests().last().headers["x-amz-security-token"], "session-4711");
        VERIFY_CONTAINS(standIn.requests().last().headers["authorization"], "x-amz-date;x-amz-security-token");
        standIn.serve("/drop/b", {"<Error><Code>Moved</Code><Message>session-4711</Message></Error>",
                                  {"Location: " + other.address("/b").toUtf8()},
                                  307});
        const QString refusal = refusalOf("s3://drop/b");
        VERIFY_CONTAINS(refusal, "Moved");
        QVERIFY(!refusal.contains("4711"));
        QCOMPARE(other.connections(), 0);
    }

    void aTransferThatIsCutChangedOrCancelledFails()
    {
        BucketServer &store = server();
        const QByteArray text = numberedLines(100'000);
        const QString address = BucketServer::put("large.csv", text);
        QVERIFY(fetched(address).bytes == text);
        VERIFY_CONTAINS(refusalOf(address, {}, [](Job &job) { job.cancel(); }), "Cancelled");
        store.relay().cutAfter(text.size() / 2);
        VERIFY_CONTAINS(refusalOf(address), "was cut off");
        store.relay().mend();
        const auto overwrite = [&](Job &) { std::jthread([] { BucketServer::put("large.csv", "id\n"); }).join(); };
        VERIFY_CONTAINS(refusalOf(address, {}, overwrite), "changed while it was fetched");
    }

    void aLakeGrowsByCommitsAndForgetsWhatIsMasked()
    {
        if (!hasArrow())
            QSKIP("This build has no Apache Arrow.");
        server();
        VERIFY_LANDS(load("a.csv", "id,name\n1,secret\n"));
        QCOMPARE(sync("lake/").folder, "s3://drop/lake/t");
        QCOMPARE(sync("lake").filesAdded, 0);
        VERIFY_LANDS(load("b.csv", "id,name\n2,secret too\n"));
        const LakeExport second = sync("lake");
        QCOMPARE(std::tuple(second.version, second.rowsWritten, second.filesRemoved), std::tuple(1, 1, 0));
        QCOMPARE(rowsInLake("lake"), "1|secret/2|secret too");

        VERIFY_LANDS(load("c.csv", "id,name\n3,secret\n", masking("name", Mask::Redact, forced(replacing()))));
        VERIFY_CONTAINS(textOf(sync("lake").messages), "were deleted");
        QVERIFY(rowsInLake("lake").startsWith("3|") && !rowsInLake("lake").contains("secret"));
        QCOMPARE(DeltaLog("s3://drop/lake/t", m_job).storedFiles().filter(".zstd.parquet").size(), 1);
        QCOMPARE(QDir(homeFolder()).entryList({"lake-*"}), QStringList());

        BucketServer::put("taken/t/notes.txt", "x");
        VERIFY_CONTAINS(failureOf([&] { sync("taken"); }), "no export of");
    }

    void aLakeThatIsCutOffReadsAsBefore()
    {
        if (!hasArrow())
            QSKIP("This build has no Apache Arrow.");
        BucketServer &store = server();
        VERIFY_LANDS(load("a.csv", "id,name\n0,first\n"));
        sync("cut");
        VERIFY_LANDS(load("b.csv", numberedLines(50'000)));
        store.relay().cutAfter(40'000);
        VERIFY_CONTAINS(failureOf([&] { sync("cut"); }), "was cut off");
        store.relay().mend();
        QCOMPARE(rowsInLake("cut"), "0|first");
        QCOMPARE(sync("cut").rowsWritten, 50'000);
    }

    void ofTwoCommitsOfOneVersionTheFirstStands()
    {
        server();
        const std::unique_ptr<LakeStore> lake = lakeStoreAt("s3://drop/race/t", m_job);
        lake->publish("_delta_log/0.json", "first");
        VERIFY_CONTAINS(failureOf([&] { lake->publish("_delta_log/0.json", "second"); }), "Another program");
        QCOMPARE(failureOf([&] { lake->publish("_delta_log/0.json", "first"); }), "");
        QCOMPARE(fetched("s3://drop/race/t/_delta_log/0.json").bytes, "first");
    }
};

INGOT_TEST(BucketTest)

} // namespace ingot::test

#include "bucket_test.moc"
