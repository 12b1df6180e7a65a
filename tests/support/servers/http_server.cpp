#include "support/servers/http_server.h"

#include "support/cutting_relay.h"
#include "support/servers/ssh_server.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace ingot::test {
namespace {

/// Reads until there are that many bytes, and returns false if the client leaves first.
bool receiveAtLeast(int client, QByteArray &received, qsizetype size)
{
    std::array<char, 65536> buffer{};
    while (received.size() < size) {
        const ssize_t got = read(client, buffer.data(), buffer.size());
        if (got <= 0)
            return false;
        received.append(buffer.data(), got);
    }
    return true;
}

std::optional<HttpRequest> receiveRequest(int client, QByteArray &received)
{
    while (!received.contains("\r\n\r\n")) {
        if (!receiveAtLeast(client, received, received.size() + 1))
            return std::nullopt;
    }
    const qsizetype headBytes = received.indexOf("\r\n\r\n") + 4;
    const QByteArrayList lines = received.left(headBytes).trimmed().split('\n');
    HttpRequest request{lines[0].split(' ').value(0), lines[0].split(' ').value(1)};
    for (const QByteArray &line : lines.mid(1))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    const qsizetype allBytes = headBytes + request.headers.value("content-length").toLongLong();
    if (!receiveAtLeast(client, received, allBytes))
        return std::nullopt;
    received.remove(0, allBytes);
    return request;
}

QByteArray bytesOfReply(const HttpReply &reply, bool withBody)
{
    using enum HttpReply::Framing;
    QByteArrayList head{"HTTP/1.1 " + QByteArray::number(reply.status) + " Status"};
    head += reply.headers;
    head += reply.framing == Length   ? "Content-Length: " + QByteArray::number(reply.body.size())
            : reply.framing == Chunks ? QByteArray("Transfer-Encoding: chunked")
                                      : QByteArray("Connection: close");
    QByteArray body = reply.body.left(reply.cutAfter.value_or(reply.body.size()));
    if (reply.framing == Chunks) {
        body = body.isEmpty() ? body : QByteArray::number(body.size(), 16) + "\r\n" + body + "\r\n";
        body += reply.cutAfter ? "" : "0\r\n\r\n";
    }
    return head.join("\r\n") + "\r\n\r\n" + (withBody ? body : QByteArray());
}

} // namespace

HttpServer::HttpServer() : m_listener(listenOnLoopback(m_port))
{
    m_accepting = std::jthread([this] {
        std::vector<std::jthread> conversations;
        for (int client = 0; (client = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
            const std::scoped_lock lock(m_mutex);
            m_clients += client;
            conversations.emplace_back([this, client] { converse(client); });
        }
        for (const int client : std::as_const(m_clients))
            shutdown(client, SHUT_RDWR);
    });
}

HttpServer::~HttpServer()
{
    shutdown(m_listener, SHUT_RDWR);
    m_accepting.join();
    for (const int socket : m_clients << m_listener)
        close(socket);
}

QString HttpServer::address(const QString &target) const
{
    return "http://127.0.0.1:" + m_port + target;
}

QString HttpServer::serve(const QString &target, const HttpReply &reply)
{
    return serveBy(target, [reply](const HttpRequest &) { return reply; });
}

QString HttpServer::serveBy(const QString &target, Handler handler)
{
    const std::scoped_lock lock(m_mutex);
    m_handlers[target.toUtf8()] = std::move(handler);
    return address(target);
}

QList<HttpRequest> HttpServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

int HttpServer::connections() const
{
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(m_clients.size());
}

HttpReply HttpServer::replyTo(const HttpRequest &request)
{
    std::unique_lock lock(m_mutex);
    m_requests += request;
    const Handler handler = m_handlers.value(request.target, m_handlers.value(request.target.split('?').first()));
    lock.unlock();
    return handler ? handler(request) : HttpReply{.status = 404};
}

void HttpServer::converse(int client)
{
    QByteArray received;
    while (const std::optional<HttpRequest> request = receiveRequest(client, received)) {
        const HttpReply reply = replyTo(*request);
        const bool withBody = request->method != "HEAD";
        const QByteArray bytes = bytesOfReply(reply, withBody);
        const bool ends = withBody && (reply.cutAfter ? !reply.stalls : reply.framing == HttpReply::Framing::Close);
        if (send(client, bytes.data(), static_cast<size_t>(bytes.size()), MSG_NOSIGNAL) != bytes.size() || ends)
            break;
    }
    shutdown(client, SHUT_RDWR);
}

TlsServer::TlsServer() : m_port(freePort())
{
    QProcess maker;
    maker.start("openssl",
                {"req", "-x509", "-newkey", "ed25519", "-nodes", "-days", "1", "-subj", "/CN=test", "-addext",
                 "subjectAltName=IP:127.0.0.1", "-keyout", path("key.pem"), "-out", certificate()});
    maker.waitForFinished();
    qputenv("no_proxy", "127.0.0.1");
    m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_server.setWorkingDirectory(path());
    m_server.start("openssl",
                   {"s_server", "-HTTP", "-accept", "127.0.0.1:" + m_port, "-key", "key.pem", "-cert", certificate()});
    for (QByteArray printed; !printed.contains("ACCEPT"); printed += m_server.readAll()) {
        if (!m_server.waitForReadyRead())
            qFatal("openssl did not start: %s", m_server.readAllStandardError().constData());
    }
}

TlsServer::~TlsServer()
{
    m_server.kill();
    m_server.waitForFinished();
}

QString TlsServer::serve(const QString &name, const QByteArray &response) const
{
    write(name, response);
    return "https://127.0.0.1:" + m_port + u'/' + name;
}

} // namespace ingot::test
