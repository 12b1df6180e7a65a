#include "loaders/formats/parts/plan_builder.h"

#include "loaders/base/parallel.h"
#include "loaders/formats/parts/part_choice.h"
#include "loaders/formats/recognition.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/plan/file_pattern.h"
#include "loaders/sources/archive.h"
#include "loaders/values/names.h"

#include <QCollator>
#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace ingot {
namespace {

struct FoundFile {
    SourceFile file;
    QString entity;
};

bool isDateFolder(const QString &name)
{
    static const QRegularExpression date(R"(^(\w+=)?\d[\d_.:T -]*$)");
    return date.match(name).hasMatch();
}

/// `root` is the folder being loaded, or empty for a file that was named by itself.
QString systemOf(const QString &path, const QString &root)
{
    QString folder = QFileInfo(path).path();
    while (folder != root && isDateFolder(QFileInfo(folder).fileName()))
        folder = QFileInfo(folder).path();
    const QString name = QFileInfo(folder).fileName();
    const QLatin1String prefix("source_");
    if (name.startsWith(prefix, Qt::CaseInsensitive))
        return normalisedName(name.mid(prefix.size()));
    return root.isEmpty() || folder == root ? QString() : normalisedName(name);
}

bool isHiddenMember(const QString &member)
{
    static const QRegularExpression hidden(R"((^|/)(__MACOSX/|\.[^./]))");
    return hidden.match(member).hasMatch();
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

bool looksLikeData(const QFileInfo &file)
{
    static const QRegularExpression document(R"(^(readme|licen[cs]e|copying|notice|changelog|makefile)\b|^~\$)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dataSuffix(
        R"(^(|\d+|[ctp]sv|txt|tab|dat|data|dsv|prn|fwf|asc|json|jsonl|ndjson|geojson|xml|ya?ml|xlsx?|xlsm|ods|parquet|avro|)"
        R"(xlsb|html?|arrows?|feather|ipc|sqlite3?|db3?|mdb|accdb|dbf|sas7bdat|xpt|z?sav|por|dta|sql|)"
        R"(gz|tgz|zst|bz2|xz|zip|7z|tar)$)");
    return !document.match(file.fileName()).hasMatch() && dataSuffix.match(file.suffix().toLower()).hasMatch();
}

class Finder
{
public:
    explicit Finder(const BatchOptions &options) : m_options(options), m_wholeFiles(options.defaults.read.wholeFiles) {}

    void add(const QString &given)
    {
        const QFileInfo info(QDir::cleanPath(QFileInfo(given).absoluteFilePath()));
        if (info.isDir())
            addFolder(info.filePath(), info.filePath());
        else if (!info.exists() && isFilePattern(info.fileName()))
            addMatches(info);
        else
            addFile(info.filePath(), {});
    }

    std::vector<FoundFile> files;
    std::vector<SourceFile> passedOver;

private:
    void addFile(const QString &path, const QString &root)
    {
        if (!isFirstVisit(path))
            return;
        if (m_wholeFiles)
            unfold({{path}, QFileInfo(root.isEmpty() ? QFileInfo(path).path() : root).fileName()});
        else
            unfold({{path, systemOf(path, root)}, entityName(QFileInfo(path).fileName())});
    }

    void unfold(const FoundFile &found)
    {
        const size_t before = files.size();
        try {
            const Content content = m_options.unfolds ? contentOf(found.file) : Content();
            if (content.format == Format::Archive && found.file.member.isEmpty())
                addMembers(found, content.archive->members());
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
        const QString wrapper = wrapperOf(members);
        for (const QString &member : members) {
            FoundFile found = archive;
            found.file.member = member;
            if (isHiddenMember(member))
                continue;
            if (m_wholeFiles) {
                files.push_back(found);
            } else if (looksLikeData(QFileInfo(member))) {
                const QString system = systemOf(u'/' + member, wrapper);
                found.file.system = system.isEmpty() ? archive.file.system : system;
                found.entity = entityName(found.file.leafName());
                unfold(found);
            } else {
                passedOver.push_back(found.file);
            }
        }
    }

    void addSheets(const FoundFile &workbook, const Content &content)
    {
        const Job job;
        const QStringList filled = content.workbook->filledSheets(job);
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

    void addMatches(const QFileInfo &pattern)
    {
        const FilePattern matcher(pattern.fileName());
        const size_t before = files.size();
        for (const QFileInfo &entry : sortedEntries(pattern.path(), QDir::Files)) {
            const auto values = matcher.match(entry.fileName());
            if (!values || !isFirstVisit(entry.filePath()))
                continue;
            const QString entity =
                matcher.entity().isEmpty() && !matcher.columns().isEmpty() ? pattern.dir().dirName() : matcher.entity();
            unfold({{entry.filePath(), systemOf(entry.filePath(), {}), pattern.filePath(), *values},
                    entity.isEmpty() ? entityName(entry.fileName()) : entity});
        }
        // Reading it reports that nothing matches.
        if (files.size() == before)
            addFile(pattern.filePath(), {});
    }

    void addFolder(const QString &folder, const QString &root)
    {
        if (!isFirstVisit(QFileInfo(folder).canonicalFilePath()))
            return;
        if (!QFileInfo(folder).isReadable()) {
            // Reading it reports why, so that its files do not go missing in silence.
            files.push_back({{folder}, entityName(QFileInfo(folder).fileName())});
            return;
        }
        for (const QFileInfo &entry : sortedEntries(folder, QDir::Files | QDir::Dirs | QDir::System)) {
            if (entry.isDir()) {
                if (entry.fileName() != QLatin1String("__MACOSX"))
                    addFolder(entry.filePath(), root);
            } else if (m_wholeFiles || looksLikeData(entry)) {
                addFile(entry.filePath(), root);
            } else {
                passedOver.push_back({entry.filePath()});
            }
        }
    }

    /// By name, with part2 before part10, whatever the user's locale.
    static QFileInfoList sortedEntries(const QString &folder, QDir::Filters filters)
    {
        QCollator collator{QLocale(QLocale::English)};
        collator.setNumericMode(true);
        QFileInfoList entries = QDir(folder).entryInfoList(filters | QDir::NoDotAndDotDot, QDir::Name);
        std::ranges::stable_sort(entries, [&](const QFileInfo &left, const QFileInfo &right) {
            return collator.compare(left.fileName(), right.fileName()) < 0;
        });
        return entries;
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
std::vector<FoundFile> withParts(FoundFile found, const BatchOptions &options)
{
    const ReadOptions &read = options.defaults.read;
    const bool takesOne =
        options.defaults.tableChosen || read.choosesTable() || read.columns || read.recordPath || read.raw;
    if (!options.unfolds || read.wholeFiles || (takesOne && options.part.isEmpty()))
        return {found};
    std::vector<FoundFile> parts;
    // If this fails, reading the file reports why.
    succeeds([&] {
        const std::vector<RecordPlace> places = partsOf(found.file, read, Job());
        for (size_t index = 0; index < places.size(); ++index) {
            if (!options.part.isEmpty() && index != choosePart(places, options.part, {}))
                continue;
            FoundFile &part = parts.emplace_back(found);
            part.file.part = places[index].path;
            part.entity += u'_' + normalisedName(part.file.part);
        }
    });
    found.file.part = options.part;
    return parts.empty() ? std::vector{found} : parts;
}

} // namespace

Plan planFor(const QStringList &paths, const BatchOptions &options)
{
    Finder finder(options);
    for (const QString &path : paths)
        finder.add(path);

    Plan plan;
    plan.passedOver = finder.passedOver;
    QHash<QString, size_t> tableIndex;
    std::vector<std::vector<FoundFile>> parts(finder.files.size());
    forEachOnCores(parts.size(), [&](size_t index) { parts[index] = withParts(finder.files[index], options); });
    for (auto &[file, entity] : parts | std::views::join) {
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
    QString folder = QFileInfo(plan.tables.front().sources.front().path).path();
    for (const TablePlan &table : plan.tables) {
        for (const SourceFile &file : table.sources) {
            while (folder != u'/' && !file.path.startsWith(folder + u'/'))
                folder = QFileInfo(folder).path();
        }
    }
    return folder;
}

} // namespace ingot
