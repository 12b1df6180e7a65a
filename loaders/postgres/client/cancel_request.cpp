#include "loaders/postgres/client/cancel_request.h"

#include <array>
#include <future>
#include <thread>

namespace ingot {

void CancelRequest::send() const
{
    // Over a link that has gone silent, libpq would wait for ever.
    std::packaged_task<void()> cancel([request = m_request] {
        std::array<char, 256> problem{};
        if (request)
            PQcancel(request.get(), problem.data(), problem.size());
    });
    const std::future<void> taken = cancel.get_future();
    std::thread(std::move(cancel)).detach();
    taken.wait_for(std::chrono::seconds(2));
}

} // namespace ingot
