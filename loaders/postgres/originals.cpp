#include "loaders/postgres/originals.h"

#include "loaders/file_pattern.h"
#include "loaders/formats/byte_stream.h"
#include "loaders/home.h"
#include "loaders/recipe.h"
#include "loaders/schema/names.h"

#include <zstd.h>

namespace ingot {
namespace {

constexpr size_t partBytes = 4 << 20;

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
    return quotedName(ledger.schema(), QStringLiteral("_ingot_originals"));
}

bool hasOriginals(Ledger &ledger)
{
    return !ledger.connection()
                .run(QStringLiteral(
                         "SELECT FROM pg_class WHERE relname = '_ingot_originals' AND relnamespace = $1::regnamespace"),
                     {quotedName(ledger.schema())})
                .isEmpty();
}

bool isUnchanged(const LoadReport &load, const Job &job)
{
    const QFileInfo file(load.sourcePath);
    return file.isFile() && file.size() == load.bytes && hashOf(load.sourcePath, job) == load.sha256;
}

} // namespace

void keepOriginal(Ledger &ledger, const Scan &scan)
{
    Connection &connection = ledger.connection();
    if (!hasOriginals(ledger)) {
        ledger.holdTable(QStringLiteral("_ingot_originals"));
        if (!hasOriginals(ledger)) {
            connection.run(QString::fromLatin1(originalsDefinition).arg(originalsOf(ledger)));
            ledger.bindOwnerToPolicies(originalsOf(ledger));
        }
    }
    if (!connection
             .run(QStringLiteral("SELECT FROM %1 WHERE sha256 = $1 AND kept_by = current_user LIMIT 1")
                      .arg(originalsOf(ledger)),
                  {scan.sha256})
             .isEmpty())
        return;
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

void dropOriginalsOf(Ledger &ledger, const QString &table)
{
    if (hasOriginals(ledger)) {
        ledger.connection().run(
            QStringLiteral("DELETE FROM %1 WHERE sha256 IN (SELECT sha256 FROM %2 WHERE table_name = $1 "
                           "EXCEPT SELECT sha256 FROM %2 WHERE table_name <> $1 AND to_regclass($2 || "
                           "quote_ident(table_name)) IS NOT NULL)")
                .arg(originalsOf(ledger), ledger.name()),
            {table, quotedName(ledger.schema()) + u'.'});
    }
}

PastSource::PastSource(Ledger &ledger, const LoadReport &load)
    : m_plan(
          planFromRecipe(load.plan, QStringLiteral("/"), Tr::tr("The plan of load %1").arg(load.loadId)).tables.front())
{
    const SourceFile &planned = m_plan.sources.front();
    SourceFile file{.path = load.sourcePath, .system = load.system, .member = planned.member, .sheet = planned.sheet};
    const QString fileName = QFileInfo(load.sourcePath).fileName();
    const QString pattern = planned.pattern.isEmpty() ? planned.path : planned.pattern;
    if (pattern != load.sourcePath) {
        file.pattern = pattern;
        file.patternValues = FilePattern(QFileInfo(pattern).fileName()).match(fileName).value_or(file.patternValues);
    }
    if (!isUnchanged(load, ledger.connection().job())) {
        if (!restore(ledger, load)) {
            throw Failure((QFileInfo::exists(load.sourcePath)
                               ? Tr::tr("%1 has changed since load %2, and no original was kept.")
                               : Tr::tr("%1 is gone, and load %2 kept no original."))
                              .arg(load.sourcePath, QString::number(load.loadId)));
        }
        file.path = m_folder.value().filePath(fileName);
    }
    m_plan.sources = {file};
    m_plan.schema = load.schema;
    m_plan.table = load.table;
}

bool PastSource::restore(Ledger &ledger, const LoadReport &load)
{
    if (!hasOriginals(ledger))
        return false;
    QDir().mkpath(homeFolder());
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
    for (const LoadReport &load :
         ledger.select(QStringLiteral("group_id = $1"), {QString::number(ledger.find(loadId).groupId)}))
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
