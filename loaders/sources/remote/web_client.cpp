#include "loaders/sources/remote/web_client.h"

#include "loaders/plan/address.h"
#include "loaders/plan/secrets.h"
#include "loaders/sources/remote/transfer.h"

#include <QRegularExpression>

namespace ingot {
namespace {

constexpr int mostRedirects = 10;

bool hasHeaderNamed(const QByteArrayList &headers, const QByteArray &name)
{
    return std::ranges::any_of(headers, [&](const QByteArray &line) { return line.toLower().startsWith(name + ':'); });
}

Failure leadsNowhere(const QString &name)
{
    return Failure(Tr::tr("%1 leads to something that is no address of the web.").arg(name));
}

} // namespace

WebClient::WebClient(const QString &address, const QStringList &headers, const Job &job) : m_job(job)
{
    const std::optional<WebUrl> url = WebUrl().resolved(expandedAddress(address).toUtf8());
    if (!url)
        throw leadsNowhere(address);
    m_start.url = *url;
    for (const QString &header : headers) {
        static const QRegularExpression form(R"(\A[\w!#$%&'*+.^`|~-]+:[^\r\n\0]*\z)");
        const QString line = expandedText(header, address).trimmed();
        if (!line.contains(form))
            throw Failure(Tr::tr("The header %1 must be one line, written as Name: value.")
                              .arg(quotedValue(scrubbed(header.section(u':', 0, 0)))));
        m_headers += line.toUtf8();
    }
    if (const auto [user, password] = loginOf(address); !(user + password).isEmpty()) {
        const QByteArray login = QString(user + u':' + password).toUtf8().toBase64();
        treatAsSecret(QString::fromLatin1(login));
        m_secrets += login;
        if (!hasHeaderNamed(m_headers, "authorization"))
            m_headers += "Authorization: Basic " + login;
    }
    // A short value would be found by chance, and one in the path is more often a name than a token.
    const AddressParts parts = partsOf(address);
    noteSecretsIn((headers + QStringList{parts.user, parts.password, parts.query}).join(u' '), address, 6);
    noteSecretsIn(parts.path, address, 16);
}

void WebClient::noteSecretsIn(const QString &text, const QString &address, qsizetype shortest)
{
    static const QRegularExpression variable(R"(\$\{\w+\})");
    for (const QRegularExpressionMatch &found : variable.globalMatch(text)) {
        const QString lastWord = expandedText(found.captured(), address).trimmed().section(u' ', -1);
        if (lastWord.size() >= shortest)
            m_secrets += lastWord.toUtf8();
    }
}

HttpAnswer WebClient::get(Stop &stop, const QString &name, const BodySink &body) const
{
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        HttpCall call{stop.url.text, name, stop.isTrusted ? m_headers : QByteArrayList()};
        // libcurl would take half a gzip stream for a whole one, so it is not asked to inflate.
        if (!hasHeaderNamed(call.headers, "accept-encoding"))
            call.headers += "Accept-Encoding: gzip";
        if (!body) {
            call.prepare = [](Transfer &transfer) { transfer.set(CURLOPT_NOBODY, 1); };
            call.attempts = 1;
        }
        HttpAnswer answer = exchangeHttp(call, body, m_job);
        if (answer.status / 100 == 3 && answer.headers.contains("location")) {
            stop = redirected(stop, answer.headers["location"], name);
            continue;
        }
        // The other successes are parts of a file, or promises of one.
        if (answer.status == 200 || answer.status == 203 || answer.status == 204)
            return answer;
        const bool isPlain = !answer.complaint.trimmed().startsWith('<') && answer.complaint.isValidUtf8();
        throw refusedByServer(name, answer.status, isPlain ? QString::fromUtf8(answer.complaint) : QString());
    }
    throw Failure(Tr::tr("%1 redirects more than %2 times.").arg(name, formatCount(mostRedirects)));
}

WebClient::Stop WebClient::redirected(const Stop &from, const QByteArray &location, const QString &name) const
{
    const std::optional<WebUrl> to = from.url.resolved(location);
    if (!to)
        throw leadsNowhere(name);
    const QString origin = scrubbed(QString::fromUtf8(to->origin));
    if (from.url.isSecure() && !to->isSecure())
        throw Failure(Tr::tr("%1 redirects to %2, which is not encrypted. Ingot does not follow.").arg(name, origin));
    const bool staysHome = to->origin == m_start.url.origin;
    const bool onlyTurnsSecure = to->host == m_start.url.host && to->isSecure() && !m_start.url.isSecure();
    // A login page has the first address inside its own, and so escapes it twice.
    const QByteArray once = QByteArray::fromPercentEncoding(to->text);
    const QByteArray spellings = to->text + ' ' + once + ' ' + QByteArray::fromPercentEncoding(once);
    if (!staysHome && !onlyTurnsSecure &&
        std::ranges::any_of(m_secrets, [&](const QByteArray &secret) { return spellings.contains(secret); }))
        throw Failure(Tr::tr("%1 redirects to %2, with one of your secrets in the address. Ingot does not follow.")
                          .arg(name, origin));
    return {*to, from.isTrusted && staysHome};
}

WebClient::Stop WebClient::nextPage(const Stop &from, const QByteArray &reference, const QString &name)
{
    const std::optional<WebUrl> to = from.url.resolved(reference);
    if (!to)
        throw leadsNowhere(name);
    if (to->origin != from.url.origin)
        throw Failure(Tr::tr("%1 has its next page at %2. Ingot follows pages only on the same scheme, host and port.")
                          .arg(name, scrubbed(QString::fromUtf8(to->origin))));
    return {*to, from.isTrusted};
}

} // namespace ingot
