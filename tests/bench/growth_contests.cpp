#include "bench/contests.h"
#include "loaders/base/files.h"
#include "support/packing.h"

namespace ingot::bench {

namespace {

QByteArray numbered(const char *pattern, int count)
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += QByteArray(pattern).replace('#', QByteArray::number(number));
    return text;
}

QByteArray sheetsSharingStrings(int count)
{
    constexpr int rows = 200;
    test::Members sheets;
    for (int sheet = 0; sheet < count; ++sheet) {
        QByteArray cells = test::sheetRow(1, "name,quantity");
        for (int row = 0; row < rows; ++row)
            cells += "<row><c t='s'><v>" + QByteArray::number(sheet * rows + row) + "</v></c><c><v>7</v></c></row>";
        sheets.emplace_back('S' + QByteArray::number(sheet), cells);
    }
    return test::xlsxOf(sheets, numbered("<si><t>customer #</t></si>", count * rows));
}

QByteArray odsSheets(int count)
{
    const QByteArray rows =
        "<table-row><table-cell><p>name</p></table-cell><table-cell><p>city</p></table-cell></table-row>" +
        numbered(
            "<table-row><table-cell><p>customer #</p></table-cell><table-cell><p>Lyon</p></table-cell></table-row>",
            200);
    return test::packed({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                         {"content.xml", "<d>" + numbered("<table name='S#'>" + rows + "</table>", count) + "</d>"}});
}

} // namespace

void timeGrowth(Bench &bench)
{
    const auto inspect = [&](const QString &file, const QByteArray &content, int status) {
        saveFile(bench.path(file), content);
        return bench.medianOf([&] {
            return bench.timed({"sh", "-c", QString(R"("$@" >/dev/null; test $? = %1)").arg(status), "sh",
                                Bench::program(), "inspect", file});
        });
    };
    const auto compare = [&](const QString &title, const QString &file, const std::function<QByteArray(int)> &make,
                             int count, int status = 0) {
        const Figures small = inspect(file, make(count / 10), 0);
        const Figures large = inspect(file, make(count), status);
        bench.report(QString("%1, beside 10 tenths in %2 MB").arg(title).arg(small.at("megabytes"), 0, 'f', 0),
                     10 * small.at("seconds"), large.at("seconds"), large);
    };
    compare("400 xlsx sheets sharing strings", "sheets.xlsx", sheetsSharingStrings, 400);
    compare("400 ods sheets", "sheets.ods", odsSheets, 400);
    compare("250,000 YAML anchors", "anchors.yaml",
            std::bind_front(numbered, "- &a#\n  id: #\n  name: customer #\n  home: &h# {city: Lyon}\n  post: *h#\n"),
            125'000);
    compare(
        "Refuse 400,000 XML names", "names.xml",
        [](int count) { return "<rows>" + numbered("<row><id>#</id><d><k#>v</k#></d></row>\n", count) + "</rows>"; },
        400'000, 1);

    // Each of these compressions reads streams that were joined as one.
    const QByteArray rows = QByteArray("1,2\n").repeated(4 << 20);
    for (const char *filter : {"zstd", "xz", "bzip2"}) {
        const Figures ours = inspect("grown.csv", test::packed({{"a", rows}}, "raw", filter).repeated(100), 1);
        const Figures peer =
            bench.timed({"sh", "-c", QString("%1 -dc <grown.csv | head -c 1G >/dev/null").arg(filter)});
        bench.report(QString("Refuse %1 past the limit, beside unpacking 1 GB").arg(filter), peer.at("seconds"),
                     ours.at("seconds"), ours);
    }
}

} // namespace ingot::bench
