#include "loaders/formats/tables/helper_reading.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/values/json_check.h"

#include <QFileInfo>

namespace ingot {
namespace {

using parquet_helper::Tag;

std::string_view viewOfFrame(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

QString takeWord(ByteCursor &cursor)
{
    return toQString(storableText(cursor.take(cursor.read<quint32>())));
}

/// The server would round a time or an interval to the microsecond.
bool isFinerThanMicroseconds(std::string_view clock)
{
    const size_t point = clock.find('.');
    return point < clock.size() && clock.size() - point > 7;
}

Field::Kind kindOfTag(Tag tag)
{
    return tag == Tag::Number  ? Field::Kind::Number
           : tag == Tag::Json  ? Field::Kind::Json
           : tag == Tag::Bytes ? Field::Kind::Bytes
                               : Field::Kind::String;
}

} // namespace

HelperReading::HelperReading(HelperProgram &helper, QString format, std::chrono::milliseconds patience, RowWriter &rows)
    : m_helper(helper), m_format(std::move(format)), m_patience(patience), m_rows(rows)
{
}

std::chrono::milliseconds HelperReading::patienceFor(const HelperInput &input)
{
    constexpr qint64 slowestBytesPerSecond = 1 << 20;
    return std::chrono::seconds(60 + QFileInfo(input.path()).size() / slowestBytesPerSecond);
}

void HelperReading::run(const Listener &listener)
{
    const QByteArray schema = nextFrame();
    for (ByteCursor columns(viewOfFrame(schema), m_rows.name()); !columns.atEnd();) {
        const QString name = takeWord(columns);
        addColumn(name, takeWord(columns));
    }
    for (QByteArray frame = nextFrame(); !frame.isEmpty(); frame = nextFrame())
        takeRows({viewOfFrame(frame), m_rows.name()}, listener);
}

Failure HelperReading::unreadableBecause(const QString &cause) const
{
    return Failure(Tr::tr("%1 cannot be read as %2: %3").arg(m_rows.name(), m_format, cause));
}

QByteArray HelperReading::take(qint64 size)
{
    // The waits are counted, because the clock goes on while the computer sleeps.
    constexpr std::chrono::milliseconds step(50);
    for (std::chrono::milliseconds silence{}; m_helper.bytesAvailable() < size;) {
        m_rows.job().throwIfCancelled();
        if (m_helper.waitForReadyRead(step.count()) || m_helper.bytesAvailable() >= size)
            continue;
        if (m_helper.state() == QProcess::NotRunning) {
            const QString cause = m_helper.complaint();
            throw unreadableBecause(cause.isEmpty() ? Tr::tr("its reader stopped without a word.") : cause);
        }
        silence += step;
        if (silence > m_patience)
            throw unreadableBecause(Tr::tr("its reader did not come to an end."));
    }
    return m_helper.read(size);
}

QByteArray HelperReading::nextFrame()
{
    const auto size = qFromLittleEndian<quint32>(take(4).constData());
    if (size > maxRecordBytes + (1 << 20))
        throw recordTooLarge(m_rows.name());
    return take(size);
}

void HelperReading::addColumn(const QString &name, const QString &type)
{
    m_isClock.push_back(0);
    declare(m_rows.addColumn(name), type);
}

void HelperReading::declare(size_t column, const QString &type)
{
    m_rows.layout.declaredTypes.at(column) = isChoosableType(type) ? std::optional(SqlType::named(type)) : std::nullopt;
    m_isClock[column] = static_cast<char>(type == u"time" || type == u"interval");
}

void HelperReading::takeRemark(ByteCursor remark, const Listener &listener)
{
    const auto topic = static_cast<Topic>(remark.read<quint8>());
    QStringList words;
    while (!remark.atEnd())
        words += takeWord(remark);
    if (topic == Topic::Column) {
        if (!words.value(2).isEmpty())
            m_rows.layout.labels[m_isClock.size()] = words[2];
        addColumn(words.value(0), words.value(1));
    } else if (topic == Topic::Type && words.value(0).toULongLong() < m_isClock.size()) {
        declare(words.value(0).toULongLong(), words.value(1));
    } else if (topic == Topic::Restart) {
        m_rows.restart();
    } else if (topic == Topic::Encoding) {
        m_rows.layout.encoding = words.value(0);
    } else if (listener) {
        listener(topic, words);
    }
}

void HelperReading::takeRows(ByteCursor frame, const Listener &listener)
{
    size_t column = 0;
    bool isStorableRow = true;
    while (!frame.atEnd() || column > 0) {
        const auto tag = static_cast<Tag>(frame.read<quint8>());
        const std::string_view text = tag == Tag::Null ? std::string_view() : frame.take(frame.read<quint32>());
        if (tag == Tag::Remark) {
            takeRemark({text, m_rows.name()}, listener);
            continue;
        }
        if (m_isClock.empty())
            throw unreadableBecause(Tr::tr("its reader stopped without a word."));
        if (tag == Tag::String && m_isClock[column] != 0 && isFinerThanMicroseconds(text))
            declare(column, QStringLiteral("text"));
        if (tag != Tag::Null) {
            m_rows.set(column, text, kindOfTag(tag));
            isStorableRow = isStorableRow && (tag == Tag::Number || canBeStored({text, kindOfTag(tag)}));
        }
        if (++column == m_isClock.size()) {
            m_rows.endRecord(m_rows.records() + 1, isStorableRow ? Flaw::None : Flaw::UnstorableByte);
            column = 0;
            isStorableRow = true;
        }
    }
}

} // namespace ingot
