#include "models/warehouse/maintenance.h"

#include "loaders/base/lists.h"
#include "loaders/export/lake.h"
#include "loaders/postgres/ledger/originals.h"
#include "loaders/postgres/upkeep/stored_files.h"
#include "loaders/postgres/upkeep/verify.h"
#include "models/tr.h"

#include <ranges>

namespace ingot::models {

template<typename Work, typename Done>
void Maintenance::run(const QString &schema, Work work, Done done)
{
    if (isBusy()) {
        emit finished(error(Tr::tr("Another change is under way.")));
        return;
    }
    m_workbench.keyring.startAfresh();
    m_task.start(
        [database = m_workbench.connections.database(), schema, work](Job &job) {
            Connection connection(database, job);
            Ledger ledger(connection, schema);
            return work(ledger);
        },
        [this, done](const auto &result) {
            emit busyChanged();
            done(result);
        },
        [this](Message problem) {
            // Other fixes change a plan, and there is none here.
            if (problem.kind != Message::Kind::WouldLoseEdits)
                problem.fixes.clear();
            m_workbench.keyring.learnFrom(problem);
            emit busyChanged();
            emit finished(problem);
        });
    emit busyChanged();
}

void Maintenance::announce(const QString &outcome)
{
    emit finished(note(outcome));
    m_workbench.connections.announceChange();
}

void Maintenance::verify(const LoadReport &load)
{
    run(
        load.schema, [id = load.loadId](Ledger &ledger) { return verifyLoad(ledger, id); },
        [this](const Verification &verification) {
            QStringList lines{verification.summary()};
            for (const Difference &difference : verification.firstDifferences | std::views::take(5))
                lines += difference.describe();
            emit finished(verification.agrees() ? note(lines.front()) : error(lines.join(u'\n')));
        });
}

void Maintenance::undo(const LoadReport &load, LaterEdits edits)
{
    run(
        load.schema, [id = load.loadId, edits](Ledger &ledger) { return undoLoad(ledger, id, edits).summary; },
        [this](const QString &summary) { announce(summary); });
}

void Maintenance::replay(const LoadReport &load)
{
    run(
        load.schema, [id = load.loadId](Ledger &ledger) { return std::make_shared<const PastGroup>(ledger, id); },
        [this](const std::shared_ptr<const PastGroup> &past) {
            m_workbench.queue.keepAlive(past);
            m_workbench.queue.add({past->plan()});
        });
}

void Maintenance::describeDrop(const QString &schema, const QString &table,
                               const std::function<void(const QString &)> &described)
{
    run(
        schema, [table](Ledger &ledger) { return TableAdmin(ledger, table).describeDrop(); }, described);
}

void Maintenance::changeTable(const QString &schema, const QString &table,
                              const std::function<void(TableAdmin &)> &change, const QString &outcome)
{
    run(
        schema,
        [table, change](Ledger &ledger) {
            TableAdmin admin(ledger, table);
            change(admin);
            return true;
        },
        [this, outcome](bool /*changed*/) { announce(outcome); });
}

void Maintenance::rebuild(const CatalogTable &table, const std::map<QString, QString> &types,
                          const std::function<bool(const QString &)> &mayRescue, Unfit unfit)
{
    run(
        table.schema,
        [table, types, unfit](Ledger &ledger) {
            return attempt([&] { return TableAdmin(ledger, table.name).rebuild(types, unfit); });
        },
        [=, this](const Result<qint64> &result) {
            const auto *problem = std::get_if<Message>(&result);
            if (!problem) {
                const qint64 rescued = std::get<qint64>(result);
                announce(rescued == 0
                             ? Tr::tr("Rebuilt %1.").arg(table.qualifiedName())
                             : Tr::tr("Rebuilt %1, and moved %Ln value(s) to _rescued.", nullptr, pluralCount(rescued))
                                   .arg(table.qualifiedName()));
            } else if (problem->kind != Message::Kind::HasUnfitValues) {
                emit finished(*problem);
            } else if (mayRescue(problem->text)) {
                rebuild(table, types, mayRescue, Unfit::Rescue);
            }
        });
}

void Maintenance::undoRebuild(const CatalogTable &table)
{
    run(
        table.schema, [table](Ledger &ledger) { return TableAdmin(ledger, table.name).undoRebuild(); },
        [this](const QString &outcome) { announce(outcome); });
}

void Maintenance::exportToLake(const QString &schema, const QString &table, const QString &folder)
{
    run(
        schema,
        [schema, table, folder](Ledger &ledger) {
            return ingot::exportToLake(ledger.connection(), schema, table, folder);
        },
        [this](const LakeExport &done) {
            const QString text = (QStringList{done.summary()} + textsOf(done.messages, &Message::text)).join(u' ');
            const bool warns = std::ranges::any_of(
                done.messages, [](const Message &message) { return message.level != Message::Level::Note; });
            emit finished(warns ? warning(text) : note(text));
        });
}

void Maintenance::saveFiles(const QString &schema, const QString &table, const QString &folder)
{
    run(
        schema,
        [schema, table, folder](Ledger &ledger) { return saveStoredFiles(ledger.connection(), schema, table, folder); },
        [this, folder](qint64 saved) {
            emit finished(note(Tr::tr("Saved %Ln file(s) in %1.", nullptr, pluralCount(saved)).arg(folder)));
        });
}

} // namespace ingot::models
