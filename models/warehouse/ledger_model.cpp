#include "models/warehouse/ledger_model.h"

#include "loaders/postgres/receipt.h"
#include "loaders/schema/names.h"
#include "models/import/load_queue.h"
#include "models/paged_model.h"
#include "models/tr.h"

#include <QJsonDocument>

namespace ingot::models {
namespace {

std::vector<LoadReport> readLoads(const Sql &sql, const Job &job)
{
    std::vector<LoadReport> loads;
    if (sql.isUnborn())
        return loads;
    QStringList schemas;
    sql.read(
        QStringLiteral(
            "SELECT nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE relname = '_ingot_loads' "
            "AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')"),
        job, [&](const QSqlQuery &row) { schemas += row.value(0).toString(); });
    for (const QString &schema : schemas) {
        sql.read(QStringLiteral("SELECT to_json(l)::text FROM %1._ingot_loads l ORDER BY load_id DESC LIMIT %2")
                     .arg(quotedName(schema), QString::number(LedgerModel::maxLoads)),
                 job, [&](const QSqlQuery &row) {
                     loads.push_back(fromLedgerRow(QJsonDocument::fromJson(row.value(0).toString().toUtf8()).object()));
                     loads.back().schema = schema;
                 });
    }
    if (schemas.size() > 1)
        std::ranges::stable_sort(loads, std::greater(), &LoadReport::startedAt);
    return loads;
}

QString textOf(const LoadReport &load, int column)
{
    switch (column) {
    case LedgerModel::Load:
        return QString::number(load.loadId);
    case LedgerModel::Started:
        return load.startedAt.toLocalTime().toString(QStringLiteral("yyyy-MM-dd HH:mm"));
    case LedgerModel::Table:
        return load.qualifiedName();
    case LedgerModel::Source:
        return load.source;
    case LedgerModel::Mode:
        return modeName(load.mode);
    case LedgerModel::Outcome:
        return statusInWords(load.status);
    case LedgerModel::Records:
        return formatCount(load.counts.records);
    case LedgerModel::Rescued:
        return load.counts.rescued > 0 ? formatCount(load.counts.rescued) : QString();
    default:
        return formatSeconds(load.seconds.total());
    }
}

} // namespace

LedgerModel::LedgerModel(const Connections &connections) : m_reader(connections)
{
    connect(&connections, &Connections::contentChanged, this, &LedgerModel::refresh);
    connect(&connections, &Connections::databaseChanged, this, [this] {
        refresh();
        // A load's number means nothing in another database, and Undo must not be offered for it.
        beginResetModel();
        m_loads.clear();
        endResetModel();
    });
}

void LedgerModel::setActive(bool active)
{
    m_active = active;
    refresh();
}

void LedgerModel::refresh()
{
    m_reading.cancel();
    if (!m_active)
        return;
    m_reading.start([sql = m_reader.sql()](Job &job) { return readLoads(sql, job); },
                    [this](Result<std::vector<LoadReport>> result) {
                        beginResetModel();
                        const auto *problem = std::get_if<Message>(&result);
                        m_problem = problem ? std::optional(*problem) : std::nullopt;
                        m_loads = problem ? std::vector<LoadReport>() : std::get<0>(std::move(result));
                        endResetModel();
                    });
}

int LedgerModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_loads.size());
}

int LedgerModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LedgerModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const LoadReport &shown = load(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(shown, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(shown.error ? shown.error->text : shown.sourcePath);
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case ToneRole:
        if (index.column() == Outcome)
            return static_cast<int>(toneOf(shown.status));
        return static_cast<int>(index.column() == Rescued                             ? Tone::Warning
                                : index.column() == Load || index.column() == Started ? Tone::Muted
                                                                                      : Tone::Plain);
    default:
        return {};
    }
}

QVariant LedgerModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(
            (section == Load || (section >= Records && section <= Duration) ? Qt::AlignRight : Qt::AlignLeft) |
            Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Load"),    Tr::tr("Table"), Tr::tr("Status"),  Tr::tr("Mode"),  Tr::tr("Records"),
                       Tr::tr("Rescued"), Tr::tr("Time"),  Tr::tr("Started"), Tr::tr("Source")}
        .value(section);
}

int LedgerModel::rowOf(const QString &schema, qint64 loadId) const
{
    const auto found = std::ranges::find_if(
        m_loads, [&](const LoadReport &load) { return load.loadId == loadId && load.schema == schema; });
    return found == m_loads.end() ? -1 : static_cast<int>(found - m_loads.begin());
}

std::vector<TableDuration> LedgerModel::durations(size_t mostTables) const
{
    std::vector<TableDuration> durations;
    QHash<QString, qint64> latestGroup;
    for (const LoadReport &load : m_loads) {
        const QString table = load.qualifiedName();
        if (load.status != Status::Committed)
            continue;
        if (!latestGroup.contains(table) && durations.size() < mostTables) {
            latestGroup.insert(table, load.groupId);
            durations.push_back({table});
        }
        if (latestGroup.value(table) != load.groupId)
            continue;
        PhaseSeconds &sum = std::ranges::find(durations, table, &TableDuration::table)->seconds;
        sum = {sum.scan + load.seconds.scan, sum.prepare + load.seconds.prepare, sum.copy + load.seconds.copy,
               sum.publish + load.seconds.publish};
    }
    std::ranges::stable_sort(durations, std::greater(),
                             [](const TableDuration &duration) { return duration.seconds.total(); });
    return durations;
}

} // namespace ingot::models
