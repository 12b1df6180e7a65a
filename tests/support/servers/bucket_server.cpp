#include "support/servers/bucket_server.h"

#include "loaders/base/files.h"
#include "loaders/sources/remote/bucket.h"
#include "support/servers/ssh_server.h"

#include <QBuffer>
#include <QDeadlineTimer>

#include <csignal>
#include <sys/prctl.h>

namespace ingot::test {
namespace {

constexpr auto weedProgram = INGOT_SOURCE_DIR "/build/weed/bin/weed";

} // namespace

bool BucketServer::isInstalled()
{
    return QFileInfo(weedProgram).isExecutable();
}

BucketServer::BucketServer() : m_port(freePort()), m_relay(m_port)
{
    write("s3.json", R"({"identities": [{"name": "t", "actions": ["Admin"],
                         "credentials": [{"accessKey": "test", "secretKey": "testsecret"}]}]})");
    makeFolder(path("data"));
    QStringList arguments =
        QStringLiteral("server -dir=data -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false "
                       "-master.volumeSizeLimitMB=64 -volume.max=100 -volume.preStopSeconds=0 "
                       "-master.peers=none -volume.minFreeSpace=0 -s3 -s3.port.iceberg=0 -s3.config=s3.json")
            .split(u' ');
    arguments << "-s3.port=" + m_port << "-filer.localSocket=" + path("f.sock") << "-s3.localSocket=" + path("s.sock");
    QSet<QString> taken{m_port};
    for (const QString &option : QStringLiteral("master.port master.port.grpc volume.port volume.port.grpc filer.port "
                                                "filer.port.grpc s3.port.grpc")
                                     .split(u' ')) {
        QString port = freePort();
        while (taken.contains(port))
            port = freePort();
        taken += port;
        arguments += u'-' + option + u'=' + port;
    }
    m_weed.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_weed.setWorkingDirectory(path());
    m_weed.setProcessChannelMode(QProcess::MergedChannels);
    m_weed.setStandardOutputFile(path("log"));
    m_weed.start(weedProgram, arguments);
    setVariables();

    const Job job;
    const auto makeBucket = [&] {
        if (const QByteArray log = contentIfAny(path("log"));
            !log.contains("S3 API") || !log.contains("added volume server"))
            throw Failure(QStringLiteral("It is not listening."));
        Bucket bucket(address(), job);
        // Putting the empty key makes the bucket, and the first file makes the store ready.
        succeeds([] { put({}, {}); });
        put("ready", QByteArray(2000, 'x'));
        bucket.remove("ready");
    };
    for (const QDeadlineTimer deadline(60'000); !succeeds(makeBucket); QTest::qSleep(50)) {
        if (deadline.hasExpired())
            qFatal("SeaweedFS did not start: %s %s", qPrintable(failureOf(makeBucket)),
                   contentIfAny(path("log")).right(2000).constData());
    }
}

BucketServer::~BucketServer()
{
    m_weed.kill();
    m_weed.waitForFinished();
    // It has no option for where these sockets go.
    for (const QString &option : m_weed.arguments().filter(".port.grpc="))
        QFile::remove("/tmp/seaweedfs-" + option.mid(1).section(u'.', 0, 0) + "-grpc-" + option.section(u'=', 1) +
                      ".sock");
}

QString BucketServer::put(const QString &key, const QByteArray &content)
{
    QBuffer buffer;
    buffer.setData(content);
    buffer.open(QIODevice::ReadOnly);
    const Job job;
    Bucket(address(), job).put(key, buffer, Bucket::Overwrite::Allowed);
    return address(key);
}

void BucketServer::setVariables() const
{
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith(u"AWS_"))
            qunsetenv(qPrintable(name));
    }
    qputenv("AWS_ENDPOINT_URL", "http://127.0.0.1:" + m_relay.port().toUtf8());
    qputenv("AWS_ACCESS_KEY_ID", "test");
    qputenv("AWS_SECRET_ACCESS_KEY", "testsecret");
    qputenv("AWS_SHARED_CREDENTIALS_FILE", path("credentials").toUtf8());
    qputenv("AWS_CONFIG_FILE", path("config").toUtf8());
}

} // namespace ingot::test
