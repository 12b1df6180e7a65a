#pragma once

#include "loaders/sources/remote/remote_store.h"

#include <QMap>

namespace ingot {

class Transfer;

struct HttpCall {
    QByteArray url;
    QString name; ///< What messages call it.
    QByteArrayList headers;
    std::function<void(Transfer &)> prepare; ///< Sets whatever makes it more than a plain GET.
    int attempts = 5;
};

struct HttpAnswer {
    int status = 0;
    bool isHttp1 = true;
    QMap<QByteArray, QByteArray> headers; ///< By their names in lower case. Repeated ones are joined by commas.
    QByteArray complaint;                 ///< The start of the body, unless it is a success.

    bool isSuccess() const { return status / 100 == 2; }
    /// Whether anything but the end of the connection marks the end of the body.
    bool isFramed() const;
    QDateTime time(const QByteArray &header) const;
};

/// Sends the call, and again after a 429 or a 5xx. Only the body of a success is handed on. It follows no redirect.
/// Throws Failure unless an answer has come whole.
HttpAnswer exchangeHttp(const HttpCall &call, const std::function<void(const HttpAnswer &, std::string_view)> &body,
                        const Job &job);

/// Names the status, and quotes what the server said, without secrets.
Failure refusedByServer(const QString &name, int status, const QString &said);
/// The start of a server's text, without secrets, in quotes.
QString quotedFromServer(const QString &said);

/// An absolute address of the web, as libcurl reads it.
struct WebUrl {
    QByteArray text;   ///< Without a login or a fragment.
    QByteArray origin; ///< `scheme://host:port`
    QByteArray host;

    /// Absent unless the reference, taken from this address, leads to one that is http or https.
    std::optional<WebUrl> resolved(const QByteArray &reference) const;
    bool isSecure() const { return origin.startsWith("https:"); }
};

/// The target that a `Link` header gives for `rel=next`.
std::optional<QByteArray> nextInLinkHeader(const QByteArray &header);

} // namespace ingot
