#include "loaders/formats/tables/kept_helpers.h"

#include "loaders/formats/tables/helper_reading.h"
#include "loaders/formats/tables/parquet_reader.h"

#include <QDeadlineTimer>
#include <QThread>

#include <mutex>

namespace ingot {
namespace {

/// A helper ends with Ingot, or by itself once it has waited much longer than it is kept here.
class KeptHelpers
{
public:
    /// Null if there is none.
    std::unique_ptr<ParquetHelper> take()
    {
        const std::scoped_lock lock(m_mutex);
        for (; !m_waiting.empty(); m_waiting.pop_back()) {
            Waiting &last = m_waiting.back();
            last.helper->moveToThread(QThread::currentThread());
            if (!last.keptUntil.hasExpired()) {
                std::unique_ptr<ParquetHelper> helper = std::move(last.helper);
                m_waiting.pop_back();
                return helper;
            }
        }
        return nullptr;
    }

    void keep(std::unique_ptr<ParquetHelper> helper)
    {
        // Only an object of no thread can be taken by any.
        helper->moveToThread(nullptr);
        const std::scoped_lock lock(m_mutex);
        m_waiting.push_back({std::move(helper), QDeadlineTimer(std::chrono::seconds(2))});
    }

private:
    struct Waiting {
        std::unique_ptr<ParquetHelper> helper;
        QDeadlineTimer keptUntil;
    };

    std::mutex m_mutex;
    std::vector<Waiting> m_waiting;
};

} // namespace

void readParquetWithKeptHelper(const Content &content, RowWriter &rows)
{
    constexpr qint64 smallFileBytes = 8 << 20;
    // A helper that has read a large file holds much memory, and one that was named may be another the next time.
    if (content.size() > smallFileBytes || qEnvironmentVariableIsSet("INGOT_PARQUET_HELPER"))
        return readParquet(content, rows);
    // It is never destroyed, because Qt has ended by then.
    static auto *const kept = new KeptHelpers;
    const QString format = content.format == Format::Arrow ? "Arrow" : "Parquet";
    rows.layout.format = format.toLower();
    const HelperInput input(content, rows.job());
    std::unique_ptr<ParquetHelper> helper = kept->take();
    if (!helper)
        helper = std::make_unique<ParquetHelper>(rows.name(), QStringList{"--files"});
    helper->write(QFile::encodeName(input.path()) + '\0');
    HelperReading(*helper, format, HelperReading::patienceFor(input), rows).run();
    kept->keep(std::move(helper));
}

} // namespace ingot
