#pragma once

#include "support/files.h"

#include <QMap>
#include <QProcess>

#include <mutex>
#include <thread>

namespace ingot::test {

struct HttpRequest {
    QByteArray method;
    QByteArray target;                    ///< The path and the query.
    QMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
};

struct HttpReply {
    enum class Framing { Length, Chunks, Close };

    QByteArray body;
    QByteArrayList headers; ///< Such as `Link: </b>; rel=next`.
    int status = 200;
    Framing framing = Framing::Length;
    std::optional<qsizetype> cutAfter; ///< Only so many bytes of the body are sent.
    bool stalls = false;               ///< After the cut, the connection stays open until the client leaves.
};

/// A small HTTP/1.1 server on loopback, with threads of its own. What it has not been given gets a 404.
class HttpServer
{
public:
    using Handler = std::function<HttpReply(const HttpRequest &)>;

    HttpServer();
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// `http://127.0.0.1:PORT` and the target.
    QString address(const QString &target = {}) const;
    /// A target without a query also answers for any query that has no answer of its own. Returns the address.
    QString serve(const QString &target, const HttpReply &reply);
    QString serveBy(const QString &target, Handler handler);

    QList<HttpRequest> requests() const;
    int connections() const;

private:
    void converse(int client);
    HttpReply replyTo(const HttpRequest &request);

    QString m_port;
    int m_listener;
    mutable std::mutex m_mutex;
    QMap<QByteArray, Handler> m_handlers;
    QList<HttpRequest> m_requests;
    QList<int> m_clients;
    std::jthread m_accepting;
};

/// OpenSSL's own web server, with a certificate for 127.0.0.1 that nobody trusts unless they are told to.
class TlsServer : public Files
{
public:
    TlsServer();
    ~TlsServer();
    Q_DISABLE_COPY_MOVE(TlsServer)

    QString certificate() const { return path("certificate.pem"); }
    /// `response` has the status line and the headers too. Returns the address.
    QString serve(const QString &name, const QByteArray &response) const;

private:
    QString m_port;
    QProcess m_server;
};

} // namespace ingot::test
