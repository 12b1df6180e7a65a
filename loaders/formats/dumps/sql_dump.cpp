#include "loaders/formats/dumps/sql_dump.h"

#include "loaders/formats/dumps/dump_index.h"
#include "loaders/formats/dumps/syntax/writer_evidence.h"

#include <QRegularExpression>

namespace ingot::dumps {
namespace {

class SqlDump : public TableFile
{
public:
    SqlDump(Content content, bool isCustom) : m_content(std::move(content)), m_isCustom(isCustom) {}

    std::vector<RecordPlace> tables(const Job &job) override { return index({}, job).places(); }
    DeclaredKeys keysOf(size_t table, const Job &job) override { return index({}, job).keysOf(table); }

    void read(size_t table, RowWriter &rows) override
    {
        rows.layout.format = QStringLiteral("sql");
        const DumpIndex &usual = index({}, rows.job());
        const QString chosen = rows.layout.encoding;
        const DumpIndex &taken = chosen.isEmpty() || chosen == usual.encoding() ? usual : index(chosen, rows.job());
        if (taken.places().size() != usual.places().size())
            throw Failure(Tr::tr("The text could not be decoded (%1). Try another encoding.").arg(chosen));
        taken.read(table, rows);
    }

private:
    const DumpIndex &index(const QString &encoding, const Job &job)
    {
        if (m_isCustom) {
            throw Failure(Tr::tr("%1 is in the custom format of pg_dump, which Ingot does not read. Turn it into a "
                                 "script with: pg_restore --file dump.sql")
                              .arg(m_content.name));
        }
        const std::scoped_lock lock(m_mutex);
        return m_byEncoding.try_emplace(encoding, m_content, encoding, job).first->second;
    }

    Content m_content;
    bool m_isCustom;
    std::mutex m_mutex;
    std::map<QString, DumpIndex> m_byEncoding;
};

bool startsAsScript(std::string_view head, const QString &suffix)
{
    static const QRegularExpression comment(
        R"(\G[\s;\xEF\xBB\xBF\xFE\xFF]*+((?:--|#|mysqldump: )[^\r\n]*|/\*[\s\S]*?(?:\*/|$))?)");
    static const QRegularExpression firstWord(
        R"(\G(?:$|[\\.:(]|\{[{%#]|(?:INSERT|REPLACE|COPY|CREATE|ALTER|DROP|SET|USE|PRAGMA|BEGIN|START|LOCK|SELECT|WITH|UPDATE|DELETE|)"
        R"(TRUNCATE|MERGE|IF|GO|DO|CALL|EXEC|EXECUTE|DECLARE|PRINT|GRANT|REVOKE|COMMENT|DELIMITER|SOURCE|EXPLAIN|SHOW|REM)(?:\s|;\s|$)))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression firstStatement(
        QStringLiteral(
            R"(\G(?:(?:INSERT|REPLACE)(?: IGNORE| OR \w+)? INTO %1\s*(?:\(|VALUES\s*\()|INSERT \[|)"
            R"(COPY %1 (?:\(.*\) )?FROM stdin|CREATE TABLE (?:IF NOT EXISTS )?%1\s*\(|)"
            R"((?:(?:CREATE|DROP) (?:TABLE|DATABASE|SCHEMA) (?:IF (?:NOT )?EXISTS )?%1[\w =]*|USE %1|)"
            R"(SET (?:NAMES \S+|\w+ ?=.*|\w+ (?:ON|OFF))|PRAGMA \w+ ?=.*|BEGIN(?: TRANSACTION)?|START TRANSACTION))"
            R"((?:;[ \t]*(?:\r?\n|$)|\s+GO\s)))")
            .arg(QLatin1String(R"((?:[\w.\x80-\xFF]|`[^`]+`|"[^"]+"|\[[^\]]+\])++)")),
        QRegularExpression::CaseInsensitiveOption);
    // Without its NULs, UTF-16 reads as ASCII.
    const QString text = QString::fromLatin1(head.data(), std::ssize(head)).remove(QChar::Null);
    qsizetype start = 0;
    for (bool goesOn = true; goesOn;) {
        const QRegularExpressionMatch match = comment.match(text, start);
        start = std::max(start, match.capturedEnd());
        goesOn = match.capturedLength(1) > 0;
        // A bare name may as well be the title of a report.
        if (match.capturedLength(1) > 15 && writerNamedIn(match.captured(1).toStdString()) != Writer::Unknown)
            return true;
    }
    if (suffix == u"sql")
        return firstWord.match(text, start).hasMatch();
    return !suffix.endsWith(u"sv") && firstStatement.match(text, start).hasMatch();
}

} // namespace
} // namespace ingot::dumps

namespace ingot {

std::shared_ptr<TableFile> sqlDump(const Content &content, std::string_view head, const QString &suffix)
{
    const bool isCustom = head.starts_with("PGDMP\x01");
    return isCustom || dumps::startsAsScript(head, suffix) ? std::make_shared<dumps::SqlDump>(content, isCustom)
                                                           : nullptr;
}

} // namespace ingot
