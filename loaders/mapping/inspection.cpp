#include "loaders/mapping/inspection.h"

#include "loaders/mapping/ddl.h"
#include "loaders/mapping/profile.h"
#include "loaders/plan/option_words.h"
#include "loaders/plan/options.h"
#include "loaders/scan/record_findings.h"
#include "loaders/values/names.h"

#include <QLatin1Char>

namespace ingot {
namespace {

QJsonArray columnsOf(const Mapping &mapping, size_t source, const std::vector<ColumnSummary> &profile)
{
    QJsonArray columns;
    for (const MappedColumn &column : mapping.columns) {
        const int field = column.readings[source].field;
        if (!column.included || (column.origin == Origin::Source && field < 0))
            continue;
        const std::optional<QString> header =
            field < 0 ? std::nullopt : mapping.scans[source]->layout().headers[static_cast<size_t>(field)];
        QJsonObject entry{{"source", header ? QJsonValue(*header) : QJsonValue()},
                          {"name", column.name},
                          {"type", column.type.name},
                          {"format", toJson(column.readings[source].format)}};
        if (const ColumnSummary *summary = itemWith(profile, &ColumnSummary::name, column.name))
            entry["profile"] = toJson(*summary);
        columns += entry;
    }
    return columns;
}

} // namespace

Inspection::Inspection(const TablePlan &given, TableRules standing, std::vector<Result<ScanPointer>> scanned)
    : plan(withTableRules(given, standing)), rules(std::move(standing)), ruleNotes(describeTableRules(given, rules)),
      scans(std::move(scanned)), placeInMapping(scans.size(), -1)
{
    guard([&] {
        guardTableRules(given, rules);
        for (size_t source = 0; source < scans.size(); ++source) {
            if (const Scan *scan = scanOf(source))
                guardAgainstOtherShape(plan, rules, *scan);
        }
    });
}

void Inspection::guard(const std::function<void()> &check)
{
    if (const Result<bool> result = attempt([&] { return check(), true; }); result.index() != 0 && !ruleRefusal)
        ruleRefusal = std::get<Message>(result);
}

void Inspection::mapOnto(std::optional<TableInfo> existing, const std::function<bool(size_t)> &isLeftOut)
{
    Scans mapped;
    for (size_t source = 0; source < scans.size(); ++source) {
        if (scanOf(source) && !(isLeftOut && isLeftOut(source))) {
            placeInMapping[source] = static_cast<int>(mapped.size());
            mapped.push_back(std::get<ScanPointer>(scans[source]));
        }
    }
    if (mapped.empty())
        return;
    mapping = mapColumns(plan, mapped, std::move(existing));
    guard([this] { guardMaskedColumns(plan, rules, mapping.value()); });
}

const Scan *Inspection::scanOf(size_t source) const
{
    const auto *scan = std::get_if<ScanPointer>(&scans[source]);
    return scan ? scan->get() : nullptr;
}

Messages Inspection::recordMessagesOf(size_t source) const
{
    if (!scanOf(source))
        return {std::get<Message>(scans[source])};
    const Result<Messages> found = attempt([&] { return recordFindings(*scanOf(source)); });
    return found.index() == 0 ? std::get<Messages>(found) : Messages{std::get<Message>(found)};
}

Messages Inspection::messagesOf(size_t source) const
{
    Messages messages = recordMessagesOf(source);
    if (ruleRefusal && source == 0)
        messages.push_back(*ruleRefusal);
    if (mapping)
        std::ranges::copy_if(mapping->messages, std::back_inserter(messages),
                             [&](const Message &message) { return message.source == placeInMapping[source]; });
    return messages;
}

void Inspection::addProfiles(const Job &job)
{
    for (size_t source = 0; mapping && source < mapping->scans.size(); ++source)
        profiles.push_back(profileColumns(*mapping, job, source));
}

std::vector<ColumnSummary> Inspection::profileOf(size_t source) const
{
    return profiles.empty() || !scanOf(source) ? std::vector<ColumnSummary>()
                                               : profiles[static_cast<size_t>(placeInMapping[source])];
}

bool Inspection::hasErrors() const
{
    return !mapping || mapping->scans.size() < scans.size() || mapping->firstError() || ruleRefusal;
}

void Inspection::throwIfUnfit() const
{
    for (size_t source = 0; source < scans.size() && hasErrors(); ++source) {
        const Messages messages = messagesOf(source);
        if (const Message *problem = itemWith(messages, &Message::level, Message::Level::Error))
            throw Failure(*problem);
    }
}

Inspection inspect(const TablePlan &plan, ScanCache &cache, Job &job)
{
    Inspection inspection(plan, {}, cache.scanAll(plan, job));
    inspection.mapOnto(std::nullopt);
    if (inspection.mapping && !inspection.mapping->firstError())
        inspection.ddl = ddlScript(plan, *inspection.mapping);
    return inspection;
}

QJsonArray toJson(const Inspection &inspection)
{
    QJsonArray entries;
    for (size_t source = 0; source < inspection.scans.size(); ++source) {
        QJsonObject entry{{"format", QJsonValue()},
                          {"encoding", QJsonValue()},
                          {"dialect", QJsonValue()},
                          {"records", 0},
                          {"columns", QJsonArray()}};
        if (const auto *scan = std::get_if<ScanPointer>(&inspection.scans[source])) {
            entry = readingOf(**scan);
            entry["records"] = (*scan)->records;
            entry["lines_not_records"] = (*scan)->linesNotRecords();
            entry["sha256"] = (*scan)->sha256;
            entry["columns"] =
                columnsOf(inspection.mapping.value(), static_cast<size_t>(inspection.placeInMapping[source]),
                          inspection.profileOf(source));
        }
        entry["source"] = inspection.plan.sources[source].name();
        entry["path"] = inspection.plan.sources[source].path;
        entry["table"] = inspection.plan.qualifiedName();
        entry["ddl"] = inspection.ddl;
        entry["messages"] = QJsonArray::fromStringList(textsOf(inspection.messagesOf(source), withOptions));
        entries += entry;
    }
    return entries;
}

QJsonObject readingOf(const Scan &scan)
{
    const SourceLayout &layout = scan.layout();
    const Dialect &dialect = layout.dialect;
    const auto text = [](char character) {
        return character == Dialect::none ? QString() : QString(QLatin1Char(character));
    };
    QJsonObject dialectJson{
        {"delimiter", dialect.delimiter == Dialect::none ? "," : QString::fromStdString(dialect.wholeDelimiter())},
        {"quote", text(dialect.quote)},
        {"escape", text(dialect.escape == Escape::Doubled ? dialect.quote : '\\')}};
    if (dialect.spaceAfterDelimiter)
        dialectJson["space_after_delimiter"] = true;
    if (dialect.isFixedWidth()) {
        QJsonArray breaks;
        std::ranges::copy(dialect.breaks, std::back_inserter(breaks));
        dialectJson["breaks"] = breaks;
    }
    QJsonObject reading{{"format", layout.format},
                        {"encoding", layout.encoding.isEmpty() ? QJsonValue() : layout.encoding},
                        {"record_path", layout.recordPath.isEmpty() ? QJsonValue() : layout.recordPath},
                        {"dialect", layout.isText() ? dialectJson : QJsonValue()},
                        {"lines_above_header", layout.skipLines},
                        {"header_rows", layout.headerRows},
                        {"blank_rows", scan.blankRows},
                        {"left_out_at_end", scan.leftOut + layout.linesAfterLastRecord},
                        {"set_aside_within", layout.asideLines - layout.linesAfterLastRecord}};
    if (!layout.partName.isEmpty())
        reading["part"] = layout.partName;
    if (!scan.companionsHash.isEmpty())
        reading["companions"] = scan.companionsHash;
    if (!layout.asides.empty())
        reading["set_aside"] = toJson(layout.asides);
    if (!layout.controlTotals.empty())
        reading["control_totals"] = toJson(layout.controlTotals);
    if (scan.options.privacy.isOn())
        reading["privacy"] = QJsonArray::fromStringList(scan.options.privacy.rules());
    if (!layout.maskKeyCheck.isEmpty())
        reading["mask_key_check"] = layout.maskKeyCheck;
    return reading;
}

QString describeReading(const QJsonObject &reading)
{
    const QJsonObject dialect = reading["dialect"].toObject();
    QStringList parts{reading["format"].toString(), reading["encoding"].toString()};
    if (reading["format"] == "csv") {
        const std::string bytes = dialect["delimiter"].toString(",").toStdString();
        const QString word = delimiterWord(bytes[0], bytes.substr(std::min<size_t>(bytes.size(), 1)));
        parts += Tr::tr("delimiter %1").arg(word.front().isLetter() ? word : quotedValue(word));
        if (dialect["escape"] == "\\")
            parts += Tr::tr("backslash escapes");
    }
    if (const QString path = reading["record_path"].toString(); path.size() > 1)
        parts += Tr::tr("records at %1").arg(quotedValue(path));
    if (reading.contains("part"))
        parts += Tr::tr("part %1").arg(reading["part"].toString());
    parts += reading["privacy"].toVariant().toStringList();
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace ingot
