#pragma once

#include <QFile>

namespace ingot {

/// A file without a name in Ingot's home, which disappears when it is closed, however the process ends.
class ScratchFile : public QFile
{
public:
    /// Throws Failure.
    ScratchFile();
};

} // namespace ingot
