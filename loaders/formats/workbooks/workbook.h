#pragma once

#include "loaders/base/polymorphic.h"
#include "loaders/formats/row_writer.h"
#include "loaders/sources/content.h"

namespace ingot {

constexpr int maxSheetColumns = 16'384;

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

    /// The same workbook, if it is a text, read in a chosen encoding. It lives as long as this one.
    virtual Workbook &inEncoding(const QString & /*encoding*/) { return *this; }
    /// Adds what holds for all of its sheets.
    virtual void describe(SourceLayout & /*layout*/, const Job & /*job*/) {}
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
std::unique_ptr<Workbook> xlsbWorkbook(const Content &content);
std::unique_ptr<Workbook> excelXmlWorkbook(const Content &content);
std::unique_ptr<Workbook> htmlWorkbook(const Content &content);

/// What a layout calls the format of a workbook.
QString workbookFormatName(Format format);
bool isWorkbookFormatName(const QString &name);

/// Adds a name to those of the sheets before it, and returns it. One that is empty or taken gets the sheet's number.
QString claimSheetName(QStringList &taken, const QString &name);

Failure passwordProtected(const QString &name);
/// `row` counts from 0.
Failure cellOutOfPlace(const QString &name, qint64 row);

} // namespace ingot
