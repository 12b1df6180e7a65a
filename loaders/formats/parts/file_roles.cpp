#include "loaders/formats/parts/file_roles.h"

#include "loaders/formats/recognition.h"
#include "loaders/formats/tables/table_file.h"
#include "loaders/formats/workbooks/workbook.h"
#include "loaders/plan/partitions.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace ingot {
namespace {

bool hasNameOfData(const QString &name)
{
    static const QRegularExpression document(
        R"(^(readme|licen[cs]e|copying|notice|changelog|makefile)\b|^~\$|^(eh)?thumbs\.db$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dataSuffix(
        R"(^(|\d+|[ctp]sv|txt|tab|dat|data|dsv|prn|fwf|asc|json|jsonl|ndjson|geojson|xml|ya?ml|xlsx?|xlsm|ods|parquet|avro|)"
        R"(xlsb|html?|arrows?|feather|ipc|sqlite3?|db3?|mdb|accdb|dbf|sas7bdat|xpt|z?sav|por|dta|sql|)"
        R"(gz|tgz|zst|bz2|xz|zip|7z|tar)$)");
    return !name.contains(document) && QFileInfo(name).suffix().toLower().contains(dataSuffix);
}

/// Whether the page starts a table, and does not come to its end.
bool mayBeCutOffTable(const Content &page)
{
    constexpr qint64 sampledBytes = 256 << 10;
    const auto holds = [&](qint64 offset, const char *tag) {
        return QByteArray::fromStdString(page.bytes(offset)->take(sampledBytes)).toLower().contains(tag);
    };
    return holds(0, "<table") && !holds(std::max<qint64>(0, page.size() - sampledBytes), "</html");
}

bool holdsRecords(const Content &content)
{
    const Job job;
    if (content.tables)
        return std::ranges::any_of(content.tables->tables(job), [](const RecordPlace &one) { return one.records > 0; });
    // A page with no table of data fails to be read.
    if (content.format == Format::Html)
        return succeeds([&] { content.workbook->filledSheets(job); }) || mayBeCutOffTable(content);
    return content.isWorkbook() ? !content.workbook->filledSheets(job).isEmpty() : content.format == Format::Arrow;
}

/// The words that a name starts with, up to its first number or random id.
QString leadingWordsOf(const QString &name)
{
    static const QRegularExpression rest(R"([-_ ]*((?<!\p{L})[0-9a-f]{8}|\d|\.).*)");
    return name.toLower().remove(rest);
}

} // namespace

bool looksLikeData(const SourceFile &file)
{
    static const QRegularExpression sharedSuffix(R"(\.(sql|html?|db3?|mdb|ipc|xpt|sav|por|dta)(\.(gz|zst|bz2|xz))?$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    bool isData = hasNameOfData(file.leafName());
    // If this fails, reading the file reports why.
    if (isData && file.leafName().contains(sharedSuffix))
        succeeds([&] { isData = holdsRecords(contentOf(file)); });
    return isData;
}

bool isWritersMark(const QString &name)
{
    static const QRegularExpression mark(
        R"(^_(SUCCESS|temporary|(common_|spark_)?metadata|(committed|started)_\w+)$|_\$folder\$$|\.crc$)");
    return name.contains(mark);
}

QStringList withoutCompanions(QStringList paths)
{
    static const std::vector<std::pair<QRegularExpression, QString>> ownerEndings{
        {QRegularExpression(R"(\.(dbt|fpt|cpg)$)"), ".dbf"},
        {QRegularExpression(R"(\.sas7bcat$)"), ".sas7bdat"},
        {QRegularExpression("-(wal|shm|journal)$"), ""}};
    QSet<QString> all;
    for (const QString &path : paths)
        all.insert(path.toLower());
    paths.removeIf([&](const QString &path) {
        const QString lower = path.toLower();
        return std::ranges::any_of(ownerEndings, [&](const auto &rule) {
            const qsizetype ending = lower.indexOf(rule.first);
            return ending > 0 && all.contains(lower.left(ending) + rule.second);
        });
    });
    return paths;
}

bool isNumberedPiece(const QString &name)
{
    static const QRegularExpression piece(R"(^part-([mr]-)?\d{5}($|[-.]))");
    return name.contains(piece);
}

std::optional<QString> datasetOfMember(const QString &member)
{
    const QStringList folders = member.split(u'/').mid(0, member.count(u'/'));
    const auto partition = std::ranges::find_if(folders, isPartitionFolder);
    if (partition == folders.end() && !isNumberedPiece(member.section(u'/', -1)))
        return std::nullopt;
    return QStringList(folders.begin(), partition).join(u'/');
}

bool isOneTable(const QString &dataset, const QStringList &paths)
{
    // A folder such as `source_crm` names a system, whose feeds keep their own names below it.
    if (dataset.section(u'/', -1).startsWith(u"source_", Qt::CaseInsensitive))
        return false;
    QSet<QString> feeds;
    for (const QString &path : paths)
        feeds.insert(leadingWordsOf(path.section(u'/', -1)));
    return feeds.subtract({"", "part", "part-r", "part-m", "data", "chunk"}).size() <= 1;
}

} // namespace ingot
