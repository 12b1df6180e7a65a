#include "loaders/postgres/ledger/extractions.h"

#include "loaders/formats/databases/mark.h"
#include "loaders/plan/address.h"
#include "loaders/scan/scan.h"
#include "loaders/values/names.h"

#include <QCryptographicHash>

namespace ingot {
namespace {

QString extractionSourceOf(const SourceFile &file, const RemoteOptions &options)
{
    const QString words = QStringList{identityOf(file.path), file.part, options.query.simplified()}.join(u'\n');
    return QString::fromLatin1(QCryptographicHash::hash(words.toUtf8(), QCryptographicHash::Sha256).toHex().left(32));
}

PastExtraction latestExtractionAmong(Ledger &ledger, const LoadQuery &query)
{
    const Rows found = ledger.connection().run(
        QStringLiteral("WITH loads AS NOT MATERIALIZED (TABLE %1) SELECT load_id, reading ->> 'mark' FROM loads "
                       "WHERE %2 ORDER BY load_id DESC LIMIT 1")
            .arg(ledger.name(), query.condition));
    if (found.isEmpty())
        return {};
    const QString mark = QString::fromUtf8(QByteArray::fromBase64(found.text(0, 1).toLatin1()));
    return {found.number(), mark.isEmpty() ? std::nullopt : std::optional(mark)};
}

} // namespace

void noteExtraction(LoadReport &load, const Scan &scan, qint64 afterLoad)
{
    const std::optional<Extraction> &extraction = scan.layout().extraction;
    if (!extraction)
        return;
    load.reading["extraction"] = QJsonObject{{"source", extractionSourceOf(scan.file, scan.options.remote)},
                                             {"source_count", extraction->sourceCount}};
    if (extraction->mark.isEmpty())
        return;
    const Mark mark = Mark::fromText(extraction->mark);
    load.reading["since"] = QJsonObject{{"column", mark.column},
                                        {"value", mark.value ? QJsonValue(*mark.value) : QJsonValue()},
                                        {"after_load", afterLoad},
                                        {"known_rows", extraction->sourceCount - scan.records - scan.leftOut}};
    // The ledger would respell a character that its database's encoding lacks.
    load.reading["mark"] = QString::fromLatin1(extraction->mark.toUtf8().toBase64());
}

PastExtraction lastExtraction(Ledger &ledger, const QString &table, const SourceFile &file,
                              const RemoteOptions &options)
{
    const LoadQuery standing =
        loads::committedTo(ledger.schema(), table, loads::Since::LastReplace, std::numeric_limits<int>::max());
    const auto latestWith = [&](const char *field, const QString &value) {
        return latestExtractionAmong(
            ledger, {QStringLiteral("%1 AND %2 = %3").arg(standing.condition, field, quotedLiteral(value))});
    };
    const PastExtraction own = latestWith("reading #>> '{extraction,source}'", extractionSourceOf(file, options));
    return own.loadId > 0 ? own : PastExtraction{latestWith("source", ledger.storable(file.name())).loadId};
}

std::optional<QString> markOfLoad(Ledger &ledger, qint64 loadId)
{
    return latestExtractionAmong(ledger, loads::withId(loadId)).mark;
}

qint64 loadContinuedBy(const LoadReport &load)
{
    return load.reading["since"]["after_load"].toInteger();
}

} // namespace ingot
