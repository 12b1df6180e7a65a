#include "loaders/formats/tables/library_helper/statistics_values.h"

#include "loaders/formats/tables/fixed_values.h"

#include <cmath>
#include <utility>

namespace ingot::library_helper {
namespace {

std::string statedTypeOf(const Variable &variable)
{
    if (variable.scale)
        return variable.scale->type;
    switch (variable.storage) {
    case READSTAT_TYPE_INT8:
    case READSTAT_TYPE_INT16:
        return "smallint";
    case READSTAT_TYPE_INT32:
        return "integer";
    case READSTAT_TYPE_FLOAT:
        return "real";
    case READSTAT_TYPE_DOUBLE:
        return "double precision";
    default:
        return "text";
    }
}

std::string_view textOf(const readstat_value_t &value)
{
    return value.v.string_value == nullptr ? "" : value.v.string_value;
}

void appendJsonText(std::string &json, std::string_view text)
{
    json += '"';
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < 0x20 || letter == '"' || letter == '\\')
            appendHexDigits(json += "\\u00", {&letter, 1});
        else
            json += letter;
    }
    json += '"';
}

} // namespace

StatisticsText::StatisticsText(const std::string &encoding, bool isAssumed, Output &output)
    : m_decode(encoding), m_assumedEncoding(isAssumed ? encoding : ""), m_output(output)
{
    output.remark(Topic::Encoding, {encoding});
}

std::string_view StatisticsText::operator()(std::string_view bytes)
{
    if (!m_assumedEncoding.empty() && !isPlainAscii(bytes))
        m_output.remark(Topic::AssumedEncoding, {std::exchange(m_assumedEncoding, {})});
    return m_decode(bytes);
}

std::string codeOf(const readstat_value_t &value)
{
    if (value.type == READSTAT_TYPE_STRING)
        return std::string(textOf(value));
    if (value.is_tagged_missing != 0)
        return {'.', value.tag};
    if (value.is_system_missing != 0)
        return ".";
    return numberText(readstat_double_value(value));
}

StatisticsRows::StatisticsRows(const std::vector<Variable> &variables, StatisticsText &text, Output &output)
    : m_variables(variables), m_text(text), m_output(output), m_needs(variables.size())
{
    for (const Variable &variable : variables) {
        const std::string name(text(variable.name));
        output.column(name, statedTypeOf(variable), std::string(text(variable.label)));
    }
}

void StatisticsRows::add(readstat_variable_t &stored, const readstat_value_t &value)
{
    if (!std::cmp_equal(stored.index, m_column) || m_column >= m_variables.size())
        throw std::runtime_error("a row lacks some of its values");
    if (value.is_system_missing != 0) {
        m_output.null();
    } else if (value.is_tagged_missing != 0 || (stored.missingness.missing_ranges_count > 0 &&
                                                readstat_value_is_defined_missing(value, &stored) != 0)) {
        addMissingKind(m_variables[m_column], value);
        m_output.null();
    } else if (value.type == READSTAT_TYPE_STRING) {
        m_output.value(Tag::String, m_text(textOf(value)));
    } else {
        addNumber(m_column, value);
    }
    if (++m_column < m_variables.size())
        return;
    if (!m_kinds.empty())
        m_output.value(Tag::Json, m_kinds += '}');
    else if (m_hasKindsColumn)
        m_output.null();
    m_output.endRow();
    m_kinds.clear();
    m_column = 0;
}

void StatisticsRows::finish() const
{
    if (m_column > 0)
        throw std::runtime_error("a row lacks some of its values");
}

void StatisticsRows::addMissingKind(const Variable &variable, const readstat_value_t &value)
{
    if (!std::exchange(m_hasKindsColumn, true))
        m_output.column("missing_values", "jsonb");
    appendJsonText(m_kinds += m_kinds.empty() ? '{' : ',', m_text(variable.name));
    appendJsonText(m_kinds += ':', m_text(codeOf(value)));
}

void StatisticsRows::need(size_t column, Need need)
{
    if (need <= m_needs[column])
        return;
    m_needs[column] = need;
    // SAS and SPSS have no other numbers than doubles, so there it is the values that tell counts and codes.
    const std::optional<TimeScale> &scale = m_variables[column].scale;
    if (need == Need::StatedType)
        m_output.retype(column, scale ? scale->type : "bigint");
    else
        m_output.retype(column, need == Need::NoType ? "" : scale ? scale->widerType() : "double precision");
}

void StatisticsRows::addNumber(size_t column, const readstat_value_t &value)
{
    const double number = value.type == READSTAT_TYPE_DOUBLE ? value.v.double_value : readstat_double_value(value);
    if (const std::optional<TimeScale> &scale = m_variables[column].scale) {
        const std::optional<TimeScale::Spelling> spelling = scale->spell(number);
        need(column, !spelling ? Need::NoType : spelling->needsWiderType ? Need::WiderType : Need::StatedType);
        return spelling ? m_output.value(Tag::String, spelling->text) : m_output.real(number);
    }
    if (value.type == READSTAT_TYPE_FLOAT)
        return m_output.real(value.v.float_value);
    if (value.type == READSTAT_TYPE_DOUBLE && m_needs[column] != Need::WiderType)
        need(column, std::abs(number) < 0x1p53 && number == std::trunc(number) ? Need::StatedType : Need::WiderType);
    m_output.real(number);
}

} // namespace ingot::library_helper
