#include "loaders/postgres/client/copy_buffer.h"
#include "loaders/postgres/client/packed_rows.h"
#include "loaders/values/value_reader.h"
#include "support/database_test_base.h"

#include <QRandomGenerator>

namespace ingot::test {

class PackedRowsTest : public DatabaseTestBase
{
    Q_OBJECT

    using Kind = SqlType::Kind;

    std::string digits(int most)
    {
        std::string text(static_cast<size_t>(m_random.bounded(1, most + 1)), '0');
        for (char &digit : text)
            digit = static_cast<char>('0' + (m_random.bounded(3) == 0 ? 0 : m_random.bounded(10)));
        return text;
    }

    /// Of up to `size` bits, or now and then one of the two ends of that range.
    int64_t integer(int size)
    {
        const uint64_t ends = m_random.bounded(2) == 0 ? uint64_t{1} << 63 : ~(uint64_t{1} << 63);
        return static_cast<int64_t>(m_random.bounded(20) == 0 ? ends : m_random.generate64()) >> (64 - size);
    }

    std::string text(int size)
    {
        static const std::array<const char *, 14> pieces{"a",  "Z", " ",  ",",  "'",  "\"", "\\",
                                                         "\n", "ö", "漢", "😀", "$1", "%1", ";"};
        std::string made;
        for (int count = m_random.bounded(size / 4 + 2); count > 0; --count)
            made += size > 48 && m_random.bounded(2) == 0 ? std::string(1, static_cast<char>(m_random.bounded(1, 32)))
                                                          : pieces.at(m_random.bounded(quint32{pieces.size()}));
        return made;
    }

    void addDecimal(CopyBuffer &value, int size)
    {
        std::string spelled =
            (m_random.bounded(2) == 0 ? "-" : "") + (m_random.bounded(4) == 0 ? "0" : "1" + digits(size / 4 + 1));
        if (size % 3 > 0)
            spelled +=
                '.' + (size % 3 == 1 ? digits(size / 3 + 1) : std::to_string(m_random.bounded(100, 200)).substr(1));
        if (size % 5 == 0)
            spelled += 'e' + std::to_string(m_random.bounded(-size, size));
        Decimal number;
        QVERIFY2(parseDecimal(spelled, '.', number), spelled.c_str());
        value.decimal(number);
    }

    /// `size`, from 1 to 64, says how far values range. The numbers of rows that follow each other may be `row`.
    std::string valueOf(Kind kind, int size, std::optional<int64_t> row)
    {
        constexpr int64_t firstDay = -2'451'000;
        const int64_t number = row ? *row * (size - 30) : integer(size);
        CopyBuffer value;
        if (kind == Kind::Boolean)
            value.boolean(number % 2 == 0);
        else if (kind == Kind::SmallInt)
            value.integer(static_cast<int16_t>(number));
        else if (kind == Kind::Integer)
            value.integer(static_cast<int32_t>(number));
        else if (kind == Kind::BigInt)
            value.integer(number);
        else if (kind == Kind::Numeric)
            addDecimal(value, size);
        else if (kind == Kind::Real)
            value.floating(std::bit_cast<float>(static_cast<int32_t>(number)));
        else if (kind == Kind::Double)
            value.floating(std::bit_cast<double>(number));
        else if (kind == Kind::Date)
            value.date(static_cast<int32_t>(std::clamp<int64_t>(number, firstDay, 2'000'000'000)));
        else if (kind == Kind::Jsonb)
            value.json("{\"a\": [1." + digits(size) + "]}");
        else if (kind == Kind::Text)
            value.text(text(size));
        else
            value.timestamp(std::clamp<int64_t>(size < 30 ? number * 60'000'000 : number, firstDay * microsecondsPerDay,
                                                9'200'000'000'000'000'000));
        return std::string(value.bytes());
    }

    /// Constants, progressions, a few values or many, with no, some or mostly NULLs.
    std::vector<std::string> columnOf(Kind kind, int rows)
    {
        const int size = m_random.bounded(1, 65);
        const int distinct = std::array{1, 3, rows, rows}.at(m_random.bounded(4U));
        const int nullsInTen = std::array{0, 0, 1, 9, 10}.at(m_random.bounded(5U));
        const bool counts = m_random.bounded(4) == 0;
        std::vector<std::string> values;
        for (int row = 0; row < rows; ++row)
            values.push_back(row < distinct ? valueOf(kind, size, counts ? std::optional(row) : std::nullopt)
                                            : values.at(static_cast<size_t>(m_random.bounded(distinct))));
        for (std::string &value : values)
            value = m_random.bounded(10) < nullsInTen ? std::string(4, '\xFF') : value;
        return values;
    }

    QRandomGenerator m_random;

private slots:
    void packedRowsLandAsCopiedOnesDo()
    {
        std::vector<Kind> kinds{Kind::Numeric, Kind::Numeric, Kind::Text};
        for (int kind = 0; kind < static_cast<int>(Kind::Other); ++kind)
            kinds.push_back(static_cast<Kind>(kind));
        QStringList definitions;
        QStringList names;
        for (const Kind kind : kinds) {
            names += QString("c%1").arg(names.size());
            definitions += names.back() + u' ' + SqlType::of(kind).name;
        }
        const QString list = names.join(u',');
        m_connection->run(QString("CREATE TABLE copied (n serial, %1); CREATE TABLE packed (n serial, %1)")
                              .arg(definitions.join(u',')));
        // No zone or style of the session may change a value.
        m_connection->run(
            "SET TimeZone = 'America/St_Johns'; SET DateStyle = 'German'; SET IntervalStyle = 'sql_standard'");
        for (quint32 seed = 1; seed <= sequenceCount(250); ++seed) {
            m_random.seed(seed);
            const int rows = std::array{1, 2, 3, 40, 150}.at(m_random.bounded(5U));
            std::vector<std::vector<std::string>> columns;
            for (const Kind kind : kinds)
                columns.push_back(columnOf(kind, rows));
            CopyBuffer buffer;
            buffer.beginStream();
            const size_t start = buffer.bytes().size();
            for (size_t row = 0; row < columns.front().size(); ++row) {
                buffer.beginRow(kinds.size());
                for (const auto &column : columns)
                    buffer.append(column[row]);
            }
            const PackedRows packed = packRows(buffer.bytes().substr(start), kinds);
            buffer.endStream();
            QCOMPARE(failureOf([&] {
                         m_connection->run(QString("COPY copied (%1) FROM STDIN (FORMAT binary)").arg(list));
                         m_connection->putCopyData(buffer.bytes());
                         m_connection->endCopy();
                         m_connection->askInBinary(QString("INSERT INTO packed (%1) SELECT %2 FROM %3")
                                                       .arg(list, packed.values.join(u','), packed.source),
                                                   packed.parameters)();
                     }),
                     "");
        }
        QCOMPARE(sql("SELECT count(*) = (SELECT count(*) FROM packed) AND count(*) > 1000 FROM copied"), "t");
        for (const QString &name : names) {
            QCOMPARE(sql(QString("SELECT n, c.%1, p.%1 FROM copied c JOIN packed p USING (n) WHERE c.%1::text IS "
                                 "DISTINCT FROM p.%1::text LIMIT 3")
                             .arg(name)),
                     "");
        }
    }

    void aFailureEndsWhatWasAskedAfterIt()
    {
        m_connection->run("CREATE TABLE t (a text)");
        {
            const Transaction transaction(*m_connection);
            const Later<Rows> before = m_connection->ask("INSERT INTO t VALUES ('a;''b'), (E'\\\\'); TABLE t;");
            m_connection->post("SELECT 1 / 0");
            const Later<Rows> after = m_connection->ask("COMMIT");
            QCOMPARE(before().texts(), QStringList({"a;'b", "\\"}));
            VERIFY_CONTAINS(failureOf(after), "division by zero");
            VERIFY_CONTAINS(failureOf(after), "division by zero");
        }
        QCOMPARE(sql("SELECT count(*) FROM t"), "0");
    }
};

INGOT_TEST(PackedRowsTest)

} // namespace ingot::test

#include "packed_rows_test.moc"
