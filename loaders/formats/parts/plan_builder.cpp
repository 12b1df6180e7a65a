#include "loaders/formats/parts/plan_builder.h"

#include "loaders/base/current_job.h"
#include "loaders/base/lists.h"
#include "loaders/base/parallel.h"
#include "loaders/formats/parts/archive_members.h"
#include "loaders/formats/parts/database_parts.h"
#include "loaders/formats/parts/file_roles.h"
#include "loaders/formats/parts/folder_listing.h"
#include "loaders/formats/parts/known_parts.h"
#include "loaders/formats/parts/part_choice.h"
#include "loaders/formats/recognition.h"
#include "loaders/formats/tables/table_file.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/plan/address.h"
#include "loaders/plan/file_pattern.h"
#include "loaders/plan/partitions.h"
#include "loaders/sources/archive.h"
#include "loaders/sources/fetched_files.h"
#include "loaders/sources/file_tree.h"
#include "loaders/sources/lake_tables.h"
#include "loaders/values/names.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace ingot {
namespace {

bool isDateFolder(const QString &name)
{
    static const QRegularExpression date(R"(^(\w+=)?\d[\d_.:T -]*$)");
    return date.match(name).hasMatch();
}

/// `root` is the folder being loaded, or empty for a file that was named by itself.
QString undatedFolderOf(const QString &path, const QString &root)
{
    QString folder = folderOf(path);
    while (folder != root && folder != folderOf(folder) && isDateFolder(leafNameOf(folder)))
        folder = folderOf(folder);
    return folder;
}

QString systemOf(const QString &path, const QString &root)
{
    const QString folder = undatedFolderOf(path, root);
    const QString name = leafNameOf(folder);
    const QLatin1String prefix("source_");
    if (name.startsWith(prefix, Qt::CaseInsensitive))
        return normalisedName(name.mid(prefix.size()));
    return root.isEmpty() || folder.size() <= root.size() ? QString() : normalisedName(name);
}

/// The one folder that holds all of an archive, which like a folder being loaded names no system; or else its root.
QString wrapperOf(const QStringList &members)
{
    QSet<QString> tops;
    for (const QString &member : members) {
        if (!isHiddenMember(member))
            tops.insert(member.contains(u'/') ? member.section(u'/', 0, 0) : QString());
    }
    return u'/' + (tops.size() == 1 ? *tops.begin() : QString());
}

class Finder
{
public:
    explicit Finder(const BatchOptions &options) : m_options(options), m_wholeFiles(options.defaults.read.wholeFiles) {}

    void add(const QString &path)
    {
        if (placeOf(path) == Place::Database) {
            if (isFirstVisit(path))
                std::ranges::move(partsOfDatabase(path, m_options), std::back_inserter(files));
            return;
        }
        const QString name = leafNameOf(path);
        const bool isOfPartitions = isFolder(path) || (name.endsWith(u"=*") && placeOf(path) != Place::Web);
        if (!m_wholeFiles && isPartitionFolder(name) && isOfPartitions && addPartitions(path, {}))
            return;
        if (isFolder(path))
            addFolder(path, path);
        else if (kindOf(path) == PathKind::Missing && isFilePattern(name))
            addMatches(path);
        else
            addFile(path, {});
    }

    std::vector<FoundFile> files;
    std::vector<SourceFile> passedOver;
    QHash<QString, FoundFile> remoteFiles; ///< As they were before they were unfolded, by address.

private:
    void addFile(const QString &path, const QString &root)
    {
        if (!isFirstVisit(path))
            return;
        if (m_wholeFiles)
            take({{path}, leafNameOf(root.isEmpty() ? folderOf(path) : root)});
        else if (const QString dataset = undatedFolderOf(path, root);
                 isNumberedPiece(leafNameOf(path)) && !root.isEmpty() && isOneTable(dataset, {path}))
            take({{path, systemOf(dataset, root)}, entityName(leafNameOf(dataset))});
        else
            take({{path, systemOf(path, root)}, entityName(leafNameOf(path))});
    }

    void take(const FoundFile &whole)
    {
        currentJob().throwIfCancelled();
        if (isRemoteFile(whole.file.path))
            remoteFiles.insert(whole.file.path, whole);
        if (std::vector<FoundFile> known = recalledPartsOf(whole, m_options); known.empty())
            unfold(whole);
        else
            std::ranges::move(known, std::back_inserter(files));
    }

    void unfold(const FoundFile &found)
    {
        const size_t before = files.size();
        try {
            const Content content = m_options.unfolds ? contentOf(found.file, m_options.defaults.read) : Content();
            if (content.format == Format::Archive && found.file.member.isEmpty())
                addMembers(found, m_wholeFiles ? content.archive->members() : membersThroughLayers(found.file.path));
            else if (content.isWorkbook() && !m_wholeFiles)
                addSheets(found, content);
        } catch (const Failure &) {
            // Reading it reports why.
        }
        if (files.size() == before)
            files.push_back(found);
    }

    void addMembers(const FoundFile &archive, const QStringList &members)
    {
        const QString wrapper = wrapperOf(textsOf(members, withoutInnerArchives));
        const QStringList data = dataMembersOf(archive, members);
        QHash<QString, QStringList> pieces;
        for (const QString &member : data) {
            if (const std::optional<QString> dataset = datasetOfMember(member))
                pieces[*dataset] += member;
        }
        pieces.removeIf([](const auto &entry) { return !isOneTable(entry.key(), entry.value()); });
        for (const QString &member : data) {
            FoundFile found = archive;
            found.file.member = member;
            if (m_wholeFiles) {
                files.push_back(found);
                continue;
            }
            const std::optional<QString> dataset = datasetOfMember(member);
            const QString named =
                dataset && pieces.contains(*dataset) ? undatedFolderOf(u'/' + *dataset + "/piece", "/").mid(1) : member;
            const QString system = systemOf(u'/' + withoutInnerArchives(named), wrapper);
            found.file.system = system.isEmpty() ? archive.file.system : system;
            found.entity = named.isEmpty() ? archive.entity : entityName(named.section(u'/', -1));
            takePartitionValues(found.file);
            unfold(found);
        }
    }

    /// The other members are passed over here. A lake table's are stood for by its log.
    QStringList dataMembersOf(const FoundFile &archive, QStringList members)
    {
        if (m_wholeFiles) {
            members.removeIf(isHiddenMember);
            return members;
        }
        QHash<QString, QString> logByTable;
        for (const QString &member : members) {
            if (const std::optional<QString> log = lakeLogAround(member))
                logByTable.insert(log->left(log->lastIndexOf(u'/') + 1), *log);
        }
        QStringList data;
        for (const QString &member : withoutCompanions(members)) {
            SourceFile file = archive.file;
            file.member = member;
            const bool isOfLake = std::any_of(logByTable.keyBegin(), logByTable.keyEnd(),
                                              [&](const QString &table) { return member.startsWith(table); });
            if (isOfLake || isHiddenMember(member) || std::ranges::any_of(member.split(u'/'), isWritersMark))
                continue;
            if (looksLikeData(file))
                data += member;
            else
                passedOver.push_back(file);
        }
        for (const QString &log : logByTable) {
            FoundFile &table = files.emplace_back(archive);
            table.file.member = log;
            table.entity = log.contains(u'/') ? log.section(u'/', -2, -2) : archive.entity;
        }
        return data;
    }

    void addSheets(const FoundFile &workbook, const Content &content)
    {
        const QStringList filled = content.workbook->filledSheets(currentJob());
        // Sheets whose names differ only in their signs must not share a table.
        NameRegistry names;
        QHash<QString, QString> entities;
        for (const QString &sheet : filled)
            entities[sheet] = names.claim(normalisedName(workbook.entity + u'_' + sheet));
        for (const QString &sheet : m_options.sheet ? QStringList{*m_options.sheet} : filled) {
            FoundFile &found = files.emplace_back(workbook);
            found.file.sheet = sheet;
            if (filled.size() > 1)
                found.entity = entities.value(sheet, workbook.entity);
        }
    }

    void addMatches(const QString &pattern)
    {
        const FilePattern matcher(leafNameOf(pattern));
        const QString entity = matcher.entity().isEmpty() && !matcher.columns().isEmpty()
                                   ? leafNameOf(folderOf(pattern))
                                   : matcher.entity();
        const size_t before = files.size();
        for (const QString &path : entriesOf(folderOf(pattern))) {
            const auto values = matcher.match(leafNameOf(path));
            if (values && kindOf(path) == PathKind::File && isFirstVisit(path))
                take({{path, systemOf(path, {}), pattern, *values},
                      entity.isEmpty() ? entityName(leafNameOf(path)) : entity});
        }
        // Reading it reports that nothing matches.
        if (files.size() == before)
            addFile(pattern, {});
    }

    void addFolder(const QString &folder, const QString &root)
    {
        if (!isFirstVisit(realFolderOf(folder)))
            return;
        if (kindOf(folder) != PathKind::Folder) {
            // Reading it reports why, so that its files do not go missing in silence.
            files.push_back({{folder}, entityName(leafNameOf(folder))});
            return;
        }
        if (!m_wholeFiles && addLakeTable(folder))
            return;
        QHash<QString, bool> isTakenByKey;
        for (const QString &path : m_wholeFiles ? entriesOf(folder) : sourcesIn(folder)) {
            const QString name = path.section(u'/', -1);
            if (!isFolder(path)) {
                if (m_wholeFiles || looksLikeData({path}))
                    addFile(path, root);
                else
                    passedOver.push_back({path});
                continue;
            }
            const QString key = name.section(u'=', 0, 0);
            // Below a partition that was not taken as one, the others are plain folders too.
            const bool startsDataset = !m_wholeFiles && isPartitionFolder(name) && datasetFolderOf(folder) == folder;
            if (startsDataset && !isTakenByKey.contains(key))
                isTakenByKey[key] = addPartitions(folder + u'/' + key + "=*", root);
            if (!startsDataset || !isTakenByKey.value(key))
                addFolder(path, root);
        }
    }

    bool addLakeTable(const QString &folder)
    {
        const std::optional<QString> log = lakeLogOver(folder);
        // Reading it reports why.
        if (log && isFirstVisit(*log))
            files.push_back({{*log}, log->section(u'/', -2, -2)});
        return log.has_value();
    }

    /// `pattern` is one partition, or `key=*` for all. Adds nothing, and returns false, unless they make one table.
    bool addPartitions(const QString &pattern, const QString &root)
    {
        const QString dataset = datasetFolderOf(pattern);
        if (addLakeTable(dataset))
            return true;
        QStringList data;
        std::vector<SourceFile> others;
        for (const QString &path : sourcesInPartitions(pattern)) {
            if (isFolder(path) || looksLikeData({path}))
                data += path;
            else
                others.push_back({path});
        }
        if (data.isEmpty() || (!m_options.defaults.tableChosen && !isOneTable(dataset, data)))
            return false;
        std::ranges::move(others, std::back_inserter(passedOver));
        for (const QString &path : data) {
            FoundFile found{{path, systemOf(dataset, root), pattern}, entityName(dataset.section(u'/', -1))};
            takePartitionValues(found.file);
            if (isFirstVisit(path))
                take(found);
        }
        return true;
    }

    bool isFirstVisit(const QString &path)
    {
        const qsizetype before = m_visited.size();
        m_visited.insert(path);
        return m_visited.size() > before;
    }

    const BatchOptions &m_options;
    bool m_wholeFiles;
    QSet<QString> m_visited;
};

/// The file, or else one entry for each of its tables that is wanted.
std::vector<FoundFile> withParts(const FoundFile &found, const BatchOptions &options)
{
    const ReadOptions &read = options.defaults.read;
    const bool takesOne =
        options.defaults.tableChosen || read.choosesTable() || read.columns || read.recordPath || read.raw;
    const QStringList wanted = options.wantedParts();
    if (!options.unfolds || found.isWhole || read.wholeFiles || (takesOne && wanted.isEmpty()))
        return {found};
    std::vector<FoundFile> parts;
    std::vector<RecordPlace> places;
    // If this fails, reading the file reports why.
    succeeds([&] { places = partsOf(found.file, read, currentJob()); });
    std::set<size_t> chosen;
    for (const QString &name : wanted) {
        if (!succeeds([&] { chosen.insert(choosePart(places, name, {})); }))
            parts.emplace_back(found).file.part = name;
    }
    for (size_t index = 0; index < places.size(); ++index) {
        if (!wanted.isEmpty() && !chosen.contains(index))
            continue;
        FoundFile &part = parts.emplace_back(found);
        part.file.part = places[index].path;
        const bool isNamedByFile = part.file.part == mainPartName ||
                                   (matchKey(part.file.part) == matchKey(found.entity) && contentOf(found.file).tables);
        if (!isNamedByFile)
            part.entity += u'_' + normalisedName(part.file.part);
    }
    return parts.empty() ? std::vector{found} : parts;
}

void rememberRemoteParts(const Finder &finder, const std::vector<std::vector<FoundFile>> &parts,
                         const BatchOptions &options)
{
    std::map<QString, std::vector<FoundFile>> byAddress;
    for (const FoundFile &part : parts | std::views::join) {
        if (finder.remoteFiles.contains(part.file.path))
            byAddress[part.file.path].push_back(part);
    }
    for (const auto &[address, ofFile] : byAddress)
        rememberPartsOf(finder.remoteFiles.value(address), options, ofFile);
}

} // namespace

Plan planFor(const QStringList &paths, const BatchOptions &options)
{
    const FetchScope scope(options.defaults.read);
    Finder finder(options);
    for (const QString &path : options.defaults.read.wholeFiles ? paths : withoutCompanions(paths))
        finder.add(sourcePathOf(path));

    Plan plan;
    plan.passedOver = finder.passedOver;
    QHash<QString, size_t> tableIndex;
    std::vector<std::vector<FoundFile>> parts(finder.files.size());
    forEachOnCores(parts.size(), [&](size_t index) { parts[index] = withParts(finder.files[index], options); });
    currentJob().throwIfCancelled();
    rememberRemoteParts(finder, parts, options);
    for (auto &[file, entity, isWhole] : parts | std::views::join) {
        file.system = options.system.value_or(file.system);
        const QString table = options.defaults.tableChosen ? options.defaults.table : tableName(file.system, entity);
        if (!tableIndex.contains(table)) {
            tableIndex.insert(table, plan.tables.size());
            plan.tables.push_back(options.defaults);
            plan.tables.back().table = table;
        }
        plan.tables[tableIndex.value(table)].sources.push_back(std::move(file));
    }
    return plan;
}

QString commonFolderOf(const Plan &plan)
{
    QString folder = folderOf(plan.tables.front().sources.front().path);
    for (const TablePlan &table : plan.tables) {
        for (const SourceFile &file : table.sources) {
            while (folder != folderOf(folder) && !file.path.startsWith(folder + u'/'))
                folder = folderOf(folder);
        }
    }
    return folder;
}

} // namespace ingot
