#pragma once

#include "loaders/formats/tables/library_helper/input_file.h"

#include <readstat.h>

#include <functional>

namespace ingot::library_helper {

/// A stretch of a file. `start` may be past a heading that all such stretches share.
struct Stretch {
    int64_t sharedBytes = 0;
    int64_t start = 0;
    int64_t end = 0;
};

/// One pass of ReadStat over a file. Text comes as it is stored. What has no handler is not read.
class StatisticsParser
{
public:
    StatisticsParser(std::string format, InputFile &file, const Stretch &stretch);

    /// Throws what a handler threw, and for a file that is damaged or cut off.
    void run();
    /// The offset in the file that ReadStat has come to.
    int64_t offset() const
    {
        return m_position + (m_position < m_stretch.sharedBytes ? 0 : m_stretch.start - m_stretch.sharedBytes);
    }

    /// If it is set, the encoding that the file names is not looked up.
    const char *encoding = nullptr;
    std::function<void(readstat_metadata_t &)> onMetadata;
    std::function<void(readstat_variable_t &, const char *labelSet)> onVariable;
    std::function<void(readstat_variable_t &, const readstat_value_t &)> onValue;
    std::function<void(const char *labelSet, const readstat_value_t &, const char *label)> onLabel;

private:
    template<typename Work>
    static int guarded(void *context, const Work &work);
    void setHandlers(readstat_parser_t *parser) const;
    void setInput(readstat_parser_t *parser);
    int64_t size() const { return m_stretch.sharedBytes + m_stretch.end - m_stretch.start; }
    int64_t read(char *bytes, int64_t wanted);
    bool endsEarly();

    std::string m_format;
    InputFile &m_file;
    Stretch m_stretch;
    int64_t m_position = 0;
    int64_t m_lastWanted = 0;
    int64_t m_lastStored = 0;
    readstat_metadata_t m_metadata{};
    std::exception_ptr m_problem;
};

} // namespace ingot::library_helper
