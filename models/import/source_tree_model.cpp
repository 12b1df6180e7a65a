#include "models/import/source_tree_model.h"

#include "loaders/mapping/inspection.h"
#include "models/paged_model.h"
#include "models/tr.h"

#include <QFileInfo>

#include <set>

namespace ingot::models {
namespace {

Message::Level worstOf(const Messages &messages)
{
    return messages.empty() ? Message::Level::Note : std::ranges::max(messages, {}, &Message::level).level;
}

QString nameInTree(const SourceFile &file)
{
    if (placeOf(file.path) == Place::Database)
        return file.part.isEmpty() ? Tr::tr("Query") : file.part;
    return file.id() == file.path ? leafNameOf(file.path) : file.id().section(u'/', -1);
}

} // namespace

SourceTreeModel::Folder SourceTreeModel::folderAround(const SourceFile &file) const
{
    const Place place = ingot::placeOf(file.path);
    if (place == Place::Database || (place != Place::Disk && file.id() == file.path)) {
        const QString folder = folderOf(file.path);
        const RemoteSource *saved = m_saved.at(place == Place::Web ? file.path : folder);
        if (saved)
            return {saved->address, saved->name, {}, *saved};
        if (place == Place::Web)
            return {folder, partsOf(folder).host, {}, RemoteSource{.address = file.path}};
        return {folder, leafNameOf(folder), {}, RemoteSource{.address = folder}};
    }
    const QString folder = file.id().section(u'/', 0, -2);
    const QString named = leafNameOf(file.path) + folder.mid(file.path.size());
    const bool isPartOfSheet = !file.sheet.isEmpty() && !file.part.isEmpty();
    return {folder, (place == Place::Disk ? folder : named).section(u'/', isPartOfSheet ? -2 : -1).replace(u'/', u':')};
}

SourceTreeModel::SourceTreeModel(ImportSession &session, ScanCache &cache, const SavedSources &saved)
    : m_session(session), m_cache(cache), m_saved(saved)
{
    connect(&saved, &SavedSources::changed, this, &SourceTreeModel::rebuild);
    connect(&session.analyser, &PlanAnalyser::analysisChanged, this, &SourceTreeModel::follow);
    connect(&session.document, &PlanDocument::sourcesChanged, this, &SourceTreeModel::rebuild);
    rebuild();
}

void SourceTreeModel::rebuild()
{
    beginResetModel();
    m_folders.clear();
    QHash<QString, size_t> folderIndex;
    const auto placeFor = [&](const Folder &folder) -> Folder & {
        if (!folderIndex.contains(folder.path)) {
            folderIndex.insert(folder.path, m_folders.size());
            m_folders.push_back(folder);
        }
        return m_folders[folderIndex.value(folder.path)];
    };
    const auto add = [&](const SourceFile &source, File file) {
        file.path = source.id();
        file.name = nameInTree(source);
        placeFor(folderAround(source)).files.push_back(std::move(file));
    };
    const std::vector<TablePlan> &tables = m_session.document.plan().tables;
    for (size_t table = 0; table < tables.size(); ++table) {
        for (size_t source = 0; source < tables[table].sources.size(); ++source)
            add(tables[table].sources[source], {.table = tables[table].qualifiedName(),
                                                .place = FilePlace{table, source},
                                                .tableId = m_session.document.tableIds().at(table)});
    }
    for (const SourceFile &document : m_session.document.plan().passedOver)
        add(document, {.document = document});
    for (const RemoteSource &saved : m_saved.all())
        placeFor({saved.address, saved.name, {}, saved});
    endResetModel();
    survey();
}

void SourceTreeModel::survey()
{
    m_survey.start(
        [this, plan = m_session.document.plan()](Job &job) {
            QHash<QString, Facts> facts;
            // Large and remote files are scanned when they are shown or loaded, not just for a mark.
            qint64 budgetBytes = 64 << 20;
            for (const TablePlan &table : plan.tables) {
                if (isRemote(table))
                    continue;
                qint64 bytes = 0;
                for (const SourceFile &file : table.sources) {
                    const qint64 size = QFileInfo(file.path).size();
                    const bool isPart = file.id() != file.path;
                    facts[file.id()].bytes = isPart ? std::nullopt : std::optional(size);
                    bytes += size;
                }
                bytes += std::ssize(table.sources) * (64 << 10);
                if (bytes > budgetBytes)
                    continue;
                budgetBytes -= bytes;
                const Inspection inspection = inspect(table, m_cache, job);
                job.throwIfCancelled();
                for (size_t source = 0; source < table.sources.size(); ++source)
                    facts[table.sources[source].id()].worstFinding = worstOf(inspection.messagesOf(source));
            }
            return facts;
        },
        [this](QHash<QString, Facts> facts) {
            m_facts = std::move(facts);
            follow();
            announceFiles();
        },
        [](const Message & /*cancelled*/) {});
}

void SourceTreeModel::follow()
{
    const AnalysisPointer &analysis = m_session.analyser.analysis();
    if (!analysis || (analysis->scan() && !analysis->complete))
        return;
    const SourceFile &file = analysis->plan.sources[analysis->source];
    Facts &facts = m_facts[file.id()];
    facts.worstFinding = worstOf(analysis->findings);
    if (analysis->scan() && file.id() == file.path && analysis->place() != Place::Database)
        facts.bytes = analysis->scan()->stamp.size;
    announceFiles();
}

void SourceTreeModel::announceFiles()
{
    for (int row = 0; row < rowCount(); ++row) {
        if (const int files = rowCount(index(row, 0)); files > 0)
            emit dataChanged(index(0, Name, index(row, 0)), index(files - 1, Size, index(row, 0)));
    }
}

// A file's internal id is its folder's row plus one, and a folder's is 0.
QModelIndex SourceTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex SourceTreeModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId() - 1), 0);
}

int SourceTreeModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_folders.size());
    return parent.internalId() == 0 && parent.column() == 0
               ? static_cast<int>(m_folders[static_cast<size_t>(parent.row())].files.size())
               : 0;
}

const SourceTreeModel::File *SourceTreeModel::fileAt(const QModelIndex &index) const
{
    return index.internalId() == 0 ? nullptr
                                   : &m_folders[index.internalId() - 1].files[static_cast<size_t>(index.row())];
}

QVariant SourceTreeModel::folderData(const QModelIndex &index, int role) const
{
    const Folder &folder = m_folders[static_cast<size_t>(index.row())];
    if (role == Qt::ToolTipRole)
        return plainToolTip(identityOf(folder.path));
    if (role == IconToneRole || (role == ToneRole && index.column() == Size))
        return static_cast<int>(Tone::Muted);
    if (role == Qt::TextAlignmentRole && index.column() == Size)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == IconRole && index.column() == Name)
        return iconNameOf(folder.source ? folder.source->place() : Place::Disk);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Name || !folder.source)
        return index.column() == Name ? folder.name : QString();
    if (folder.source->place() != Place::Web)
        return Tr::tr("Browse…");
    return folder.files.empty() ? Tr::tr("Open") : Tr::tr("Edit…");
}

QVariant SourceTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const File *file = fileAt(index);
    if (!file)
        return folderData(index, role);
    const QString &path = file->path;
    if (role == Qt::ToolTipRole)
        return plainToolTip(file->place ? path + QStringLiteral("\n→ ") + file->table : path);
    if (index.column() == Name) {
        const auto level = static_cast<size_t>(m_facts.value(path).worstFinding);
        if (role == IconRole && documentAt(index))
            return "file-earmark";
        const char *sound = ingot::placeOf(path) == Place::Database ? "table" : "file-earmark-text";
        if (role == IconRole)
            return std::array{sound, "exclamation-triangle-fill", "x-octagon-fill"}.at(level);
        if (role == IconToneRole)
            return static_cast<int>(std::array{Tone::Muted, Tone::Warning, Tone::Bad}.at(level));
        if (role == Qt::DisplayRole)
            return file->name;
        return {};
    }
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == ToneRole)
        return static_cast<int>(Tone::Muted);
    if (role == Qt::DisplayRole && documentAt(index))
        return Tr::tr("not tabular");
    const std::optional<qint64> bytes = m_facts.value(path).bytes;
    return role == Qt::DisplayRole && bytes ? formatBytes(*bytes) : QVariant();
}

std::optional<FilePlace> SourceTreeModel::placeOf(const QModelIndex &index) const
{
    const File *file = fileAt(index);
    return file ? file->place : std::nullopt;
}

const SourceFile *SourceTreeModel::documentAt(const QModelIndex &index) const
{
    const File *file = fileAt(index);
    return file && !file->place ? &file->document : nullptr;
}

std::optional<RemoteSource> SourceTreeModel::sourceAt(const QModelIndex &index) const
{
    return index.isValid() && !fileAt(index) ? m_folders[static_cast<size_t>(index.row())].source : std::nullopt;
}

QModelIndex SourceTreeModel::indexOf(FilePlace place) const
{
    for (int folder = 0; folder < rowCount(); ++folder) {
        const std::vector<File> &files = m_folders[static_cast<size_t>(folder)].files;
        const auto found = std::ranges::find(files, std::optional(place), &File::place);
        if (found != files.end())
            return index(static_cast<int>(found - files.begin()), 0, index(folder, 0));
    }
    return {};
}

std::vector<const SourceTreeModel::File *> SourceTreeModel::filesUnder(const QModelIndexList &indexes) const
{
    std::vector<const File *> files;
    for (const QModelIndex &index : indexes) {
        if (const File *file = fileAt(index))
            files.push_back(file);
        for (int row = 0; row < rowCount(index); ++row)
            files.push_back(fileAt(this->index(row, 0, index)));
    }
    return files;
}

QStringList SourceTreeModel::filesOf(const QModelIndexList &indexes) const
{
    return textsOf(filesUnder(indexes), &File::path);
}

std::vector<TableId> SourceTreeModel::tablesOf(const QModelIndexList &indexes) const
{
    std::set<TableId> tables;
    for (const File *file : filesUnder(indexes)) {
        if (file->place)
            tables.insert(file->tableId);
    }
    return {tables.begin(), tables.end()};
}

} // namespace ingot::models
