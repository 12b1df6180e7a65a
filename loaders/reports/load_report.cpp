#include "loaders/reports/load_report.h"

#include "loaders/base/tr.h"
#include "loaders/plan/file_pattern.h"
#include "loaders/plan/options.h"
#include "loaders/plan/partitions.h"
#include "loaders/plan/recipe.h"

#include <array>

namespace ingot {
namespace {

constexpr std::array<std::pair<const char *, qint64 LoadCounts::*>, 7> countFields{{
    {"records", &LoadCounts::records},
    {"inserted", &LoadCounts::inserted},
    {"updated", &LoadCounts::updated},
    {"unchanged", &LoadCounts::unchanged},
    {"excluded", &LoadCounts::excluded},
    {"deleted", &LoadCounts::deleted},
    {"rescued", &LoadCounts::rescued},
}};

constexpr std::array<std::pair<const char *, double PhaseSeconds::*>, 4> phaseFields{{
    {"scan_seconds", &PhaseSeconds::scan},
    {"prepare_seconds", &PhaseSeconds::prepare},
    {"copy_seconds", &PhaseSeconds::copy},
    {"publish_seconds", &PhaseSeconds::publish},
}};

const std::array<std::pair<const char *, QString LoadReport::*>, 10> textFields{{
    {"batch_id", &LoadReport::batchId},
    {"table_name", &LoadReport::table},
    {"loaded_by", &LoadReport::loadedBy},
    {"client", &LoadReport::client},
    {"source", &LoadReport::source},
    {"source_path", &LoadReport::sourcePath},
    {"source_system", &LoadReport::system},
    {"sha256", &LoadReport::sha256},
    {"plan", &LoadReport::plan},
    {"plan_hash", &LoadReport::planHash},
}};

const std::array<std::pair<const char *, QDateTime LoadReport::*>, 3> timeFields{{
    {"started_at", &LoadReport::startedAt},
    {"source_modified_at", &LoadReport::modifiedAt},
    {"extracted_at", &LoadReport::extractedAt},
}};

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue numberOrNull(std::optional<qint64> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

std::optional<qint64> numberIn(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toInteger()) : std::nullopt;
}

double inMicroseconds(double seconds)
{
    return std::round(seconds * 1e6) / 1e6;
}

} // namespace

LoadCounts &LoadCounts::operator+=(const LoadCounts &other)
{
    for (const auto &[name, field] : countFields)
        this->*field += other.*field;
    return *this;
}

QString LoadReport::title() const
{
    return Tr::tr("Load %1: %2, %3").arg(QString::number(loadId), source, formatMoment(startedAt));
}

Messages LoadReport::doubts() const
{
    Messages found;
    for (const CheckResult &result : checks) {
        if (!result.passes())
            found.push_back(result.message());
    }
    std::ranges::transform(drift, std::back_inserter(found), &Drift::message);
    return found;
}

TablePlan planOf(const LoadReport &load)
{
    TablePlan plan =
        planAsWritten(load.plan, QStringLiteral("/"), Tr::tr("The plan of load %1").arg(load.loadId)).tables.front();
    SourceFile &file = plan.sources.front();
    // The plan has the exact path also where the database's encoding cannot spell it.
    if (const QString name = file.path.section(u'/', -1);
        (isFilePattern(name) || isPartitionFolder(name)) && name != load.sourcePath.section(u'/', -1)) {
        file.pattern = std::exchange(file.path, load.sourcePath);
        file.patternValues = FilePattern(name).match(load.sourcePath.section(u'/', -1)).value_or(file.patternValues);
    }
    if (!plan.read.wholeFiles)
        takePartitionValues(file);
    file.system = load.system;
    plan.schema = load.schema;
    plan.table = load.table;
    return plan;
}

QJsonObject toLedgerRow(const LoadReport &report)
{
    const Message failure = report.error.value_or(Message());
    QJsonObject reading = report.reading;
    if (report.status != Status::Committed)
        reading.remove("mark");
    if (!report.checks.empty())
        reading["checks"] = toJson(report.checks);
    if (!report.drift.empty())
        reading["drift"] = toJson(report.drift);
    if (!report.profile.isEmpty())
        reading["profile"] = report.profile;
    QJsonObject row{
        {"load_id", numberOrNull(report.loadId > 0 ? std::optional(report.loadId) : std::nullopt)},
        {"group_id", report.groupId},
        {"mode", modeName(report.mode)},
        {"status", statusName(report.status)},
        {"source_bytes", report.bytes},
        {"reading", reading},
        {"formats", report.formats},
        {"changes", toJson(report.changes)},
        {"lines_not_records", report.linesNotRecords},
        {"rows_read_back", numberOrNull(report.rowsReadBack)},
        {"seconds", inMicroseconds(report.seconds.total())},
        {"error_message", textOrNull(withOptions(failure))},
        {"error_sqlstate", textOrNull(failure.sqlState)},
        {"error_record", numberOrNull(failure.row)},
        {"messages", QJsonArray::fromStringList(textsOf(report.messages, withOptions))},
    };
    for (const auto &[name, field] : countFields)
        row[name] = report.counts.*field;
    for (const auto &[name, field] : phaseFields)
        row[name] = inMicroseconds(report.seconds.*field);
    for (const auto &[name, field] : textFields)
        row[name] = textOrNull(report.*field);
    for (const auto &[name, field] : timeFields)
        row[name] = textOrNull((report.*field).toUTC().toString(Qt::ISODateWithMs));
    return row;
}

LoadReport fromLedgerRow(const QJsonObject &row)
{
    LoadReport report;
    report.loadId = row["load_id"].toInteger();
    report.groupId = row["group_id"].toInteger();
    report.mode = modeFromName(row["mode"].toString()).value_or(LoadMode::Append);
    report.status = statusFromName(row["status"].toString());
    report.bytes = row["source_bytes"].toInteger();
    report.reading = row["reading"].toObject();
    report.checks = checkResultsFromJson(report.reading.take("checks").toArray());
    report.drift = driftsFromJson(report.reading.take("drift").toArray());
    report.profile = report.reading.take("profile").toObject();
    report.formats = row["formats"].toArray();
    report.changes = tableChangesFromJson(row["changes"].toObject());
    report.linesNotRecords = row["lines_not_records"].toInteger();
    report.rowsReadBack = numberIn(row["rows_read_back"]);
    if (row["error_message"].isString()) {
        report.error = withoutOptions(error(row["error_message"].toString()));
        report.error->sqlState = row["error_sqlstate"].toString();
        report.error->row = numberIn(row["error_record"]);
    }
    for (const auto &message : row["messages"].toArray())
        report.messages.push_back(withoutOptions(note(message.toString())));
    for (const auto &[name, field] : countFields)
        report.counts.*field = row[name].toInteger();
    for (const auto &[name, field] : phaseFields)
        report.seconds.*field = row[name].toDouble();
    for (const auto &[name, field] : textFields)
        report.*field = row[name].toString();
    for (const auto &[name, field] : timeFields)
        report.*field = QDateTime::fromString(row[name].toString(), Qt::ISODateWithMs);
    return report;
}

QJsonObject toJson(const LoadReport &report)
{
    QJsonObject json = toLedgerRow(report);
    for (const char *internal : {"table_name", "plan", "plan_hash"})
        json.remove(internal);
    json["table"] = report.qualifiedName();
    QJsonObject reading = report.reading;
    reading.remove("mark");
    json["reading"] = reading;
    json["checks"] = toJson(report.checks);
    json["drift"] = toJson(report.drift);
    if (report.error) {
        QJsonArray messages = json["messages"].toArray();
        messages.prepend(withOptions(*report.error));
        json["messages"] = messages;
    }
    return json;
}

QJsonObject toJson(const SampleRows &sample)
{
    constexpr std::array kinds{"new", "changed", "removed"};
    QJsonArray rows;
    for (const auto &values : sample.rows) {
        QJsonArray row;
        for (const std::optional<QString> &value : values)
            row += value ? QJsonValue(*value) : QJsonValue();
        rows += row;
    }
    return {{"kind", kinds.at(static_cast<size_t>(sample.kind))},
            {"columns", QJsonArray::fromStringList(sample.columns)},
            {"rows", rows}};
}

Status TableReport::status() const
{
    const auto landed =
        std::ranges::find_if(loads, [](const LoadReport &load) { return load.status != Status::Skipped; });
    return landed == loads.end() ? Status::Skipped : landed->status;
}

double TableReport::seconds() const
{
    return sumOf(loads, [](const LoadReport &load) { return load.seconds.total(); });
}

const Message *TableReport::error() const
{
    for (const LoadReport &load : loads) {
        if (load.error)
            return &*load.error;
    }
    return nullptr;
}

} // namespace ingot
