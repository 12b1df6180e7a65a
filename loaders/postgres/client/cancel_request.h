#pragma once

#include <libpq-fe.h>

#include <memory>

namespace ingot {

/// Asks the server to stop what a connection is doing. Any thread may send it, also once the connection is closed.
class CancelRequest
{
public:
    explicit CancelRequest(PGconn *connection) : m_request(PQgetCancel(connection), PQfreeCancel) {}

    /// Waits up to two seconds for the server to take it.
    void send() const;

private:
    std::shared_ptr<PGcancel> m_request;
};

} // namespace ingot
