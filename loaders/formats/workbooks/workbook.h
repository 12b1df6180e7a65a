#pragma once

#include "loaders/base/polymorphic.h"
#include "loaders/formats/row_writer.h"
#include "loaders/sources/content.h"

namespace ingot {

/// Where a workbook's reader puts a sheet's cells: row by row, and only those that hold something.
class CellSink : public Polymorphic
{
public:
    /// Rows and columns count from 0. `unit` is what the cell shows beside a number, if anything.
    virtual void cell(qint64 row, int column, const Field &value, std::string_view unit) = 0;
    virtual void mergedRange() = 0;
    /// A formula that was saved without its result.
    virtual void uncalculatedFormula(qint64 row) = 0;
};

/// What its sheets share is read once, on first need. Any thread may call it. Everything throws Failure, and whatever
/// the sink throws.
class Workbook : public Polymorphic
{
public:
    /// Those that hold a value, hidden ones too, in the workbook's order.
    virtual QStringList filledSheets(const Job &job) = 0;
    /// Returns false if there is no such sheet.
    virtual bool read(const QString &sheet, CellSink &sink, const Job &job) = 0;
};

/// Whether a zip file holds an Excel workbook, wherever its writer put the parts.
bool holdsXlsx(const Content &content);
bool holdsXlsb(const Content &content);
/// Of a text that is a web page with tables, or a workbook of Excel 2003. `head` is the first 4 KB.
std::optional<Format> markupWorkbookFormat(const Content &content, std::string_view head, const QString &suffix);

/// These read nothing yet.
std::unique_ptr<Workbook> workbookOf(const Content &content);
std::unique_ptr<Workbook> xlsxWorkbook(const Content &content);
std::unique_ptr<Workbook> xlsWorkbook(const Content &content);
std::unique_ptr<Workbook> odsWorkbook(const Content &content);

/// Adds a name to those of the sheets before it, and returns it. One that is empty or taken gets the sheet's number.
QString claimSheetName(QStringList &taken, const QString &name);

Failure passwordProtected(const QString &name);

} // namespace ingot
