#pragma once

#include "loaders/base/utf8.h"
#include "loaders/formats/recognition.h"
#include "loaders/formats/workbooks/workbook.h"
#include "support/files.h"

#include <QRandomGenerator>

namespace ingot::test {

/// Writes a sheet as `a|b/c||d`, with `#` before a declared number.
class CellWriter : public CellSink
{
public:
    void cell(qint64 row, int column, const Field &value, std::string_view /*unit*/) override
    {
        if (row < m_row || row > 100'000 || column < 0 || column >= maxSheetColumns)
            throw cellOutOfPlace({}, row);
        for (; m_row < row; ++m_row, m_column = 0)
            text += u'/';
        for (; m_column < column; ++m_column)
            text += u'|';
        text += (value.kind == Field::Kind::Number ? "#" : "") + toQString(storableText(value.text));
    }
    void mergedRange() override { ++mergedRanges; }
    void uncalculatedFormula(qint64 /*row*/) override {}

    QString text;
    int mergedRanges = 0;

private:
    qint64 m_row = 0;
    int m_column = 0;
};

/// Each sheet as `[name]a|b/c|d`, before any header is sought. Or else `!` and why there are none.
inline QString cellsOf(const QString &path)
{
    QString cells;
    const QString failure = failureOf([&] {
        const Job job;
        const Content content = contentOf({path});
        if (!content.workbook)
            throw Failure(QStringLiteral("no workbook"));
        for (const QString &sheet : content.workbook->filledSheets(job)) {
            CellWriter writer;
            content.workbook->read(sheet, writer, job);
            cells += u'[' + sheet + u']' + writer.text;
        }
    });
    return failure.isEmpty() ? cells : u'!' + failure;
}

inline QByteArray withChangedBytes(QByteArray bytes, QRandomGenerator &random)
{
    for (int count = random.bounded(1, 4); count > 0; --count)
        bytes[random.bounded(bytes.size())] = static_cast<char>(random.bounded(256));
    return bytes;
}

} // namespace ingot::test
