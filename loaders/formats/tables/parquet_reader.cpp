#include "loaders/formats/tables/parquet_reader.h"

#include "loaders/formats/tables/helper_reading.h"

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
    ParquetHelper helper(rows.name(), {input.path()});
    HelperReading(helper, format, HelperReading::patienceFor(input), rows).run();
}

} // namespace ingot
