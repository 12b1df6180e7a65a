#pragma once

#include "loaders/sources/content.h"

namespace ingot::dbase {

/// The .dbt or .fpt file that holds a table's long values. One thread reads it. Everything throws Failure.
class MemoFile
{
public:
    MemoFile(const Content &table, bool isFoxPro);

    /// Holds until the next call.
    std::string_view valueAt(qint64 block);

private:
    /// Gives fewer only at the end of the file.
    std::string_view bytesAt(qint64 byteOffset, size_t size);
    std::optional<std::string_view> findValue(qint64 byteOffset);

    Content m_file;
    bool m_isFoxPro = false;
    qint64 m_blockBytes = 512;
    qint64 m_bytesAllowed = 0; ///< Keeps records that all point to one large value from outgrowing their files.
    std::string m_window;
    qint64 m_windowOffset = 0;
};

} // namespace ingot::dbase
