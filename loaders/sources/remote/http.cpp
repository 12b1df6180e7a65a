#include "loaders/sources/remote/http.h"

#include "loaders/plan/secrets.h"
#include "loaders/sources/remote/transfer.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <thread>

namespace ingot {
namespace {

constexpr int longestWaitSeconds = 300;
constexpr qsizetype mostHeaderBytes = 1 << 20;
constexpr qsizetype mostComplaintBytes = 64 << 10;

/// Thrown to stop an error's body that goes on and on.
struct EnoughSaid : std::exception {
};

void noteHeaderLine(HttpAnswer &answer, QByteArray &lastName, std::string_view text)
{
    const QByteArray line(text.data(), std::ssize(text));
    if (line.startsWith("HTTP/")) {
        answer = {.status = line.mid(line.indexOf(' ') + 1, 3).toInt(), .isHttp1 = line.startsWith("HTTP/1")};
    } else if (line.startsWith(' ') || line.startsWith('\t')) {
        answer.headers[lastName] += ' ' + line.trimmed();
    } else if (const qsizetype colon = line.indexOf(':'); colon > 0) {
        lastName = line.left(colon).trimmed().toLower();
        QByteArray &value = answer.headers[lastName];
        value += (value.isEmpty() ? "" : ", ") + line.mid(colon + 1).trimmed();
    }
}

void trustGivenAuthorities(Transfer &transfer)
{
    for (const char *variable : {"SSL_CERT_FILE", "CURL_CA_BUNDLE"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            transfer.set(CURLOPT_CAINFO, qgetenv(variable));
            return;
        }
    }
}

HttpAnswer exchangeOnce(const HttpCall &call, const std::function<void(const HttpAnswer &, std::string_view)> &body,
                        const Job &job)
{
    Transfer transfer(WebUrl().resolved(call.url).value_or(WebUrl()).origin, call.name, job);
    transfer.set(CURLOPT_URL, call.url);
    transfer.set(CURLOPT_PROTOCOLS_STR, "http,https");
    transfer.set(CURLOPT_USERAGENT, "Ingot/" INGOT_VERSION);
    transfer.set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1);
    transfer.setHeaders(call.headers);
    trustGivenAuthorities(transfer);
    if (call.prepare)
        call.prepare(transfer);
    HttpAnswer answer;
    QByteArray lastName;
    qsizetype headerBytes = 0;
    const auto takeBody = [&](std::string_view bytes) {
        if (answer.isSuccess())
            body(answer, bytes);
        else if (answer.complaint.append(bytes.data(), std::ssize(bytes)).size() > mostComplaintBytes)
            throw EnoughSaid();
    };
    const auto takeHeader = [&](std::string_view line) {
        headerBytes += std::ssize(line);
        if (headerBytes > mostHeaderBytes)
            throw transfer.failure(CURLE_WEIRD_SERVER_REPLY);
        noteHeaderLine(answer, lastName, line);
    };
    try {
        if (const CURLcode code = transfer.perform(takeBody, takeHeader); code != CURLE_OK && answer.status < 400)
            throw transfer.failure(code);
    } catch (const EnoughSaid &) {
        // Half a secret would not be recognised.
        answer.complaint.clear();
    }
    return answer;
}

double secondsBeforeRetry(const HttpAnswer &answer, int attempt)
{
    bool isNumber = false;
    const double seconds = answer.headers.value("retry-after").toDouble(&isNumber);
    if (isNumber && seconds >= 0)
        return std::min(seconds, 1e9);
    if (const QDateTime until = answer.time("retry-after"); until.isValid()) {
        const QDateTime now = answer.time("date").isValid() ? answer.time("date") : QDateTime::currentDateTimeUtc();
        return static_cast<double>(now.msecsTo(until)) / 1000;
    }
    return 0.25 * (1 << attempt);
}

} // namespace

bool HttpAnswer::isFramed() const
{
    return !isHttp1 || status == 204 || headers.contains("content-length") ||
           headers.value("transfer-encoding").toLower().contains("chunked");
}

QDateTime HttpAnswer::time(const QByteArray &header) const
{
    const qint64 seconds = curl_getdate(headers.value(header).constData(), nullptr);
    return seconds < 0 ? QDateTime() : QDateTime::fromSecsSinceEpoch(seconds, Qt::UTC);
}

HttpAnswer exchangeHttp(const HttpCall &call, const std::function<void(const HttpAnswer &, std::string_view)> &body,
                        const Job &job)
{
    for (int attempt = 1;; ++attempt) {
        HttpAnswer answer = exchangeOnce(call, body, job);
        const bool mayPass = answer.status == 429 || (answer.status >= 500 && answer.status != 501);
        if (!mayPass || attempt >= call.attempts)
            return answer;
        const double seconds = secondsBeforeRetry(answer, attempt);
        const QString wait = Tr::tr("%1 answers with status %2, so the next try is in %3.")
                                 .arg(call.name, QString::number(answer.status), formatSeconds(std::max(seconds, 0.0)));
        if (seconds > longestWaitSeconds)
            throw Failure(Tr::tr("%1 answers with status %2, and asks for a wait of %3 s. Try again then.")
                              .arg(call.name, QString::number(answer.status), formatCount(std::llround(seconds))));
        job.setWaitingFor(wait);
        const auto moveOn = qScopeGuard([&] { job.setWaitingFor({}); });
        for (const Stopwatch waited; waited.seconds() < seconds; job.throwIfCancelled())
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

QString quotedFromServer(const QString &said)
{
    static const QRegularExpression controls(R"(\p{C})");
    return u'“' + scrubbed(said).replace(controls, " ").simplified().left(300) + u'”';
}

Failure refusedByServer(const QString &name, int status, const QString &said)
{
    QString text = Tr::tr("%1 answers with status %2.").arg(name, QString::number(status));
    if (!said.trimmed().isEmpty())
        text += u' ' + Tr::tr("The server says: %1").arg(quotedFromServer(said));
    return status == 401 ? refusedLogin(text) : Failure(text);
}

std::optional<WebUrl> WebUrl::resolved(const QByteArray &reference) const
{
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
    const auto part = [&](CURLUPart which, unsigned flags = 0) {
        char *stored = nullptr;
        curl_url_get(url.get(), which, &stored, flags);
        QByteArray copy(stored);
        curl_free(stored);
        return copy;
    };
    // Only spaces and letters beyond ASCII are escaped, since a signed address must go as it came.
    QByteArray escaped;
    for (const char sign : reference.trimmed())
        escaped += sign > ' ' && sign < 0x7F ? QByteArray(1, sign) : QByteArray(1, sign).toPercentEncoding();
    for (const QByteArray &step : {text, escaped}) {
        if (!step.isEmpty() && curl_url_set(url.get(), CURLUPART_URL, step.constData(), 0) != CURLUE_OK)
            return std::nullopt;
    }
    for (const CURLUPart unwanted : {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_FRAGMENT})
        curl_url_set(url.get(), unwanted, nullptr, 0);
    const QByteArray scheme = part(CURLUPART_SCHEME);
    if (scheme != "http" && scheme != "https")
        return std::nullopt;
    const QByteArray name = part(CURLUPART_HOST).toLower();
    return WebUrl{part(CURLUPART_URL), scheme + "://" + name + ':' + part(CURLUPART_PORT, CURLU_DEFAULT_PORT), name};
}

std::optional<QByteArray> nextInLinkHeader(const QByteArray &header)
{
    static const QRegularExpression piece(R"re(<([^<>]*+)>|;\s*+([\w*-]++)\s*+=\s*+("(?:[^"\\]|\\.)*+"|[^;,]*+))re");
    static const QRegularExpression next(R"((^|[\s"'])next($|[\s"']))", QRegularExpression::CaseInsensitiveOption);
    std::optional<QByteArray> target;
    for (const QRegularExpressionMatch &found : piece.globalMatch(QString::fromLatin1(header))) {
        if (found.capturedStart(1) >= 0)
            target = found.captured(1).toLatin1();
        else if (target && found.captured(2).toLower() == u"rel" && found.captured(3).contains(next))
            return target;
    }
    return std::nullopt;
}

} // namespace ingot
