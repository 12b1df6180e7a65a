#pragma once

#include "models/remote/remote_source.h"
#include "models/task.h"
#include "models/text_table_model.h"

namespace ingot::models {

/// The tables of a database or what lies in a remote folder, listed in the background.
class SourceListing : public TextTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Schema, Rows, Size, Remark };

    SourceListing();

    void open(const RemoteSource &source);
    void refresh() { list(m_folder); }
    /// Returns false unless the row is a folder.
    bool enter(int row);
    void goUp() { list(folderOf(m_folder)); }
    void cancel();
    /// Keeps the rows whose name, schema or comment has each of the words.
    void setFilter(const QString &text);
    void sort(int column, Qt::SortOrder order) override;

    const RemoteSource &source() const { return m_source; }
    /// What is listed, without its password.
    QString whereabouts() const { return identityOf(m_folder); }
    bool canGoUp() const;
    bool isReading() const { return m_reading.isRunning(); }
    bool isEmpty() const { return m_entries.empty(); }
    bool hasSchemas() const;
    const std::optional<Message> &problem() const { return m_problem; }

    /// Without rows, these are about all that the filter keeps.
    RemoteChoice choiceOf(const QModelIndexList &rows) const;
    QString summaryOf(const QModelIndexList &rows) const;

signals:
    void changed();

private:
    struct Entry {
        QString name;
        QString schema;
        QString wanted; ///< A table's part, or a file's address.
        QString icon;
        std::optional<qint64> rows;
        std::optional<qint64> bytes;
        QString comment;
        QDateTime modified;
        bool isFolder = false;
    };
    using Entries = std::vector<Entry>;

    static Entries entriesAt(const QString &address, const Job &job);
    void list(const QString &address);
    void present();
    std::vector<const Entry *> entriesIn(const QModelIndexList &rows) const;

    RemoteSource m_source;
    QString m_folder;
    Entries m_entries;
    std::vector<const Entry *> m_shown;
    QStringList m_words;
    std::pair<int, Qt::SortOrder> m_order{-1, Qt::AscendingOrder};
    std::optional<Message> m_problem;
    Task m_reading;
};

} // namespace ingot::models
