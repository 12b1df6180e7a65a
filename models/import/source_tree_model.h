#pragma once

#include "models/import/import_session.h"
#include "models/remote/saved_sources.h"

#include <QAbstractItemModel>

namespace ingot::models {

/// The open files under their folders, archives, workbooks and databases, marked where they have findings. The saved
/// sources of which nothing is open follow.
class SourceTreeModel : public QAbstractItemModel
{
public:
    enum Column { Name, Size, ColumnCount };

    SourceTreeModel(ImportSession &session, ScanCache &cache, const SavedSources &saved);

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;

    /// Absent for a folder, and for a file that is not tabular.
    std::optional<FilePlace> placeOf(const QModelIndex &index) const;
    /// Null unless it is a file that is not tabular.
    const SourceFile *documentAt(const QModelIndex &index) const;
    /// Absent unless it is a folder elsewhere, a database or a saved source.
    std::optional<RemoteSource> sourceAt(const QModelIndex &index) const;
    QModelIndex indexOf(FilePlace place) const;
    /// The files at and under the indexes, and the tables that they go to.
    QStringList filesOf(const QModelIndexList &indexes) const;
    std::vector<TableId> tablesOf(const QModelIndexList &indexes) const;

private:
    struct File {
        QString path;
        QString table;
        std::optional<FilePlace> place;
        SourceFile document;
        TableId tableId{};
        QString name;
    };
    struct Facts {
        std::optional<qint64> bytes; ///< Absent for a member or a sheet.
        Message::Level worstFinding = Message::Level::Note;
    };
    struct Folder {
        QString path;
        QString name;
        std::vector<File> files;
        std::optional<RemoteSource> source;
    };

    void rebuild();
    Folder folderAround(const SourceFile &file) const;
    QVariant folderData(const QModelIndex &index, int role) const;
    void survey();
    void follow();
    void announceFiles();
    const File *fileAt(const QModelIndex &index) const;
    std::vector<const File *> filesUnder(const QModelIndexList &indexes) const;

    ImportSession &m_session;
    ScanCache &m_cache;
    const SavedSources &m_saved;
    std::vector<Folder> m_folders;
    QHash<QString, Facts> m_facts;
    Task m_survey;
};

} // namespace ingot::models
