#include "loaders/formats/tables/library_helper/readers.h"
#include "loaders/formats/tables/library_helper/sas_layout.h"
#include "loaders/formats/tables/library_helper/statistics_values.h"

#include <bit>
#include <map>
#include <utility>

namespace ingot::library_helper {
namespace {

/// Codes and their labels, by the name of their set.
using LabelSets = std::map<std::string, std::vector<std::pair<std::string, std::string>>>;

/// ReadStat names encodings as iconv does. ICU has other names for these.
std::string icuNameOf(const std::string &encoding)
{
    static const std::map<std::string, std::string> others{
        {"MACROMAN", "macintosh"},         {"MAC", "macintosh"},
        {"MACCYRILLIC", "x-mac-cyrillic"}, {"MACGREEK", "x-mac-greek"},
        {"MACTURKISH", "x-mac-turkish"},   {"MACUKRAINE", "x-mac-ukraine"},
        {"CP874", "windows-874"},          {"CP949", "windows-949"},
        {"CP950", "windows-950"},          {"CP942", "ibm-942"},
    };
    return others.contains(encoding) ? others.at(encoding) : encoding;
}

/// A format's name in SAS has no case, and may be followed by a width.
std::string catalogNameOf(std::string format)
{
    format.erase(format.find_last_not_of("0123456789. ") + 1);
    for (char &letter : format)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter & ~0x20) : letter;
    return format;
}

/// A catalog stores a negative number with all its bits inverted, which ReadStat 1.1.8 does not undo.
readstat_value_t mendedCatalogValue(readstat_value_t value)
{
    const auto bits = std::bit_cast<uint64_t>(value.v.double_value);
    if (value.type == READSTAT_TYPE_DOUBLE && value.v.double_value < 0 && (bits & 0xFFFF) == 0xFFFF)
        value.v.double_value = -std::bit_cast<double>(~bits);
    return value;
}

struct Catalog {
    Catalog(const std::string &path, const std::string &chosenEncoding)
    {
        InputFile file(path);
        StatisticsParser parser("sas7bcat", file, {.end = file.size()});
        std::optional<TextDecoder> decode;
        parser.onMetadata = [&](const readstat_metadata_t &metadata) {
            decode.emplace(chosenEncoding.empty() ? icuNameOf(metadata.file_encoding) : chosenEncoding);
        };
        parser.onLabel = [&](const char *set, const readstat_value_t &value, const char *label) {
            std::string code(decode.value()(codeOf(mendedCatalogValue(value))));
            sets[catalogNameOf(set)].emplace_back(std::move(code), decode.value()(label));
            ++count;
        };
        parser.run();
    }

    LabelSets sets;
    int64_t count = 0;
};

/// One data set, as far as it is known without its rows.
class DataSet
{
public:
    DataSet(const Request &request, InputFile &file, const Stretch &stretch)
        : m_request(request), m_file(file), m_stretch(stretch)
    {
        if (request.format == "sas7bdat")
            m_isDeleted = deletedRowsOf(file);
        StatisticsParser parser = makeParser();
        int64_t firstRowOffset = stretch.end;
        int64_t rowBytes = 0;
        parser.onMetadata = [&](const readstat_metadata_t &metadata) { takeMetadata(metadata); };
        parser.onVariable = [&](const readstat_variable_t &variable, const char *labelSet) {
            takeVariable(variable, labelSet);
            firstRowOffset = parser.offset();
            rowBytes += static_cast<int64_t>(variable.storage_width);
        };
        parser.onLabel = [&](const char *set, const readstat_value_t &value, const char *label) {
            m_labelSets[set].emplace_back(codeOf(value), label);
        };
        parser.run();
        if (request.format == "xpt")
            m_storedRows = transportRowsOf(file, stretch, firstRowOffset, rowBytes);
    }

    const std::string &name() const { return m_name; }

    void useCatalog(const std::string &path)
    {
        for (Variable &variable : m_variables)
            variable.labelSet = catalogNameOf(variable.labelSet);
        if (std::ranges::any_of(m_variables,
                                [](const Variable &variable) { return !variable.scale && !variable.labelSet.empty(); }))
            m_labelSets = Catalog(path, m_request.encoding).sets;
        m_labelsAreDecoded = true;
    }

    int64_t countRows() const
    {
        if (m_storedRows >= 0)
            return m_storedRows - deletedRows();
        int64_t rows = 0;
        StatisticsParser parser = makeParser();
        parser.onVariable = [](const readstat_variable_t &, const char *) {};
        parser.onValue = [&](const readstat_variable_t &variable, const readstat_value_t &) {
            rows += variable.index == 0 ? 1 : 0;
        };
        parser.run();
        return rows;
    }

    int64_t countLabels() const
    {
        int64_t count = 0;
        for (const Variable &variable : m_variables)
            count += m_labelSets.contains(variable.labelSet) ? std::ssize(m_labelSets.at(variable.labelSet)) : 0;
        return count;
    }

    void writeRows(Output &output) const
    {
        StatisticsText text(m_encoding, m_isEncodingAssumed, output);
        StatisticsRows rows(m_variables, text, output);
        if (!m_isDeleted.empty())
            output.remark(Topic::DeletedRows, {std::to_string(deletedRows())});
        StatisticsParser parser = makeParser();
        size_t count = 0;
        parser.onVariable = [](const readstat_variable_t &, const char *) {};
        parser.onValue = [&](readstat_variable_t &variable, const readstat_value_t &value) {
            count += variable.index == 0 ? 1 : 0;
            if (count - 1 >= m_isDeleted.size() || !m_isDeleted[count - 1])
                rows.add(variable, value);
        };
        parser.run();
        rows.finish();
        // ReadStat takes all blank rows at the end of a transport file for its padding.
        for (; std::cmp_less(count, m_storedRows) && !m_variables.empty(); ++count) {
            if (m_request.format != "xpt" ||
                std::ranges::count(m_variables, READSTAT_TYPE_DOUBLE, &Variable::storage) > 0)
                throw cutOff();
            for (size_t column = 0; column < m_variables.size(); ++column)
                output.value(Tag::String, "");
            output.endRow();
        }
    }

    void writeLabels(Output &output) const
    {
        StatisticsText text(m_encoding, m_isEncodingAssumed, output);
        for (const char *column : {"variable", "value", "label"})
            output.column(column, "text");
        for (const Variable &variable : m_variables) {
            if (!m_labelSets.contains(variable.labelSet))
                continue;
            for (const auto &[code, label] : m_labelSets.at(variable.labelSet)) {
                output.value(Tag::String, text(variable.name));
                output.value(Tag::String, m_labelsAreDecoded ? code : text(code));
                output.value(Tag::String, m_labelsAreDecoded ? label : text(label));
                output.endRow();
            }
        }
    }

private:
    StatisticsParser makeParser() const
    {
        StatisticsParser parser(m_request.format, m_file, m_stretch);
        parser.encoding = m_request.encoding.empty() ? nullptr : m_request.encoding.c_str();
        return parser;
    }

    int64_t deletedRows() const { return std::count(m_isDeleted.begin(), m_isDeleted.end(), true); }

    void takeMetadata(const readstat_metadata_t &metadata)
    {
        m_name = metadata.table_name == nullptr ? "" : metadata.table_name;
        m_storedRows = metadata.row_count;
        const bool isOld = m_request.format == "dta" ? metadata.file_format_version < 118 : m_request.format == "sav";
        m_isEncodingAssumed = m_request.encoding.empty() && metadata.file_encoding == nullptr && isOld;
        // A portable file has a table of its own letters, which ReadStat always applies.
        m_encoding = m_request.format == "por"           ? "UTF-8"
                     : !m_request.encoding.empty()       ? m_request.encoding
                     : metadata.file_encoding != nullptr ? icuNameOf(metadata.file_encoding)
                     : isOld                             ? "windows-1252"
                                                         : "UTF-8";
    }

    void takeVariable(const readstat_variable_t &variable, const char *labelSet)
    {
        const bool isNumber = readstat_type_class(variable.type) == READSTAT_TYPE_CLASS_NUMERIC;
        if (m_request.format == "xpt" && isNumber && (variable.storage_width < 3 || variable.storage_width > 8))
            throw std::runtime_error(std::string("the numbers of ") + variable.name +
                                     " have a size that is not supported");
        m_variables.push_back({variable.name, variable.label, labelSet == nullptr ? "" : labelSet, variable.type,
                               isNumber ? TimeScale::of(m_request.format, variable.format) : std::nullopt});
    }

    const Request &m_request;
    InputFile &m_file;
    Stretch m_stretch;
    std::string m_name;
    std::string m_encoding = "UTF-8";
    bool m_isEncodingAssumed = false;
    int64_t m_storedRows = -1; ///< Negative if the file does not say.
    std::vector<bool> m_isDeleted;
    std::vector<Variable> m_variables;
    LabelSets m_labelSets;
    bool m_labelsAreDecoded = false;
};

/// A catalog that is loaded by itself.
void readCatalog(const Request &request, Output &output)
{
    if (!request.table)
        return output.table("", Catalog(request.path, "").count);
    for (const char *column : {"format", "value", "label"})
        output.column(column, "text");
    const Catalog catalog(request.path, request.encoding);
    for (const auto &[name, labels] : catalog.sets) {
        for (const auto &[code, label] : labels) {
            for (const std::string &text : {name, code, label})
                output.value(Tag::String, text);
            output.endRow();
        }
    }
}

} // namespace

void readStatistics(const Request &request, Output &output)
{
    if (request.format == "sas7bcat")
        return readCatalog(request, output);
    InputFile file(request.path);
    const std::vector<Stretch> members =
        request.format == "xpt" ? transportMembersOf(file) : std::vector{Stretch{.end = file.size()}};
    if (request.table && *request.table < members.size())
        return DataSet(request, file, members[*request.table]).writeRows(output);
    for (const Stretch &member : members) {
        DataSet data(request, file, member);
        try {
            if (!request.catalogPath.empty())
                data.useCatalog(request.catalogPath);
        } catch (const std::runtime_error &problem) {
            if (request.table)
                throw;
            output.remark(Topic::UnreadCatalog, {problem.what()});
        }
        if (request.table)
            return data.writeLabels(output);
        output.table(members.size() > 1 ? data.name() : "", data.countRows());
        if (data.countLabels() > 0)
            output.table("value labels", data.countLabels());
    }
}

} // namespace ingot::library_helper
