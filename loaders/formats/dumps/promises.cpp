#include "loaders/formats/dumps/promises.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"

#include <QRegularExpression>

namespace ingot::dumps {

void Promises::readComment(std::string_view comment, qint64 line, bool followsRows)
{
    // mysqldump has written its last line since its version 10.11.
    static const QRegularExpression mySqlHeader(R"(^-- (MySQL|MariaDB) dump 10\.(1[1-9]|[2-9]\d))");
    const std::string mySqlEnd = "-- Dump completed";
    std::string closing;
    if (comment == "-- PostgreSQL database dump" || comment == "-- PostgreSQL database cluster dump")
        closing = std::string(comment) + " complete";
    else if (comment.starts_with("-- M") && mySqlHeader.match(toQString(comment.substr(0, 40))).hasMatch())
        closing = mySqlEnd;
    else if (comment.starts_with("-- PostgreSQL") || comment.starts_with(mySqlEnd))
        close(comment.starts_with(mySqlEnd) ? mySqlEnd : std::string(comment));
    if (followsRows && m_open.contains(closing))
        throw broken(closing);
    if (!closing.empty())
        open(closing, line);
}

void Promises::checkKept() const
{
    if (!m_open.empty())
        throw broken(m_open.begin()->first);
}

Failure Promises::broken(const std::string &closing) const
{
    return Failure(
        Tr::tr("%1 seems to be cut short: it lacks the %2 that line %3 calls for. Get a fresh copy of it, or "
               "add that if you know that it is whole.")
            .arg(m_fileName, quotedValue(closing), formatCount(m_open.at(closing))));
}

} // namespace ingot::dumps
