#pragma once

#include "loaders/sources/remote/remote_store.h"

namespace ingot {

constexpr int mostWebPages = 100'000;

/// fetchRemote() for the web.
RemoteEntry fetchFromWeb(const QString &address, const ReadOptions &options, const ByteSink &sink, const Job &job);

} // namespace ingot
