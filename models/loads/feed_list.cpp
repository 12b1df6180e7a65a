#include "models/loads/feed_list.h"

#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/base/host.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/postgres/client/saved_connections.h"
#include "models/tr.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace ingot::models {
namespace {

QString durationInWords(qint64 seconds)
{
    const qint64 hours = std::max<qint64>(1, (seconds + 1800) / 3600);
    return hours < 23 ? Tr::tr("%Ln hour(s)", nullptr, pluralCount(hours))
                      : Tr::tr("%Ln day(s)", nullptr, pluralCount((hours + 12) / 24));
}

TextCell stateOfFeed(const Feed &feed)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const std::optional<qint64> rhythm = feed.rhythm();
    if (feed.laterFailure)
        return {Tr::tr("Did not land"), Tone::Bad, feed.laterFailure->text};
    if (!rhythm)
        return {Tr::tr("No rhythm yet"), Tone::Muted};
    const QString usual = Tr::tr("It usually comes after %1.").arg(durationInWords(*rhythm));
    return feed.isLate(now)
               ? TextCell{Tr::tr("Late by %1").arg(durationInWords(feed.deliveries.back().secsTo(now) - *rhythm)),
                          Tone::Warning, usual}
               : TextCell{Tr::tr("On time"), Tone::Good, usual};
}

TextCell checksOfFeed(const Feed &feed)
{
    QStringList doubts;
    for (const LoadReport &load : feed.latest)
        doubts += textsOf(load.doubts(), &Message::text);
    if (!doubts.isEmpty())
        return {Tr::tr("%Ln doubt(s)", nullptr, pluralCount(doubts.size())), Tone::Warning,
                doubts.mid(0, 12).join(u'\n')};
    return feed.last().checks.empty() ? TextCell{Tr::tr("no checks"), Tone::Muted}
                                      : TextCell{Tr::tr("all pass"), Tone::Good};
}

Messages adviceOnLogin(const TablePlan &plan)
{
    Messages advice;
    const QString &path = plan.sources.front().path;
    if (const QStringList names = textsOf(variablesSentBy(plan), &VariableUse::variable); !names.isEmpty())
        advice.push_back(warning(
            Tr::tr("cron has neither your keychain nor your environment. Set %1 on a line of your own above this one.")
                .arg(names.join(", "))));
    if (placeOf(path) == Place::Bucket)
        advice.push_back(warning(Tr::tr("cron lacks your AWS variables. Put the keys into ~/.aws/credentials.")));
    if (placeOf(path) == Place::Sftp)
        advice.push_back(
            warning(Tr::tr("cron has no SSH agent. For %1, name a key without a passphrase in ~/.ssh/config.")
                        .arg(partsOf(path).host)));
    return advice;
}

} // namespace

FeedList::FeedList(Workbench &workbench, const LedgerModel &ledger)
    : TextTableModel({{Tr::tr("Source")},
                      {Tr::tr("Table")},
                      {Tr::tr("State")},
                      {Tr::tr("Last delivery")},
                      {Tr::tr("Deliveries"), true},
                      {Tr::tr("Checks")},
                      {Tr::tr("Schedule")}}),
      m_workbench(workbench), m_ledger(ledger)
{
    connect(&ledger, &QAbstractItemModel::modelReset, this, &FeedList::follow);
}

void FeedList::setActive(bool active)
{
    m_isActive = active;
    follow();
    if (active) {
        // Without cron, nothing is scheduled, and Schedule… says why.
        m_cron.add([](Job &) { return host::readCrontab(); },
                   [this](const Result<QByteArray> &read) {
                       m_crontab = read.index() == 0 ? std::get<QByteArray>(read) : QByteArray();
                       refresh();
                   });
    }
}

void FeedList::follow()
{
    clear();
    m_feeds = m_isActive ? feedsOf(m_ledger.loads()) : std::vector<Feed>();
    show(std::ssize(m_feeds), [this](int row) { return lineOf(feed(row)); });
}

TextTableModel::Line FeedList::lineOf(const Feed &feed) const
{
    const QString fields = scheduledFields(m_crontab, idOf(feed));
    const std::optional<Timing> timing = Timing::ofFields(fields);
    return {{feed.name, Tone::Plain, feed.last().sourcePath},
            {feed.last().qualifiedName()},
            stateOfFeed(feed),
            {formatMoment(feed.deliveries.back())},
            {formatCount(feed.deliveries.size())},
            checksOfFeed(feed),
            {timing ? timing->inWords() : fields}};
}

QString FeedList::idOf(const Feed &feed) const
{
    // The private database's label is translated, so it cannot be part of a name that lasts.
    const Database &database = *m_workbench.connections.database();
    const QStringList parts{homeFolder(), database.isPrivate() ? QString() : database.label(),
                            feed.last().qualifiedName(), feed.name};
    const QByteArray hash = QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex().left(10));
}

QString FeedList::pathOf(const Feed &feed) const
{
    return QStringLiteral("%1/feeds/%2-%3").arg(homeFolder(), normalisedName(feed.last().table), idOf(feed));
}

Messages FeedList::adviceOn(const Feed &feed) const
{
    const Database &database = *m_workbench.connections.database();
    Messages advice;
    if (feed.last().reading.contains("mask_key_check"))
        advice.push_back(
            warning(Tr::tr("A column is hashed, and cron has neither your keychain nor your environment. Give it the "
                           "mask key as INGOT_MASK_KEY, on a line of your own above this one.")));
    if (const Result<TablePlan> plan = attempt([&] { return planOf(feed.last()); }); plan.index() == 0)
        std::ranges::move(adviceOnLogin(std::get<TablePlan>(plan)), std::back_inserter(advice));
    if (!database.isPrivate()) {
        advice.push_back(
            warning(Tr::tr("cron cannot use the keychain. If %1 asks for a password, put that into ~/.pgpass.")
                        .arg(database.label())));
        if (database.isTunnelled())
            advice.push_back(
                warning(Tr::tr("cron has no SSH agent. For %1, name a key without a passphrase in ~/.ssh/config.")
                            .arg(database.sshDestination())));
        if (!itemWith(m_workbench.connections.saved(), &SavedConnection::name, database.label()))
            advice.push_back(warning(Tr::tr("This connection is not saved, so cron would not find the server. Save it "
                                            "first, or set PGHOST and its kin in the crontab.")));
    }
    advice.push_back(
        note(Tr::tr("The line runs the recipe %1, and reports to a log beside it. Your other lines stay as they are.")
                 .arg(pathOf(feed) + QLatin1String(".toml"))));
    return advice;
}

void FeedList::schedule(const Feed &feed, const std::optional<Timing> &timing)
{
    m_cron.add(
        [feed, timing, id = idOf(feed), path = pathOf(feed), database = m_workbench.connections.database()](Job &) {
            const QByteArray before = host::readCrontab();
            QString line;
            if (timing) {
                Plan plan = feed.plan();
                plan.destination = destinationOf(*database);
                const QString recipe = path + QLatin1String(".toml");
                const QString program = QCoreApplication::applicationDirPath() + QLatin1String("/ingot");
                QStringList command{"env", "INGOT_HOME=" + homeFolder(), program, "load", recipe};
                // A saved connection brings its own tunnel, also after that has been edited.
                const QString &saved = plan.destination.connection;
                if (database->isTunnelled() &&
                    (saved.isEmpty() || savedConnectionNamed(saved).ssh != database->sshDestination()))
                    command << "--ssh" << database->sshDestination();
                line = timing->fields() + u' ' + cronCommand(command, path + QLatin1String(".log"));
                makeFolder(path.section(u'/', 0, -2));
                saveRecipe(plan, recipe);
            }
            QByteArray after = withScheduledLine(before, id, line);
            host::writeCrontab(after);
            return after;
        },
        [this, timing, name = feed.name](const QByteArray &crontab) {
            m_crontab = crontab;
            refresh();
            m_workbench.notices.post(note(timing ? Tr::tr("%1 is scheduled: %2.").arg(name, timing->inWords())
                                                 : Tr::tr("%1 is no longer scheduled.").arg(name)));
        },
        m_workbench.notices.poster());
}

} // namespace ingot::models
