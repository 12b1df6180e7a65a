#include "loaders/postgres/load/sending/row_encoder.h"

#include "loaders/formats/masks/masked_source.h"
#include "loaders/plan/options.h"
#include "loaders/scan/record_findings.h"

namespace ingot {
namespace {

void encodeJson(const ColumnFill &fill, std::string_view json, CopyBuffer &buffer)
{
    if (fill.type.kind == SqlType::Kind::Jsonb)
        buffer.json(json);
    else
        buffer.text(json);
}

} // namespace

void RescueTally::add(const RescueTally &other)
{
    records += other.records;
    for (const auto &[name, theirs] : other.columns) {
        const auto [ours, isNew] = columns.try_emplace(name, theirs);
        if (isNew)
            continue;
        Column merged = theirs.first.row < ours->second.first.row ? theirs : ours->second;
        merged.misfits = ours->second.misfits + theirs.misfits;
        merged.instants = ours->second.instants + theirs.instants;
        ours->second = merged;
    }
}

Messages RescueTally::messages(LoadMode mode) const
{
    Messages result;
    for (const auto &[name, column] : columns) {
        QString text = column.misfits > 0 ? Tr::tr("%1: %Ln value(s) did not fit, first %2 on line %3.", nullptr,
                                                   pluralCount(column.misfits))
                                          : Tr::tr("%1: %Ln value(s) had a zone offset, first %2 on line %3.", nullptr,
                                                   pluralCount(column.instants));
        text +=
            u' ' + (column.misfits == 0 ? Tr::tr("The instant lands, and the text is in _rescued.")
                    : mode == LoadMode::Upsert
                        ? Tr::tr("The text is in _rescued. A row that exists keeps its value, and a new one has NULL.")
                        : Tr::tr("NULL lands, and the text is in _rescued."));
        result.push_back(warning(text.arg(name, quotedValue(column.example), formatCount(column.first.line))));
    }
    return result;
}

RowEncoder::RowEncoder(const FileFill &file)
    : m_file(file), m_canRescue(file.expectsNoRescue || file.find(Origin::Rescued) != nullptr)
{
    for (const ColumnFill &fill : file.fills) {
        if (fill.origin == Origin::RawPayload) {
            for (const QString &key : payloadKeysOf(file.scan->layout()))
                appendJsonString(m_payloadKeys.emplace_back(), key.toStdString());
        }
        if (fill.origin == Origin::AbsentKeys)
            m_absentKeys.emplace(file.scan->layout());
        if (!fill.isFixed()) {
            m_steps.push_back({&fill, {}, fill.isKey || !fill.enumLabels.isEmpty()});
            continue;
        }
        if (m_steps.empty() || m_steps.back().fill)
            m_steps.emplace_back();
        CopyBuffer encoded;
        readValue(fill.fixedField(), fill.type, fill.format, encoded);
        m_steps.back().fixedBytes += encoded.bytes();
    }
}

void RowEncoder::encode(const Record &record, CopyBuffer &buffer)
{
    m_rescued.clear();
    const bool flawed = record.flaw != Flaw::None;
    if (flawed)
        rescueRecord(record);
    buffer.beginRow(m_file.fills.size());
    for (const Step &step : m_steps) {
        if (!step.fill) {
            buffer.append(step.fixedBytes);
            continue;
        }
        const ColumnFill &fill = *step.fill;
        if (fill.origin == Origin::Row) {
            encodeRowNumber(fill, record.position.row, buffer);
        } else if (fill.origin == Origin::Rescued) {
            encodeRescued(fill, buffer);
        } else if (fill.origin == Origin::RawPayload) {
            encodePayload(fill, record, buffer);
        } else if (fill.origin == Origin::AbsentKeys) {
            buffer.text(m_absentKeys.value().of(record));
        } else if (flawed || step.checked) {
            encodeChecked(fill, record, buffer);
        } else if (const Fit fit =
                       readValue(record.fields[static_cast<size_t>(fill.field)], fill.type, fill.format, buffer);
                   fit != Fit::Exact) [[unlikely]] {
            rescue(fill, record, fit);
            if (fit == Fit::None)
                buffer.null();
        }
    }
}

void RowEncoder::encodeChecked(const ColumnFill &fill, const Record &record, CopyBuffer &buffer)
{
    const Field field = record.field(static_cast<size_t>(fill.field));
    const bool acceptable =
        (record.flaw != Flaw::UnstorableByte || canBeStored(field)) &&
        (fill.enumLabels.isEmpty() || field.isNull() || fill.enumLabels.contains(toQString(field.text)));
    const size_t start = buffer.bytes().size();
    const Fit fit = acceptable ? readValue(field, fill.type, fill.format, buffer) : Fit::None;
    if (fill.isKey && fit == Fit::None)
        throw refusalAt(m_file, record,
                        Tr::tr("the key %1 is %2, which does not fit %3.")
                            .arg(fill.name, quotedValue(field.text), fill.declaredType));
    if (fill.isKey && (trimmed(field.text).empty() || buffer.bytes().size() - start == sizeof(int32_t)))
        throw refusalAt(m_file, record,
                        Tr::tr("the key %1 is empty. Correct the record, or choose another key.").arg(fill.name));
    if (fit != Fit::Exact)
        rescue(fill, record, fit);
    if (fit == Fit::None)
        buffer.null();
}

void RowEncoder::encodePayload(const ColumnFill &fill, const Record &record, CopyBuffer &buffer)
{
    if (m_file.scan->layout().rawIsJson) {
        if ((record.flaw == Flaw::None || record.flaw == Flaw::RepeatedKey) && record.raw != withheldRecord)
            encodeJson(fill, record.raw, buffer);
        else
            buffer.null();
        return;
    }
    m_payload = "{";
    for (size_t index = 0; index < m_payloadKeys.size(); ++index) {
        if (m_file.scan->layout().maskOf(index) == Mask::Drop)
            continue;
        m_payload.append(m_payload.size() == 1 ? "" : ",").append(m_payloadKeys[index]) += ':';
        const Field field = record.field(index);
        appendJsonValue(m_payload, record.flaw == Flaw::None || canBeStored(field)
                                       ? field
                                       : Field{field.text, Field::Kind::Quoted});
    }
    encodeJson(fill, m_payload += '}', buffer);
}

void RowEncoder::encodeRowNumber(const ColumnFill &fill, qint64 row, CopyBuffer &buffer) const
{
    if (fill.type.kind == SqlType::Kind::BigInt)
        buffer.integer<int64_t>(row);
    else if (readValue({std::to_string(row)}, fill.type, {}, buffer) == Fit::None)
        throw refusal(Tr::tr("%1 does not fit %2 of %3, which is %4.")
                          .arg(QString::number(row), fill.name, m_file.table, fill.declaredType));
}

void RowEncoder::encodeRescued(const ColumnFill &fill, CopyBuffer &buffer)
{
    if (m_rescued.empty()) {
        buffer.null();
        return;
    }
    ++m_tally.records;
    encodeJson(fill, m_rescued += '}', buffer);
}

void RowEncoder::rescue(const ColumnFill &fill, const Record &record, Fit fit)
{
    const std::string_view text = record.field(static_cast<size_t>(fill.field)).text;
    // A flawed record is rescued whole and reported as such, so its values count against no column.
    if (record.flaw == Flaw::None && (m_canRescue || fit == Fit::None)) {
        RescueTally::Column &column = m_tally.columns[fill.name];
        if (column.misfits == 0 && (fit == Fit::None || column.instants == 0)) {
            column.first = record.position;
            column.example = text.substr(0, 400);
        }
        ++(fit == Fit::None ? column.misfits : column.instants);
        if (column.misfits > 0 && (!m_file.ownTable || !m_canRescue))
            throw misfitRefusal(m_file, fill, record);
        if (column.misfits > fill.misfitLimit) {
            throw refusal(
                Tr::tr("More than %1 values of %2 in %3 do not fit its type, %4. The first is %5, on line %6.")
                    .arg(formatCount(fill.misfitLimit), fill.name, m_file.scan->file.name(), fill.type.name,
                         quotedValue(column.example), formatCount(column.first.line)),
                {fixes::makeText(fill.key),
                 Fix(Tr::tr("Rescue them all"), Option::Type, fill.key + u'=' + fill.type.name)});
        }
    }
    addRescued(fill.name.toStdString(), text);
}

void RowEncoder::rescueRecord(const Record &record)
{
    if (m_canRescue) {
        addRescued("_record", record.raw);
        return;
    }
    throw refusalAt(m_file, record,
                    Tr::tr("%1 %2, and %3 has no _rescued column to keep it in. Correct the record.")
                        .arg(quotedValue(record.raw), describeFlaw(record.flaw), m_file.table));
}

void RowEncoder::addRescued(std::string_view key, std::string_view text)
{
    if (m_file.expectsNoRescue)
        throw UnforeseenRescue(m_file.table);
    m_rescued += m_rescued.empty() ? '{' : ',';
    appendJsonString(m_rescued, key);
    m_rescued += ':';
    appendJsonString(m_rescued, text);
}

Message placedAt(const FileFill &file, const Record &record, Message message)
{
    message.text = Tr::tr("Record %1 of %2 (line %3): %4")
                       .arg(formatCount(record.position.row), file.scan->file.name(), formatCount(record.position.line),
                            message.text);
    message.row = record.position.row;
    return message;
}

Failure refusalAt(const FileFill &file, const Record &record, const QString &why)
{
    return Failure(placedAt(file, record, error(why)), Status::Refused);
}

Failure misfitRefusal(const FileFill &file, const ColumnFill &fill, const Record &record)
{
    const QString type = fill.enumLabels.isEmpty()
                             ? fill.declaredType
                             : QStringLiteral("%1 (%2)").arg(fill.declaredType, fill.enumLabels.mid(0, 12).join(", "));
    return refusalAt(
        file, record,
        Tr::tr("%1 of %2 is %3, which cannot hold %4 unchanged. Correct the source, or change the column.")
            .arg(fill.name, file.table, type, quotedValue(record.field(static_cast<size_t>(fill.field)).text)));
}

} // namespace ingot
