#include "loaders/base/host_socket.h"

#include <fcntl.h>

namespace ingot::host {

void keepFromChildren(int socket)
{
    fcntl(socket, F_SETFD, FD_CLOEXEC);
}

} // namespace ingot::host
