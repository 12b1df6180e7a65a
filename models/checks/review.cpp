#include "models/checks/review.h"

#include "loaders/checks/feed_history.h"
#include "loaders/mapping/profile.h"
#include "loaders/mapping/record_search.h"
#include "loaders/postgres/load/examination.h"
#include "models/import/analysis.h"
#include "models/paged_model.h"
#include "models/tr.h"
#include "models/warehouse/side_by_side.h"

#include <QFileInfo>

#include <ranges>

namespace ingot::models {
namespace {

/// With modest effort, the tables that are not on show are read only up to this size, all together.
constexpr qint64 mostBytesReviewed = 256 << 20;
constexpr qint64 mostBytesChecked = 64 << 20;
constexpr size_t mostRecordsListed = 100'000;
constexpr size_t recordsSampled = 50;

qint64 storedSizeOf(const TablePlan &plan)
{
    const QStringList paths = textsOf(plan.sources, &SourceFile::path);
    return sumOf(QSet(paths.begin(), paths.end()),
                 [](const QString &path) { return isAddress(path) ? 0 : QFileInfo(path).size(); });
}

/// The first of those records, or else of the file, as they stand in it.
SampleRows sampleOf(const Mapping &mapping, size_t source, const std::vector<qint64> &records)
{
    std::vector<const MappedColumn *> columns = sourceColumnsOf(mapping);
    SampleRows sample{.columns = textsOf(columns, &MappedColumn::name)};
    const auto add = [&](const Record &record) {
        auto &values = sample.rows.emplace_back();
        for (const MappedColumn *column : columns) {
            const std::string_view text = fieldOf(*column, source, record).text;
            values.push_back(text.empty()
                                 ? std::nullopt
                                 : std::optional(shortened(toQString(storableText(text.substr(0, 800))), 200)));
        }
    };
    if (records.empty())
        mapping.scans[source]->forRecords(1, recordsSampled, add);
    for (const qint64 record : records | std::views::take(recordsSampled))
        mapping.scans[source]->forRecords(record, 1, add);
    return sample;
}

Doubt doubtAbout(Message message, const Inspection &inspection, size_t source, std::vector<qint64> records)
{
    if (inspection.scans.size() > 1)
        message.text = inspection.mapping.value().scans[source]->file.name() + QLatin1String(": ") + message.text;
    message.source = static_cast<int>(source);
    message.count = std::ssize(records);
    if (!records.empty()) {
        message.row = records.front();
        message.records = std::make_shared<const std::vector<qint64>>(std::move(records));
    }
    const auto place = std::ranges::find(inspection.placeInMapping, static_cast<int>(source));
    return {message, static_cast<size_t>(place - inspection.placeInMapping.begin())};
}

void addDrift(TableReview &review, const Inspection &inspection, Ledger &ledger)
{
    const Mapping &mapping = inspection.mapping.value();
    for (size_t source = 0; const ComparedDelivery &file : compareWithFeed(ledger, inspection.plan, mapping)) {
        for (const Drift &drift : file.drift) {
            const std::vector<qint64> records =
                recordsShowing(drift, mapping, source, mostRecordsListed, ledger.connection().job());
            Doubt &doubt = review.doubts.emplace_back(doubtAbout(drift.message(), inspection, source, records));
            doubt.drift = drift;
            doubt.rows = sampleOf(mapping, source, records);
        }
        ++source;
    }
}

void addCheckResults(TableReview &review, const Inspection &inspection, Ledger &ledger, const Company &company)
{
    for (size_t source = 0; Examination & file : examine(ledger, inspection, company, mostRecordsListed)) {
        for (size_t index = 0; index < file.results.size(); ++index) {
            const CheckResult &result = file.results[index];
            if (source == 0) {
                review.results.push_back(result);
            } else if (CheckResult &total = review.results[index]; total.failed && result.failed) {
                *total.failed += *result.failed;
                total.repeatedValues += result.repeatedValues;
            }
            if (result.passes() || result.isPutOff)
                continue;
            Message message = result.message();
            if (result.check.isRequired)
                message.text += u' ' + Tr::tr("It is required, so the load will be refused.");
            review.hasRecordsToSendBack |= result.failed > 0;
            review.doubts.push_back(doubtAbout(message, inspection, source, std::move(file.failingRecords[index])));
        }
        ++source;
    }
}

void reviewFiles(TableReview &review, const TargetLookup &target, const Company &company, Effort effort,
                 ConnectionPool &connections, ScanCache &cache, Job &job)
{
    Inspection inspection(review.plan, target.rules, cache.scanAll(withTableRules(review.plan, target.rules), job));
    inspection.mapOnto(target.existing);
    // What keeps the files from landing is among the findings of their analysis.
    if (!inspection.mapping || inspection.hasErrors() || target.problem)
        return;
    const Mapping &mapping = *inspection.mapping;
    if (isRemote(review.plan))
        review.bytes = sumOf(mapping.scans, [](const ScanPointer &scan) { return scan->stamp.size; });
    for (const MappedColumn &column : mapping.columns) {
        if (column.included)
            review.types[column.name] = column.type;
        review.hasRecordsToSendBack |= column.included && column.misfits.count > 0;
    }
    review.hasRecordsToSendBack |=
        std::ranges::any_of(mapping.scans, [](const ScanPointer &scan) { return scan->flawedRecords() > 0; });

    Messages unsaid;
    review.checks = checksOf(inspection.plan, rulesAfterLoad(inspection.plan, target.rules, mapping), unsaid);
    // No row goes to another machine before the user asks for that, since a mask may still be to come.
    const bool runsChecks =
        effort == Effort::Thorough || (connections.database()->isPrivate() && review.bytes <= mostBytesChecked);
    review.isPartial = !runsChecks && !review.checks.empty();
    connections.lend(job, [&](Connection &connection) {
        review.doubts.clear();
        review.results.clear();
        Ledger ledger(connection, review.plan.schema);
        // The load reads other rows than these, so their number and their range say nothing about it.
        if (!isSample(*mapping.scans.front()) && review.plan.read.remote.since.isEmpty())
            addDrift(review, inspection, ledger);
        if (runsChecks)
            addCheckResults(review, inspection, ledger, company);
    });
}

} // namespace

std::vector<TableReview> reviewTables(const std::vector<TablePlan> &plans, size_t current,
                                      const std::vector<TableReview> &known, Effort effort, ConnectionPool &connections,
                                      ScanCache &cache, Job &job)
{
    const QStringList names = textsOf(plans, &TablePlan::qualifiedName);
    const QSet<QString> tables(names.begin(), names.end());
    std::vector<TableReview> reviews;
    std::vector<size_t> open;
    qint64 bytesRead = 0;
    for (const TablePlan &plan : plans) {
        const bool isCurrent = reviews.size() == current;
        const TableReview *earlier = itemWith(known, &TableReview::plan, plan);
        // Files that could not be read may be readable now, as when their mask key has come.
        const bool isKnown =
            earlier && (!earlier->isPartial || effort == Effort::Modest) && (!earlier->types.empty() || !isCurrent);
        TableReview &review =
            reviews.emplace_back(isKnown ? *earlier : TableReview{.plan = plan, .bytes = storedSizeOf(plan)});
        bytesRead += isCurrent ? 0 : review.bytes;
        if (isKnown)
            continue;
        // Another machine is not asked for more than the user looks at.
        review.isPartial = effort == Effort::Modest && !isCurrent && (bytesRead > mostBytesReviewed || isRemote(plan));
        if (!review.isPartial)
            open.push_back(reviews.size() - 1);
    }
    forEachSideBySide(*connections.database(), open.size(), job, [&](size_t place) {
        TableReview &review = reviews[open[place]];
        try {
            const TargetLookup target = lookUpTarget(connections, review.plan, job);
            review.rules = target.rules;
            reviewFiles(review, target, {tables, tables}, effort, connections, cache, job);
        } catch (const Failure &failure) {
            review.doubts.push_back({failure.message});
        }
    });
    return reviews;
}

Messages notesOn(const Discovery &discovery, size_t feed)
{
    Messages notes;
    for (const KeyCandidate &key : discovery.feeds[feed].keys | std::views::take(1))
        notes.push_back(
            note(Tr::tr("The likely key is %1.").arg(key.columns.join(", ")) + u' ' + key.describe() + u'.'));
    for (const Join &join : discovery.joins) {
        if (join.from.feed == feed)
            notes.push_back(note(Tr::tr("%1 joins %2, for %3 of its records.")
                                     .arg(discovery.columnAt(join.from).summary.name,
                                          discovery.nameOf(join.to).section(u'.', 1), join.coverageText())));
    }
    QStringList personal;
    for (const DiscoveredColumn &column : discovery.feeds[feed].columns) {
        if (column.personal != Personal::None &&
            discovery.plan.tables[feed].read.privacy.maskOf(column.key) == Mask::None)
            personal += column.summary.name;
    }
    if (!personal.isEmpty())
        notes.push_back(note(Tr::tr("These look personal, and would land in the clear: %1.").arg(personal.join(", "))));
    return notes;
}

} // namespace ingot::models
