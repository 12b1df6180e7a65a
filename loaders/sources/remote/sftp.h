#pragma once

#include "loaders/sources/remote/remote_store.h"

/// What remote_store.h declares, for `sftp://`.
namespace ingot {

std::optional<RemoteEntry> describeOverSftp(const QString &address, const Job &job);
std::vector<RemoteEntry> listOverSftp(const QString &address, const Job &job);
RemoteEntry fetchOverSftp(const QString &address, const ByteSink &sink, const Job &job);

} // namespace ingot
