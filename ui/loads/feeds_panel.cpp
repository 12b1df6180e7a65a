#include "ui/loads/feeds_panel.h"

#include "ui/theme.h"
#include "ui/tr.h"
#include "ui/widgets/message_view.h"
#include "ui/widgets/parts.h"

#include <QTimeEdit>

namespace ingot::ui {

FeedsPanel::FeedsPanel(models::Workbench &workbench, const models::LedgerModel &ledger) : m_feeds(workbench, ledger)
{
    QTableView *list = fittedTable(&m_feeds, "feedsTable", Tr::tr("Feeds"));
    const auto current = [this, list] { return m_feeds.feed(list->currentIndex().row()); };
    QPushButton *again =
        button(Tr::tr("Run again"), "runAgain", this, [&workbench, current] { workbench.runAgain(current()); });
    QPushButton *schedule =
        button(Tr::tr("Schedule…"), "scheduleFeed", this, [this, current] { askForSchedule(current()); });
    again->setIcon(icon(QStringLiteral("play-fill")));
    schedule->setIcon(icon(QStringLiteral("clock-history")));
    QLabel *hint = elidedLabel("muted");
    hint->setText(Tr::tr("Both take the feed's last files and any later ones, with the choices of its last load."));
    setLayout(column({row({again, schedule, Grow{hint}}, 8, {10, 7, 8, 0}), Grow{list}}, 4));

    connect(&m_feeds, &QAbstractItemModel::modelReset, this, [this, list, again, schedule] {
        list->setCurrentIndex(m_feeds.index(0, 0));
        for (QWidget *action : {again, schedule})
            disableBecause(action, m_feeds.rowCount() > 0 ? QString() : Tr::tr("No load has landed yet."));
    });
}

void FeedsPanel::askForSchedule(const models::Feed &feed)
{
    QDialog *dialog = newDialog(Tr::tr("Schedule"), "scheduleDialog", this);
    const models::Timing known = m_feeds.timingOf(feed);
    QComboBox *every = comboBox("scheduleEvery", Tr::tr("How often"), 22);
    every->addItems(models::Timing::choices());
    every->setCurrentIndex(static_cast<int>(known.every));
    auto *at = named(new QTimeEdit(known.at), "scheduleAt", Tr::tr("Time of day"));
    at->setDisplayFormat(QStringLiteral("HH:mm"));
    at->setButtonSymbols(QAbstractSpinBox::NoButtons);

    const auto decide = [this, dialog, feed](const std::optional<models::Timing> &timing) {
        m_feeds.schedule(feed, timing);
        dialog->close();
    };
    QPushButton *remove =
        button(Tr::tr("Remove the schedule"), "removeSchedule", dialog, [decide] { decide(std::nullopt); });
    remove->setEnabled(m_feeds.isScheduled(feed));
    QLabel *title = elidedLabel("title");
    title->setText(QStringLiteral("%1 → %2").arg(feed.name, feed.last().qualifiedName()));
    std::vector<LayoutItem> items{title, row({every, at, stretch})};
    for (const Message &advice : m_feeds.adviceOn(feed))
        items.emplace_back(messageView(advice));
    items.insert(
        items.end(),
        {stretch,
         row({remove, stretch, button(Tr::tr("Cancel"), "cancelSchedule", dialog, [dialog] { dialog->close(); }),
              styled(
                  button(
                      Tr::tr("Write it to the crontab"), "confirmSchedule", dialog,
                      [decide, every, at] {
                          decide(models::Timing{static_cast<models::Timing::Every>(every->currentIndex()), at->time()});
                      }),
                  "primary")})});
    dialog->setLayout(column(items, 14, dialogMargins));
    dialog->setMinimumWidth(620);
    dialog->open();
}

} // namespace ingot::ui
