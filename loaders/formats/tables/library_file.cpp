#include "loaders/formats/tables/library_file.h"

#include "loaders/formats/tables/helper_reading.h"
#include "loaders/formats/tables/library_formats.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <QDir>
#include <QFileInfo>

namespace ingot {
namespace {

using RemarkTopic = HelperReading::Topic;

QString someNamesOf(const QStringList &names)
{
    constexpr qsizetype mostNamed = 12;
    return names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? ", …" : "");
}

/// What the helper says that a file holds.
struct LibraryListing {
    std::vector<RecordPlace> tables;
    std::vector<DeclaredKeys> keys;
    QStringList views;
    QStringList absentTables;
    Messages messages;

    void take(RemarkTopic topic, const QStringList &words)
    {
        if (topic == RemarkTopic::Table) {
            tables.push_back({uniqueName(words.value(0)), words.value(1).toLongLong()});
            keys.emplace_back();
        } else if (topic == RemarkTopic::Key && !keys.empty()) {
            if (std::ranges::count(keys.back().keys, words) == 0)
                keys.back().keys.push_back(words);
        } else if (topic == RemarkTopic::Relation && !keys.empty()) {
            DeclaredKeys::Relation &relation = keys.back().relations.emplace_back();
            relation.table = words.value(0);
            for (qsizetype word = 1; word < words.size(); ++word)
                (word % 2 == 1 ? relation.columns : relation.targetColumns) += words[word];
        } else if (topic == RemarkTopic::View || topic == RemarkTopic::AbsentTable) {
            (topic == RemarkTopic::View ? views : absentTables) += words;
        } else if (topic == RemarkTopic::UnreadCatalog) {
            messages.push_back(
                warning(Tr::tr("The catalog beside the file cannot be read, so there are no value labels: %1")
                            .arg(words.value(0))));
        }
    }

    void finish()
    {
        for (DeclaredKeys &declared : keys) {
            for (DeclaredKeys::Relation &relation : declared.relations)
                relation.table = tables.at(std::min<size_t>(relation.table.toUInt(), tables.size() - 1)).path;
        }
        if (!absentTables.isEmpty()) {
            messages.push_back(warning(
                Tr::tr("Linked and virtual tables have no records of their own in the file, and are left out: %1.")
                    .arg(someNamesOf(absentTables))));
        }
        if (!views.isEmpty())
            messages.push_back(
                note(Tr::tr("Views and queries are not run, and are left out: %1.").arg(someNamesOf(views))));
    }

private:
    QString uniqueName(const QString &given)
    {
        const QString wanted = given.isEmpty() ? mainPartName : given;
        QString name = matchKey(wanted).isEmpty() ? QStringLiteral("table") : wanted;
        for (int &number = m_lastNumbers[matchKey(name)]; m_taken.contains(matchKey(name));)
            name = QStringLiteral("%1 %2").arg(wanted, QString::number(++number + 1));
        m_taken.insert(matchKey(name));
        return name;
    }

    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumbers;
};

Message messageOfRemark(RemarkTopic topic, const QString &word, const RowWriter &rows)
{
    if (topic == RemarkTopic::AssumedEncoding) {
        return note(Tr::tr("The file does not state its encoding, and is read as %1.").arg(word),
                    {Fix(Tr::tr("Read it as %1").arg(u"UTF-8"), Option::Encoding, QStringLiteral("UTF-8"))});
    }
    if (topic == RemarkTopic::DeletedRows)
        return note(
            Tr::tr("%Ln row(s) are marked as deleted, and are left out.", nullptr, pluralCount(word.toLongLong())));
    if (topic == RemarkTopic::UncountedRows) {
        return warning(Tr::tr("The file counts %1 records in this table, but holds %2, which are all taken. It may not "
                              "have been closed properly.")
                           .arg(formatCount(word.toLongLong()), formatCount(rows.records())));
    }
    return warning(Tr::tr("The column %1 is a formula whose values are not in the file, and is left out.").arg(word));
}

class LibraryFile : public TableFile
{
public:
    LibraryFile(Content content, LibraryFormat format, QString suffix)
        : m_content(std::move(content)), m_format(format), m_suffix(std::move(suffix))
    {
    }

    std::vector<RecordPlace> tables(const Job &job) override { return listing(job).tables; }
    DeclaredKeys keysOf(size_t table, const Job &job) override { return listing(job).keys.at(table); }

    void read(size_t table, RowWriter &rows) override
    {
        const LibraryListing &listed = listing(rows.job());
        rows.layout.format = m_format.name;
        if (table == defaultPartOf(listed.tables))
            std::ranges::copy(listed.messages, std::back_inserter(rows.layout.messages));
        run(QString::number(table), rows, [&](RemarkTopic topic, const QStringList &words) {
            rows.layout.messages.push_back(messageOfRemark(topic, words.value(0), rows));
        });
        refuseUnsavedChanges();
    }

private:
    bool isFormat(std::string_view key) const { return m_format.key == key; }

    /// Once it is there, neither it nor the inputs change.
    const LibraryListing &listing(const Job &job)
    {
        refuseUnsavedChanges();
        const std::scoped_lock lock(m_mutex);
        if (m_listing)
            return *m_listing;
        if (!m_input)
            m_input.emplace(m_content, job);
        if (const std::optional<Content> catalog = isFormat("sas7bdat") ? findCatalog() : std::nullopt)
            m_catalog.emplace(*catalog, job);
        LibraryListing listed;
        RowWriter noRows(m_content.name, job, 1);
        run(QStringLiteral("list"), noRows, std::bind_front(&LibraryListing::take, &listed));
        listed.finish();
        if (listed.tables.empty() && !listed.messages.empty())
            throw Failure(Tr::tr("%1 holds no table.").arg(m_content.name) + u' ' + listed.messages.front().text);
        return m_listing.emplace(std::move(listed));
    }

    void run(const QString &task, RowWriter &rows, const HelperReading::Listener &listener) const
    {
        const QString program = HelperProgram::find(QStringLiteral("ingot-tables"), "INGOT_TABLES_HELPER");
        if (program.isEmpty())
            throw Failure(
                Tr::tr("%1 needs the program ingot-tables, which is missing. Install Ingot again.").arg(rows.name()));
        HelperProgram helper(program, {m_format.key, m_input->path(), task, rows.layout.encoding,
                                       m_catalog ? m_catalog->path() : QString()});
        HelperReading(helper, m_format.title, HelperReading::patienceFor(*m_input), rows)
            .run([&](RemarkTopic topic, const QStringList &words) {
                throwIfRefusal(topic, words.value(0));
                listener(topic, words);
            });
    }

    void throwIfRefusal(RemarkTopic topic, const QString &word) const
    {
        if (topic == RemarkTopic::Encrypted)
            throw encryptedFile(m_content.name, m_format.title);
        if (topic == RemarkTopic::TooManyTables) {
            throw Failure(Tr::tr("%1 has over %2 tables, the most that one file may hold.")
                              .arg(m_content.name, formatCount(word.toLongLong())));
        }
        if (topic == RemarkTopic::HasDeletedRows) {
            throw Failure(Tr::tr("%1 holds deleted rows, which Ingot cannot tell from the others. Copy it with a DATA "
                                 "step in SAS, which drops them.")
                              .arg(m_content.name));
        }
    }

    /// SAS keeps value labels apart from the data, by default in one catalog for the whole folder.
    std::optional<Content> findCatalog() const
    {
        if (std::optional<Content> own = m_content.companion(QStringLiteral("sas7bcat")))
            return own;
        const QString shared = QFileInfo(m_content.plainPath).dir().filePath(QStringLiteral("formats.sas7bcat"));
        return !m_content.plainPath.isEmpty() && QFileInfo(shared).isFile()
                   ? std::optional(Content{.plainPath = shared})
                   : std::nullopt;
    }

    /// The first bytes of the file whose name is this one's and then the ending.
    QByteArray startOfSidecar(const QString &ending) const
    {
        if (m_content.plainPath.isEmpty()) {
            const std::optional<Content> packed = m_content.companion(m_suffix + ending);
            return packed ? QByteArray::fromStdString(packed->bytes(0)->take(64)) : QByteArray();
        }
        QFile file(QFileInfo(m_content.plainPath).canonicalFilePath() + ending);
        if (file.size() > 0 && !file.open(QFile::ReadOnly))
            throw unreadable(file.fileName(), file.errorString());
        return file.isOpen() ? file.read(64) : QByteArray();
    }

    /// A load is known by the hash of one file. So a log is not applied, or changes in it alone would count as landed.
    void refuseUnsavedChanges() const
    {
        constexpr qsizetype logHeaderBytes = 32;
        if (!isFormat("sqlite"))
            return;
        const bool hasLog = startOfSidecar(QStringLiteral("-wal")).size() > logHeaderBytes;
        if (hasLog || startOfSidecar(QStringLiteral("-journal")).startsWith("\xD9\xD5\x05\xF9")) {
            throw Failure(
                Tr::tr("%1 is not up to date without the %2 file beside it. Close the program that uses it, or "
                       "make a whole copy with: sqlite3 FILE \".backup copy.db\"")
                    .arg(m_content.name, hasLog ? "-wal" : "-journal"));
        }
    }

    Content m_content;
    LibraryFormat m_format;
    QString m_suffix;
    std::mutex m_mutex;
    std::optional<HelperInput> m_input;
    std::optional<HelperInput> m_catalog;
    std::optional<LibraryListing> m_listing;
};

} // namespace

std::shared_ptr<TableFile> libraryFile(const Content &content, std::string_view head, const QString &suffix)
{
    const std::optional<LibraryFormat> format = libraryFormatOf(content, head, suffix);
    return format ? std::make_shared<LibraryFile>(content, *format, suffix) : nullptr;
}

} // namespace ingot
