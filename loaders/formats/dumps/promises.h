#pragma once

#include "loaders/base/message.h"

#include <map>

namespace ingot::dumps {

/// What a script has opened, and must close unless it was cut off between two statements.
class Promises
{
public:
    explicit Promises(QString fileName) : m_fileName(std::move(fileName)) {}

    /// `closing` is what a message calls the missing line.
    void open(const std::string &closing, qint64 line) { m_open.try_emplace(closing, line); }
    void close(const std::string &closing) { m_open.erase(closing); }
    bool isEmpty() const { return m_open.empty(); }
    /// Dumps say in comments where they begin and end. Throws Failure if one begins among another's rows.
    void readComment(std::string_view comment, qint64 line, bool followsRows);
    /// Throws Failure if any is open.
    void checkKept() const;

private:
    Failure broken(const std::string &closing) const;

    QString m_fileName;
    std::map<std::string, qint64> m_open;
};

} // namespace ingot::dumps
