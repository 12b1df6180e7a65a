#include "loaders/postgres/client/connection.h"

// How a connection judges the link to its server.
namespace ingot {
namespace {

constexpr double mostNearSeconds = 0.005;
// Below this, the server unpacks rows faster than the link would carry them unpacked.
constexpr double leastFastBytesPerSecond = 40e6;

} // namespace

std::optional<bool> isLinkForcedSlow()
{
    const QByteArray link = qgetenv("INGOT_LINK");
    return link == "slow" || link == "fast" ? std::optional(link == "slow") : std::nullopt;
}

bool Connection::isOverNetwork()
{
    open();
    return m_database->isTunnelled() || !QByteArrayView(PQhost(m_connection)).startsWith('/');
}

bool Connection::isOnThisMachine()
{
    open();
    const QByteArrayView host(PQhost(m_connection));
    return !isFar() && !m_database->isTunnelled() &&
           (!isOverNetwork() || host == "localhost" || host == "127.0.0.1" || host == "::1");
}

bool Connection::isFar()
{
    if (const std::optional<bool> forced = isLinkForcedSlow())
        return *forced;
    return isOverNetwork() && (m_quickestAnswerSeconds > mostNearSeconds ||
                               m_bytesPerSecond.value_or(leastFastBytesPerSecond) < leastFastBytesPerSecond);
}

bool Connection::needsMeasuring()
{
    return !m_bytesPerSecond && !isLinkForcedSlow() && isOverNetwork();
}

void Connection::noteTransfer(size_t bytes, double seconds)
{
    m_bytesPerSecond = static_cast<double>(bytes) / seconds;
}

} // namespace ingot
