#pragma once

#include "models/loads/crontab.h"
#include "models/loads/ledger_model.h"
#include "models/workbench.h"

namespace ingot::models {

/// The ledger's feeds, each with its state and its schedule.
class FeedList : public TextTableModel
{
public:
    FeedList(Workbench &workbench, const LedgerModel &ledger);

    /// Follows the ledger only while it is on show.
    void setActive(bool active);
    const Feed &feed(int row) const { return m_feeds[static_cast<size_t>(row)]; }
    bool isScheduled(const Feed &feed) const { return !scheduledFields(m_crontab, idOf(feed)).isEmpty(); }
    Timing timingOf(const Feed &feed) const
    {
        return Timing::ofFields(scheduledFields(m_crontab, idOf(feed))).value_or(Timing());
    }
    /// What a run by cron would lack, and where it reports.
    Messages adviceOn(const Feed &feed) const;

    /// Saves the feed's recipe, and writes its line. Without a timing, it removes the line. Says in a notice how it
    /// went.
    void schedule(const Feed &feed, const std::optional<Timing> &timing);

private:
    void follow();
    Line lineOf(const Feed &feed) const;
    QString idOf(const Feed &feed) const;
    /// Of its recipe and its log, without the ending.
    QString pathOf(const Feed &feed) const;

    Workbench &m_workbench;
    const LedgerModel &m_ledger;
    std::vector<Feed> m_feeds;
    QByteArray m_crontab;
    bool m_isActive = false;
    TaskQueue m_cron;
};

} // namespace ingot::models
