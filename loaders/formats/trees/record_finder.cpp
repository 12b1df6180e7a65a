#include "loaders/formats/trees/record_finder.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/plan/options.h"

#include <QRegularExpression>

#include <ranges>

namespace ingot {
namespace {

constexpr qint64 surveyedEvents = 200'000;

} // namespace

std::string pathBelow(const std::string &parent, std::string_view key)
{
    return parent.empty() ? std::string(key) : parent + '.' + std::string(key);
}

QString shownPath(const std::string &path)
{
    return path.empty() ? rootPath : toQString(storableText(path));
}

NameHint hintInName(const QString &path)
{
    static const QRegularExpression beside(R"((^|\.)_?(links|included|errors|warnings|meta|metadata)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression usual(R"((^|\.)(data|items|results|records|rows|features)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return path.contains(beside) ? NameHint::Metadata : path.contains(usual) ? NameHint::Records : NameHint::None;
}

QString normalisedPath(const QString &given, const std::vector<RecordPlace> &known)
{
    const auto isKnown = [&](const QString &path) { return std::ranges::count(known, path, &RecordPlace::path) > 0; };
    if (isKnown(given))
        return given;
    static const QRegularExpression ornaments(R"(^\$?[./]*|\[\*?\]$)");
    const QString path = QString(given).remove(ornaments).replace(u'/', u'.');
    const auto endsSo =
        std::ranges::find_if(known, [&](const RecordPlace &place) { return place.path.endsWith(u'.' + path); });
    return path.isEmpty() ? rootPath : isKnown(path) || endsSo == known.end() ? path : endsSo->path;
}

void describeRecordPlace(const QStringList &leftOutside, const ReadOptions &options, RowWriter &rows)
{
    const QString &path = rows.layout.recordPath;
    if (rows.records() == 0 && options.recordPath &&
        std::ranges::count(rows.layout.recordPlaces, path, &RecordPlace::path) == 0) {
        const QStringList known = textsOf(rows.layout.recordPlaces | std::views::take(12), &RecordPlace::path);
        throw Failure(
            Tr::tr("%1 has no records at %2. Try one of: %3").arg(rows.name(), quotedValue(path), known.join(", ")));
    }
    if (path == rootPath && leftOutside.isEmpty())
        return;
    Message message =
        leftOutside.isEmpty()
            ? note(Tr::tr("The records are at %1.").arg(path))
            : warning(
                  Tr::tr("The records are at %1. Left outside, and not loaded: %2.").arg(path, leftOutside.join(", ")));
    for (const RecordPlace &place : rows.layout.recordPlaces) {
        if (place.path == path || leftOutside.isEmpty() || message.fixes.size() == 3 ||
            (place.records < 2 && place.path != rootPath))
            continue;
        const QString label =
            place.path == rootPath ? Tr::tr("Take the whole document") : Tr::tr("Take %1").arg(place.path);
        message.fixes.emplace_back(label, Option::Records, place.path);
    }
    rows.layout.messages.push_back(std::move(message));
}

void EnvelopeSurvey::open(Bracket bracket)
{
    scalar({});
    if (m_hiddenDepth == 0 && !m_open.empty())
        ++m_open.back().containers;
    if (m_hiddenDepth > 0 || (!m_open.empty() && m_open.back().bracket == Bracket::Array))
        ++m_hiddenDepth;
    else
        m_open.push_back({bracket, m_open.empty() ? std::string() : pathBelow(m_open.back().path, m_open.back().key)});
}

void EnvelopeSurvey::close()
{
    if (m_hiddenDepth > 0) {
        --m_hiddenDepth;
        return;
    }
    const Level closed = std::move(m_open.back());
    m_open.pop_back();
    note(closed);
    if (m_open.empty() || closed.bracket != Bracket::Object)
        return;
    Level &parent = m_open.back();
    if (parent.alikeObjects == 0)
        parent.firstKeyOfChildren = closed.firstKey;
    parent.alikeObjects += parent.firstKeyOfChildren == closed.firstKey ? 1 : 0;
}

void EnvelopeSurvey::key(std::string_view name)
{
    if (m_hiddenDepth > 0)
        return;
    Level &level = m_open.back();
    level.key = name;
    m_rootHasId = m_rootHasId || (m_open.size() == 1 && equalsIgnoringCase(name, "id"));
    level.firstKey = level.members == 0 ? level.key : level.firstKey;
    level.numberedKeys += std::ranges::count_if(name, isDigit) * 3 >= std::ssize(name) && !name.empty() ? 1 : 0;
}

void EnvelopeSurvey::scalar(const Field & /*value*/)
{
    if (m_hiddenDepth > 0 || m_open.empty()) {
        ++m_events;
        return;
    }
    ++m_open.back().members;
    const bool rootIsArray = m_open.front().bracket == Bracket::Array;
    if (rootIsArray || (++m_events > surveyedEvents &&
                        std::ranges::any_of(m_open, [](const Level &level) { return level.containers >= 100; }))) {
        --m_open.back().members;
        throw Settled();
    }
}

void EnvelopeSurvey::note(const Level &level)
{
    const bool isArray = level.bracket == Bracket::Array;
    const bool holdsContainers = level.members > 0 && level.containers == level.members;
    const bool keyed = !isArray && holdsContainers && level.alikeObjects > 0 &&
                       (level.numberedKeys == level.members ||
                        (level.alikeObjects >= 2 && level.alikeObjects * 3 >= level.members * 2));
    const RecordPlace place{shownPath(level.path), isArray || keyed ? level.members : 1};
    // The members of a keyed object, and what lies in them, are its records, so they are not offered as places.
    if (keyed)
        std::erase_if(m_places, [&](const RecordPlace &inner) {
            return level.path.empty() || inner.path.startsWith(place.path + u'.')
                       ? inner.records <= level.members || level.members > 20
                       : false;
        });
    if (m_places.size() >= maxPlaces) {
        const auto least = std::ranges::min_element(m_places, {}, &RecordPlace::records);
        if (least->records >= place.records && !level.path.empty())
            return;
        m_places.erase(least);
    }
    m_places.push_back(place);
    if (keyed)
        m_keyed.insert(place.path);
    if (keyed || (isArray && (holdsContainers || level.path.empty() ||
                              (level.members == 0 && hintInName(place.path) == NameHint::Records))))
        m_likely.insert(place.path);
}

bool EnvelopeSurvey::choose(const std::function<bool()> &parse, const ReadOptions &options, SourceLayout &layout)
{
    bool several = false;
    try {
        several = parse();
    } catch (const Settled &) {
        m_hiddenDepth = 0;
    }
    while (!m_open.empty())
        close();
    std::ranges::stable_sort(m_places, {}, &RecordPlace::path);
    RecordPlace best{rootPath, 0};
    std::pair<NameHint, qint64> bestRank(NameHint::Metadata, -1);
    for (const RecordPlace &place : m_places) {
        const std::pair rank(hintInName(place.path), place.records);
        // A document with an id of its own is a record, unless it holds several.
        if (!several && m_likely.contains(place.path) && (place.records > 1 || !m_rootHasId) && rank > bestRank)
            std::tie(best, bestRank) = std::pair(place, rank);
    }
    layout.recordPlaces = m_places;
    layout.recordPath = options.recordPath ? normalisedPath(*options.recordPath, m_places) : best.path;
    return m_keyed.contains(layout.recordPath) && (!several || options.recordPath);
}

RecordExtractor::RecordExtractor(TreeEvents &receiver, const Places &places, Hooks hooks)
    : m_receiver(receiver), m_keyed(places.areKeyed), m_entersArrays(places.entersArrays), m_hooks(std::move(hooks))
{
    for (size_t place = 0; place < places.paths.size(); ++place)
        m_wanted.emplace(places.paths[place], place);
    for (const std::string &path : places.readElsewhere)
        m_wanted.emplace(path, std::nullopt);
}

std::string RecordExtractor::pathOfNext()
{
    if (m_envelopes.empty())
        return {};
    Envelope &parent = m_envelopes.back();
    return pathBelow(parent.path, parent.nextPosition ? std::to_string((*parent.nextPosition)++) : m_key);
}

bool RecordExtractor::isEnvelope(const std::string &path, Bracket bracket) const
{
    const std::string prefix = m_envelopes.empty() ? path : path + '.';
    const auto inner = m_wanted.lower_bound(bracket == Bracket::Array ? prefix + '0' : prefix);
    const bool leadsOn = inner != m_wanted.end() && inner->first.starts_with(prefix);
    if (bracket == Bracket::Array)
        return m_entersArrays && leadsOn && isDigit(inner->first[prefix.size()]);
    // The keys of an object that stands before a list of records say more than its position.
    return leadsOn || m_envelopes.empty() || (m_envelopes.size() == 1 && m_envelopes.back().nextPosition == 1);
}

RecordExtractor::Role RecordExtractor::roleOfNext(std::optional<Bracket> bracket)
{
    if (m_inHolder)
        return Role::Record;
    const std::string path = pathOfNext();
    const auto wanted = m_wanted.find(path);
    if (wanted != m_wanted.end() && wanted->second) {
        m_place = *wanted->second;
        return bracket == Bracket::Array || (bracket && m_keyed) ? Role::Holder : Role::Record;
    }
    if (bracket && isEnvelope(path, *bracket)) {
        m_envelopes.push_back({path, bracket == Bracket::Array ? std::optional<qint64>(0) : std::nullopt});
        return Role::Envelope;
    }
    if (wanted == m_wanted.end() && m_leftOutside.size() <= 12 && !m_leftOutside.contains(shownPath(path)))
        m_leftOutside += m_leftOutside.size() == 12 ? QStringLiteral("…") : shownPath(path);
    return Role::Outside;
}

void RecordExtractor::beginRecord(bool isContainer)
{
    m_hooks.began(
        {m_place, m_inHolder && m_keyed ? std::optional<std::string_view>(m_key) : std::nullopt, isContainer});
}

void RecordExtractor::open(Bracket bracket)
{
    if (m_recordDepth == 0) {
        const Role role = m_outsideDepth > 0 ? Role::Outside : roleOfNext(bracket);
        m_outsideDepth += role == Role::Outside ? 1 : 0;
        m_inHolder = m_inHolder || role == Role::Holder;
        if (role != Role::Record)
            return;
        beginRecord(true);
    }
    ++m_recordDepth;
    m_receiver.open(bracket);
}

void RecordExtractor::close()
{
    if (m_recordDepth > 0) {
        m_receiver.close();
        if (--m_recordDepth == 0)
            m_hooks.ended();
    } else if (m_outsideDepth > 0) {
        --m_outsideDepth;
    } else if (!std::exchange(m_inHolder, false)) {
        m_envelopes.pop_back();
    }
}

void RecordExtractor::key(std::string_view name)
{
    if (m_recordDepth > 0)
        m_receiver.key(name);
    else if (m_outsideDepth == 0)
        m_key = name;
}

void RecordExtractor::scalar(const Field &value)
{
    if (m_recordDepth > 0) {
        m_receiver.scalar(value);
    } else if (m_outsideDepth == 0 && roleOfNext(std::nullopt) == Role::Record) {
        beginRecord(false);
        m_receiver.scalar(value);
        m_hooks.ended();
    }
}

} // namespace ingot
