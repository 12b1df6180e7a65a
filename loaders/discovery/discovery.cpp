#include "loaders/discovery/discovery.h"

#include "loaders/base/parallel.h"
#include "loaders/base/utf8.h"
#include "loaders/discovery/declarations.h"
#include "loaders/formats/databases/source_database.h"
#include "loaders/formats/recognition.h"
#include "loaders/mapping/inspection.h"
#include "loaders/mapping/profile.h"
#include "loaders/mapping/uniqueness.h"
#include "loaders/values/names.h"

#include <QJsonValueRef>

#include <ranges>
#include <set>

namespace ingot {

namespace {

/// The start that two names share, in whole words.
QString sharedStart(const QString &left, const QString &right)
{
    const QStringList ours = left.split(u'_');
    const QStringList theirs = right.split(u'_');
    return ours.first(std::ranges::mismatch(ours, theirs).in1 - ours.begin()).join(u'_');
}

bool isTableOfDatabase(const SourceFile &file)
{
    return !file.part.isEmpty() && contentOf(file).tables;
}

/// Puts `sales_jan.csv` and `sales_feb.csv` into one table. Two small lists of the same columns are two things.
void groupByShape(Plan &plan, const Job &job)
{
    std::vector<QStringList> shapes(plan.tables.size());
    forEachOnCores(shapes.size(), [&](size_t index) {
        job.throwIfCancelled();
        const TablePlan &table = plan.tables[index];
        if (const Result<ScanPointer> glance = attempt([&] { return glanceAt(table.sources.front(), table.read); });
            glance.index() == 0 && !table.tableChosen && !isTableOfDatabase(table.sources.front())) {
            for (const std::optional<QString> &header : std::get<ScanPointer>(glance)->layout().headers)
                shapes[index] += matchKey(header.value_or(QString()));
            shapes[index].sort();
        }
    });
    QStringList names = textsOf(plan.tables, &TablePlan::table);
    std::map<std::pair<QString, QStringList>, size_t> firstOfShape;
    for (size_t index = 0; index < shapes.size(); ++index) {
        TablePlan &table = plan.tables[index];
        const QString system = table.sources.front().system;
        const auto [first, isNew] = firstOfShape.try_emplace({system, shapes[index]}, index);
        TablePlan &feed = plan.tables[first->second];
        const QString start = sharedStart(feed.table, table.table);
        const bool sharesName = start.size() > system.size();
        if (isNew || shapes[index].isEmpty() || feed.read != table.read ||
            (!sharesName && (shapes[index].size() < 4 || shapes[index].contains(QString()))))
            continue;
        std::ranges::move(std::exchange(table.sources, {}), std::back_inserter(feed.sources));
        if (const QString name = sharesName ? start : tableName(system, QStringLiteral("feed")); !names.contains(name))
            feed.table = names.emplace_back(name);
    }
    std::erase_if(plan.tables, [](const TablePlan &table) { return table.sources.empty(); });
}

void takeInventory(const Inspection &inspection, SourceFeed &feed)
{
    QSet<QString> counted;
    QSet<QString> said;
    for (size_t source = 0; source < inspection.scans.size(); ++source) {
        const SourceFile &file = inspection.plan.sources[source];
        feed.files += file.name();
        if (const std::optional<QDate> date = dateInName(file.leafName()))
            feed.dates += *date;
        for (const Message &message : inspection.messagesOf(source)) {
            if (feed.findings.size() < 30 && !said.contains(message.text))
                feed.findings.push_back(message);
            said.insert(message.text);
        }
        const auto *scan = std::get_if<ScanPointer>(&inspection.scans[source]);
        if (!scan)
            continue;
        const SourceLayout &layout = (*scan)->layout();
        feed.records += std::max((*scan)->records, isSample(layout) ? layout.extraction.value().sourceCount : 0);
        feed.formats += describeReading(readingOf(**scan));
        // A database's size says nothing about that of one of its tables.
        if (!counted.contains(file.path + file.member) && !isTableOfDatabase(file))
            feed.bytes += file.member.isEmpty() ? (*scan)->stamp.size : contentOf(file).size();
        counted.insert(file.path + file.member);
    }
    feed.formats.removeDuplicates();
    std::ranges::sort(feed.dates);
}

bool mayJoin(const MappedColumn &column, const ColumnSummary &summary)
{
    return summary.distinct > 1 && !isMeasure(column) &&
           (column.type == SqlType() || column.type.isNumber() || column.type.name == u"uuid") &&
           !column.guess.nearest.isTemporal();
}

/// Reads the files once more, to sketch the values that may join and to sample those that may be personal.
void sampleValues(const Mapping &mapping, const TablePlan &plan, const Declarations &declared, SourceFeed &feed,
                  ColumnPlace place, size_t budget, std::vector<ValueSketch> &sketches, const Job &job)
{
    const std::vector<const MappedColumn *> columns = sourceColumnsOf(mapping);
    const size_t firstSketch = sketches.size();
    for (place.column = 0; place.column < columns.size() && budget > 0; ++place.column) {
        if (mayJoin(*columns[place.column], feed.columns[place.column].summary) ||
            declared.mayJoin(*columns[place.column]))
            sketches.emplace_back(place, plan.table, feed.columns[place.column].summary,
                                  std::clamp<size_t>(budget / columns.size(), 400, 100'000));
    }
    std::vector<QStringList> samples(columns.size());
    forSoundRecords(mapping.scans, job, [&](size_t source, const Record &record) {
        for (ValueSketch &sketch : std::span(sketches).subspan(firstSketch))
            sketch.add(fieldOf(*columns[sketch.place.column], source, record).text);
        for (size_t index = 0; index < columns.size(); ++index) {
            const std::string_view text = trimmed(fieldOf(*columns[index], source, record).text);
            const bool isWanted = samples[index].size() < 200 || (samples[index].size() < 220 && text.size() > 5 &&
                                                                  text.find('@') != std::string_view::npos);
            if (isWanted && !text.empty())
                samples[index] += toQString(text.substr(0, 2000));
        }
    });
    for (ValueSketch &sketch : std::span(sketches).subspan(firstSketch))
        sketch.finish();
    for (size_t index = 0; index < columns.size(); ++index)
        feed.columns[index].personal = personalKindOf(plan.table, columns[index]->key, samples[index]);
}

std::set<ColumnPlace> hiddenColumns(const Discovery &discovery)
{
    std::set<ColumnPlace> hidden;
    for (ColumnPlace place; place.feed < discovery.feeds.size(); ++place.feed) {
        const Privacy &privacy = discovery.plan.tables[place.feed].read.privacy;
        for (place.column = 0; place.column < discovery.feeds[place.feed].columns.size(); ++place.column) {
            // Nothing is known of what a nested value holds.
            const DiscoveredColumn &column = discovery.columnAt(place);
            if (column.personal != Personal::None || privacy.maskOf(column.key) != Mask::None ||
                column.summary.type.kind == SqlType::Kind::Jsonb)
                hidden.insert(place);
        }
    }
    // A column that joins a hidden one holds the same values.
    for (const Join &join : discovery.joins) {
        if (hidden.contains(join.from) || hidden.contains(join.to))
            hidden.insert({join.from, join.to});
    }
    return hidden;
}

} // namespace

QString SourceFeed::describeFiles() const
{
    return files.size() == 1
               ? files.front()
               : Tr::tr("%Ln file(s): %1 to %2", nullptr, pluralCount(files.size())).arg(files.front(), files.back());
}

QStringList Discovery::systems() const
{
    QStringList names = textsOf(feeds, &SourceFeed::system);
    names.removeDuplicates();
    return names;
}

QString Discovery::summary() const
{
    const qint64 files = sumOf(feeds, [](const SourceFeed &feed) { return feed.files.size(); });
    const qint64 records = sumOf(feeds, &SourceFeed::records);
    const qint64 bytes = sumOf(feeds, &SourceFeed::bytes);
    QStringList parts{Tr::tr("%Ln system(s)", nullptr, pluralCount(systems().size())),
                      Tr::tr("%Ln feed(s)", nullptr, pluralCount(std::ssize(feeds))),
                      Tr::tr("%Ln record(s)", nullptr, pluralCount(records))};
    // The tables of a database are no files, and have no size of their own.
    if (bytes > 0) {
        parts.insert(2, Tr::tr("%Ln file(s)", nullptr, pluralCount(files)));
        parts += formatBytes(bytes);
    }
    return parts.join(QStringLiteral(" · "));
}

Diagram Discovery::joinDiagram() const
{
    Diagram diagram;
    std::map<size_t, size_t> nodes;
    const auto nodeOf = [&](size_t feed) {
        const auto [entry, isNew] = nodes.try_emplace(feed, diagram.nodes.size());
        if (isNew)
            diagram.nodes.push_back(
                {0, plan.tables[feed].table, Tr::tr("%Ln record(s)", nullptr, pluralCount(feeds[feed].records))});
        return entry->second;
    };
    for (const Join &join : joins | std::views::take(200)) {
        const size_t from = nodeOf(join.from.feed);
        const size_t to = nodeOf(join.to.feed);
        if (from == to)
            continue;
        QStringList names{columnAt(join.from).summary.name, columnAt(join.to).summary.name};
        names.removeDuplicates();
        const QString label = names.join(QStringLiteral(" → ")) + QLatin1String(", ") + join.coverageText();
        const auto known = std::ranges::find_if(
            diagram.edges, [&](const Diagram::Edge &edge) { return edge.from == from && edge.to == to; });
        if (known == diagram.edges.end())
            diagram.edges.push_back({from, to, label});
        else
            known->label += u'\n' + label;
        diagram.nodes[to].isMain = true;
    }
    for (int round = 0; round < 3; ++round) {
        for (const Diagram::Edge &edge : diagram.edges)
            diagram.nodes[edge.to].column =
                std::max(diagram.nodes[edge.to].column, diagram.nodes[edge.from].column + 1);
    }
    return diagram;
}

void Discovery::addJoin(Join join)
{
    if (join.reshapings) {
        const TablePlan &target = plan.tables[join.to.feed];
        const QString schema =
            target.schema == plan.tables[join.from.feed].schema ? QString() : nameInRule(target.schema) + u'.';
        const QString rule = QStringLiteral("references(%1, %2)")
                                 .arg(join.reshapings->front().inRule(nameInRule(columnAt(join.from).summary.name)),
                                      join.reshapings->back().inRule(schema + nameInRule(target.table) + u'.' +
                                                                     nameInRule(columnAt(join.to).summary.name)));
        Proposals &proposals = feeds[join.from.feed].proposals;
        // Checks that would fail most records say that the join is only a guess.
        if (!itemWith(proposals, &Proposal::rule, rule) && (join.coverage >= 0.9 || join.isChosen || join.isDeclared))
            proposals.push_back({rule, join.reshapedOrphans, join.isEstimate});
    }
    std::erase_if(joins, [&](const Join &known) { return known.from == join.from && known.to == join.to; });
    joins.push_back(std::move(join));
}

void Discovery::acceptProposals()
{
    for (size_t index = 0; index < feeds.size(); ++index) {
        for (const Proposal &proposal : feeds[index].proposals)
            addCheck(plan.tables[index].checks, {proposal.rule});
    }
}

Discovery Discovery::withoutPersonalValues() const
{
    Discovery safe = *this;
    const std::set<ColumnPlace> hidden = hiddenColumns(*this);
    for (Join &join : safe.joins)
        join.orphanValues = hidden.contains(join.from) ? QStringList() : join.orphanValues;
    for (const ColumnPlace &place : hidden) {
        SourceFeed &feed = safe.feeds[place.feed];
        feed.columns[place.column].summary.withholdValues();
        std::erase_if(feed.proposals, [&](const Proposal &proposal) {
            return proposal.quotedColumns.contains(columnAt(place).summary.name);
        });
        for (KeyCandidate &key : feed.keys)
            key.duplicates.resize(key.columns.contains(columnAt(place).summary.name) ? 0 : key.duplicates.size());
    }
    for (size_t index = 0; index < feeds.size(); ++index) {
        const auto first = hidden.lower_bound({index, 0});
        if (!feeds[index].hasErrors && (first == hidden.end() || first->feed != index))
            continue;
        for (QJsonValueRef source : safe.feeds[index].sources) {
            QJsonObject entry = source.toObject();
            entry["messages"] =
                QJsonArray::fromStringList(textsOf(entry["messages"].toVariant().toStringList(), withoutQuotedValues));
            source = entry;
        }
        // A finding about one column quotes only that column. Others may quote a whole record.
        for (Message &finding : safe.feeds[index].findings) {
            const auto about = std::ranges::find(feeds[index].columns, finding.column, &DiscoveredColumn::key);
            if (about == feeds[index].columns.end())
                finding.text = withoutQuotedValues(finding.text);
            else if (hidden.contains({index, static_cast<size_t>(about - feeds[index].columns.begin())}))
                finding.text = Tr::tr("%1 has a finding, which would show its values.").arg(about->summary.name);
        }
    }
    return safe;
}

Discovery discover(Plan plan, const QString &title, Job &job)
{
    groupByShape(plan, job);
    std::ranges::stable_sort(plan.tables, {}, [](const TablePlan &table) { return table.sources.front().system; });
    Discovery discovery = discoverTables(std::move(plan), nullptr, job);
    discovery.title = title;
    return discovery;
}

Discovery discoverTables(Plan plan, ScanCache *cache, Job &job)
{
    Discovery discovery{{}, std::move(plan)};
    const size_t count = discovery.plan.tables.size();
    std::vector<ValueSketch> sketches;
    std::vector<Declarations> declarations(count);
    std::set<size_t> sampled;
    for (const TablePlan &table : discovery.plan.tables) {
        ScanCache own;
        const Inspection inspection = inspect(table, cache ? *cache : own, job);
        job.throwIfCancelled();
        job.begin(Phase::Scanning, static_cast<qint64>(count));
        job.advance(std::ssize(discovery.feeds), 0);
        SourceFeed &feed = discovery.feeds.emplace_back(SourceFeed{.table = table.qualifiedName(),
                                                                   .system = table.sources.front().system,
                                                                   .sources = toJson(inspection),
                                                                   .hasErrors = inspection.hasErrors()});
        takeInventory(inspection, feed);
        if (!inspection.mapping)
            continue;
        const Mapping &mapping = *inspection.mapping;
        const std::vector<ColumnSummary> summaries = profileColumns(mapping, job);
        for (const MappedColumn *column : sourceColumnsOf(mapping))
            feed.columns.push_back({column->key, summaries[feed.columns.size()]});
        const size_t index = discovery.feeds.size() - 1;
        const Declarations &declared = declarations[index] = Declarations(mapping, job);
        std::ranges::copy(declared.notes(), std::back_inserter(feed.findings));
        feed.keys = findKeys(mapping, summaries, declared.keysIn(mapping), job);
        sampleValues(mapping, table, declared, feed, {index},
                     count > 1 || declared.hasRelations() ? 2'000'000 / count : 0, sketches, job);
        std::vector<ProposalColumn> columns;
        for (const MappedColumn *column : sourceColumnsOf(mapping))
            columns.push_back({column, &summaries[columns.size()], feed.columns[columns.size()].personal});
        feed.proposals = proposeChecks(mapping, columns, feed.keys, job);
        if (std::ranges::any_of(mapping.scans, isSample, &Scan::layout)) {
            sampled.insert(index);
            for (Proposal &proposal : feed.proposals)
                proposal.isEstimate = true;
        }
    }
    std::vector<Join> joins = findJoins(sketches, job);
    addDeclaredJoins(declarations, sketches, joins);
    for (Join &join : joins) {
        join.isEstimate = join.isEstimate || sampled.contains(join.from.feed) || sampled.contains(join.to.feed);
        // A value that a sample lacks is no orphan, and a live database enforces what it declares.
        if (sampled.contains(join.to.feed)) {
            join.orphans = 0;
            join.orphanValues.clear();
            join.coverage = join.isDeclared ? 1 : join.coverage;
        }
        discovery.addJoin(std::move(join));
    }
    return discovery;
}

Join measureJoin(const Discovery &discovery, ColumnPlace from, ColumnPlace to, Job &job)
{
    constexpr size_t budget = 500'000;
    const auto sketchOf = [&](ColumnPlace place) {
        ScanCache cache;
        const TablePlan &table = discovery.plan.tables[place.feed];
        const Inspection inspection = inspect(table, cache, job);
        inspection.throwIfUnfit();
        const MappedColumn *column =
            itemWith(inspection.mapping.value().columns, &MappedColumn::key, discovery.columnAt(place).key);
        if (!column)
            throw Failure(Tr::tr("%1 has changed. Open it again.").arg(table.sources.front().name()));
        ValueSketch sketch(place, table.table, discovery.columnAt(place).summary, budget);
        sketch.isKey = true;
        forSoundRecords(inspection.mapping.value().scans, job, [&](size_t source, const Record &record) {
            sketch.add(fieldOf(*column, source, record).text);
        });
        sketch.finish();
        return sketch;
    };
    Join join = bestJoinOf(sketchOf(from), sketchOf(to));
    join.isChosen = true;
    return join;
}

QJsonObject toJson(const Discovery &discovery)
{
    QJsonArray sources;
    QJsonArray feeds;
    std::array<QJsonArray, 2> keys;
    QJsonArray personal;
    QJsonArray checks;
    for (const SourceFeed &feed : discovery.feeds) {
        for (const Proposal &proposal : feed.proposals)
            checks += QJsonObject{{"table", feed.table},
                                  {"rule", proposal.rule},
                                  {"failed", proposal.failed},
                                  {"is_estimate", proposal.isEstimate}};
        std::ranges::copy(feed.sources, std::back_inserter(sources));
        QJsonArray columns;
        for (const DiscoveredColumn &column : feed.columns) {
            columns += QJsonObject{
                {"name", column.summary.name}, {"type", column.summary.type.name}, {"profile", toJson(column.summary)}};
            if (column.personal != Personal::None)
                personal += QJsonObject{
                    {"table", feed.table}, {"column", column.summary.name}, {"kind", personalName(column.personal)}};
        }
        feeds += QJsonObject{
            {"table", feed.table}, {"system", feed.system},   {"files", QJsonArray::fromStringList(feed.files)},
            {"bytes", feed.bytes}, {"records", feed.records}, {"columns", columns}};
        for (const KeyCandidate &key : feed.keys) {
            QJsonArray duplicates;
            for (const Share &duplicate : key.duplicates)
                duplicates += QJsonObject{{"value", duplicate.label}, {"count", duplicate.count}};
            keys.at(key.isExact() && !key.isPerFile ? 0 : 1) +=
                QJsonObject{{"table", feed.table},          {"columns", QJsonArray::fromStringList(key.columns)},
                            {"empty", key.empty},           {"repeats", key.repeats},
                            {"duplicates", duplicates},     {"per_file", key.isPerFile},
                            {"is_declared", key.isDeclared}};
        }
    }
    QJsonArray joins;
    for (const Join &join : discovery.joins) {
        joins += QJsonObject{{"from", discovery.nameOf(join.from)},
                             {"to", discovery.nameOf(join.to)},
                             {"coverage", join.coverage},
                             {"change", join.change.isEmpty() ? QJsonValue() : join.change},
                             {"orphans", join.orphans},
                             {"orphan_values", QJsonArray::fromStringList(join.orphanValues)},
                             {"is_estimate", join.isEstimate},
                             {"is_declared", join.isDeclared}};
    }
    return {{"sources", sources}, {"feeds", feeds},       {"keys", keys[0]}, {"near_keys", keys[1]},
            {"joins", joins},     {"personal", personal}, {"checks", checks}};
}

} // namespace ingot
