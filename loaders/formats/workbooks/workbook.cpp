#include "loaders/formats/workbooks/workbook.h"
#include "loaders/base/tr.h"

namespace ingot {
namespace {

struct WorkbookKind {
    Format format;
    const char *name;
    std::unique_ptr<Workbook> (*open)(const Content &);
};

constexpr std::array<WorkbookKind, 6> workbookKinds{{{Format::Xlsx, "xlsx", xlsxWorkbook},
                                                     {Format::Xls, "xls", xlsWorkbook},
                                                     {Format::Ods, "ods", odsWorkbook},
                                                     {Format::Xlsb, "xlsb", xlsbWorkbook},
                                                     {Format::ExcelXml, "excel-xml", excelXmlWorkbook},
                                                     {Format::Html, "html", htmlWorkbook}}};

} // namespace

std::unique_ptr<Workbook> workbookOf(const Content &content)
{
    return std::ranges::find(workbookKinds, content.format, &WorkbookKind::format)->open(content);
}

QString workbookFormatName(Format format)
{
    return std::ranges::find(workbookKinds, format, &WorkbookKind::format)->name;
}

bool isWorkbookFormatName(const QString &name)
{
    return std::ranges::any_of(workbookKinds, [&](const WorkbookKind &kind) { return name == kind.name; });
}

QString claimSheetName(QStringList &taken, const QString &name)
{
    QString free = name;
    while (free.isEmpty() || taken.contains(free))
        free = QStringLiteral("%1 (%2)").arg(free, QString::number(taken.size() + 1)).trimmed();
    return taken.emplace_back(free);
}

Failure passwordProtected(const QString &name)
{
    return Failure(
        Tr::tr("%1 is encrypted with a password. Open it in a spreadsheet, and save it without one.").arg(name));
}

Failure cellOutOfPlace(const QString &name, qint64 row)
{
    return damaged(name, Tr::tr("a cell of row %1 is out of place").arg(formatCount(row + 1)));
}

} // namespace ingot
