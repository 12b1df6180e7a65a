#include "loaders/formats/tables/library_helper/statistics_parser.h"

#include <limits>
#include <map>
#include <memory>

namespace ingot::library_helper {

StatisticsParser::StatisticsParser(std::string format, InputFile &file, const Stretch &stretch)
    : m_format(std::move(format)), m_file(file), m_stretch(stretch)
{
}

/// An exception must not pass through C.
template<typename Work>
int StatisticsParser::guarded(void *context, const Work &work)
{
    StatisticsParser &self = *static_cast<StatisticsParser *>(context);
    try {
        work(self);
        return READSTAT_HANDLER_OK;
    } catch (...) {
        self.m_problem = std::current_exception();
        return READSTAT_HANDLER_ABORT;
    }
}

void StatisticsParser::setHandlers(readstat_parser_t *parser) const
{
    readstat_set_metadata_handler(parser, [](readstat_metadata_t *metadata, void *context) {
        return guarded(context, [&](StatisticsParser &self) {
            self.m_metadata = *metadata;
            if (self.onMetadata)
                self.onMetadata(*metadata);
        });
    });
    if (onVariable) {
        readstat_set_variable_handler(
            parser, [](int, readstat_variable_t *variable, const char *labelSet, void *context) {
                return guarded(context, [&](StatisticsParser &self) { self.onVariable(*variable, labelSet); });
            });
    }
    if (onValue) {
        readstat_set_value_handler(
            parser, [](int, readstat_variable_t *variable, readstat_value_t value, void *context) {
                return guarded(context, [&](StatisticsParser &self) { self.onValue(*variable, value); });
            });
    }
    if (onLabel) {
        readstat_set_value_label_handler(
            parser, [](const char *set, readstat_value_t value, const char *label, void *context) {
                return guarded(context, [&](StatisticsParser &self) { self.onLabel(set, value, label); });
            });
    }
}

/// ReadStat's own input makes a system call for each row, or even each letter.
void StatisticsParser::setInput(readstat_parser_t *parser)
{
    readstat_set_io_ctx(parser, this);
    readstat_set_open_handler(parser, [](const char *, void *) { return 0; });
    readstat_set_close_handler(parser, [](void *) { return 0; });
    readstat_set_update_handler(parser, [](long, readstat_progress_handler, void *, void *) { return READSTAT_OK; });
    readstat_set_seek_handler(parser, [](readstat_off_t offset, readstat_io_flags_t from, void *context) {
        StatisticsParser &self = *static_cast<StatisticsParser *>(context);
        const int64_t base = from == READSTAT_SEEK_SET ? 0 : from == READSTAT_SEEK_CUR ? self.m_position : self.size();
        if (offset < -base || offset > self.size() - base)
            return readstat_off_t{-1};
        return readstat_off_t{self.m_position = base + offset};
    });
    readstat_set_read_handler(parser, [](void *bytes, size_t size, void *context) {
        int64_t stored = -1;
        guarded(context, [&](StatisticsParser &self) {
            stored = self.read(static_cast<char *>(bytes), static_cast<int64_t>(size));
        });
        return stored;
    });
}

int64_t StatisticsParser::read(char *bytes, int64_t wanted)
{
    const int64_t stored = m_file.read(offset(), bytes, std::min(wanted, size() - m_position));
    m_position += stored;
    m_lastWanted = wanted;
    m_lastStored = stored;
    return stored;
}

/// Where ReadStat takes the end of the file for the end of what it reads.
bool StatisticsParser::endsEarly()
{
    if (m_format == "dta" && m_metadata.file_format_version >= 117) {
        const int64_t tail = std::min<int64_t>(size(), 1024);
        return m_file.bytesAt(size() - tail, tail).find("</stata_dta>") == std::string::npos;
    }
    // In older files, sets of labels follow the rows until there is not even the size of another.
    if (m_format == "dta" && onLabel)
        return m_lastStored != 0 || m_lastWanted > 4;
    const bool isUncounted = m_format == "sav" && onValue && m_metadata.row_count < 0;
    return isUncounted && m_metadata.compression != READSTAT_COMPRESS_BINARY &&
           (m_metadata.compression == READSTAT_COMPRESS_NONE ? m_lastStored != 0 : m_lastStored % 8 != 0);
}

void StatisticsParser::run()
{
    static const std::map<std::string, readstat_error_t (*)(readstat_parser_t *, const char *, void *)> functions{
        {"dta", readstat_parse_dta},   {"sav", readstat_parse_sav},           {"por", readstat_parse_por},
        {"xpt", readstat_parse_xport}, {"sas7bdat", readstat_parse_sas7bdat}, {"sas7bcat", readstat_parse_sas7bcat}};
    const std::unique_ptr<readstat_parser_t, void (*)(readstat_parser_t *)> parser(readstat_parser_init(),
                                                                                   readstat_parser_free);
    setHandlers(parser.get());
    setInput(parser.get());
    readstat_set_handler_character_encoding(parser.get(), nullptr);
    readstat_set_file_character_encoding(parser.get(), encoding);
    // Without a limit, an SPSS file that does not count its rows would give none.
    readstat_set_row_limit(parser.get(), std::numeric_limits<int>::max());
    const readstat_error_t outcome = functions.at(m_format)(parser.get(), "", this);
    if (m_problem)
        std::rethrow_exception(m_problem);
    if (outcome == READSTAT_ERROR_READ || outcome == READSTAT_ERROR_SEEK || (outcome == READSTAT_OK && endsEarly()))
        throw cutOff();
    if (outcome != READSTAT_OK)
        throw std::runtime_error(readstat_error_message(outcome));
}

} // namespace ingot::library_helper
