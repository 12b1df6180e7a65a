#include "loaders/sources/remote/aws_settings.h"

#include "loaders/base/files.h"
#include "loaders/base/tr.h"
#include "loaders/plan/secrets.h"

#include <QDir>

namespace ingot {
namespace {

QByteArray firstGiven(const QByteArrayList &values)
{
    const auto found = std::ranges::find_if(values, [](const QByteArray &value) { return !value.trimmed().isEmpty(); });
    return found == values.end() ? QByteArray() : found->simplified();
}

QMap<QString, QByteArray> readAwsFile(const char *variable, const QString &name)
{
    QString path = qEnvironmentVariableIsEmpty(variable) ? "~/.aws/" + name : qEnvironmentVariable(variable);
    if (path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    return parseAwsFile(contentIfAny(path));
}

} // namespace

QMap<QString, QByteArray> parseAwsFile(const QByteArray &text)
{
    QMap<QString, QByteArray> settings;
    QString section;
    QString parent;
    for (const QByteArray &written : text.split('\n')) {
        const QByteArray line = written.trimmed();
        const qsizetype equals = line.indexOf('=');
        if (line.startsWith('[')) {
            section = QString::fromUtf8(line.mid(1, line.indexOf(']') - 1)).remove(u'"').simplified();
            parent.clear();
        } else if (equals > 0 && !line.startsWith('#') && !line.startsWith(';')) {
            const QString name = QString::fromUtf8(line.left(equals)).trimmed().toLower();
            const QByteArray value = line.mid(equals + 1).trimmed();
            if (written.startsWith(line))
                parent = value.isEmpty() ? name + u'.' : QString();
            settings[section + u'/' + parent + name] = value;
        }
    }
    return settings;
}

AwsSettings awsSettings()
{
    const QByteArray chosen = firstGiven({qgetenv("AWS_PROFILE"), qgetenv("AWS_DEFAULT_PROFILE")});
    const QString profile = chosen.isEmpty() ? QStringLiteral("default") : QString::fromUtf8(chosen);
    const QMap<QString, QByteArray> credentials = readAwsFile("AWS_SHARED_CREDENTIALS_FILE", "credentials");
    const QMap<QString, QByteArray> config = readAwsFile("AWS_CONFIG_FILE", "config");
    const auto stored = [&](const QString &name) {
        const QString key = profile + u'/' + name;
        return firstGiven({credentials.value(key), config.value("profile " + key), config.value(key)});
    };
    AwsSettings settings{firstGiven({qgetenv("AWS_ACCESS_KEY_ID")}), firstGiven({qgetenv("AWS_SECRET_ACCESS_KEY")}),
                         firstGiven({qgetenv("AWS_SESSION_TOKEN")})};
    // Keys and a token belong together, so they come from one place. Those beside a role are not the role's.
    if (settings.accessKey.isEmpty() && stored("role_arn").isEmpty())
        settings = {stored("aws_access_key_id"), stored("aws_secret_access_key"), stored("aws_session_token")};
    if (settings.accessKey.isEmpty() || settings.secretKey.isEmpty())
        throw Failure(Tr::tr("S3 needs credentials, and neither the environment nor the profile %1 has keys. Set "
                             "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE. For a role or single "
                             "sign-on, this prints them: aws configure export-credentials --format env")
                          .arg(quotedValue(profile)));
    for (const QByteArray &secret : {settings.secretKey, settings.sessionToken})
        treatAsSecret(QString::fromUtf8(secret));
    settings.region = firstGiven({qgetenv("AWS_REGION"), qgetenv("AWS_DEFAULT_REGION"), stored("region"), "us-east-1"});
    settings.endpoint =
        firstGiven({qgetenv("AWS_ENDPOINT_URL_S3"), qgetenv("AWS_ENDPOINT_URL"),
                    config.value("services " + QString::fromUtf8(stored("services")) + "/s3.endpoint_url"),
                    stored("s3.endpoint_url"), stored("endpoint_url")});
    settings.authorities = firstGiven({qgetenv("AWS_CA_BUNDLE"), stored("ca_bundle")});
    return settings;
}

} // namespace ingot
