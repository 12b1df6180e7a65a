#include "loaders/formats/tables/parquet_reader.h"

#include "loaders/formats/tables/helper_reading.h"

#include <QDeadlineTimer>
#include <QThread>

#include <mutex>

namespace ingot {
namespace {

QString parquetProgramFor(const QString &fileName)
{
    QString program = HelperProgram::find(QStringLiteral("ingot-parquet"), "INGOT_PARQUET_HELPER");
    if (program.isEmpty()) {
        throw Failure(
            Tr::tr("%1 is a Parquet or Arrow file, and this Ingot was built without Apache Arrow, which reads and "
                   "writes those. Install the package ingot-parquet, or install micromamba and run ./dev build.")
                .arg(fileName));
    }
    return program;
}

/// Arrow takes longer to start than a small file takes to read, and a partitioned folder has thousands of those.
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

ParquetHelper::ParquetHelper(const QString &fileName, const QStringList &arguments)
    : HelperProgram(parquetProgramFor(fileName), arguments)
{
}

void readParquet(const Content &content, RowWriter &rows)
{
    const QString format = content.format == Format::Arrow ? "Arrow" : "Parquet";
    rows.layout.format = format.toLower();
    const HelperInput input(content, rows.job());
    constexpr qint64 smallFileBytes = 8 << 20;
    // A helper that has read a large file holds much memory, and one that was named may be another the next time.
    const bool isKept = content.size() <= smallFileBytes && !qEnvironmentVariableIsSet("INGOT_PARQUET_HELPER");
    // It is never destroyed, because Qt has ended by then.
    static auto *const kept = new KeptHelpers;
    std::unique_ptr<ParquetHelper> helper = isKept ? kept->take() : nullptr;
    if (!helper)
        helper = std::make_unique<ParquetHelper>(rows.name(), QStringList{isKept ? "--files" : input.path()});
    if (isKept)
        helper->write(QFile::encodeName(input.path()) + '\0');
    HelperReading(*helper, format, HelperReading::patienceFor(input), rows).run();
    if (isKept)
        kept->keep(std::move(helper));
}

} // namespace ingot
