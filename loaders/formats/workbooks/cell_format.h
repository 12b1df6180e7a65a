#pragma once

#include "loaders/values/record.h"

#include <QString>

#include <map>
#include <string>
#include <vector>

namespace ingot {

/// Where a workbook's days start. Only `From1900` counts Excel's 29 February 1900, which never was.
enum class DateSystem { From1900, From1904, From1899 };

/// What an Excel number format says about the meaning of a cell's number.
class CellFormat
{
public:
    CellFormat() = default;
    /// `code` is empty for the formats that are built in.
    CellFormat(int id, std::string_view code);

    /// The number as it should land. The field points into `text`.
    Field render(double number, DateSystem dates, std::string &text) const;
    /// The same for a number as its writer spelt it, or for text if it is none. The field may point into `written`.
    Field renderWritten(std::string_view written, DateSystem dates, std::string &text) const;
    /// A date, time or duration that is stored in ISO 8601, as it should land.
    std::string renderIso(std::string_view iso) const;
    /// What is shown beside a number, such as `€`, `%` or `kWh`.
    const std::string &unit() const { return m_unit; }

private:
    enum class Meaning { Number, Date, DateAndTime, Time, Duration, Code };

    /// Returns false if the section shows no part of the value.
    bool readSection(const QString &symbols, const QString &shown);

    Meaning m_meaning = Meaning::Number;
    std::string m_pattern; ///< Of a code, such as `000-0000`.
    std::string m_unit;
};

/// A workbook's cell styles. Styles and the formats that they name may come in any order.
class CellStyles
{
public:
    CellStyles() = default;
    ~CellStyles() = default;
    Q_DISABLE_COPY_MOVE(CellStyles)

    void addFormat(int id, std::string_view code) { m_formats.insert_or_assign(id, CellFormat(id, code)); }
    void addStyle(int formatId);
    /// The general format for a style that there is not.
    const CellFormat &formatOf(size_t style) const;

private:
    std::map<int, CellFormat> m_formats;
    std::vector<const CellFormat *> m_styles;
};

/// For a format in Excel's XML and HTML, which is a code or a name such as `Short Date`.
CellFormat formatByName(std::string_view nameOrCode);

/// The number that Excel's binary formats keep in 32 bits.
double unpackedNumber(quint32 packed);
/// The text of a byte that stands for either in Excel's binary formats.
std::string_view booleanOrError(quint8 value, bool isError);

/// The shortest digits that read back as the same double, so that 0.1 is 0.1.
std::string shortestText(double number);

/// As UTF-8. Half a surrogate pair stays the invalid bytes that it is, so that its record is rescued.
std::string cellText(std::u16string_view units);

} // namespace ingot
