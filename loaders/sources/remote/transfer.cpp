#include "loaders/sources/remote/transfer.h"

#include "loaders/base/host_socket.h"
#include "loaders/plan/secrets.h"

#include <QIODevice>

#include <deque>

namespace ingot {

/// The multi handle owns the connection, and lets Ingot look at its job while it waits.
struct CurlHandles {
    explicit CurlHandles(QByteArray forLine) : line(std::move(forLine)) {}
    ~CurlHandles()
    {
        curl_easy_cleanup(easy);
        curl_multi_cleanup(multi);
    }
    Q_DISABLE_COPY_MOVE(CurlHandles)

    QByteArray line;
    CURLM *multi = curl_multi_init();
    CURL *easy = curl_easy_init();
};

namespace {

class IdleLines
{
public:
    /// It is never destroyed, because OpenSSL may be gone by then.
    static IdleLines &all()
    {
        static auto *lines = new IdleLines;
        return *lines;
    }

    std::unique_ptr<CurlHandles> take(const QByteArray &line)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_idle, line, &CurlHandles::line);
        if (found == m_idle.end())
            return std::make_unique<CurlHandles>(line);
        std::unique_ptr<CurlHandles> handles = std::move(*found);
        m_idle.erase(found);
        return handles;
    }

    void keep(std::unique_ptr<CurlHandles> handles)
    {
        constexpr size_t mostIdle = 16;
        std::unique_ptr<CurlHandles> oldest;
        const std::scoped_lock lock(m_mutex);
        m_idle.push_front(std::move(handles));
        if (m_idle.size() > mostIdle) {
            oldest = std::move(m_idle.back());
            m_idle.pop_back();
        }
    }

private:
    IdleLines() { curl_global_init(CURL_GLOBAL_DEFAULT); }

    std::mutex m_mutex;
    std::deque<std::unique_ptr<CurlHandles>> m_idle;
};

int patienceInSeconds()
{
    const int given = qEnvironmentVariableIntValue("INGOT_STALL_SECONDS");
    return given > 0 ? given : 120;
}

int prepareCurlSocket(void * /*data*/, curl_socket_t socket, curlsocktype /*purpose*/)
{
    host::keepFromChildren(socket);
    return CURL_SOCKOPT_OK;
}

size_t readForUpload(char *buffer, size_t /*one*/, size_t size, void *device)
{
    const qint64 stored = static_cast<QIODevice *>(device)->read(buffer, static_cast<qint64>(size));
    return stored < 0 ? CURL_READFUNC_ABORT : static_cast<size_t>(stored);
}

int seekForUpload(void *device, curl_off_t offset, int /*origin*/)
{
    return static_cast<QIODevice *>(device)->seek(offset) ? CURL_SEEKFUNC_OK : CURL_SEEKFUNC_FAIL;
}

} // namespace

Transfer::Transfer(const QByteArray &line, QString name, const Job &job)
    : m_handles(IdleLines::all().take(line)), m_name(std::move(name)), m_job(job),
      m_patienceSeconds(patienceInSeconds())
{
    set(CURLOPT_PROTOCOLS_STR, "http,https,sftp");
    set(CURLOPT_NOSIGNAL, 1);
    // Otherwise Cancel waits for a name server that does not answer.
    set(CURLOPT_QUICK_EXIT, 1);
    set(CURLOPT_CONNECTTIMEOUT, 30);
    set(CURLOPT_TCP_KEEPALIVE, 1);
    set(CURLOPT_BUFFERSIZE, 512 << 10);
    curl_easy_setopt(m_handles->easy, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(m_handles->easy, CURLOPT_ERRORBUFFER, m_cause.data());
    curl_easy_setopt(m_handles->easy, CURLOPT_SOCKOPTFUNCTION, prepareCurlSocket);
    curl_easy_setopt(m_handles->easy, CURLOPT_XFERINFOFUNCTION, watch);
    curl_easy_setopt(m_handles->easy, CURLOPT_XFERINFODATA, this);
}

Transfer::~Transfer()
{
    curl_easy_reset(m_handles->easy);
    curl_slist_free_all(m_headers);
    IdleLines::all().keep(std::move(m_handles));
    if (m_sinceShown)
        m_job.setWaitingFor({});
}

void Transfer::set(CURLoption option, long value)
{
    curl_easy_setopt(m_handles->easy, option, value);
}

void Transfer::set(CURLoption option, const QByteArray &value)
{
    // An option that is passed over could be the one that checks the server.
    if (const CURLcode code = curl_easy_setopt(m_handles->easy, option, value.constData()); code != CURLE_OK)
        throw failure(code);
}

void Transfer::setHeaders(const QByteArrayList &headers)
{
    for (const QByteArray &header : headers)
        m_headers = curl_slist_append(m_headers, header.constData());
    curl_easy_setopt(m_handles->easy, CURLOPT_HTTPHEADER, m_headers);
}

void Transfer::upload(QIODevice &content)
{
    m_isUpload = true;
    content.seek(0);
    set(CURLOPT_UPLOAD, 1);
    curl_easy_setopt(m_handles->easy, CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(content.size()));
    curl_easy_setopt(m_handles->easy, CURLOPT_READFUNCTION, readForUpload);
    curl_easy_setopt(m_handles->easy, CURLOPT_READDATA, &content);
    curl_easy_setopt(m_handles->easy, CURLOPT_SEEKFUNCTION, seekForUpload);
    curl_easy_setopt(m_handles->easy, CURLOPT_SEEKDATA, &content);
}

CURLcode Transfer::perform(const ByteSink &body, const ByteSink &headerLine)
{
    m_job.throwIfCancelled();
    Receiver ofBody{this, body};
    Receiver ofHeaders{this, headerLine};
    curl_easy_setopt(m_handles->easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(m_handles->easy, CURLOPT_WRITEDATA, &ofBody);
    curl_easy_setopt(m_handles->easy, CURLOPT_HEADERFUNCTION, receive);
    curl_easy_setopt(m_handles->easy, CURLOPT_HEADERDATA, &ofHeaders);
    m_sinceMoved.lap();
    curl_multi_add_handle(m_handles->multi, m_handles->easy);
    for (int running = 1; curl_multi_perform(m_handles->multi, &running) == CURLM_OK && running > 0 && !m_thrown;) {
        curl_multi_poll(m_handles->multi, nullptr, 0, 50, nullptr);
        guarded([this] { noteProgress(m_bytes, -1); });
    }
    int left = 0;
    const CURLMsg *outcome = curl_multi_info_read(m_handles->multi, &left);
    const CURLcode code = outcome ? outcome->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(m_handles->multi, m_handles->easy);
    if (m_thrown)
        std::rethrow_exception(m_thrown);
    return code;
}

bool Transfer::guarded(const std::function<void()> &work)
{
    try {
        if (!m_thrown)
            work();
    } catch (...) {
        m_thrown = std::current_exception();
    }
    return !m_thrown;
}

size_t Transfer::receive(char *bytes, size_t /*one*/, size_t size, void *receiver)
{
    const Receiver &to = *static_cast<Receiver *>(receiver);
    const bool isTaken = to.transfer->guarded([&] {
        if (to.sink && size > 0)
            to.sink({bytes, size});
    });
    to.transfer->m_sinceMoved.lap();
    return isTaken ? size : CURL_WRITEFUNC_ERROR;
}

int Transfer::watch(void *transfer, curl_off_t toGet, curl_off_t got, curl_off_t toSend, curl_off_t sent)
{
    auto &self = *static_cast<Transfer *>(transfer);
    return self.guarded([&] { self.noteProgress(got + sent, toGet + toSend); }) ? 0 : 1;
}

/// A total of 0 is unknown. With a negative one, nothing is shown.
void Transfer::noteProgress(qint64 bytes, qint64 total)
{
    m_job.throwIfCancelled();
    if (std::exchange(m_bytes, bytes) != bytes)
        m_sinceMoved.lap();
    if (m_sinceMoved.seconds() > m_patienceSeconds)
        throw Failure(Tr::tr("%1 has stalled for %2 s. Try again, or allow more time with INGOT_STALL_SECONDS.")
                          .arg(m_name, formatCount(m_patienceSeconds)));
    if (total < 0 || (m_sinceShown && m_sinceShown->seconds() < 0.2))
        return;
    m_sinceShown.emplace();
    const QString amount = total > 0 ? QString(formatBytes(bytes) + " / " + formatBytes(total)) : formatBytes(bytes);
    m_job.setWaitingFor(
        (m_isUpload ? Tr::tr("Sending %1: %2") : Tr::tr("Fetching %1: %2")).arg(m_name.section(u'?', 0, 0), amount));
}

std::optional<qint64> Transfer::number(CURLINFO what) const
{
    curl_off_t value = -1;
    curl_easy_getinfo(m_handles->easy, what, &value);
    return value < 0 ? std::nullopt : std::optional<qint64>(value);
}

QString Transfer::cause() const
{
    return scrubbed(QString::fromUtf8(m_cause.data())).simplified();
}

Failure Transfer::failure(CURLcode code) const
{
    const QString words = cause().isEmpty() ? QString::fromLatin1(curl_easy_strerror(code)) : cause();
    if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE)
        return Failure(Tr::tr("The certificate of %1 is not trusted: %2. If it comes from your own authority, name "
                              "that one's file in SSL_CERT_FILE.")
                           .arg(m_name, words));
    if (m_bytes > 0 || code == CURLE_PARTIAL_FILE)
        return Failure(Tr::tr("The transfer of %1 was cut off: %2. Try again.").arg(m_name, words));
    return Failure(Tr::tr("%1 cannot be reached: %2. Check the address and the network.").arg(m_name, words));
}

Failure refusedLogin(const QString &text)
{
    Message message = error(text);
    message.kind = Message::Kind::NeedsPassword;
    return Failure(message);
}

Failure changedWhileFetched(const QString &name)
{
    return Failure(Tr::tr("%1 changed while it was fetched. Wait until it is complete, and try again.").arg(name));
}

} // namespace ingot
