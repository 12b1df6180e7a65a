#include "models/secrets.h"

#include "loaders/base/job.h"
#include "loaders/plan/privacy.h"

#include <qt6keychain/keychain.h>

namespace ingot::models {

namespace {

constexpr auto maskKeyName = "mask key";

template<typename KeychainJob>
KeychainJob *keychainJob(const QString &name, QObject *owner)
{
    auto *job = new KeychainJob(QStringLiteral("Ingot"), owner);
    job->setKey(name);
    return job;
}

} // namespace

void readSecret(const QString &name, QObject *owner, const std::function<void(const QString &)> &done)
{
    auto *job = keychainJob<QKeychain::ReadPasswordJob>(name, owner);
    QObject::connect(job, &QKeychain::Job::finished, owner, [job, done] { done(job->textData()); });
    job->start();
}

void writeSecret(const QString &name, const QString &secret, QObject *owner, const std::function<void(bool)> &done)
{
    auto *job = keychainJob<QKeychain::WritePasswordJob>(name, owner);
    job->setTextData(secret);
    QObject::connect(job, &QKeychain::Job::finished, owner, [job, done] { done(job->error() == QKeychain::NoError); });
    job->start();
}

void deleteSecret(const QString &name, QObject *owner)
{
    keychainJob<QKeychain::DeletePasswordJob>(name, owner)->start();
}

void fetchMaskKey(QObject *owner, const std::function<void()> &done)
{
    if (!maskKey().isEmpty()) {
        done();
        return;
    }
    readSecret(maskKeyName, owner, [done](const QString &key) {
        if (!key.isEmpty())
            setMaskKey(key.toUtf8());
        done();
    });
}

void storeMaskKey(const QString &key, QObject *owner, const std::function<void(bool)> &done)
{
    setMaskKey(key.toUtf8());
    writeSecret(maskKeyName, key, owner, done);
}

} // namespace ingot::models
