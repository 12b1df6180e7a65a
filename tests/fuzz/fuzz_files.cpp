#include "fuzz/fuzz_files.h"

#include "loaders/formats/dbase/dbase_file.h"
#include "loaders/formats/dumps/sql_dump.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/sources/archive.h"
#include "support/packing.h"

using namespace ingot;

namespace {

class NoCells : public CellSink
{
public:
    void cell(qint64 row, int column, const Field & /*value*/, std::string_view /*unit*/) override
    {
        if (row < 0 || column < 0)
            std::abort();
    }
    void mergedRange() override {}
    void uncalculatedFormula(qint64 /*row*/) override {}
};

void readEachSheet(Workbook &workbook)
{
    const Job job;
    NoCells cells;
    for (const QString &sheet : workbook.filledSheets(job))
        workbook.read(sheet, cells, job);
}

void readEachTable(const std::shared_ptr<TableFile> &file)
{
    const Job job;
    const size_t count = file ? file->tables(job).size() : 0;
    for (size_t table = 0; table < count; ++table) {
        RowWriter rows(QStringLiteral("in"), job, std::numeric_limits<qint64>::max());
        succeeds([&] { file->read(table, rows); });
        file->keysOf(table, job);
    }
}

void readAsBinaryWorkbook(std::string_view bytes)
{
    const QByteArray records(bytes.data(), std::ssize(bytes));
    // One sheet, whose relationship and name are both `s`, and the end of the book.
    const QByteArray book = QByteArray::fromHex("9c0114 00000000 01000000 010000007300 010000007300 840100");
    const QByteArray zip =
        test::packed({{"xl/_rels/workbook.bin.rels", "<r><Relationship Id='s' Type='x/worksheet' Target='s.bin'/></r>"},
                      {"xl/workbook.bin", book},
                      {records.size() % 2 == 0 ? "xl/styles.bin" : "xl/sharedStrings.bin",
                       records.size() % 3 == 0 ? records : QByteArray::fromHex("a00100 970200")},
                      {"xl/s.bin", records}});
    Content content{memoryBytes(zip.toStdString()), QStringLiteral("in")};
    content.archive = std::make_shared<Archive>(content, ArchiveHandle::Kind::Zip);
    succeeds([&] { readEachSheet(*xlsbWorkbook(content)); });
}

} // namespace

void readAsFile(std::string_view bytes, unsigned choice)
{
    if (choice >= 240)
        return readAsBinaryWorkbook(bytes);
    // Each start lets the fuzzer past recognition, and into the rows.
    constexpr std::array starts{
        "",
        "-- MySQL\nCREATE TABLE t (a int, b text);\nINSERT INTO t VALUES (",
        "-- PostgreSQL\nCOPY t (a, b) FROM stdin;\n",
        "-- SQL Server\nINSERT t (a) VALUES (1)\nGO\nCREATE TABLE u (",
        "\x03",
        "\x30",
        "<table><tr><td>",
        R"(<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet><Table><Row><Cell )"};
    const size_t kind = choice % starts.size();
    const std::string text = starts.at(kind) + std::string(bytes);
    Content content{memoryBytes(text), QStringLiteral("in")};
    content.companion = [bytes](const QString &suffix) {
        return suffix == u"cpg" ? std::nullopt : std::optional(Content{memoryBytes(std::string(bytes)), suffix});
    };
    succeeds([&] {
        if (kind < 4)
            readEachTable(sqlDump(content, text, QStringLiteral("sql")));
        else if (kind < 6)
            readEachTable(dbaseFile(content, text, QStringLiteral("dbf")));
        else
            readEachSheet(*(kind == 6 ? htmlWorkbook : excelXmlWorkbook)(content));
    });
}
