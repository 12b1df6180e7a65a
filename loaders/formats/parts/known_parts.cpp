#include "loaders/formats/parts/known_parts.h"

#include "loaders/plan/address.h"
#include "loaders/plan/options.h"
#include "loaders/plan/partitions.h"
#include "loaders/sources/fetched_files.h"
#include "loaders/sources/sha256.h"

namespace ingot {
namespace {

thread_local NotesOfAddress notesOfThread;

struct PlannedParts {
    std::mutex mutex;
    QHash<QString, QJsonObject> byId;
};

PlannedParts &plannedParts()
{
    static PlannedParts planned;
    return planned;
}

/// Of all that decides, beside the content, how a file unfolds.
QString unfoldingOf(const FoundFile &whole, const BatchOptions &options)
{
    Sha256 digest;
    digest.add((QStringList{INGOT_VERSION, planHashOf(options.defaults, whole.file), whole.entity,
                            QString::number(options.defaults.tableChosen ? 1 : 0), options.sheet.value_or(QString())} +
                options.wantedParts())
                   .join(u'\n')
                   .toStdString());
    return digest.inHex().left(16);
}

void rememberWithVersion(const QString &unfolding, const QString &version, const std::vector<FoundFile> &parts)
{
    const std::scoped_lock lock(plannedParts().mutex);
    for (int place = 0; const FoundFile &part : parts) {
        plannedParts().byId[part.file.id()] = {{"version", version},         {"unfolding", unfolding},
                                               {"place", place++},           {"places", static_cast<int>(parts.size())},
                                               {"entity", part.entity},      {"system", part.file.system},
                                               {"member", part.file.member}, {"sheet", part.file.sheet},
                                               {"part", part.file.part}};
    }
}

} // namespace

NotesOfAddress setNotesOfAddress(NotesOfAddress notes)
{
    return std::exchange(notesOfThread, std::move(notes));
}

std::vector<FoundFile> recalledPartsOf(const FoundFile &whole, const BatchOptions &options)
{
    if (!notesOfThread || !options.unfolds || !isRemoteFile(whole.file.path))
        return {};
    const QString unfolding = unfoldingOf(whole, options);
    std::vector<QJsonObject> notes = notesOfThread(whole.file.path);
    // A file that gave one table without a name being chosen gives the same with one, as in the recipe of its load.
    BatchOptions unnamed = options;
    unnamed.defaults.tableChosen = false;
    const QString freeUnfolding = unfoldingOf(whole, unnamed);
    std::erase_if(notes, [&](const QJsonObject &noted) {
        return noted["unfolding"] != unfolding && (noted["unfolding"] != freeUnfolding || noted["places"] != 1);
    });
    QString version;
    if (notes.empty() || !succeeds([&] { version = versionNowOf(whole.file.path); }) || version.isEmpty())
        return {};
    std::erase_if(notes, [&](const QJsonObject &noted) { return noted["version"] != version; });
    std::map<int, QJsonObject> byPlace;
    for (const QJsonObject &noted : notes)
        byPlace[noted["place"].toInt()] = noted;
    std::vector<FoundFile> parts;
    for (const auto &[place, noted] : byPlace) {
        if (place != std::ssize(parts) || noted["places"].toInt() != std::ssize(byPlace))
            return {};
        FoundFile &part = parts.emplace_back(FoundFile{whole.file, noted["entity"].toString(), true});
        part.file.system = noted["system"].toString();
        part.file.member = noted["member"].toString();
        part.file.sheet = noted["sheet"].toString();
        part.file.part = noted["part"].toString();
        if (!part.file.member.isEmpty() && !options.defaults.read.wholeFiles)
            takePartitionValues(part.file);
    }
    rememberWithVersion(unfolding, version, parts);
    return parts;
}

void rememberPartsOf(const FoundFile &whole, const BatchOptions &options, const std::vector<FoundFile> &parts)
{
    if (options.unfolds && isRemoteFile(whole.file.path) && !parts.front().isWhole)
        succeeds(
            [&] { rememberWithVersion(unfoldingOf(whole, options), fetchedFile(whole.file.path)->version, parts); });
}

QJsonObject noteOfRemoteSource(const SourceFile &file, const QString &version)
{
    const std::scoped_lock lock(plannedParts().mutex);
    const QJsonObject planned = plannedParts().byId.value(file.id());
    return planned["version"] == version ? planned : QJsonObject{{"version", version}};
}

} // namespace ingot
