#include "loaders/formats/tables/parquet_reader.h"

#include "loaders/base/home.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/byte_cursor.h"
#include "loaders/formats/tables/parquet_helper/protocol.h"
#include "loaders/values/json_check.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace ingot {
namespace {

/// The frame is empty once the helper has said that all is sent.
QByteArray nextFrame(ParquetHelper &helper, RowWriter &rows)
{
    const auto take = [&](qint64 size) {
        while (helper.bytesAvailable() < size) {
            rows.job().throwIfCancelled();
            if (helper.waitForReadyRead(50) || helper.state() != QProcess::NotRunning ||
                helper.bytesAvailable() >= size)
                continue;
            const QString cause = helper.complaint();
            throw Failure(
                Tr::tr("%1 cannot be read as Parquet: %2")
                    .arg(rows.name(), cause.isEmpty() ? Tr::tr("its reader stopped without a word.") : cause));
        }
        return helper.read(size);
    };
    return take(qFromLittleEndian<quint32>(take(4).constData()));
}

std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

/// The server would round a time or an interval to the microsecond.
bool isFinerThanItsType(std::string_view text, const std::optional<SqlType> &type)
{
    const size_t point = type && (type->name == u"time" || type->name == u"interval") ? text.find('.') : text.size();
    return point < text.size() && text.size() - point > 7;
}

/// Returns whether PostgreSQL can store the value.
bool setParquetValue(ByteCursor &frame, size_t column, RowWriter &rows)
{
    using parquet_helper::Tag;
    const auto tag = static_cast<Tag>(frame.read<quint8>());
    if (tag == Tag::Null)
        return true;
    const std::string_view text = frame.take(frame.read<quint32>());
    const Field::Kind kind = tag == Tag::Number  ? Field::Kind::Number
                             : tag == Tag::Json  ? Field::Kind::Json
                             : tag == Tag::Bytes ? Field::Kind::Bytes
                                                 : Field::Kind::String;
    if (std::optional<SqlType> &type = rows.layout.declaredTypes[column];
        tag == Tag::String && isFinerThanItsType(text, type))
        type = SqlType();
    rows.set(column, text, kind);
    return canBeStored({text, kind});
}

} // namespace

ParquetHelper::ParquetHelper(const QString &fileName, const QStringList &arguments)
{
    const QString beside = QCoreApplication::applicationDirPath();
    const QString program = qEnvironmentVariable(
        "INGOT_PARQUET_HELPER", QStandardPaths::findExecutable(QStringLiteral("ingot-parquet"),
                                                               {beside, beside + QLatin1String("/../lib/ingot")}));
    if (!QFileInfo(program).isExecutable()) {
        throw Failure(
            Tr::tr("%1 is a Parquet file, and this Ingot was built without Apache Arrow, which reads and writes those. "
                   "Install the package ingot-parquet, or install micromamba and run ./dev build.")
                .arg(fileName));
    }
    start(program, arguments);
}

ParquetHelper::~ParquetHelper()
{
    kill();
    waitForFinished();
}

void readParquet(const Content &content, RowWriter &rows)
{
    rows.layout.format = QStringLiteral("parquet");
    // Arrow reads from the end of the file backwards, so compressed or archived content is first saved to a file.
    QTemporaryFile unpacked(homeFolder() + QLatin1String("/parquet-XXXXXX"));
    if (content.plainPath.isEmpty()) {
        bool written = QDir().mkpath(homeFolder()) && unpacked.open();
        const auto stream = content.bytes(0);
        for (std::string block = stream->take(1 << 20); written && !block.empty(); block = stream->take(1 << 20))
            written = unpacked.write(block.data(), std::ssize(block)) == std::ssize(block);
        if (!written || !unpacked.flush())
            throw Failure(Tr::tr("%1 could not be saved: %2. Try another folder.")
                              .arg(unpacked.fileName(), unpacked.errorString()));
    }
    ParquetHelper helper(rows.name(), {content.plainPath.isEmpty() ? unpacked.fileName() : content.plainPath});
    const QByteArray schema = nextFrame(helper, rows);
    for (ByteCursor columns(viewOf(schema), content.name); !columns.atEnd();) {
        const QString name = toQString(columns.take(columns.read<quint32>()));
        const QString type = toQString(columns.take(columns.read<quint32>()));
        rows.addColumn(name, isChoosableType(type) ? std::optional(SqlType::named(type)) : std::nullopt);
    }
    const size_t width = rows.layout.headers.size();
    for (QByteArray bytes = nextFrame(helper, rows); !bytes.isEmpty() && width > 0; bytes = nextFrame(helper, rows)) {
        for (ByteCursor frame(viewOf(bytes), content.name); !frame.atEnd();) {
            bool storable = true;
            for (size_t column = 0; column < width; ++column)
                storable = setParquetValue(frame, column, rows) && storable;
            rows.endRecord(rows.records() + 1, storable ? Flaw::None : Flaw::UnstorableByte);
        }
    }
}

} // namespace ingot
