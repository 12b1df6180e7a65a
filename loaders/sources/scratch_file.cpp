#include "loaders/sources/scratch_file.h"

#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/base/host.h"

#include <QTemporaryFile>

namespace ingot {

ScratchFile::ScratchFile()
{
    makeFolder(homeFolder());
    // Destroying this removes the name, but the content stays for as long as the second descriptor is open.
    QTemporaryFile named(homeFolder() + QLatin1String("/scratch-XXXXXX"));
    if (!named.open() || !QFile::open(host::duplicate(named.handle()), ReadWrite, AutoCloseHandle))
        throw unwritable(homeFolder(), named.isOpen() ? qt_error_string() : named.errorString());
}

} // namespace ingot
