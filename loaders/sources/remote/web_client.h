#pragma once

#include "loaders/sources/remote/http.h"

namespace ingot {

/// Requests on behalf of one address. Its headers and its login go to its own origin, and nowhere else.
class WebClient
{
public:
    struct Stop {
        WebUrl url;
        bool isTrusted = true; ///< No step on the way here has left the address's origin.
    };
    using BodySink = std::function<void(const HttpAnswer &, std::string_view)>;

    /// Expands the variables. Everything throws Failure.
    WebClient(const QString &address, const QStringList &headers, const Job &job);

    const Stop &start() const { return m_start; }
    /// Follows redirects, and leaves `stop` where they end. The answer is a success. Without a sink, it is one HEAD.
    HttpAnswer get(Stop &stop, const QString &name, const BodySink &body) const;
    /// Refuses a page on another origin.
    static Stop nextPage(const Stop &from, const QByteArray &reference, const QString &name);

private:
    Stop redirected(const Stop &from, const QByteArray &location, const QString &name) const;
    void noteSecretsIn(const QString &text, const QString &address, qsizetype shortest);

    Stop m_start;
    QByteArrayList m_headers;
    QByteArrayList m_secrets;
    const Job &m_job;
};

} // namespace ingot
