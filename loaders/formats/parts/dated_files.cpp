#include "loaders/formats/parts/dated_files.h"

#include "loaders/base/tr.h"
#include "loaders/formats/parts/part_choice.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/sources/file_tree.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <numeric>
#include <ranges>

namespace ingot {
namespace {

/// A date in a name, with the digits of its time of day. The day is 0 where the name gives only a month.
using Moment = std::tuple<int, int, int, QString>;

/// A name, taken apart at its date.
struct DatedName {
    QString before;
    QString after;
    std::optional<Moment> dayFirst;
    std::optional<Moment> monthFirst;

    std::optional<Moment> in(DateOrder order) const { return order == DateOrder::DayFirst ? dayFirst : monthFirst; }
    /// What all the deliveries of its feed have in common. A second date, as in a range, is no part of that.
    QString feed() const
    {
        static const QRegularExpression otherDate(R"((?<!\d)(\d\d?[-_.]){0,2}(19|20)\d\d([-_.]?\d\d){0,5}(?![^/]*/))");
        return QString(before + u'|' + after).remove(otherDate);
    }
    bool isOfFeed(const DatedName &other) const { return feed() == other.feed(); }
};

int monthCalled(const QString &word)
{
    for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish,
                                             QLocale::Italian, QLocale::Portuguese, QLocale::Dutch}) {
        for (int month = 1; month <= 12; ++month) {
            if (QLocale(language).standaloneMonthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
        }
    }
    return 0;
}

DatedName splitAtDate(const QString &name, const QRegularExpressionMatch &found)
{
    const auto part = [&](const char *group) { return found.captured(QLatin1String(group)); };
    const auto moment = [&](int month, const QString &day) {
        const int year = part("y").toInt();
        const QString time = part("t").removeIf([](QChar sign) { return !sign.isDigit(); });
        return QDate::isValid(year, month, day.isEmpty() ? 1 : day.toInt())
                   ? std::optional(Moment(year, month, day.toInt(), time))
                   : std::nullopt;
    };
    DatedName dated{name.left(found.capturedStart()), name.mid(found.capturedEnd())};
    if (const int week = part("week").toInt() + 13 * part("quarter").toInt(); week > 0) {
        // Some day of that week or quarter puts it in its place.
        const QDate day = QDate(part("y").toInt(), 1, 1).addDays(std::min(7 * week - 7, 364));
        dated.dayFirst = dated.monthFirst = moment(day.month(), QString::number(day.day()));
    } else if (part("a").isEmpty()) {
        dated.dayFirst = dated.monthFirst =
            moment(part("w").isEmpty() ? part("m").toInt() : monthCalled(part("w")), part("d"));
    } else {
        dated.dayFirst = moment(part("b").toInt(), part("a"));
        // Nobody who writes dots puts the month first.
        dated.monthFirst = part("s") == u'.' && dated.dayFirst ? dated.dayFirst : moment(part("a").toInt(), part("b"));
    }
    return dated;
}

std::optional<DatedName> datedName(const QString &name)
{
    // `a` and `b` are a day and a month in either order. The fullest forms come first.
    static const std::vector<QRegularExpression> forms = [] {
        std::vector<QRegularExpression> all;
        for (const char *form : {R"(%1(?<s>[-_. ])(?<m>\d\d?)\k<s>(?<d>\d\d?)%3)", R"(%1(?<m>\d\d)(?<d>\d\d)%3)",
                                 R"((?<a>\d\d?)(?<s>[-_. ])(?<b>\d\d?)\k<s>%1%3)", R"((?<a>\d\d)(?<b>\d\d)%1%3)",
                                 R"((?<d>\d\d?)[-_. ]{0,2}%2[-_. ]?%1%3)", R"(%2[-_. ]?(?<d>\d\d?)[-_., ]{1,2}%1%3)",
                                 R"(%1[-_. ]%2[-_. ](?<d>\d\d?)%3)", R"(%1[-_. ]?[Ww](?<week>\d\d?))",
                                 R"(%1[-_. ]?[Qq](?<quarter>[1-4]))", R"([Qq](?<quarter>[1-4])[-_. ]?%1)",
                                 R"(%1[-_.]?(?<m>\d\d))", R"((?<m>\d\d)[-_.]%1)", R"(%2[-_. ]?%1)", R"(%1[-_. ]%2)"}) {
            all.emplace_back(QStringLiteral(R"((?<!\d)%1(?!\d))")
                                 .arg(QLatin1String(form))
                                 .replace("%1", R"((?<y>(?:19|20)\d\d))")
                                 .replace("%2", R"((?<!\p{L})(?<w>\p{L}{3,10})(?!\p{L}))")
                                 .replace("%3", R"((?<t>[-_T ]?\d\d[-_.:]?\d\d(?:[-_.:]?\d\d)?)?)"));
        }
        return all;
    }();
    for (const QRegularExpression &form : forms) {
        for (const QRegularExpressionMatch &found : form.globalMatch(name)) {
            if (DatedName dated = splitAtDate(name, found); dated.dayFirst || dated.monthFirst)
                return dated;
        }
    }
    return std::nullopt;
}

/// The path, taken apart at the date in the file's name, or else in the names of the folders just above it.
std::optional<DatedName> datedPath(const QString &path)
{
    if (isAddress(path)) {
        AddressParts parts = partsOf(path);
        std::optional<DatedName> dated = isRemoteFile(path) ? datedPath(parts.path) : std::nullopt;
        if (dated) {
            dated->after += std::exchange(parts.query, {});
            parts.path = dated->before.mid(dated->before.startsWith(u"//") ? 1 : 0);
            dated->before = parts.joined();
        }
        return dated;
    }
    const QFileInfo file(path);
    if (std::optional<DatedName> dated = datedName(file.fileName())) {
        dated->before.prepend(file.path() + u'/');
        return dated;
    }
    static const QRegularExpression folderPerPart(R"(/((?:19|20)\d\d/\d\d?(?:/\d\d?)?)/[^/]*$)");
    if (const QRegularExpressionMatch found = folderPerPart.match(path); found.hasMatch()) {
        const QStringList parts = found.captured(1).split(u'/');
        const Moment moment(parts[0].toInt(), parts[1].toInt(), parts.value(2).toInt(), {});
        return DatedName{path.left(found.capturedStart(1)), path.mid(found.capturedEnd(1)), moment, moment};
    }
    const QFileInfo folder(file.path());
    std::optional<DatedName> dated = datedName(folder.fileName());
    if (dated) {
        dated->before.prepend(folder.path() + u'/');
        dated->after += u'/' + file.fileName();
    }
    return dated;
}

std::optional<DatedName> datedSource(const SourceFile &file)
{
    const std::optional<DatedName> inArchive = file.member.isEmpty() ? std::nullopt : datedPath(u'/' + file.member);
    return inArchive ? inArchive : datedPath(file.path);
}

/// The date of each name, under the one reading that explains them all, or under either if both give one order.
std::vector<Moment> momentsOf(const std::vector<DatedName> &names, std::optional<DateOrder> chosen,
                              const QString &example)
{
    std::vector<std::vector<Moment>> readings;
    for (const DateOrder order : {chosen.value_or(DateOrder::DayFirst),
                                  chosen == DateOrder::MonthFirst ? DateOrder::DayFirst : DateOrder::MonthFirst}) {
        if (!std::ranges::all_of(names, [&](const DatedName &name) { return name.in(order).has_value(); }))
            continue;
        std::ranges::transform(names, std::back_inserter(readings.emplace_back()),
                               [&](const DatedName &name) { return name.in(order).value(); });
    }
    const auto orderOf = [](const std::vector<Moment> &moments) {
        std::vector<size_t> places(moments.size());
        std::iota(places.begin(), places.end(), 0);
        std::ranges::stable_sort(places, {}, [&](size_t place) { return moments[place]; });
        return places;
    };
    if (!readings.empty() && (chosen || orderOf(readings.front()) == orderOf(readings.back())))
        return readings.front();
    throw refusal(
        Tr::tr(
            "The order of the files depends on whether the date in a name such as %1 has the day or the month first.")
            .arg(example),
        fixes::chooseDateOrder());
}

/// The files of one date.
using Deliveries = std::map<Moment, std::vector<SourceFile>>;

/// The same part of another delivery.
std::vector<SourceFile> counterpartsOf(const SourceFile &named, const QString &path)
{
    SourceFile later = named;
    later.path = path;
    std::vector<SourceFile> members;
    // A member of an archive may have the date in its own name too.
    for (const TablePlan &table : named.member.isEmpty() ? std::vector<TablePlan>() : planFor({path}).tables) {
        for (const SourceFile &part : table.sources) {
            const std::optional<DatedName> ours = datedPath(u'/' + named.member);
            const std::optional<DatedName> theirs = datedPath(u'/' + part.member);
            if (ours && theirs && ours->isOfFeed(*theirs) && part.sheet == named.sheet &&
                (named.part.isEmpty() || part.part == named.part))
                members.emplace_back(later).member = part.member;
        }
    }
    return members.empty() ? std::vector{later} : members;
}

/// What lies as deep as `path` below the folder in which its date begins.
QStringList pathsBeside(const QString &path, const DatedName &name)
{
    QStringList paths{name.before.section(u'/', 0, -2)};
    for (qsizetype depth = path.count(u'/') - name.before.count(u'/'); depth >= 0; --depth) {
        for (const QString &parent : std::exchange(paths, {})) {
            // A folder that a server does not list may hold the newest delivery.
            for (const QString &entry : kindOf(parent) == PathKind::File ? QStringList() : namesIn(parent)) {
                if (!entry.startsWith(u'.'))
                    paths += pathIn(parent, entry);
            }
        }
    }
    return paths;
}

/// The files that a table names of one feed, and those beside them whose names differ only in the date.
class FeedFiles
{
public:
    FeedFiles(const std::vector<SourceFile> &named, std::optional<DateOrder> dateOrder)
    {
        std::vector<DatedName> names;
        for (const SourceFile &file : named)
            names.push_back(datedPath(file.path).value());
        const DatedName feed = names.front();
        QStringList paths = pathsBeside(named.front().path, feed);
        paths.removeIf([&](const QString &path) {
            const std::optional<DatedName> name = datedPath(path);
            return !name || !name->isOfFeed(feed) || kindOf(path) != PathKind::File;
        });
        for (const QString &path : paths)
            names.push_back(datedPath(path).value());
        const std::vector<Moment> moments = momentsOf(names, dateOrder, named.front().name());
        for (size_t index = 0; index < named.size(); ++index)
            m_named[moments[index]].push_back(named[index]);
        const auto &[newest, newestFiles] = *m_named.rbegin();
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const Moment &moment = moments[named.size() + static_cast<size_t>(index)];
            for (const SourceFile &file : moment > newest ? newestFiles : std::vector<SourceFile>()) {
                for (const SourceFile &later : counterpartsOf(file, paths[index])) {
                    if (std::ranges::count(m_later[moment], later) == 0)
                        m_later[moment].push_back(later);
                }
            }
        }
    }

    const Deliveries &named() const { return m_named; }
    const Deliveries &later() const { return m_later; }

private:
    Deliveries m_named;
    Deliveries m_later;
};

/// A value that spells the date of one file, or its month or year, spelt for another. Throws a refusal if it has that
/// year in it, in a spelling that is not known.
QString movedTo(const QString &value, const Moment &from, const Moment &to)
{
    const auto dayOf = [](const Moment &moment) {
        return QDate(std::get<0>(moment), std::get<1>(moment), std::max(std::get<2>(moment), 1));
    };
    if (!value.contains(QRegularExpression(QStringLiteral(R"((?<!\d)%1|%1(?!\d))").arg(std::get<0>(from)))))
        return value;
    for (const char *format : {"yyyy-MM-dd", "yyyyMMdd", "yyyy/MM/dd", "dd.MM.yyyy", "yyyy-MM", "yyyyMM", "yyyy_MM",
                               "yyyy/MM", "MM.yyyy", "MM/yyyy", "MMM yyyy", "MMMM yyyy", "yyyy"}) {
        if (dayOf(from).toString(QLatin1String(format)) == value)
            return dayOf(to).toString(QLatin1String(format));
    }
    throw refusal(Tr::tr("The recipe's value %1 seems to date its file, and Ingot cannot tell what it is for a later "
                         "one. Write it as 2026-03 or 2026-03-01, or set later_files = false.")
                      .arg(quotedValue(value)));
}

/// The plan for another day: a slice or a constant that dates its file follows the file.
TablePlan forDay(TablePlan plan, const Moment &from, const Moment &to)
{
    if (plan.sliceValue)
        plan.sliceValue = movedTo(*plan.sliceValue, from, to);
    for (Constant &constant : plan.constants)
        constant.value = movedTo(constant.value, from, to);
    return plan;
}

std::vector<FeedFiles> feedsOf(const TablePlan &plan)
{
    std::map<QString, std::vector<SourceFile>> byFeed;
    for (const SourceFile &file : plan.sources) {
        if (const std::optional<DatedName> name = datedPath(file.path); name && file.pattern.isEmpty())
            byFeed[name->feed()].push_back(file);
    }
    std::vector<FeedFiles> feeds;
    for (const auto &[feed, files] : byFeed)
        feeds.emplace_back(files, plan.typing.dateOrder);
    return feeds;
}

/// The loads that a recipe's table stands for today, in their order.
std::vector<TablePlan> withLaterDeliveries(const TablePlan &plan)
{
    TablePlan first = plan;
    std::map<Moment, TablePlan> ownLoads;
    for (const FeedFiles &feed : feedsOf(plan)) {
        if (feed.later().empty())
            continue;
        const Moment &named = feed.named().rbegin()->first;
        const auto &[newest, newestFiles] = *feed.later().rbegin();
        const TablePlan newestPlan = forDay(plan, named, newest);
        const bool replacesTheSameRows =
            plan.mode() == LoadMode::Replace ||
            (plan.mode() == LoadMode::Slice && plan.sliceValue && newestPlan.sliceValue == plan.sliceValue);
        // Files that were named, and have since been cleared away, are no loss, unless they make up the table together.
        const bool isSuperseded = replacesTheSameRows && feed.named().size() == 1;
        for (const SourceFile &file : feed.named() | std::views::values | std::views::join) {
            if (isSuperseded || (!replacesTheSameRows && kindOf(file.path) == PathKind::Missing))
                std::erase(first.sources, file);
        }
        if (isSuperseded) {
            first = forDay(first, named, newest);
            std::ranges::copy(newestFiles, std::back_inserter(first.sources));
            continue;
        }
        // Slices of different days must follow each other, and not add up.
        const bool needsOwnLoad = !replacesTheSameRows && (plan.mode() == LoadMode::Slice || newestPlan != plan);
        for (const auto &[moment, files] : feed.later()) {
            if (needsOwnLoad && !ownLoads.contains(moment))
                ownLoads.emplace(moment, forDay(plan, named, moment)).first->second.sources.clear();
            std::ranges::copy(files, std::back_inserter((needsOwnLoad ? ownLoads.at(moment) : first).sources));
        }
    }
    std::vector<TablePlan> loads;
    if (!first.sources.empty())
        loads.push_back(first);
    std::ranges::copy(ownLoads | std::views::values, std::back_inserter(loads));
    return loads;
}

std::optional<Message> warningOfLaterFiles(const TablePlan &plan)
{
    const Result<std::vector<FeedFiles>> feeds = attempt([&] { return feedsOf(plan); });
    for (const FeedFiles &feed : feeds.index() == 0 ? std::get<0>(feeds) : std::vector<FeedFiles>()) {
        if (!feed.later().empty()) {
            return warning(
                Tr::tr(
                    "The recipe for %1 does not take the later file %2. Give its table later_files = true, or false.")
                    .arg(plan.qualifiedName(), feed.later().rbegin()->second.front().name()));
        }
    }
    return std::nullopt;
}

} // namespace

void sortByDate(std::vector<SourceFile> &files, std::optional<DateOrder> dateOrder)
{
    std::vector<size_t> places;
    std::vector<DatedName> names;
    for (size_t place = 0; place < files.size() && files.size() > 1; ++place) {
        if (std::optional<DatedName> name = datedSource(files[place])) {
            places.push_back(place);
            names.push_back(std::move(*name));
        }
    }
    if (places.empty())
        return;
    const std::vector<Moment> moments = momentsOf(names, dateOrder, files[places.front()].name());
    std::multimap<Moment, SourceFile> sorted;
    for (size_t index = 0; index < places.size(); ++index)
        sorted.emplace(moments[index], files[places[index]]);
    auto place = places.begin();
    for (SourceFile &file : sorted | std::views::values)
        files[*place++] = std::move(file);
}

bool isLaterDelivery(const QString &path, const QString &other)
{
    const std::optional<DatedName> ours = datedPath(path);
    const std::optional<DatedName> theirs = datedPath(other);
    const auto isLater = [&](DateOrder order) {
        return !ours->in(order) || !theirs->in(order) || ours->in(order) > theirs->in(order);
    };
    return ours && theirs && ours->isOfFeed(*theirs) && isLater(DateOrder::DayFirst) && isLater(DateOrder::MonthFirst);
}

bool namesDatedFiles(const TablePlan &plan)
{
    return std::ranges::any_of(plan.sources,
                               [](const SourceFile &file) { return file.pattern.isEmpty() && datedPath(file.path); });
}

bool sharesFeed(const TablePlan &table, const Plan &plan)
{
    const std::optional<DatedName> ours = datedPath(table.sources.front().path);
    return ours && std::ranges::any_of(plan.tables, [&](const TablePlan &other) {
               const std::optional<DatedName> theirs = datedPath(other.sources.front().path);
               return other.table != table.table && other.sources.front().path != table.sources.front().path &&
                      theirs && theirs->isOfFeed(*ours);
           });
}

Messages takeLaterFiles(Plan &plan)
{
    Messages warnings;
    for (const TablePlan &table : std::exchange(plan.tables, {})) {
        if (table.takesLaterFiles.value_or(false)) {
            std::ranges::move(withLaterDeliveries(table), std::back_inserter(plan.tables));
            continue;
        }
        if (std::optional<Message> message = table.takesLaterFiles ? std::nullopt : warningOfLaterFiles(table))
            warnings.push_back(std::move(*message));
        plan.tables.push_back(table);
    }
    std::ranges::move(warningsOfNewParts(plan), std::back_inserter(warnings));
    return warnings;
}

} // namespace ingot
