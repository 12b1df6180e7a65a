#pragma once

#include <QStringList>

namespace ingot::bench {

/// Does one job in the real window, in a process of its own, and prints its figures as JSON.
/// The arguments are the job's name, a connection string, and for some a file.
int runWindowJob(const QStringList &arguments);

} // namespace ingot::bench
