#include "loaders/postgres/ledger/originals.h"

#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/formats/parts/plan_builder.h"
#include "loaders/plan/address.h"
#include "loaders/plan/secrets.h"
#include "loaders/sources/byte_stream.h"
#include "loaders/sources/fetched_files.h"
#include "loaders/sources/file_tree.h"
#include "loaders/values/names.h"

#include <zstd.h>

namespace ingot {
namespace {

constexpr size_t partBytes = 4 << 20;
constexpr auto originalsTable = "_ingot_originals";

// Each role keeps its own copy, which no other can read or pass off: a ledger row alone, which anyone may add,
// must not open a file to its author.
constexpr auto originalsDefinition = R"(
CREATE TABLE %1 (sha256 text, part integer, content bytea NOT NULL, kept_by name DEFAULT current_user,
                 PRIMARY KEY (sha256, kept_by, part));
ALTER TABLE %1 ALTER content SET STORAGE EXTERNAL, ENABLE ROW LEVEL SECURITY;
COMMENT ON TABLE %1 IS 'Ingot originals, format 1';
CREATE POLICY keepers ON %1 USING (pg_has_role(to_regrole(quote_ident(kept_by)), 'USAGE'));
GRANT SELECT, INSERT, DELETE ON %1 TO PUBLIC;
)";

QString originalsOf(const Ledger &ledger)
{
    return quotedName(ledger.schema(), originalsTable);
}

bool isPartOfFile(const SourceFile &file)
{
    return file.id() != file.path;
}

/// What a sheet or a member is called in every delivery, from the name that `_source_file` holds.
QString partNameOf(const QString &sourceName)
{
    return matchKey(entityName(sourceName.section(u':', -1).section(u'/', -1))).removeIf([](QChar sign) {
        return sign.isDigit();
    });
}

/// Whether another sheet or member of the file goes by a name that a load with a mask or a scope has had.
bool holdsMaskedPart(const SourceFile &file, const QSet<QString> &maskedNames)
{
    for (const TablePlan &table : maskedNames.isEmpty() ? std::vector<TablePlan>() : planFor({file.path}).tables) {
        for (const SourceFile &part : table.sources) {
            if (part.id() != file.id() && maskedNames.contains(partNameOf(part.name())))
                return true;
        }
    }
    return false;
}

bool holdsMaskedValues(Ledger &ledger, const Scans &scans)
{
    std::map<QString, SourceFile> containers;
    for (const ScanPointer &scan : scans) {
        if (isPartOfFile(scan->file))
            containers.try_emplace(scan->file.path, scan->file);
    }
    if (containers.empty())
        return false;
    QSet<QString> maskedNames;
    const QString maskedSources = "SELECT DISTINCT source FROM " + ledger.name() + " WHERE reading ? 'privacy'";
    for (const QString &source : ledger.connection().run(maskedSources).texts())
        maskedNames.insert(partNameOf(source));
    return std::ranges::any_of(containers,
                               [&](const auto &entry) { return holdsMaskedPart(entry.second, maskedNames); });
}

/// A web API may repeat its address, token and all, in its answer.
bool repeatsSecret(const ScanPointer &scan)
{
    const QString &address = scan->file.path;
    const FetchedPointer copy = placeOf(address) == Place::Web ? heldCopyOf(address, scan->stamp) : nullptr;
    QByteArrayList secrets;
    for (const VariableUse &use :
         copy ? variablesSentTo(address, scan->options.remote.headers) : std::vector<VariableUse>()) {
        const QByteArray value = expandedText("${" + use.variable + u'}', address).section(u' ', -1).toUtf8();
        secrets << value << value.toPercentEncoding();
    }
    // A short value would be found by chance.
    secrets.removeIf([](const QByteArray &secret) { return secret.size() < 6; });
    if (secrets.isEmpty())
        return false;
    QByteArray window;
    bool isFound = false;
    copy->bytes(0)->forEachBlock([&](std::string_view block) {
        window = window.right(16 << 10).append(block.data(), std::ssize(block));
        isFound =
            isFound || std::ranges::any_of(secrets, [&](const QByteArray &secret) { return window.contains(secret); });
    });
    return isFound;
}

void keepOriginal(Ledger &ledger, const Scan &scan)
{
    Connection &connection = ledger.connection();
    const QString kept = "SELECT FROM " + originalsOf(ledger) + " WHERE sha256 = $1 AND kept_by = current_user LIMIT 1";
    if (connection.findsRows(kept, {scan.sha256}))
        return;
    const FetchScope scope(scan.options);
    const auto stream = fileBytes(scan.file.path)(0);
    int part = 0;
    for (std::string bytes = stream->take(partBytes); !bytes.empty(); bytes = stream->take(partBytes)) {
        QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
        packed.resize(static_cast<qsizetype>(
            ZSTD_compress(packed.data(), static_cast<size_t>(packed.size()), bytes.data(), bytes.size(), 3)));
        connection.run(
            QStringLiteral(
                "INSERT INTO %1 (sha256, part, content) VALUES ($1, $2, decode($3, 'base64')) ON CONFLICT DO NOTHING")
                .arg(originalsOf(ledger)),
            {scan.sha256, QString::number(part++), QString::fromLatin1(packed.toBase64())});
    }
}

} // namespace

Messages keepOriginals(Ledger &ledger, const Scans &scans, bool areKnownToBeMasked)
{
    if (std::ranges::any_of(scans, [](const ScanPointer &scan) { return placeOf(scan->file.path) == Place::Database; }))
        return {note(Tr::tr("No original is kept of a database."))};
    if (std::ranges::any_of(scans, repeatsSecret))
        return {note(Tr::tr("No original is kept, because it holds a secret that was sent to its server."))};
    if (areKnownToBeMasked || holdsMaskedValues(ledger, scans))
        return {note(Tr::tr("No original is kept, because it holds what the masks or the scope leave out."))};
    ledger.requireTable(originalsTable, QString::fromLatin1(originalsDefinition));
    for (const ScanPointer &scan : scans)
        keepOriginal(ledger, *scan);
    return {};
}

void dropOriginalsSharedWith(Ledger &ledger, const Scans &scans)
{
    QStringList hashes;
    for (const ScanPointer &scan : scans) {
        if (isPartOfFile(scan->file))
            hashes += scan->sha256;
    }
    if (!hashes.isEmpty() && ledger.hasTable(originalsTable))
        ledger.connection().run(QStringLiteral("DELETE FROM %1 WHERE sha256 = ANY ($1)").arg(originalsOf(ledger)),
                                {arrayParameter(hashes)});
}

void dropOriginalsOf(Ledger &ledger, const QString &table, SharedOriginals shared)
{
    if (!ledger.hasTable(originalsTable))
        return;
    ledger.connection().run(
        QStringLiteral("DELETE FROM %1 WHERE sha256 IN (SELECT sha256 FROM %2 WHERE table_name = $1 "
                       "EXCEPT SELECT sha256 FROM %2 WHERE table_name <> $1 AND NOT ($3 AND source LIKE '%:%') AND "
                       "to_regclass($2 || quote_ident(table_name)) IS NOT NULL)")
            .arg(originalsOf(ledger), ledger.name()),
        {table, quotedName(ledger.schema()) + u'.', shared == SharedOriginals::Drop ? "true" : "false"});
}

PastSource::PastSource(Ledger &ledger, const LoadReport &load) : m_plan(planOf(load))
{
    QString &path = m_plan.sources.front().path;
    if (placeOf(path) == Place::Database)
        throw Failure(Tr::tr("Load %1 came from a database, which cannot be read as it was then.").arg(load.loadId));
    const FetchScope scope(m_plan.read);
    if (isRemoteFile(path))
        refreshRemoteFiles(path);
    const Result<bool> isUnchanged = attempt([&] {
        return (isRemoteFile(path) || (QFileInfo(path).isFile() && QFileInfo(path).size() == load.bytes)) &&
               hashOf(path, ledger.connection().job()) == load.sha256;
    });
    ledger.connection().job().throwIfCancelled();
    if (isUnchanged.index() == 0 && std::get<bool>(isUnchanged))
        return;
    if (!restore(ledger, load)) {
        if (const Message *problem = std::get_if<Message>(&isUnchanged))
            throw Failure(*problem);
        throw Failure((kindOf(load.sourcePath) != PathKind::Missing
                           ? Tr::tr("%1 has changed since load %2, and no original was kept.")
                           : Tr::tr("%1 is gone, and load %2 kept no original."))
                          .arg(load.sourcePath, QString::number(load.loadId)));
    }
    path = m_folder.value().filePath(leafNameOf(load.sourcePath));
}

bool PastSource::restore(Ledger &ledger, const LoadReport &load)
{
    if (!ledger.hasTable(originalsTable))
        return false;
    makeFolder(homeFolder());
    QFile file(m_folder.emplace(homeFolder() + QLatin1String("/original-XXXXXX"))
                   .filePath(SourceFile{load.sourcePath}.name()));
    bool written = m_folder->isValid() && file.open(QIODevice::WriteOnly);
    std::string bytes(partBytes, '\0');
    ledger.connection().stream(
        QStringLiteral("SELECT encode(content, 'base64') FROM %1 WHERE sha256 = %2 AND kept_by = "
                       "(SELECT min(kept_by::text) FROM %1 WHERE sha256 = %2) ORDER BY part")
            .arg(originalsOf(ledger), quotedLiteral(load.sha256)),
        [&](const Rows &rows) {
            if (rows.isEmpty())
                return;
            const QByteArray packed = QByteArray::fromBase64(rows.text().toLatin1());
            const size_t size =
                ZSTD_decompress(bytes.data(), bytes.size(), packed.constData(), static_cast<size_t>(packed.size()));
            written = written && ZSTD_isError(size) == 0 && file.write(bytes.data(), static_cast<qint64>(size)) >= 0;
        });
    if (!written || !file.flush())
        throw Failure(Tr::tr("The original of load %1 could not be restored: %2.")
                          .arg(QString::number(load.loadId), file.errorString()));
    file.setFileTime(load.modifiedAt, QFileDevice::FileModificationTime);
    file.close();
    return hashOf(file.fileName(), ledger.connection().job()) == load.sha256;
}

PastGroup::PastGroup(Ledger &ledger, qint64 loadId)
{
    for (const LoadReport &load : ledger.select(loads::ofGroup(ledger.find(loadId).groupId)))
        m_sources.emplace_back(ledger, load);
}

TablePlan PastGroup::plan() const
{
    TablePlan plan = m_sources.front().plan();
    plan.sources.clear();
    for (const PastSource &source : m_sources)
        plan.sources.push_back(source.plan().sources.front());
    return plan;
}

} // namespace ingot
