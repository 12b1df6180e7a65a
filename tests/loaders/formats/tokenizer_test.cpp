#include "loaders/base/utf8.h"
#include "loaders/formats/text/tokenizer.h"
#include "support/files.h"

#include <QRandomGenerator>

namespace ingot::test {
namespace {

using Table = std::vector<std::vector<std::string>>;

struct Tokens {
    Table table;
    std::vector<std::tuple<qint64, qint64, Flaw>> places;

    bool operator==(const Tokens &) const = default;
};

Tokens tokenize(const std::string &text, const Dialect &dialect, size_t bufferBytes, size_t expectedFields = 0)
{
    Tokenizer tokenizer(memoryBytes(text)(0), dialect, {{}, expectedFields, bufferBytes});
    Tokens tokens;
    for (Record record; tokenizer.next(record);) {
        auto &fields = tokens.table.emplace_back();
        for (const Field &field : record.fields)
            fields.emplace_back(field.text);
        tokens.places.emplace_back(record.position.byteOffset, record.position.line, record.flaw);
    }
    return tokens;
}

std::string randomText(QRandomGenerator &random, int longest)
{
    static const std::array<std::string, 15> pieces{"a",  "b7", " ",  ",",  ";",    "\t", "|",  "\"",
                                                    "\"", "'",  "\\", "\n", "\r\n", "\r", "é東"};
    std::string text;
    for (int count = random.bounded(longest); count > 0; --count)
        text += pieces.at(random.bounded(static_cast<quint32>(pieces.size())));
    return text;
}

std::string written(const std::string &value, const Dialect &dialect, bool quoteAnyway)
{
    if (!quoteAnyway && !value.starts_with(' ') &&
        value.find_first_of(std::string{dialect.delimiter, dialect.quote, '\\', '\r', '\n'}) == std::string::npos)
        return value;
    const bool backslashes = dialect.escape == Escape::Backslash;
    std::string text(1, dialect.quote);
    for (const char character : value) {
        if (character == dialect.quote || (backslashes && character == '\\'))
            text += backslashes ? '\\' : character;
        text += character;
    }
    return text + dialect.quote;
}

/// Gives the same byte for ever, and counts how many it gave.
class EndlessStream : public ByteStream
{
public:
    explicit EndlessStream(size_t &given) : m_given(given) {}

    size_t read(std::span<char> buffer) override
    {
        std::memset(buffer.data(), 'x', buffer.size());
        m_given += buffer.size();
        return buffer.size();
    }

private:
    size_t &m_given;
};

} // namespace

class TokenizerTest : public QObject
{
    Q_OBJECT

private slots:
    void randomTableInRandomDialectReadsBackAtAnyBufferSize()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 400; ++round) {
            const Dialect dialect{",;\t|#"[random.bounded(5)], "\"'"[random.bounded(2)],
                                  static_cast<Escape>(random.bounded(2)), random.bounded(4) == 0};
            const std::string lineEnd = std::array{"\n", "\r\n", "\r"}.at(random.bounded(3U));
            Table table(random.bounded(1U, 6U), std::vector<std::string>(random.bounded(2U, 6U)));
            std::string text;
            for (auto &row : table) {
                for (std::string &value : row) {
                    value = randomText(random, 6);
                    text += &value == row.data()
                                ? ""
                                : dialect.delimiter + std::string(dialect.spaceAfterDelimiter ? " " : "");
                    text += written(value, dialect, random.bounded(4) == 0);
                }
                text += &row != &table.back() || random.bounded(2) == 0 ? lineEnd : "";
            }
            for (size_t bufferBytes = 1; bufferBytes <= text.size() + 1; ++bufferBytes)
                QVERIFY2(tokenize(text, dialect, bufferBytes, table.front().size()).table == table, text.c_str());
        }
    }

    void malformedTextSplitsTheSameAtAnyBufferSize()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 1500; ++round) {
            const std::string text = randomText(random, 30);
            const Dialect dialect{", "[random.bounded(2)], '"', static_cast<Escape>(random.bounded(2)),
                                  random.bounded(2) == 0};
            const size_t expected = random.bounded(4U);
            const Tokens whole = tokenize(text, dialect, 4096, expected);
            for (size_t bufferBytes = 1; bufferBytes <= text.size(); ++bufferBytes)
                QVERIFY2(tokenize(text, dialect, bufferBytes, expected) == whole,
                         QByteArray::fromStdString(text).toPercentEncoding());
        }
    }

    void longRecordsSplitAsTheyDoFieldByField()
    {
        // No space stands after a delimiter here, so that option changes only the way in which a record is split.
        const Dialect dialect;
        Dialect fieldByField;
        fieldByField.spaceAfterDelimiter = true;
        const std::array<std::string, 9> pieces{"a", "seventeen_letters", ",", "\"", "é", "b", "\"\"", "cd", "e"};
        QRandomGenerator random(3);
        for (int round = 0; round < 3000; ++round) {
            const size_t width = random.bounded(1U, 40U);
            std::string text;
            for (size_t field = 1; field <= 4 * width; ++field) {
                std::string value;
                for (int count = random.bounded(6); count > 0; --count)
                    value += pieces.at(random.bounded(9U));
                text += written(value, dialect, random.bounded(4) == 0) + (field % width > 0 ? ","
                                                                           : round % 2 == 0  ? "\n"
                                                                                             : "\r\n");
            }
            for (int damage = round % 3; damage > 0; --damage)
                text[random.bounded(static_cast<quint32>(text.size()))] = "\",\nx\xC3"[random.bounded(5)];
            QVERIFY2(tokenize(text, dialect, random.bounded(1U, 2000U), width) ==
                         tokenize(text, fieldByField, 1 << 16, width),
                     text.c_str());
        }
    }

    void aRecordIsFlawedJustIfItsBytesCannotBeStored()
    {
        const std::array<std::string, 10> pieces{"a",    "é",    "東",           "😀",       {'\0'},
                                                 "\xC3", "\x80", "\xED\xA0\x80", "\xC0\xAF", "\xF4\x90\x80\x80"};
        QRandomGenerator random(4);
        for (int round = 0; round < 2000; ++round) {
            std::string line;
            for (int count = random.bounded(60); count > 0; --count)
                line += pieces.at(random.bounded(random.bounded(30) == 0 ? 10U : 4U));
            const Tokens tokens = tokenize("é\n" + line + "\nb\n", {}, random.bounded(1U, 300U));
            QCOMPARE(std::get<Flaw>(tokens.places.at(1)), isStorable(line) ? Flaw::None : Flaw::UnstorableByte);
            QCOMPARE(std::get<Flaw>(tokens.places.at(2)), Flaw::None);
        }
    }

    void linesCountBreaksInsideQuotes()
    {
        const Tokens tokens = tokenize("a,\"x\r\ny\nz\"\r\nb,c", {}, 64);
        QCOMPARE(tokens.places.back(), std::tuple(qint64{12}, qint64{4}, Flaw::None));
    }

    void aFieldOf64MegabytesFits()
    {
        const Tokens tokens = tokenize("1,\"" + std::string(size_t{64} << 20, 'x') + "\"\n2,y\n", {}, 4096);
        QCOMPARE(tokens.table.size(), 2);
        QCOMPARE(tokens.table[0][1].size(), size_t{64} << 20);
    }

    void aLineWithoutEndIsRefusedAtTheLimit()
    {
        size_t given = 0;
        Tokenizer tokenizer(std::make_unique<EndlessStream>(given), {}, {});
        Record record;
        VERIFY_CONTAINS(failureOf([&] { tokenizer.next(record); }), "longer than 72 MB");
        QCOMPARE(given, maxRecordBytes);
    }

    void anOpenQuoteBeforeMoreThanTheLimitCostsOneRecord()
    {
        const std::string line = "2," + std::string(1 << 20, 'x') + '\n';
        std::string text = "1,\"open\n";
        for (int count = 0; count < 80; ++count)
            text += line;
        const Tokens tokens = tokenize(text, {}, 4096, 2);
        QCOMPARE(tokens.table.size(), 81);
        QCOMPARE(std::get<Flaw>(tokens.places[0]), Flaw::StrayQuote);
        QCOMPARE(std::get<Flaw>(tokens.places[1]), Flaw::None);
    }
};

INGOT_TEST(TokenizerTest)

} // namespace ingot::test

#include "tokenizer_test.moc"
