#include "models/discover/discovery_session.h"

#include "loaders/base/lists.h"
#include "loaders/discovery/interview.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/parts/recipe_files.h"
#include "loaders/sources/fetched_files.h"
#include "models/tr.h"

namespace ingot::models {

namespace {

constexpr std::array offeredMasks{Mask::Hash, Mask::Redact, Mask::Drop};

TextTableModel::Line inventoryLine(const SourceFeed &feed)
{
    const QStringList findings = textsOf(feed.findings, &Message::text);
    const bool hasWarnings = std::ranges::any_of(
        feed.findings, [](const Message &finding) { return finding.level != Message::Level::Note; });
    return {{feed.system, Tone::Muted},
            {feed.table,
             feed.hasErrors ? Tone::Bad
             : hasWarnings  ? Tone::Warning
                            : Tone::Muted,
             findings.join(u'\n'),
             feed.hasErrors ? "x-octagon-fill"
             : hasWarnings  ? "exclamation-triangle-fill"
                            : "table"},
            {feed.describeFiles(), Tone::Plain, feed.files.mid(0, 30).join(u'\n')},
            {feed.bytes > 0 ? formatBytes(feed.bytes) : QString(), Tone::Muted},
            {formatCount(feed.records)},
            {formatCount(std::ssize(feed.columns))},
            {feed.formats.isEmpty() ? findings.value(0) : feed.formats.join("; "),
             feed.formats.isEmpty() ? Tone::Bad : Tone::Muted}};
}

} // namespace

DiscoverySession::DiscoverySession(Workbench &workbench)
    : inventory({{Tr::tr("System")},
                 {Tr::tr("Feed")},
                 {Tr::tr("Files")},
                 {Tr::tr("Size"), true},
                 {Tr::tr("Records"), true},
                 {Tr::tr("Columns"), true},
                 {Tr::tr("Format")}}),
      keys({{Tr::tr("Feed")}, {Tr::tr("Key")}, {Tr::tr("State")}, {Tr::tr("Duplicates")}}),
      joins({{Tr::tr("From")},
             {Tr::tr("To")},
             {Tr::tr("Matches")},
             {Tr::tr("Coverage"), true},
             {Tr::tr("Orphans"), true},
             {Tr::tr("Such as")}}),
      personal({{Tr::tr("Feed")}, {Tr::tr("Column")}, {Tr::tr("Looks like")}, {Tr::tr("Lands")}, {}, {}, {}, {}}),
      m_workbench(workbench)
{
    connect(&checks, &CheckList::chosen, this, [this](const CheckList::Entry &entry) {
        Checks &accepted = m_discovery.plan.tables[entry.table].checks;
        removeCheck(accepted, entry.check.rule);
        if (entry.isAccepted)
            accepted.push_back(entry.check);
        showChecks();
    });
}

bool DiscoverySession::namesDatabases(const QStringList &paths)
{
    static const QRegularExpression database(R"(\.(sqlite3?|db3?|mdb|accdb)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return paths.filter(database) == paths;
}

void DiscoverySession::open(const QStringList &paths)
{
    read(isAddress(paths.back()) ? leafNameOf(paths.back())
                                 : paths.back().section(u'/', -1, -1, QString::SectionSkipEmpty),
         [paths, schema = m_workbench.imports.schema()] { return planOfPaths(paths, schema); });
}

void DiscoverySession::open(const RemoteChoice &choice)
{
    read(choice.source.title(), [choice, schema = m_workbench.imports.schema()] { return choice.plan(schema); });
}

void DiscoverySession::openImports()
{
    const Plan &open = m_workbench.imports.document.plan();
    if (!open.tables.empty())
        read(leafNameOf(commonFolderOf(open)), [open] { return open; });
}

void DiscoverySession::read(const QString &title, std::function<Plan()> find)
{
    m_problem.reset();
    m_workbench.keyring.startAfresh();
    refreshRemoteFiles();
    m_reading.start([title, find = std::move(find)](Job &job) { return discover(find(), title, job); },
                    [this](Discovery found) { show(std::move(found)); },
                    [this](const Message &problem) {
                        m_problem = problem;
                        m_workbench.keyring.learnFrom(problem);
                        show({});
                    });
    emit changed();
}

void DiscoverySession::cancel()
{
    m_reading.cancel();
    emit changed();
}

void DiscoverySession::show(Discovery discovery)
{
    m_joining.cancel();
    personal.clear();
    m_discovery = std::move(discovery);
    m_personal.clear();
    std::vector<TextTableModel::Line> feedLines;
    std::vector<TextTableModel::Line> keyLines;
    for (const SourceFeed &feed : m_discovery.feeds) {
        for (size_t column = 0; column < feed.columns.size(); ++column) {
            if (feed.columns[column].personal != Personal::None ||
                m_discovery.plan.tables[feedLines.size()].read.privacy.maskOf(feed.columns[column].key) != Mask::None)
                m_personal.push_back({feedLines.size(), column});
        }
        feedLines.push_back(inventoryLine(feed));
        for (const KeyCandidate &key : feed.keys)
            keyLines.push_back({{feed.table},
                                {key.columns.join(", ")},
                                {key.describe(), key.isExact() ? Tone::Good : Tone::Warning},
                                {listShares(key.duplicates, 20), Tone::Muted}});
    }
    inventory.show(std::move(feedLines));
    keys.show(std::move(keyLines));
    showJoins();
    showChecks();
    personal.show(std::ssize(m_personal),
                  [this](int row) { return personalLine(m_personal[static_cast<size_t>(row)]); });
    emit changed();
}

void DiscoverySession::showJoins()
{
    std::vector<TextTableModel::Line> joinLines;
    for (const Join &join : m_discovery.joins) {
        joinLines.push_back({{m_discovery.nameOf(join.from).section(u'.', 1)},
                             {m_discovery.nameOf(join.to).section(u'.', 1)},
                             {join.remark().isEmpty() ? Tr::tr("as they are") : join.remark(), Tone::Muted},
                             {join.coverageText(), join.orphans == 0 ? Tone::Good : Tone::Warning},
                             {join.orphansText()},
                             {join.orphanValues.join(", "), Tone::Muted}});
    }
    joins.show(std::move(joinLines));
}

void DiscoverySession::showChecks()
{
    std::vector<CheckList::Entry> entries;
    for (size_t feed = 0; feed < m_discovery.feeds.size(); ++feed) {
        const TablePlan &plan = m_discovery.plan.tables[feed];
        for (const Proposal &proposal : m_discovery.feeds[feed].proposals) {
            const Check *accepted = itemWith(plan.checks, &Check::rule, proposal.rule);
            entries.push_back({feed, plan.table, accepted ? *accepted : Check{proposal.rule}, accepted != nullptr,
                               outcomeCell(proposal)});
        }
    }
    checks.showEntries(std::move(entries));
}

void DiscoverySession::findEvidence(const QString &title, const std::function<Evidence(const Discovery &, Job &)> &find)
{
    m_finding.start([discovery = m_discovery, find](Job &job) { return find(discovery, job); },
                    [this, title](const Evidence &evidence) { emit evidenceFound(title, evidence); },
                    m_workbench.notices.poster());
}

void DiscoverySession::findValues(int feed, const ValueRange &range)
{
    findEvidence(conditionFor(range).text, [feed, range](const Discovery &discovery, Job &job) {
        return recordsWithin(discovery, static_cast<size_t>(feed), range, job);
    });
}

void DiscoverySession::findRepeats(int row)
{
    for (size_t feed = 0; feed < m_discovery.feeds.size(); ++feed) {
        for (const KeyCandidate &key : m_discovery.feeds[feed].keys) {
            if (row-- == 0 && key.repeats > 0)
                findEvidence(Tr::tr("Records that share their %1").arg(key.columns.join(", ")),
                             [feed, key](const Discovery &discovery, Job &job) {
                                 return recordsRepeating(discovery, feed, key, job);
                             });
        }
    }
}

void DiscoverySession::findOrphans(int row)
{
    const Join &join = m_discovery.joins.at(static_cast<size_t>(row));
    if (join.orphans > 0)
        findEvidence(Tr::tr("Records whose %1 is not found in %2")
                         .arg(m_discovery.columnAt(join.from).summary.name, m_discovery.nameOf(join.to)),
                     [join](const Discovery &discovery, Job &job) { return recordsOrphaned(discovery, join, job); });
}

void DiscoverySession::acceptAllChecks()
{
    m_discovery.acceptProposals();
    showChecks();
}

std::vector<ColumnPlace> DiscoverySession::columnPlaces() const
{
    std::vector<ColumnPlace> places;
    for (size_t feed = 0; feed < m_discovery.feeds.size(); ++feed) {
        for (size_t column = 0; column < m_discovery.feeds[feed].columns.size(); ++column)
            places.push_back({feed, column});
    }
    return places;
}

QStringList DiscoverySession::columnNames() const
{
    return textsOf(columnPlaces(), [this](ColumnPlace place) { return m_discovery.nameOf(place).section(u'.', 1); });
}

void DiscoverySession::addJoin(int from, int to)
{
    const std::vector<ColumnPlace> places = columnPlaces();
    if (from == to || std::min(from, to) < 0) {
        m_workbench.notices.post(warning(Tr::tr("Choose two different columns.")));
        return;
    }
    m_joining.start(
        [discovery = m_discovery, source = places.at(static_cast<size_t>(from)),
         target = places.at(static_cast<size_t>(to))](Job &job) { return measureJoin(discovery, source, target, job); },
        [this](const Join &join) {
            m_discovery.addJoin(join);
            showJoins();
            showChecks();
            m_workbench.notices.post(note(Tr::tr("%1 joins %2, for %3 of its records.")
                                              .arg(m_discovery.columnAt(join.from).summary.name,
                                                   m_discovery.nameOf(join.to).section(u'.', 1), join.coverageText())));
        },
        m_workbench.notices.poster());
}

TextTableModel::Line DiscoverySession::personalLine(ColumnPlace place) const
{
    const DiscoveredColumn &column = m_discovery.columnAt(place);
    const Mask mask = m_discovery.plan.tables[place.feed].read.privacy.maskOf(column.key);
    const std::array states{Tr::tr("in the clear"), Tr::tr("not at all"), Tr::tr("redacted"), Tr::tr("hashed")};
    TextTableModel::Line line{{m_discovery.feeds[place.feed].table},
                              {column.summary.name},
                              {personalInWords(column.personal)},
                              {states.at(static_cast<size_t>(mask)), mask == Mask::None ? Tone::Warning : Tone::Good}};
    for (const Mask offered : offeredMasks)
        line.push_back({.text = maskInWords(offered), .checked = mask == offered});
    return line;
}

void DiscoverySession::toggleMask(const QModelIndex &index)
{
    const ColumnPlace place = m_personal[static_cast<size_t>(index.row())];
    const Mask mask = offeredMasks.at(static_cast<size_t>(index.column() - MaskHash));
    Privacy &privacy = m_discovery.plan.tables[place.feed].read.privacy;
    const QString &key = m_discovery.columnAt(place).key;
    privacy.setMask(key, privacy.maskOf(key) == mask ? Mask::None : mask);
    m_workbench.imports.document.maskFiles(m_discovery.plan.tables[place.feed].sources, key, privacy.maskOf(key));
    personal.refresh();
}

void DiscoverySession::answer(const QString &system, const QString &question, const QString &text)
{
    m_discovery.plan.interviews[system][question] = text;
}

std::vector<std::pair<QString, QString>> DiscoverySession::modeAdvice(const QString &system) const
{
    const Interview answers = answersFor(m_discovery, system);
    std::vector<std::pair<QString, QString>> lines;
    for (const SourceFeed &feed : m_discovery.feeds) {
        if (const std::optional<ModeAdvice> advice = feed.system == system ? adviseMode(answers, feed) : std::nullopt)
            lines.emplace_back(feed.table, advice->reason);
    }
    return lines;
}

void DiscoverySession::saveReport(const QString &path)
{
    m_workbench.save(path, [discovery = m_discovery] { return discoveryReport(discovery).toUtf8(); });
}

} // namespace ingot::models
