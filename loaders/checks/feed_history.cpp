#include "loaders/checks/feed_history.h"

#include "loaders/base/tr.h"
#include "loaders/plan/options.h"

namespace ingot {
namespace {

/// Of a load of more files, only the last ones are sampled, and the others are judged by their records alone.
constexpr size_t mostFilesPortrayed = 24;

std::vector<Delivery> storedDeliveries(Ledger &ledger, const TablePlan &plan, const Mapping &mapping,
                                       const std::vector<ComparedDelivery> &files)
{
    QStringList feeds = textsOf(files, [](const ComparedDelivery &file) { return file.delivery.feed; });
    QStringList slices = textsOf(files, [](const ComparedDelivery &file) { return file.delivery.slice; });
    feeds.removeDuplicates();
    slices.removeDuplicates();
    const LoadQuery query = loads::deliveriesLike(plan.table, feeds, slices, deliveriesCompared);
    std::vector<Delivery> deliveries;
    for (const LoadReport &load : mapping.existing ? ledger.select(query) : std::vector<LoadReport>()) {
        // A file that has landed already is compared with what came before it.
        if (load.source == mapping.scans.front()->file.name() && load.sha256 == mapping.scans.front()->sha256)
            break;
        Delivery &delivery = deliveries.emplace_back(deliveryFromJson(load.profile));
        delivery.source = load.source;
        // What was known of a column before it was masked is not told any more.
        std::erase_if(delivery.columns, [&](const Portrait &portrait) {
            const MappedColumn *column = mapping.find(portrait.name);
            return plan.read.privacy.maskOf(portrait.name) != Mask::None ||
                   (column && mapping.maskOf(*column) != Mask::None);
        });
    }
    return deliveries;
}

} // namespace

std::vector<ComparedDelivery> compareWithFeed(Ledger &ledger, const TablePlan &plan, const Mapping &mapping)
{
    const size_t count = mapping.scans.size();
    std::vector<ComparedDelivery> files;
    for (size_t source = 0; source < count; ++source)
        files.push_back({source + mostFilesPortrayed < count
                             ? outlineOfDelivery(mapping, source)
                             : portrayDelivery(mapping, source, ledger.connection().job())});

    std::map<std::pair<QString, QString>, std::vector<Delivery>> byFeed;
    const std::vector<Delivery> stored = storedDeliveries(ledger, plan, mapping, files);
    for (const Delivery &delivery : stored)
        byFeed[{delivery.slice, delivery.feed}].push_back(delivery);
    for (ComparedDelivery &file : files) {
        std::vector<Delivery> &earlier = byFeed[{file.delivery.slice, file.delivery.feed}];
        // A file that comes alone under a new name is most likely the next delivery all the same.
        if (earlier.empty() && count == 1)
            earlier = stored;
        if (earlier.size() > deliveriesCompared)
            earlier.erase(earlier.begin(), earlier.end() - deliveriesCompared);
        file.drift = findDrift(file.delivery, earlier, plan.mode() == LoadMode::Append);
        earlier.push_back(file.delivery);
        for (Drift &drift : file.drift) {
            const QString former = drift.kind == Drift::Kind::Renamed ? drift.known.value(0) : QString();
            if (mapping.missing.contains(former))
                drift.fixes.emplace_back(Tr::tr("Land it in %1").arg(former), Option::Rename,
                                         mapping.find(drift.column)->key + u'=' + former);
        }
    }
    return files;
}

} // namespace ingot
