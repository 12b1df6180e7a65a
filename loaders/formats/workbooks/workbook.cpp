#include "loaders/formats/workbooks/workbook.h"
#include "loaders/base/tr.h"

namespace ingot {

std::unique_ptr<Workbook> workbookOf(const Content &content)
{
    return (content.format == Format::Xlsx  ? xlsxWorkbook
            : content.format == Format::Xls ? xlsWorkbook
                                            : odsWorkbook)(content);
}

bool holdsXlsb(const Content &)
{
    return false;
}

std::optional<Format> markupWorkbookFormat(const Content &, std::string_view, const QString &)
{
    return std::nullopt;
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

} // namespace ingot
