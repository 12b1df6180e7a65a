#include "models/remote/source_listing.h"

#include "loaders/base/lists.h"
#include "loaders/formats/databases/source_database.h"
#include "loaders/plan/file_pattern.h"
#include "loaders/sources/remote/remote_store.h"
#include "models/tr.h"

namespace ingot::models {

SourceListing::SourceListing()
    : TextTableModel({{Tr::tr("Name")}, {Tr::tr("Schema")}, {Tr::tr("Rows"), true}, {Tr::tr("Size"), true}, {}})
{
}

SourceListing::Entries SourceListing::entriesAt(const QString &address, const Job &job)
{
    Entries entries;
    if (placeOf(address) == Place::Database) {
        for (const DatabaseTable &table : listTables(address, job))
            entries.push_back({table.name, table.schema, table.part, table.isView ? "eye" : "table", table.rows,
                               table.bytes, table.comment});
        return entries;
    }
    const auto add = [&](const RemoteEntry &file, const QString &path) {
        entries.push_back({.name = leafNameOf(path),
                           .wanted = path,
                           .icon = file.isFolder ? "folder2" : "file-earmark-text",
                           .bytes = file.isFolder ? std::nullopt : file.size,
                           .modified = file.modified,
                           .isFolder = file.isFolder});
    };
    const std::optional<RemoteEntry> found = describeRemote(address, job);
    if (found ? !found->isFolder : isFilePattern(leafNameOf(address))) {
        add(found.value_or(RemoteEntry()), address);
        return entries;
    }
    for (const RemoteEntry &file : listRemote(address, job)) {
        if (!file.name.startsWith(u'.'))
            add(file, pathIn(address, file.name));
    }
    std::ranges::stable_partition(entries, &Entry::isFolder);
    return entries;
}

void SourceListing::open(const RemoteSource &source)
{
    m_source = source;
    setTitle(Remark, source.place() == Place::Database ? Tr::tr("Comment") : Tr::tr("Modified"));
    list(source.address);
}

void SourceListing::list(const QString &address)
{
    m_folder = address;
    m_problem.reset();
    m_reading.start([address](Job &job) { return entriesAt(address, job); },
                    [this](Result<Entries> found) {
                        if (const auto *problem = std::get_if<Message>(&found))
                            m_problem = *problem;
                        else
                            m_entries = std::get<Entries>(std::move(found));
                        present();
                    });
    clear();
    m_entries.clear();
    present();
}

bool SourceListing::enter(int row)
{
    const Entry entry = *m_shown.at(static_cast<size_t>(row));
    if (entry.isFolder)
        list(entry.wanted);
    return entry.isFolder;
}

void SourceListing::cancel()
{
    m_reading.cancel();
    m_problem = error(Tr::tr("Cancelled. Nothing was changed."));
    present();
}

bool SourceListing::canGoUp() const
{
    return isRemoteFile(m_folder) && partsOf(m_folder).path.size() > 1;
}

bool SourceListing::hasSchemas() const
{
    return std::ranges::any_of(m_entries, [this](const Entry &entry) { return entry.schema != m_entries[0].schema; });
}

void SourceListing::setFilter(const QString &text)
{
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    present();
}

void SourceListing::sort(int column, Qt::SortOrder order)
{
    m_order = {column, order};
    present();
}

void SourceListing::present()
{
    std::vector<const Entry *> shown;
    for (const Entry &entry : m_entries) {
        const QString text = entry.schema + u'.' + entry.name + u' ' + entry.comment;
        if (std::ranges::all_of(m_words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); }))
            shown.push_back(&entry);
    }
    const auto [column, order] = m_order;
    const auto keyOf = [by = column](const Entry *entry) {
        const std::array numbers{std::optional<qint64>(), std::optional<qint64>(), entry->rows, entry->bytes,
                                 std::optional(entry->modified.toMSecsSinceEpoch())};
        const std::array texts{entry->name, entry->schema, QString(), QString(), entry->comment};
        return std::pair(numbers.at(static_cast<size_t>(by)), texts.at(static_cast<size_t>(by)).toCaseFolded());
    };
    if (column >= 0)
        std::ranges::stable_sort(shown, {}, keyOf);
    if (column >= 0 && order == Qt::DescendingOrder)
        std::ranges::reverse(shown);
    show(std::ssize(shown), [shown](int row) -> Line {
        const Entry &entry = *shown[static_cast<size_t>(row)];
        return {{entry.name, Tone::Muted, {}, entry.icon},
                {entry.schema, Tone::Muted},
                {entry.rows ? formatCount(*entry.rows) : QString(), Tone::Plain, Tr::tr("The database's estimate")},
                {entry.bytes ? formatBytes(*entry.bytes) : QString(), Tone::Muted},
                {entry.modified.isValid() ? formatMoment(entry.modified) : entry.comment, Tone::Muted}};
    });
    m_shown = std::move(shown);
    emit changed();
}

std::vector<const SourceListing::Entry *> SourceListing::entriesIn(const QModelIndexList &rows) const
{
    QModelIndexList inOrder = rows;
    std::ranges::sort(inOrder, {}, &QModelIndex::row);
    std::vector<const Entry *> entries;
    for (const QModelIndex &index : inOrder)
        entries.push_back(m_shown.at(static_cast<size_t>(index.row())));
    return entries.empty() ? m_shown : entries;
}

RemoteChoice SourceListing::choiceOf(const QModelIndexList &rows) const
{
    const QStringList wanted = textsOf(entriesIn(rows), &Entry::wanted);
    if (m_source.place() == Place::Database)
        return {.source = m_source, .tables = wanted};
    // A whole folder is opened as one, since its name and its other files say how these are read.
    return {m_source, rows.isEmpty() && m_words.isEmpty() ? QStringList{m_folder} : wanted};
}

QString SourceListing::summaryOf(const QModelIndexList &rows) const
{
    const std::vector<const Entry *> entries = entriesIn(rows);
    const int count = pluralCount(std::ssize(entries));
    const qint64 records = sumOf(entries, [](const Entry *entry) { return entry->rows.value_or(0); });
    const qint64 bytes = sumOf(entries, [](const Entry *entry) { return entry->bytes.value_or(0); });
    QStringList parts{rows.isEmpty() ? Tr::tr("%Ln listed", nullptr, count) : Tr::tr("%Ln selected", nullptr, count)};
    if (records > 0)
        parts += Tr::tr("about %Ln row(s)", nullptr, pluralCount(records));
    if (bytes > 0)
        parts += formatBytes(bytes);
    return parts.join(QStringLiteral(" · "));
}

} // namespace ingot::models
