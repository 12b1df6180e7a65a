#include "fuzz/fuzz_files.h"
#include "fuzz/fuzz_remote.h"
#include "loaders/base/job.h"
#include "loaders/formats/text/text_source.h"
#include "loaders/formats/text/tokenizer.h"
#include "loaders/formats/trees/document_tables.h"
#include "loaders/formats/trees/json_reader.h"
#include "loaders/formats/workbooks/cell_format.h"
#include "loaders/plan/check.h"
#include "loaders/postgres/client/copy_buffer.h"
#include "loaders/values/sql_statement.h"
#include "loaders/values/value_class.h"
#include "loaders/values/value_reader.h"

using namespace ingot;

namespace {

void require(bool condition)
{
    if (!condition)
        std::abort();
}

/// The records must cover the text exactly, apart from what only ends a file, wherever the buffer ends.
std::string tokenized(std::string_view text, const Dialect &dialect, size_t expectedFields, size_t bufferBytes)
{
    Tokenizer tokenizer(memoryBytes(std::string(text))(0), dialect, {{}, expectedFields, bufferBytes});
    std::string covered;
    std::string fields;
    for (Record record; tokenizer.next(record);) {
        covered.append(record.raw).append(record.ending);
        for (const Field &field : record.fields)
            fields.append(field.text) += static_cast<char>(record.flaw);
    }
    const auto withoutEndMarks = [](std::string bytes) { return std::erase(bytes, '\x1A'), bytes; };
    require(withoutEndMarks(covered) ==
            withoutEndMarks(std::string(text.substr(0, text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1))));
    return fields;
}

void parseValues(std::string_view text, unsigned choice)
{
    static const std::array types{
        SqlType::named("smallint"),     SqlType::named("bigint"),    SqlType::named("numeric"),
        SqlType::named("numeric(9,2)"), SqlType::named("real"),      SqlType::named("float8"),
        SqlType::named("boolean"),      SqlType::named("date"),      SqlType::named("timestamp(3)"),
        SqlType::named("timestamptz"),  SqlType::named("varchar(5)")};
    const ValueFormat format{(choice & 1) != 0 ? '.' : ',',
                             static_cast<DateOrder>(choice >> 1 & 1),
                             static_cast<Notation>((choice >> 2) % 7),
                             1969,
                             {},
                             {},
                             true};
    // A mark for a missing value must not be a value as well.
    if (classify(text).has(ValueClass::NoWord))
        require(fitOf({text}, SqlType::named("numeric"), {'.'}) == Fit::None &&
                fitOf({text}, SqlType::named("date"), format) == Fit::None);
    std::string rendered;
    const CellFormat cellFormat(static_cast<int>(choice), text.substr(0, text.find('|')));
    cellFormat.renderWritten(text.substr(text.find('|') + 1), static_cast<DateSystem>(choice % 3), rendered);
    cellFormat.renderIso(text.substr(text.find('|') + 1));
    CopyBuffer buffer;
    for (const SqlType &type : types) {
        const LandedValue value = landedValue({text}, type, format);
        require(readValue({text}, type, format, buffer) == value.fit);
        // What lands must read back as itself.
        if (value.text && value.text->size() < 5000 &&
            (type.kind == SqlType::Kind::Numeric || type.kind == SqlType::Kind::BigInt))
            require(landedValue({*value.text}, type, {'.'}).text == value.text);
    }
}

/// What goes to the server must read back as itself.
void spellValues(std::string_view text)
{
    static const auto types = [] {
        std::vector<SqlType> all;
        for (const char *name : {"time(3)", "timetz", "interval", "interval minute to second", "uuid", "cidr", "json",
                                 "bytea", "bit(3)", "oid", "point", "money", "text[]", "date[]"})
            all.push_back(SqlType::named(name));
        const auto container = [](SqlType::Syntax syntax, std::vector<SqlType> parts) {
            return SqlType{.kind = SqlType::Kind::Other, .syntax = syntax, .parts = std::move(parts)};
        };
        all.push_back(
            container(SqlType::Syntax::Multirange, {container(SqlType::Syntax::Range, {SqlType::named("bigint")})}));
        all.push_back(container(SqlType::Syntax::Row, {SqlType(), SqlType::named("time[]")}));
        return all;
    }();
    for (const SqlType &type : types) {
        const LandedValue value = landedValue({text}, type, {'.'});
        if (value.text && value.text->size() < 5000)
            require(landedValue({*value.text}, type, {'.'}).text == value.text);
    }
}

/// A rule is either refused, or is the same rule as itself and names only the table's columns. A statement is one
/// statement by itself too.
void parseRule(std::string_view text)
{
    const QString rule = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    const QString statement = statementAt(rule, rule.size() / 2);
    require(rule.contains(statement) && statementAt(statement, 0) == statement);
    for (const QString &each : statementsIn(rule))
        require(rule.contains(each) && statementsIn(each) == QStringList{each});
    const QStringList columns{"a", "b", "order"};
    succeeds([&] {
        const QStringList named = Rule(rule, columns).columns();
        require(isSameRule(rule, rule));
        require(std::ranges::all_of(named, [&](const QString &name) { return columns.contains(name); }));
    });
}

void readWithoutHints(std::string_view text)
{
    attempt([&] {
        const Job job;
        const Report::Pointer report = readText({QStringLiteral("in.csv")}, memoryBytes(std::string(text)), job);
        for (const Part &part : report->outline.parts) {
            const auto source = partSource(report, part.name);
            const auto reader = source->read(source->layout().firstRecord);
            for (Record record; reader->next(record);)
                require(record.flaw != Flaw::None || record.fields.size() == source->layout().headers.size());
            linesOf(*report, part, {}, 1, 50);
        }
        return true;
    });
}

/// Reads the document as it is found, as a grid by force, and at each of its tables.
void readJsonInEachShape(std::string_view text)
{
    const Job job;
    const Content content{memoryBytes(std::string(text)), QStringLiteral("in.json"), Format::Json};
    std::vector<std::optional<QString>> paths{std::nullopt, ".:rows", ".:columns"};
    for (const RecordPlace &place : tablesOfDocument(content, {}, job))
        paths.emplace_back(place.path);
    for (const std::optional<QString> &path : paths) {
        RowWriter rows(content.name, job, std::numeric_limits<qint64>::max());
        succeeds([&] { readJson(content, {.recordPath = path, .flatten = text.size() % 2 == 0}, rows); });
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    const unsigned choice = data[1];
    const std::string_view text(reinterpret_cast<const char *>(data) + 2, size - 2);
    if (data[0] % 4 == 0) {
        Dialect dialect{",\t \0"[choice & 3], (choice & 4) != 0 ? '"' : Dialect::none,
                        static_cast<Escape>(choice >> 3 & 1), (choice & 16) != 0};
        if (choice >> 5 == 7)
            dialect.breaks = {2, 5};
        else if (choice >> 5 == 6 && dialect.delimiter == ',')
            dialect.delimiterTail = "|,";
        else if (choice >> 5 == 5)
            dialect.escape = Escape::Dump;
        require(tokenized(text, dialect, choice >> 5, data[0] / 4U + 1) == tokenized(text, dialect, choice >> 5, size));
    } else if (data[0] % 4 == 1) {
        readWithoutHints(text);
        readJsonInEachShape(text);
    } else if (data[0] % 4 == 2) {
        readAsFile(text, choice);
    } else if (data[0] % 8 == 3) {
        readAsRemoteText(text);
    } else {
        parseValues(text, choice);
        spellValues(text);
        parseRule(text);
    }
    return 0;
}
