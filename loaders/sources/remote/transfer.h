#pragma once

#include "loaders/sources/remote/remote_store.h"

#include <curl/curl.h>

namespace ingot {

struct CurlHandles;

/// One request through libcurl, on one thread. Its connection stays open for the next transfer of the same `line`.
class Transfer
{
public:
    /// `name` is what messages call the file, and must hold no secret.
    Transfer(const QByteArray &line, QString name, const Job &job);
    ~Transfer();
    Q_DISABLE_COPY_MOVE(Transfer)

    void set(CURLoption option, long value);
    void set(CURLoption option, const QByteArray &value);
    void setHeaders(const QByteArrayList &headers);
    /// The device must outlive this.
    void upload(QIODevice &content);

    /// Throws Failure when it is cancelled or stalls, and whatever the sinks throw.
    CURLcode perform(const ByteSink &body, const ByteSink &headerLine = {});

    /// Absent if libcurl does not know. `what` must be one of those that end in `_T`.
    std::optional<qint64> number(CURLINFO what) const;
    /// In libcurl's words, without secrets.
    QString cause() const;
    Failure failure(CURLcode code) const;

private:
    struct Receiver {
        Transfer *transfer;
        const ByteSink &sink;
    };

    static size_t receive(char *bytes, size_t /*one*/, size_t size, void *receiver);
    static int watch(void *transfer, curl_off_t toGet, curl_off_t got, curl_off_t toSend, curl_off_t sent);
    /// Nothing may unwind through libcurl. Returns false once anything has thrown.
    bool guarded(const std::function<void()> &work);
    void noteProgress(qint64 bytes, qint64 total);

    std::unique_ptr<CurlHandles> m_handles;
    QString m_name;
    const Job &m_job;
    curl_slist *m_headers = nullptr;
    bool m_isUpload = false;
    std::array<char, CURL_ERROR_SIZE> m_cause{};
    std::exception_ptr m_thrown;
    qint64 m_bytes = 0;
    int m_patienceSeconds;
    Stopwatch m_sinceMoved;
    std::optional<Stopwatch> m_sinceShown;
};

/// A refused login, which the window answers by asking for the secret.
Failure refusedLogin(const QString &text);
Failure changedWhileFetched(const QString &name);

} // namespace ingot
