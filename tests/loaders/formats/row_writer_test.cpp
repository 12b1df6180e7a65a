#include "loaders/formats/row_writer.h"
#include "support/files.h"

#include <QRandomGenerator>

using namespace ingot;
using namespace ingot::test;

class RowWriterTest : public QObject
{
    Q_OBJECT

    static constexpr int columns = 12;

    struct Written {
        std::map<size_t, std::pair<std::string, Field::Kind>> values;
        qint64 line = 0;
        std::string raw;

        bool operator==(const Written &) const = default;
    };

    /// With values that are left out, out of order, or long.
    static Written writeRecord(RowWriter &rows, QRandomGenerator &random)
    {
        Written record{.line = rows.records() + 1};
        std::vector<size_t> order(static_cast<size_t>(random.bounded(columns + 1)));
        std::iota(order.begin(), order.end(), 0);
        if (random.bounded(3) == 0)
            std::shuffle(order.begin(), order.end(), random);
        for (const size_t column : order) {
            if (random.bounded(6) == 0)
                continue;
            const int size = random.bounded(100) == 0 ? random.bounded(8188, 8195) : random.bounded(5);
            const auto &[text, kind] =
                record.values[column] = {std::string(static_cast<size_t>(size), static_cast<char>(random.bounded(256))),
                                         static_cast<Field::Kind>(random.bounded(8))};
            rows.set(column, text, kind);
        }
        record.raw = random.bounded(20) == 0 ? "as it came" : "";
        rows.endRecord(record.line, record.raw.empty() ? Flaw::None : Flaw::Unparsed, record.raw);
        return record;
    }

    static Written asWritten(const Record &record)
    {
        Written read{.line = record.position.line, .raw = std::string(record.flaw == Flaw::None ? "" : record.raw)};
        for (size_t column = 0; column < record.fields.size(); ++column) {
            if (const Field field = record.fields[column]; !field.isAbsent())
                read.values[column] = {std::string(field.text), field.kind};
        }
        return read;
    }

    RowWriter emptyWriter() const
    {
        RowWriter rows("a", m_job, std::numeric_limits<qint64>::max());
        for (int column = 0; column < columns; ++column)
            rows.addColumn(std::nullopt);
        return rows;
    }

    Job m_job;

private slots:
    void recordsReadBackFromAnyOfThem()
    {
        const ForcedConnections forcedCount(3);
        for (quint32 seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            std::vector<Written> written;
            RowWriter rows = emptyWriter();
            for (int pieces = random.bounded(1, 5); pieces > 0; --pieces) {
                RowWriter piece = emptyWriter();
                for (int count = random.bounded(2) * random.bounded(1500); count > 0; --count) {
                    if (random.bounded(30) == 0) {
                        piece.set(3, "dropped", Field::Kind::Plain);
                        piece.discardRecord();
                    }
                    written.push_back(writeRecord(piece, random));
                    written.back().line += rows.records();
                }
                rows.append(std::move(piece), rows.records());
            }
            const auto source = rows.finish();
            std::vector<Position> positions;
            Record record;
            for (const auto reader = source->read(source->layout().firstRecord); reader->next(record);) {
                QVERIFY(asWritten(record) == written.at(positions.size()));
                positions.push_back(record.position);
                QCOMPARE(record.position.row, std::ssize(positions));
            }
            QCOMPARE(positions.size(), written.size());
            for (size_t index = 0; index < positions.size(); index += 37) {
                const auto reader = source->read(positions[index]);
                QVERIFY(reader->next(record));
                QVERIFY(asWritten(record) == written[index]);
            }
            const std::vector<qint64> starts = source->likelyRecordStarts(rows.bytes(), 5);
            QVERIFY(written.size() < 500 || starts.size() > 1);
            for (const qint64 start : starts)
                QVERIFY(std::ranges::binary_search(positions, start, {}, &Position::byteOffset));
        }
    }
};

INGOT_TEST(RowWriterTest)
#include "row_writer_test.moc"
