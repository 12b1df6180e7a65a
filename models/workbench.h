#pragma once

#include "loaders/export/script_dialects.h"
#include "loaders/export/send_back.h"
#include "models/checks/reviewer.h"
#include "models/connections.h"
#include "models/import/draft.h"
#include "models/import/import_session.h"
#include "models/import/load_queue.h"
#include "models/loads/feeds.h"
#include "models/preferences.h"
#include "models/remote/saved_sources.h"
#include "models/tables/row_query.h"

namespace ingot::models {

/// The state that the window's pages share. It belongs to the window's thread, and outlives the window.
class Workbench : public QObject
{
    Q_OBJECT

public:
    Workbench(DatabasePointer database, const QString &schema);
    ~Workbench() override;
    Q_DISABLE_COPY_MOVE(Workbench)

    /// Opens them in Import, or asks by sourceWanted() for a place whose content the user should pick from.
    void open(const QStringList &paths);
    void open(const RemoteSource &source);
    /// Asks anew for what the plan's source refused, or what the user withheld. Returns false if it names no variable,
    /// and has asked by loginWanted() instead.
    bool askAgainFor(const TablePlan &plan);

    /// Queues those of them that are still open once their choices are settled.
    void load(const std::vector<TableId> &tables);
    void loadAll() { load(imports.document.tableIds()); }
    /// Opens the recipe and queues all of its tables.
    void runRecipe(const QString &path);
    void repeatLastBatch();
    /// Queues the feed's last files again, and any later ones.
    void runAgain(const Feed &feed);
    void saveRecipe(const Plan &plan, const QString &path);
    /// Writes scripts for the open tables, and says in a notice how it went.
    void exportScripts(ScriptDialect dialect, const QString &folder);
    /// These write the records that a sender should correct, and say in a notice how it went.
    void sendBack(const TablePlan &plan, const QString &path);
    void sendBack(const LoadReport &load, const QString &path);
    void useMaskKey(const QString &key);
    /// Says in a notice how it went.
    void saveText(const QString &path, const QString &text)
    {
        save(path, [text] { return text.toUtf8(); });
    }
    /// The same; `content` runs on another thread.
    void save(const QString &path, std::function<QByteArray()> content);
    /// Frees the scans of files that are neither open nor queued, but for the `spare` that were used last.
    void releaseScans(size_t spare = 0);

    Notices notices;
    Preferences preferences{&notices};
    Keyring keyring{preferences, notices};
    SavedSources sources{preferences, keyring};
    ScanCache scans;
    Connections connections;
    ImportSession imports;
    LoadQueue queue;
    Reviewer reviewer;

signals:
    void recentsChanged();
    /// A hash was chosen, and neither the environment nor the keychain has a key.
    void maskKeyWanted();
    /// To be browsed. One without an address leaves the choice to the user.
    void sourceWanted(const ingot::models::RemoteSource &source);
    /// To be edited, since it refused the login.
    void loginWanted(const ingot::models::RemoteSource &source);
    void discoveryWanted(const ingot::models::RemoteChoice &choice);
    /// Any page may emit these, and the window turns to the page that shows what is wanted.
    void tableWanted(const QString &qualifiedName);
    void chartWanted(const QString &qualifiedName);
    void rowsWanted(const QString &qualifiedName, const ingot::models::RowQuery &query);
    void receiptWanted(const QString &schema, qint64 loadId);
    /// `sides` are named as DiffSession takes them. The first two are compared, and the others offered.
    void comparisonWanted(const QString &schema, const QStringList &sides, const QStringList &key);

private:
    void run(std::function<Plan()> read);
    void sendBack(const QString &schema, const std::function<SentBack(Ledger &)> &write);

    /// Calls `then` once the keychain has been asked for the key, if these tables need one.
    void withMaskKey(const std::vector<TablePlan> &tables, const std::function<void()> &then);

    Draft m_draft;
    bool m_askedKeychain = false;
    TaskQueue m_reading;
    Task m_releasing;
    TaskQueue m_exporting;
    TaskQueue m_saving;
};

} // namespace ingot::models
