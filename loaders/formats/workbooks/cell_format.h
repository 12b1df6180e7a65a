#pragma once

#include "loaders/formats/record.h"

#include <string>

namespace ingot {

/// What an Excel number format says about the meaning of a cell's number.
class CellFormat
{
public:
    CellFormat() = default;
    /// `code` is empty for the formats that are built in.
    CellFormat(int id, std::string_view code);

    /// The number as it should land. The field points into `text`.
    Field render(double number, bool uses1904, std::string &text) const;

private:
    enum class Meaning { Number, Date, DateAndTime, Time, Duration, Code };

    Meaning m_meaning = Meaning::Number;
    std::string m_pattern; ///< Of a code, such as `000-0000`.
};

/// The shortest digits that read back as the same double, so that 0.1 is 0.1.
std::string shortestText(double number);

} // namespace ingot
