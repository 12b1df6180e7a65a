#pragma once

#include "loaders/formats/tables/library_helper/output.h"
#include "loaders/formats/tables/library_helper/statistics_dates.h"
#include "loaders/formats/tables/library_helper/text_decoder.h"

#include <readstat.h>

namespace ingot::library_helper {

/// A variable of a statistics file. Its texts are as they are stored.
struct Variable {
    std::string name;
    std::string label;
    std::string labelSet;
    readstat_type_t storage = READSTAT_TYPE_DOUBLE;
    std::optional<TimeScale> scale;
};

/// Decodes a file's text, and says so once if any of it depends on an encoding that is only assumed.
class StatisticsText
{
public:
    StatisticsText(const std::string &encoding, bool isAssumed, Output &output);
    /// The result holds until the next call, and no longer than `bytes`.
    std::string_view operator()(std::string_view bytes);

private:
    TextDecoder m_decode;
    std::string m_assumedEncoding;
    Output &m_output;
};

/// How a value is written where it is a code: among the labels, and as a kind of missing value. Text is not decoded.
std::string codeOf(const readstat_value_t &value);

/// Writes the rows of a statistics file. Any missing value is NULL. If one is of a kind of its own, such as `.a` or a
/// code that SPSS has been told to treat as missing, one more column holds those kinds as JSON, by variable.
class StatisticsRows
{
public:
    StatisticsRows(const std::vector<Variable> &variables, StatisticsText &text, Output &output);

    /// Takes the values row by row.
    void add(readstat_variable_t &stored, const readstat_value_t &value);
    /// Throws if the last row is not whole.
    void finish() const;

private:
    /// What a column's numbers have needed so far.
    enum class Need { Nothing, StatedType, WiderType, NoType };

    void need(size_t column, Need need);
    void addNumber(size_t column, const readstat_value_t &value);
    void addMissingKind(const Variable &variable, const readstat_value_t &value);

    const std::vector<Variable> &m_variables;
    StatisticsText &m_text;
    Output &m_output;
    std::vector<Need> m_needs;
    size_t m_column = 0;
    bool m_hasKindsColumn = false;
    std::string m_kinds;
};

} // namespace ingot::library_helper
