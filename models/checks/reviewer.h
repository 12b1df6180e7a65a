#pragma once

#include "models/checks/check_list.h"
#include "models/checks/review.h"
#include "models/import/import_session.h"
#include "models/import/load_queue.h"

#include <QTimer>

namespace ingot::models {

/// Reviews all open tables in the background, and proposes checks for them. It rests while loads run.
class Reviewer : public QObject
{
    Q_OBJECT

public:
    Reviewer(ImportSession &session, const Connections &connections, ScanCache &cache, const LoadQueue &queue);

    /// Null while that table of the document awaits its review.
    const TableReview *reviewOf(size_t table) const;
    Messages notesOn(size_t table) const;
    /// For the tables that have no checks yet.
    Proposals openProposals() const;
    bool isBusy() const { return m_pause.isActive() || m_reviewing.isRunning() || m_discovering.isRunning(); }
    /// Whether reviewThoroughly() would find out more.
    bool isPartial() const;

    void reviewThoroughly();
    void acceptProposals();
    /// Gives the table on show a check. One that does not parse is refused in the result.
    std::optional<Message> addCheck(const QString &rule);
    /// For a column of the file on show, which is named by its key: titles and their rules.
    std::vector<std::pair<QString, QString>> commonChecksFor(const QString &key) const;

    CheckList checks;

signals:
    void changed();

private:
    void start(Effort effort);
    void discover(Effort effort);
    void publish();
    void choose(const CheckList::Entry &entry);
    /// Absent unless the discovery is of that table as it stands.
    std::optional<size_t> feedOf(size_t table) const;
    Proposals proposalsFor(size_t table) const;

    ImportSession &m_session;
    const Connections &m_connections;
    ScanCache &m_cache;
    const LoadQueue &m_queue;
    std::vector<TableReview> m_reviews;
    std::shared_ptr<const Discovery> m_discovery = std::make_shared<Discovery>();
    std::vector<TablePlan> m_underReview;
    bool m_startsAgain = false; ///< Once the running review has ended.
    bool m_hasSkippedDiscovery = false;
    QTimer m_pause;
    Task m_reviewing;
    Task m_discovering;
};

} // namespace ingot::models
