#include "loaders/export/script_plan.h"

#include "loaders/formats/parts/plan_builder.h"
#include "loaders/formats/recognition.h"
#include "loaders/mapping/inspection.h"
#include "loaders/plan/address.h"
#include "loaders/scan/record_findings.h"
#include "loaders/values/value_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace ingot {

namespace {

/// Returns the digits of a number that carry its value.
QString significantDigits(std::string_view number)
{
    static const QRegularExpression others("[eE].*|^[^1-9]+|[^1-9eE]+(?=[eE]|$)|[^0-9]");
    return toQString(number).remove(others);
}

/// Checks one file against what the CSV readers of databases do, and notes what its values need.
class SourceCheck
{
public:
    SourceCheck(const ScriptTable &table, ScriptSource &source)
        : m_table(table), m_source(source), m_scan(*source.scan), m_layout(m_scan.layout())
    {
    }

    void run(const CastSpellings &engine, const Job &job)
    {
        checkLayout();
        if (m_source.isJsonLines())
            return;
        std::optional<std::string> ending;
        m_scan.forRecords(1, m_scan.records, [&](const Record &record) {
            job.throwIfCancelled();
            if (!ending && !record.ending.empty())
                ending = record.ending;
            if (!record.ending.empty() && ending != record.ending)
                throw refusedAt(record, Tr::tr("its line ends differently from the others"));
            checkRecord(record);
        });
        m_source.endsLinesWithReturn = ending == "\r\n";
        m_source.spansLines = m_source.spansLines || m_layout.firstRecord.line > 2;
        checkSpellings(engine, job);
    }

private:
    Failure refused(const QString &why) const { return cannotScript(m_table, m_scan.file.name() + ": " + why); }
    Failure refusedAt(const Record &record, const QString &why) const
    {
        return refused(Tr::tr("on line %1, %2.").arg(formatCount(record.position.line), why));
    }

    void checkLayout() const
    {
        const bool isRawJsonLines = m_layout.format == u"jsonl" && m_table.plan.read.raw;
        if (m_layout.format != u"csv" && !isRawJsonLines)
            throw refused(Tr::tr("scripts read delimited text, and this is %1.").arg(m_layout.format));
        if (contentOf(m_scan.file).plainPath.isEmpty())
            throw refused(Tr::tr("scripts do not unpack files."));
        if (m_source.path != oneLine(m_source.path))
            throw refused(Tr::tr("its name holds a control character."));
        if (!m_scan.flaws.empty())
            throw refused(Tr::tr("the record on line %1 %2, and only Ingot rescues such records.")
                              .arg(formatCount(m_scan.flaws.begin()->second.first.line),
                                   describeFlaw(m_scan.flaws.begin()->first)));
        if (m_layout.skipLines > 0 || m_layout.headerRows > 1)
            throw refused(Tr::tr("it has title lines or several header rows, which only Ingot passes over."));
        if (m_source.hasHeader() && std::ranges::count(m_layout.headers, std::optional<QString>()) > 0)
            throw refused(Tr::tr("its header has fewer fields than its records."));
        if (m_layout.asideLines > 0 || !m_layout.partName.isEmpty() || m_table.plan.read.columns ||
            !m_table.plan.read.filledDown.isEmpty() || !m_layout.dialect.delimiterTail.empty())
            throw refused(Tr::tr("it is not one plain table, and only Ingot finds its records."));
        if (!m_scan.afterGaps.empty())
            throw refused(Tr::tr("only Ingot passes over the blank row above line %1.")
                              .arg(formatCount(m_scan.afterGaps.front().line)));
        if (m_scan.linesNotRecords() > 0)
            throw refused(Tr::tr("only Ingot passes over the blank rows or the footer at its start or end."));
        if (!isRawJsonLines && m_layout.headerRows == 0 && m_layout.firstRecord.byteOffset > 0)
            throw refused(Tr::tr("its first value starts with a byte-order mark."));
    }

    void checkRecord(const Record &record)
    {
        const Dialect &dialect = m_layout.dialect;
        size_t plainSize = record.fields.size() - 1;
        for (const Field &field : record.fields) {
            const auto quotes =
                dialect.quote == Dialect::none ? 0 : static_cast<size_t>(std::ranges::count(field.text, dialect.quote));
            plainSize += field.text.size() + quotes + (field.kind == Field::Kind::Quoted ? 2 : 0);
            m_source.hasEmptyStrings = m_source.hasEmptyStrings || (field.text.empty() && !field.isNull());
        }
        // A record that is as long as strict CSV would make it has no loose quote, backslash escape or spare delimiter.
        if (plainSize != record.raw.size() || record.raw == "\\." || record.raw.empty() ||
            (dialect.escape != Escape::Doubled && record.raw.find('\\') != std::string_view::npos))
            throw refusedAt(record, Tr::tr("it is not strict CSV"));
        m_source.spansLines = m_source.spansLines || record.spansLines;
        for (Conversion &conversion : m_source.columns)
            noteMarks(conversion, typedText(conversion.fill, record));
    }

    /// Returns nothing for NULL, and for a value that the script does not cast.
    static std::string_view typedText(const ColumnFill &fill, const Record &record)
    {
        if (fill.origin != Origin::Source || fill.type.kind == SqlType::Kind::Text)
            return {};
        const std::string_view text = trimmed(record.field(static_cast<size_t>(fill.field)).text);
        return equalsIgnoringCase(text, fill.format.nullMarker) ? std::string_view() : text;
    }

    static void noteMarks(Conversion &conversion, std::string_view text)
    {
        const auto note = [](QString &marks, QChar mark) {
            if (!marks.contains(mark))
                marks += mark;
        };
        const char decimalMark = conversion.fill.format.decimalMark.value_or('.');
        if (Decimal number; conversion.fill.type.isNumber() && parseDecimal(text, decimalMark, number)) {
            conversion.scale = std::max(conversion.scale, number.scale());
            conversion.wholeDigits = std::max(conversion.wholeDigits, number.digitCount - number.scale());
            for (const QChar character : toQString(number.digits)) {
                if (!character.isDigit() && character != decimalMark)
                    note(conversion.groupMarks, character);
            }
        } else if (const size_t place = text.find_first_of("./-"); conversion.fill.type.isTemporal() && place <= 2) {
            note(conversion.dateMarks, text[place]);
        }
    }

    /// The patterns depend on the marks of all values, so this reads the file a second time.
    void checkSpellings(const CastSpellings &engine, const Job &job)
    {
        std::vector<QRegularExpression> patterns;
        for (Conversion &conversion : m_source.columns) {
            conversion.pattern = spellingPattern(conversion, engine);
            patterns.emplace_back(conversion.pattern);
        }
        m_scan.forRecords(1, m_scan.records, [&](const Record &record) {
            job.throwIfCancelled();
            for (size_t index = 0; index < patterns.size(); ++index) {
                const ColumnFill &fill = m_source.columns[index].fill;
                if (fill.origin == Origin::Source && !readsAlike(fill, record, patterns[index]))
                    throw refusedAt(record, Tr::tr("only Ingot reads %1 as %2 of %3")
                                                .arg(quotedValue(record.field(static_cast<size_t>(fill.field)).text),
                                                     fill.type.name, fill.name));
            }
        });
    }

    static bool readsAlike(const ColumnFill &fill, const Record &record, const QRegularExpression &pattern)
    {
        const LandedValue landed = landedValue(record.field(static_cast<size_t>(fill.field)), fill.type, fill.format);
        const std::string_view text = typedText(fill, record);
        if (landed.fit != Fit::Exact || text.empty())
            return landed.fit == Fit::Exact;
        // A script takes only a number that prints back with the same digits, which a float may not do.
        return fill.format.notation == Notation::Plain && !fill.format.zone && toQString(text).contains(pattern) &&
               (!fill.type.isNumber() || significantDigits(text) == significantDigits(landed.text.value_or("")));
    }

    const ScriptTable &m_table;
    ScriptSource &m_source;
    const Scan &m_scan;
    const SourceLayout &m_layout;
};

ScriptTable planTable(const TablePlan &plan, const QString &folder, const CastSpellings &engine, Job &job)
{
    ScriptTable table{plan};
    if (plan.read.privacy.isOn())
        throw cannotScript(table,
                           Tr::tr("it has a mask or a scope, and a script would send the values to the server first."));
    if (plan.extras.partitionByIngestionDate || plan.keepOriginal)
        throw cannotScript(table, Tr::tr("only Ingot adds a partition for each day, or keeps originals."));
    ScanCache cache;
    const Inspection inspection = inspect(plan, cache, job);
    for (size_t source = 0; source < inspection.scans.size(); ++source) {
        for (const Message &message : inspection.messagesOf(source)) {
            if (message.level == Message::Level::Error)
                throw Failure(message);
        }
    }
    table.mapping = inspection.mapping.value();
    for (const MappedColumn &column : table.mapping.columns) {
        if (column.included)
            table.columns.push_back({column.name, column.type, column.header.value_or(QString()), column.type.scale});
    }
    for (const AuditColumn &column : auditColumns)
        table.columns.push_back({column.name, SqlType::named(column.type)});
    for (size_t index = 0; index < plan.sources.size(); ++index) {
        ScriptSource source{table.mapping.scans[index], QDir(folder).relativeFilePath(plan.sources[index].path)};
        for (ColumnFill &fill : fillOf(plan, table.mapping, index, 0, QDateTime::fromSecsSinceEpoch(0)).fills)
            source.columns.push_back({std::move(fill)});
        SourceCheck(table, source).run(engine, job);
        for (const Conversion &conversion : source.columns) {
            ScriptColumn &column = *std::ranges::find(table.columns, conversion.fill.name, &ScriptColumn::name);
            column.scale = std::max(column.scale, conversion.scale);
        }
        table.sources.push_back(std::move(source));
    }
    return table;
}

} // namespace

QStringList ScriptPlan::schemas() const
{
    QStringList names = textsOf(tables, [](const ScriptTable &table) { return table.plan.schema; });
    names.removeDuplicates();
    return names;
}

ScriptPlan planScripts(const Plan &plan, const CastSpellings &engine, Job &job)
{
    for (const TablePlan &table : plan.tables) {
        if (std::ranges::any_of(table.sources, isAddress, &SourceFile::path))
            throw Failure(Tr::tr("Scripts read files on this disk, and the source of %1 is elsewhere.")
                              .arg(table.qualifiedName()));
    }
    ScriptPlan scripts{commonFolderOf(plan)};
    const auto systemOf = [](const TablePlan &table) { return table.sources.front().system; };
    QStringList systems = textsOf(plan.tables, systemOf);
    systems.removeDuplicates();
    for (const QString &system : systems) {
        QString heading = system.isEmpty() ? "No source system" : "Source system " + system;
        for (const TablePlan &table : plan.tables) {
            if (systemOf(table) == system)
                scripts.tables.emplace_back(planTable(table, scripts.sourceFolder, engine, job)).heading =
                    std::exchange(heading, {});
        }
    }
    return scripts;
}

Failure cannotScript(const ScriptTable &table, const QString &reason)
{
    return refusal(Tr::tr("No script can load %1 as Ingot does: %2").arg(table.plan.qualifiedName(), reason));
}

Failure cannotRead(const ScriptTable &table, const ScriptSource &source, const QString &what)
{
    return cannotScript(table, Tr::tr("%1: this dialect does not read %2.").arg(source.scan->file.name(), what));
}

void requirePlainTable(const ScriptTable &table)
{
    if (table.plan.mode() != LoadMode::Append && table.plan.mode() != LoadMode::Replace)
        throw cannotScript(
            table, Tr::tr("this dialect can append and replace, and the mode is %1.").arg(modeName(table.plan.mode())));
    if (table.plan.extras.surrogateId)
        throw cannotScript(table, Tr::tr("this dialect gives no surrogate id."));
    for (const ScriptSource &source : table.sources) {
        for (const Conversion &conversion : source.columns) {
            const ColumnFill &fill = conversion.fill;
            if (fill.type.kind == SqlType::Kind::Numeric && conversion.wholeDigits + table.column(fill.name).scale > 38)
                throw cannotScript(table, Tr::tr("%1 needs more than 38 digits.").arg(fill.name));
            if (fill.origin == Origin::Source &&
                (fill.type.kind == SqlType::Kind::Other || fill.type.kind == SqlType::Kind::Jsonb))
                throw cannotScript(table, Tr::tr("this dialect has no type %1 for %2.").arg(fill.type.name, fill.name));
        }
    }
}

QString oneLine(QString text)
{
    std::ranges::replace_if(
        text, [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    return text;
}

} // namespace ingot
