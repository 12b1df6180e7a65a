#include "loaders/postgres/ledger/landed_files.h"

#include "loaders/base/current_job.h"
#include "loaders/plan/address.h"
#include "loaders/sources/fetched_files.h"

#include <QJsonDocument>

namespace ingot {
namespace {

QString versionNotedBy(const LoadReport &load)
{
    return load.reading["remote"]["version"].toString();
}

void takeContent(LoadReport &load, const LoadReport &landed)
{
    load.bytes = landed.bytes;
    load.sha256 = landed.sha256;
    load.modifiedAt = landed.modifiedAt;
    load.extractedAt = landed.extractedAt;
    load.reading = landed.reading;
    load.counts = {.records = landed.counts.records, .excluded = landed.counts.excluded};
    load.linesNotRecords = landed.linesNotRecords;
}

/// The committed load with the content that the file has now, or null.
const LoadReport *landedAsItIs(const LoadReport &load, const TablePlan &plan, const std::vector<LoadReport> &earlier)
{
    const QJsonArray rules = QJsonArray::fromStringList(plan.read.privacy.rules());
    // A load that was skipped has seen the same content under a later version.
    for (const LoadReport &seen : earlier) {
        if (versionNotedBy(seen).isEmpty() || versionNotedBy(seen) != versionNowOf(load.sourcePath))
            continue;
        const auto landed = std::ranges::find_if(earlier, [&](const LoadReport &before) {
            return before.status == Status::Committed && before.sha256 == seen.sha256 &&
                   before.planHash == load.planHash && before.reading["privacy"].toArray() == rules;
        });
        // The file's version says nothing about those beside it.
        if (landed != earlier.end() && !landed->reading.contains("companions"))
            return &*landed;
    }
    return nullptr;
}

} // namespace

LandedFiles::LandedFiles(std::function<DatabasePointer()> database)
    : m_database(std::move(database)), m_outer(setNotesOfAddress([this](const QString &address) {
          if (m_database)
              succeeds([this] { readNotes(); });
          return m_notes.value(identityOf(address));
      }))
{
}

LandedFiles::~LandedFiles()
{
    setNotesOfAddress(std::move(m_outer));
}

void LandedFiles::readNotes()
{
    const DatabasePointer database = std::exchange(m_database, {})();
    if (database->isYetToBeCreated())
        return;
    Job job;
    Connection connection(database, job);
    for (const QString &schema : connection.run(ledgerSchemasSql()).texts()) {
        const Rows rows = connection.run(remoteNotesSql(schema));
        for (int row = 0; row < rows.size(); ++row)
            m_notes[identityOf(rows.text(row, 0))].push_back(
                QJsonDocument::fromJson(rows.text(row, 1).toUtf8()).object());
    }
}

void noteVersion(LoadReport &load, const Scan &scan)
{
    if (const FetchedPointer copy = heldCopyOf(scan.file.path, scan.stamp); copy && !copy->version.isEmpty())
        load.reading["remote"] = noteOfRemoteSource(scan.file, copy->version);
}

bool recallLandedContent(Ledger &ledger, const TablePlan &plan, std::vector<LoadReport> &loads)
{
    if (ledger.connection().database()->isYetToBeCreated() || !ledger.exists())
        return false;
    std::map<std::pair<QString, QString>, std::vector<LoadReport>> earlier;
    for (const LoadReport &load : ledger.select(loads::latestFrom(plan.table, textsOf(loads, &LoadReport::source))))
        earlier[{identityOf(load.sourcePath), load.source}].push_back(load);
    const JobScope jobScope(ledger.connection().job());
    const FetchScope fetchScope(plan.read);
    bool isAnyKnown = false;
    for (size_t index = 0; index < loads.size(); ++index) {
        LoadReport &load = loads[index];
        // If the server cannot be asked, fetching the file reports why.
        succeeds([&] {
            if (const LoadReport *landed =
                    landedAsItIs(load, plan, earlier[{identityOf(load.sourcePath), load.source}])) {
                takeContent(load, *landed);
                load.reading["remote"] = noteOfRemoteSource(plan.sources[index], versionNowOf(load.sourcePath));
                isAnyKnown = true;
            }
        });
    }
    return isAnyKnown;
}

} // namespace ingot
