#include "loaders/discovery/joins.h"

#include "loaders/base/utf8.h"

#include <map>
#include <ranges>
#include <set>

namespace ingot {

namespace {

/// Returns the value without case and punctuation.
std::string bare(std::string_view value)
{
    std::string kept;
    for (const char byte : value) {
        if (isAsciiLetter(byte) || isDigit(byte) || byte < 0)
            kept += isAsciiLetter(byte) ? static_cast<char>(byte | 0x20) : byte;
    }
    return kept;
}

/// How often a sketch must halve before it loses the value. A prefix of letters does not change that.
int levelOf(std::string_view value)
{
    std::string digits;
    std::ranges::copy_if(value, std::back_inserter(digits), isDigit);
    return std::countr_zero(std::hash<std::string>()(digits.size() >= 4 ? digits : bare(value)));
}

/// Both `cust` and `cst` abbreviate `customers`.
bool abbreviatesWord(const QString &brief, const QString &full)
{
    qsizetype place = 0;
    for (const QChar letter : full)
        place += place < brief.size() && letter == brief[place] ? 1 : 0;
    return brief.size() >= 3 && place == brief.size() && brief.front() == full.front();
}

bool namesAgree(const ValueSketch &from, const ValueSketch &to)
{
    static const QStringList generic{"id", "key", "code",   "num",  "number", "no",  "nr",   "ref",  "pk",
                                     "fk", "sk",  "column", "info", "data",   "row", "line", "index"};
    return std::ranges::any_of(from.columnWords, [&](const QString &word) {
        // A word that only names the column's own table says nothing of another.
        const auto isAlike = [&](const QString &other) {
            return !generic.contains(other) && (abbreviatesWord(word, other) || abbreviatesWord(other, word));
        };
        const bool isOwn =
            from.isKey && std::ranges::any_of(from.tableWords, isAlike) && from.columnWords != to.columnWords;
        return !generic.contains(word) && !isOwn &&
               (std::ranges::any_of(to.columnWords, isAlike) || std::ranges::any_of(to.tableWords, isAlike));
    });
}

/// Whether so few of the numbers in the key's range are in it, or they start so high, that hitting them is no chance.
bool isHardToHit(const ValueSketch &from, const ValueSketch &to)
{
    const double distinct = std::ldexp(static_cast<double>(to.counts.size()), to.level);
    const double used = std::ldexp(static_cast<double>(from.counts.size()), from.level);
    return used >= 10 &&
           (distinct * 10 < to.highest - to.lowest ||
            (to.lowest > 2100 && used * 2 > distinct && !(from.isKey && from.columnWords == QStringList{"id"})));
}

/// One way to look for a column's values in a key.
struct Matching {
    bool isBare = false;
    std::string removed;
    std::string added;

    bool finds(const std::string &value, const ValueSketch &key) const
    {
        if (!isBare)
            return key.counts.contains(value);
        const std::string text = bare(value);
        const auto has = [&](std::string_view changed) {
            return key.bareHashes.contains(std::hash<std::string_view>()(changed));
        };
        return has(text) ||
               (!removed.empty() && text.starts_with(removed) && has(std::string_view(text).substr(removed.size()))) ||
               (!added.empty() && has(added + text));
    }
};

std::set<char> marksIn(const ValueSketch &sketch)
{
    std::set<char> marks;
    for (const auto &[value, count] : sketch.counts | std::views::take(200))
        std::ranges::copy_if(value, std::inserter(marks, marks.end()),
                             [](char byte) { return byte >= ' ' && !isAsciiLetter(byte) && !isDigit(byte); });
    return marks;
}

/// Those of the values that the other sketch would have kept too.
auto sampledValues(const ValueSketch &from, const ValueSketch &to)
{
    return from.counts | std::views::filter([&](const auto &entry) {
               return from.level >= to.level || levelOf(entry.first) >= to.level;
           });
}

/// The simplest steps that SQL can take, and that find about as much as the matching does.
void findReshapings(Join &join, const Matching &matching, const ValueSketch &from, const ValueSketch &to)
{
    std::array<std::string, 2> ownMarks;
    std::ranges::set_difference(marksIn(from), marksIn(to), std::back_inserter(ownMarks[0]));
    std::ranges::set_difference(marksIn(to), marksIn(from), std::back_inserter(ownMarks[1]));
    const auto upper = [](const std::string &letters) {
        return QByteArray::fromStdString(letters).toUpper().toStdString();
    };
    std::array<Reshaping, 2> steps{Reshaping{.prefix = upper(matching.removed)},
                                   Reshaping{.prefix = upper(matching.added)}};
    if (matching.isBare && !ownMarks[0].empty())
        std::tie(steps[0].mark, steps[0].replacement) = std::pair(ownMarks[0].substr(0, 1), ownMarks[1].substr(0, 1));
    else if (matching.isBare)
        steps[1].mark = ownMarks[1].substr(0, 1);

    for (const bool ignoresCase : {false, true}) {
        steps[0].ignoresCase = steps[1].ignoresCase = ignoresCase;
        std::unordered_set<std::string> keys;
        for (const auto &[value, count] : to.counts)
            keys.insert(steps[1].apply(value));
        qint64 orphans = 0;
        for (const auto &[value, count] : sampledValues(from, to))
            orphans += keys.contains(steps[0].apply(value)) ? 0 : count;
        join.reshapedOrphans = orphans << std::max(from.level, to.level);
        if (join.reshapedOrphans > join.orphans + join.orphans / 10)
            continue;
        for (const auto &[step, done] : {std::tie(steps[0], from.reshaping), std::tie(steps[1], to.reshaping)})
            std::tie(step.trims, step.start, step.length) = std::tie(done.trims, done.start, done.length);
        join.reshapings = steps;
        return;
    }
}

QString describeMatching(const Matching &matching, const ValueSketch &from, const ValueSketch &to)
{
    const auto prefix = [](const std::string &letters) { return QString::fromStdString(letters).toUpper(); };
    if (!matching.removed.empty() || !matching.added.empty())
        return matching.added.empty() ? Tr::tr("without the prefix %1").arg(prefix(matching.removed))
                                      : Tr::tr("with the prefix %1").arg(prefix(matching.added));
    if (!matching.isBare)
        return {};
    std::string differing;
    std::ranges::set_symmetric_difference(marksIn(from), marksIn(to), std::back_inserter(differing));
    return differing.empty() ? Tr::tr("ignoring case and punctuation")
                             : Tr::tr("without %1").arg(quotedValue(differing));
}

enum class Grounds { Guessed, Chosen, Declared };

std::vector<Matching> matchingsOf(const ValueSketch &from, const ValueSketch &to)
{
    std::vector<Matching> matchings{{}};
    if (!from.isWholeNumbers || !to.isWholeNumbers)
        matchings.push_back({true});
    for (const QString &prefix : from.prefixes)
        matchings.push_back({true, prefix.toStdString()});
    for (const QString &prefix : to.prefixes)
        matchings.push_back({true, {}, prefix.toStdString()});
    return matchings;
}

/// One that is guessed is absent where the values may be found by chance.
std::optional<Join> joinOf(const ValueSketch &from, const ValueSketch &to, Grounds grounds = Grounds::Guessed)
{
    const bool isChosen = grounds != Grounds::Guessed;
    std::vector<Matching> matchings = grounds == Grounds::Declared ? std::vector<Matching>(1) : matchingsOf(from, to);
    const int level = std::max(from.level, to.level);
    // A few values rule out nearly every pair of columns. The plainest way that does best wins.
    std::erase_if(matchings, [&](const Matching &matching) {
        return std::ranges::none_of(from.probes, [&](const std::string &value) { return matching.finds(value, to); });
    });
    if (matchings.empty() && !isChosen)
        return std::nullopt;
    matchings.resize(std::max<size_t>(matchings.size(), 1));
    const bool agrees = namesAgree(from, to);
    const bool isNumbers = from.isWholeNumbers || to.isWholeNumbers;
    // Small numbers are found in any key by chance.
    if (!isChosen && !agrees && isNumbers && !(to.isWholeNumbers && isHardToHit(from, to)))
        return std::nullopt;
    const Matching best = std::ranges::max(matchings, {}, [&](const Matching &matching) {
        return std::ranges::count_if(sampledValues(from, to),
                                     [&](const auto &entry) { return matching.finds(entry.first, to); });
    });

    QStringList changes{from.reshaping.partInWords(from.name), to.reshaping.partInWords(to.name),
                        describeMatching(best, from, to)};
    changes.removeAll(QString());
    Join join{from.place, to.place, changes.join(", ")};
    qint64 records = 0;
    qint64 values = 0;
    qint64 found = 0;
    size_t longest = 0;
    for (const auto &[value, count] : sampledValues(from, to)) {
        const bool isFound = best.finds(value, to);
        records += count;
        values += 1;
        found += isFound ? 1 : 0;
        join.orphans += isFound ? 0 : count;
        longest = std::max(longest, value.size());
        if (!isFound)
            join.orphanValues += toQString(storableText(value));
    }

    join.coverage = 1 - static_cast<double>(join.orphans) / static_cast<double>(std::max<qint64>(records, 1));
    join.orphans <<= level;
    join.isEstimate = level > 0;
    join.orphanValues.sort();
    join.orphanValues = join.orphanValues.mid(0, 10);
    const bool isOfPart = from.reshaping.takesPart() || to.reshaping.takesPart();
    const bool mayBeChance = !isNumbers && found < (longest <= 2 || isOfPart ? 8 : 3);
    const bool isJoin = agrees && !isOfPart ? join.coverage >= 0.5 && found * 3 >= values
                                            : !mayBeChance && join.coverage >= 0.8 && found * 3 >= values * 2;
    if (!isChosen && (found == 0 || !isJoin))
        return std::nullopt;
    findReshapings(join, best, from, to);
    return join;
}

using JoinsByPlace = std::map<std::pair<ColumnPlace, ColumnPlace>, Join>;

/// For columns that do not join as they are, tries a part of either.
void addJoinsOfParts(const std::vector<ValueSketch> &sketches, JoinsByPlace &found, const Job &job)
{
    const auto tryJoin = [&](const ValueSketch &from, const ValueSketch &to) {
        const bool isOpen = to.isKey && !from.isWholeNumbers && !to.isWholeNumbers &&
                            from.place.feed != to.place.feed && !found.contains({from.place, to.place}) &&
                            !found.contains({to.place, from.place});
        if (std::optional<Join> join = isOpen ? joinOf(from, to) : std::nullopt)
            found.emplace(std::pair(from.place, to.place), std::move(*join));
    };
    for (const ValueSketch &whole : sketches) {
        job.throwIfCancelled();
        for (const ValueSketch &part : whole.parts()) {
            for (const ValueSketch &other : sketches) {
                tryJoin(other, part);
                tryJoin(part, other);
            }
        }
    }
}

} // namespace

ValueSketch::ValueSketch(ColumnPlace where, const QString &table, const ColumnSummary &summary, size_t budget)
    : place(where), name(summary.name), reshaping{.trims = summary.type == SqlType() && summary.padded > 0},
      tableWords(table.split(u'_', Qt::SkipEmptyParts)), columnWords(summary.name.split(u'_', Qt::SkipEmptyParts)),
      isKey(summary.distinct * 10 >= (summary.rows - summary.empty) * 7 && summary.distinct > 1), m_budget(budget)
{
    if (columnWords.size() == 1 && columnWords.front().size() > 4 && columnWords.front().endsWith(u"id"))
        columnWords = {columnWords.front().chopped(2), QStringLiteral("id")};
    // Starting at the level that the values will need spares most of them the table.
    while (static_cast<size_t>(summary.distinct >> level) > budget)
        ++level;
}

void ValueSketch::add(std::string_view value)
{
    value = trimmed(value);
    if (value.empty() || value.size() > 100 || (level > 0 && levelOf(value) < level))
        return;
    // Values that share their digits all stay or all go, so the budget can be passed.
    if (counts.size() < 2 * m_budget || counts.contains(std::string(value)))
        ++counts[std::string(value)];
}

void ValueSketch::finish()
{
    std::map<std::string, size_t> starts;
    std::multimap<int, const std::string *, std::greater<>> byLevel;
    size_t numbers = 0;
    for (const auto &[value, count] : counts) {
        byLevel.emplace(levelOf(value), &value);
        const std::string text = bare(value);
        numbers += std::ranges::all_of(value, isDigit) ? 1 : 0;
        if (isKey) {
            bareHashes.insert(std::hash<std::string_view>()(text));
            const double number = std::strtod(value.c_str(), nullptr);
            std::tie(lowest, highest) = std::pair(std::min(lowest, number), std::max(highest, number));
        }
        // `Widget 7` is a name, and no code with a prefix.
        const bool isCode = value.find(' ') == std::string::npos;
        for (size_t size = 1;
             size <= 8 && size < text.size() && isCode && isAsciiLetter(text[size - 1]) && isDigit(text.back()); ++size)
            ++starts[text.substr(0, size)];
    }
    isWholeNumbers = numbers * 10 >= counts.size() * 9;
    for (const auto &[start, count] : starts) {
        if (count * 8 >= counts.size() && prefixes.size() < 16)
            prefixes += QString::fromStdString(start);
    }
    for (const auto &[rank, value] : byLevel | std::views::take(16))
        probes.push_back(*value);
}

std::vector<ValueSketch> ValueSketch::parts() const
{
    constexpr size_t leastLength = 3;
    constexpr size_t mostCuts = 3;
    std::map<size_t, size_t> signs;
    for (const auto &[value, count] : counts) {
        for (size_t at = leastLength; at + leastLength < value.size() && isAscii(value); ++at)
            signs[at] += std::string_view("-_./:").find(value[at]) == std::string_view::npos ? 0 : 1;
    }
    std::erase_if(signs, [this](const auto &entry) { return level > 0 || entry.second * 20 < counts.size() * 19; });
    std::vector<ValueSketch> found;
    for (const size_t at : signs | std::views::keys | std::views::take(mostCuts)) {
        for (const Reshaping &cut : {Reshaping{.trims = reshaping.trims, .length = at},
                                     Reshaping{.trims = reshaping.trims, .start = at + 1}}) {
            ValueSketch part(place, {}, {name}, m_budget);
            part.reshaping = cut;
            for (const auto &[value, count] : counts)
                part.counts[cut.apply(value)] += count;
            part.isKey = isKey && part.counts.size() * 10 >= counts.size() * 9;
            part.finish();
            // A run of digits within a code is found among other numbers by chance.
            if (!part.isWholeNumbers && part.counts.size() > 1)
                found.push_back(std::move(part));
        }
    }
    return found;
}

QString Join::remark() const
{
    return isDeclared ? Tr::tr("as declared") : change;
}

QString Join::coverageText() const
{
    const QString share =
        formatShare(orphans == 0 ? 1'000'000 : std::min<qint64>(999'999, qRound64(coverage * 1e6)), 1'000'000);
    return isEstimate ? Tr::tr("about %1").arg(share) : share;
}

QString Join::orphansText() const
{
    return isEstimate && orphans > 0 ? Tr::tr("about %1").arg(formatCount(orphans)) : formatCount(orphans);
}

std::vector<Join> findJoins(const std::vector<ValueSketch> &sketches, const Job &job)
{
    JoinsByPlace found;
    for (const ValueSketch &to : sketches) {
        job.throwIfCancelled();
        for (const ValueSketch &from : sketches) {
            std::optional<Join> join = to.isKey && from.place.feed != to.place.feed ? joinOf(from, to) : std::nullopt;
            // Between two keys, the one that holds all of the other is the one referred to; in a tie, the earlier.
            const auto reverse = found.find({to.place, from.place});
            if (!join || (reverse != found.end() && reverse->second.coverage >= join->coverage))
                continue;
            found.erase({to.place, from.place});
            found.emplace(std::pair(from.place, to.place), std::move(*join));
        }
    }
    addJoinsOfParts(sketches, found, job);
    std::vector<Join> joins;
    for (const Join &join : found | std::views::values) {
        // Two columns that refer to the same key overlap because of it.
        const auto sharesTarget = [&](const auto &other) { return found.contains({join.from, other.second.to}); };
        const ColumnPlace next{join.to.feed, join.to.column + 1};
        if (std::none_of(found.lower_bound({join.to, {}}), found.lower_bound({next, {}}), sharesTarget))
            joins.push_back(join);
    }
    return joins;
}

Join declaredJoinOf(const ValueSketch &from, const ValueSketch &to)
{
    Join join = joinOf(from, to, Grounds::Declared).value();
    join.isDeclared = true;
    return join;
}

Join bestJoinOf(const ValueSketch &from, const ValueSketch &to)
{
    Join best = joinOf(from, to, Grounds::Chosen).value();
    const auto consider = [&](const ValueSketch &ours, const ValueSketch &theirs) {
        if (Join join = joinOf(ours, theirs, Grounds::Chosen).value(); join.coverage > best.coverage)
            best = std::move(join);
    };
    for (const ValueSketch &part : from.parts())
        consider(part, to);
    for (const ValueSketch &part : to.parts())
        consider(from, part);
    return best;
}

} // namespace ingot
