#pragma once

#include "models/loads/feed_list.h"

#include <QWidget>

namespace ingot::ui {

/// What is loaded repeatedly, with Run again and Schedule.
class FeedsPanel : public QWidget
{
public:
    FeedsPanel(models::Workbench &workbench, const models::LedgerModel &ledger);

protected:
    void showEvent(QShowEvent * /*event*/) override { m_feeds.setActive(true); }
    void hideEvent(QHideEvent * /*event*/) override { m_feeds.setActive(false); }

private:
    void askForSchedule(const models::Feed &feed);

    models::FeedList m_feeds;
};

} // namespace ingot::ui
