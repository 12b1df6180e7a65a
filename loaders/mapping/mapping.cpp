#include "loaders/mapping/mapping.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/tables/table_file.h"
#include "loaders/mapping/column_findings.h"
#include "loaders/mapping/folders/partition_columns.h"
#include "loaders/mapping/format_inference.h"
#include "loaders/mapping/notation_inference.h"
#include "loaders/mapping/table_match.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <QDate>
#include <QMultiHash>

#include "loaders/mapping/mapping_proposal.h"
#include <ranges>

namespace ingot {
namespace {

constexpr size_t maxTableColumns = 1600;

class Mapper
{
public:
    Mapper(const TablePlan &plan, Mapping &mapping) : m_plan(plan), m_mapping(mapping) {}

    void run()
    {

        if (m_plan.read.raw)
            addColumn(Origin::RawPayload, QStringLiteral("raw_payload"), SqlType::of(SqlType::Kind::Jsonb));
        else if (!addSourceColumns())
            return;
        applyChoices();
        addFixedColumns();
        claimNames();
        if (m_mapping.existing) {
            checkRecordPlaces(m_mapping.existing->recordPaths);
            matchNames(m_plan, m_mapping);
            checkWrappers(*m_mapping.existing);
            checkParts(*m_mapping.existing);
        }
        inferTypes();
        if (m_mapping.existing)
            matchTypes(m_mapping);
        for (MappedColumn &column : m_mapping.columns)
            settle(column);
        if (!m_mapping.mayAlterTable())
            proposeMapping(m_plan, m_mapping);
        resolveKeys();
    }

private:
    MappedColumn &addColumn(Origin origin, const QString &key, const SqlType &type = {})
    {
        MappedColumn &column = m_mapping.columns.emplace_back(MappedColumn{origin, key, std::nullopt, key, type});
        column.readings.resize(m_mapping.scans.size());
        return column;
    }

    void refuse(const QString &text, std::vector<Fix> fixes = {})
    {
        m_mapping.messages.push_back(error(text, std::move(fixes)));
    }

    /// A feed that answers with a list of errors must not land those as its records.
    void checkRecordPlaces(const QStringList &earlier)
    {
        for (const ScanPointer &scan : m_mapping.scans) {
            const QString &path = scan->layout().recordPath;
            if (m_plan.read.recordPath || path.isEmpty() || earlier.isEmpty() || earlier.contains(path))
                continue;
            const auto take = [](const QString &place) {
                return Fix(Tr::tr("Take %1").arg(place), Option::Records, place);
            };
            refuse(Tr::tr("The records of %1 seem to be at %2, but the last load had them at %3.")
                       .arg(scan->file.name(), quotedValue(path), quotedValue(earlier.front())),
                   {take(earlier.front()), take(path)});
            return;
        }
    }

    /// Which part is the largest, or the second, may change from one delivery to the next.
    void checkParts(const TableInfo &table)
    {
        const auto isKnown = [&](const MappedColumn &column) { return table.column(column.name) != nullptr; };
        const auto isOfSource = [](const MappedColumn &column) {
            return column.origin == Origin::Source && column.included;
        };
        auto columns = m_mapping.columns | std::views::filter(isOfSource);
        const Scan &scan = *m_mapping.scans.back();
        const bool isTakenByChance =
            !scan.layout().partName.isEmpty() && (scan.file.part.isEmpty() || scan.file.part.toInt() > 0);
        if (isTakenByChance && !m_plan.force &&
            std::ranges::count_if(columns, isKnown) * 2 <= std::ranges::distance(columns)) {
            refuse(Tr::tr("Part %1 of %2 has other columns than the table, so it may not be the part that earlier "
                          "loads took. Choose the part.")
                       .arg(scan.layout().partName, scan.file.name()),
                   {Fix(Tr::tr("Land it all the same"), Option::Force)});
        }
    }

    /// Beside the wrappers that a table holds, the same values without them would look like different ones.
    void checkWrappers(const TableInfo &table)
    {
        for (const MappedColumn &column : m_mapping.columns) {
            const ColumnInfo *known = table.column(column.name);
            if (!known || known->type.kind != SqlType::Kind::Jsonb || !column.included || column.typeChosen)
                continue;
            for (size_t source = 0; source < column.readings.size(); ++source) {
                if (m_mapping.scans[source]->layout().unwrappedColumns.contains(
                        static_cast<size_t>(column.readings[source].field)))
                    return refuse(Tr::tr("%1 is JSON in the table, and may hold wrappers such as {\"$oid\": …}, which "
                                         "this load would take off.")
                                      .arg(column.name),
                                  {{Tr::tr("Keep the wrappers"), Option::Literal},
                                   {Tr::tr("Take them off"), Option::Type, column.key + "=jsonb"}});
            }
        }
    }

    /// The union of the files' columns, matched by name.
    bool addSourceColumns()
    {
        QMultiHash<QString, size_t> byMatchKey;
        std::vector<size_t> placed;
        for (size_t source = 0; source < m_mapping.scans.size(); ++source) {
            const Scan &scan = *m_mapping.scans[source];
            const auto &headers = scan.layout().headers;
            if (headers.size() + auditColumns.size() > maxTableColumns) {
                refuse(Tr::tr("%1 has %2 columns, and a PostgreSQL table holds at most %3, of which Ingot needs %4.")
                           .arg(scan.file.name(), formatCount(std::ssize(headers)), formatCount(maxTableColumns),
                                formatCount(auditColumns.size())),
                       {fixes::landRaw()});
                return false;
            }
            if (source == 0 || headers != m_mapping.scans[source - 1]->layout().headers)
                placed = placeColumns(scan, byMatchKey);
            for (size_t field = 0; field < placed.size(); ++field)
                m_mapping.columns[placed[field]].readings[source] = {
                    static_cast<int>(field), &scan.columns[field], {}, scan.layout().format.startsWith(u"json")};
        }
        return true;
    }

    /// For each of the file's fields, its place among the mapping's columns.
    std::vector<size_t> placeColumns(const Scan &scan, QMultiHash<QString, size_t> &byMatchKey)
    {
        const auto &headers = scan.layout().headers;
        const std::vector<QString> keys = columnNames(headers);
        const size_t known = m_mapping.columns.size();
        std::vector<size_t> placed;
        QSet<size_t> used;
        for (size_t field = 0; field < keys.size(); ++field) {
            QString wanted = matchKey(headers[field].value_or(QString()));
            wanted = wanted.isEmpty() ? matchKey(keys[field]) : wanted;
            size_t place = m_mapping.columns.size();
            const auto rank = [&](size_t index) {
                return std::pair(m_mapping.columns[index].header != headers[field], index);
            };
            for (const size_t candidate : byMatchKey.values(wanted)) {
                if (!used.contains(candidate) && (place == m_mapping.columns.size() || rank(candidate) < rank(place)))
                    place = candidate;
            }
            if (place == m_mapping.columns.size()) {
                byMatchKey.insert(wanted, place);
                addColumn(Origin::Source, m_keys.claim(keys[field])).header = headers[field];
            }
            used.insert(place);
            placed.push_back(place);
        }
        const size_t shared = keys.size() - (m_mapping.columns.size() - known);
        if (known > 0 && !m_plan.tableChosen && shared * 2 < std::min(known, keys.size()))
            m_mapping.messages.push_back(unrelatedFileError(m_plan, scan.file.name()));
        else if (known > 0 && shared == 0 && !scan.file.sheet.isEmpty() && !m_plan.force)
            refuse(Tr::tr("%1 shares no column with the sheets before it. Choose one sheet, or give each "
                          "its own table.")
                       .arg(scan.file.name()),
                   {Fix(Tr::tr("Land them in one table"), Option::Force)});
        return placed;
    }

    void applyChoices()
    {
        for (const auto &[key, choice] : m_plan.columns) {
            if (!itemWith(m_mapping.columns, &MappedColumn::key, key))
                m_mapping.messages.push_back(warning(
                    Tr::tr("No column is called %1, so what was chosen for it has no effect.").arg(quotedValue(key))));
        }
        for (MappedColumn &column : m_mapping.columns) {
            ColumnChoice choice = choiceFor(m_plan, column);
            const Mask mask = m_mapping.maskOf(column);
            column.included = choice.included && mask != Mask::Drop;
            if (mask != Mask::None && m_mapping.mayAlterTable())
                choice.type = QStringLiteral("text");
            column.name = choice.name.value_or(column.name);
            if (!choice.type || column.origin != Origin::Source)
                continue;
            column.typeChosen = isChoosableType(*choice.type);
            if (column.typeChosen)
                column.type = SqlType::named(*choice.type);
            else
                refuse(Tr::tr("%1 is not a type that Ingot can give to %2. Try one of: %3.")
                           .arg(quotedValue(*choice.type), column.name, commonTypeNames().join(", ")));
        }
    }

    void addFixedColumns()
    {
        std::vector<Constant> constants = m_plan.constants;
        const bool sliceIsConstant =
            m_plan.mode() == LoadMode::Slice && m_plan.sliceValue && !m_mapping.find(m_plan.sliceColumn);
        if (sliceIsConstant && !itemWith(constants, &Constant::column, m_plan.sliceColumn))
            constants.push_back({m_plan.sliceColumn, *m_plan.sliceValue});
        bool extractedAt = m_plan.extras.extractedAt;
        const std::set<QString> partitionKeys = partitionKeysOf(m_mapping);
        for (const QString &key : partitionKeys)
            addPartitionColumn(key);
        for (const auto &[name, value] : m_mapping.scans.front()->file.patternValues) {
            if (partitionKeys.contains(name))
                continue;
            if (name == QLatin1String("date"))
                extractedAt = true;
            else
                addFixedColumn(Origin::FileName, name, {});
        }
        for (const Constant &constant : constants)
            addFixedColumn(Origin::Constant, normalisedName(constant.column), constant.value);
        const ColumnInfo *kinds = m_mapping.existing ? m_mapping.existing->column(missingKindsColumn) : nullptr;
        if (kinds && kinds->type.kind == SqlType::Kind::Jsonb && !m_mapping.find(missingKindsColumn) &&
            isOfStatisticsFile(m_mapping.scans.front()->layout()))
            addFixedColumn(Origin::Constant, missingKindsColumn, {}, kinds->type);
        if (m_mapping.existing ? extractedAt || m_mapping.existing->column(extractedAtColumn.name) : extractedAt)
            addColumn(Origin::ExtractedAt, extractedAtColumn.name, SqlType::named(extractedAtColumn.type));
        if (m_plan.extras.sourceUpdatedFrom.isEmpty())
            return;
        if (const MappedColumn *from = require(m_plan.extras.sourceUpdatedFrom)) {
            MappedColumn copy = *from;
            copy.key = copy.name = QStringLiteral("_source_updated_at");
            copy.header.reset();
            m_mapping.columns.push_back(std::move(copy));
        }
    }

    void addPartitionColumn(const QString &key)
    {
        const MappedColumn *own = itemWith(m_mapping.columns, &MappedColumn::key, key);
        if (own && m_mapping.maskOf(*own) != Mask::None)
            refuse(Tr::tr("%1 cannot be masked, because the names of its folders show its values.").arg(key));
        else if (!own || !own->included || own->name != key)
            addFixedColumn(Origin::FileName, key, {},
                           m_plan.typing.allText ? SqlType() : typeOfPartition(m_mapping, key));
        else if (!repeatsPartition(m_mapping, *own, key))
            refuse(Tr::tr("The column %1 differs from what the folders say about it. Rename it, so that both land.")
                       .arg(key),
                   {Fix(Tr::tr("Rename it"), Option::Rename, key + u'=' + key + QLatin1String("_in_file"))});
    }

    void addFixedColumn(Origin origin, const QString &name, const QString &value, const SqlType &type = {})
    {
        const auto taken = std::ranges::find_if(
            m_mapping.columns, [&](const MappedColumn &column) { return column.included && column.name == name; });
        if (taken != m_mapping.columns.end() || isAuditColumn(name) || name.isEmpty())
            refuse(Tr::tr("%1 cannot be given a fixed value, because that name is taken. Choose another name.")
                       .arg(quotedValue(name)));
        else
            addColumn(origin, name, type).constant = value;
    }

    void claimNames()
    {
        NameRegistry names;
        if (m_plan.extras.surrogateId && m_mapping.mayAlterTable())
            names.claim(QStringLiteral("id"));
        for (MappedColumn &column : m_mapping.columns) {
            if (!column.included)
                continue;
            const QString wanted = column.name.isEmpty() ? column.key : column.name;
            column.name = names.claim(wanted);
            const auto isRenamedToIt = [&](const auto &entry) {
                return entry.second.included && entry.second.name == wanted;
            };
            if (column.name != cutToBytes(wanted) && std::ranges::any_of(m_plan.columns, isRenamedToIt))
                refuse(Tr::tr("The name %1 is taken by another column. Choose another.").arg(quotedValue(wanted)));
        }
        if (std::ranges::none_of(m_mapping.columns, &MappedColumn::included))
            refuse(Tr::tr("Every column is left out. Include at least one."));
    }

    char delimiterOf(size_t source) const
    {
        const SourceLayout &layout = m_mapping.scans[source]->layout();
        return layout.isText() ? layout.dialect.delimiter : Dialect::none;
    }

    /// A file with another delimiter comes from another writer, whose formats say nothing about this one's.
    char writerOf(size_t source) const
    {
        const bool isOneColumn = m_mapping.scans[source]->layout().isText() && delimiterOf(source) == Dialect::none;
        return isOneColumn ? ',' : delimiterOf(source);
    }

    void inferTypes()
    {
        std::vector<FormatEvidence> byFile(m_mapping.scans.size());
        for (size_t source = 0; source < byFile.size(); ++source) {
            for (const ColumnProfile &profile : m_mapping.scans[source]->columns)
                byFile[source].add(FormatEvidence(profile, delimiterOf(source)));
        }
        for (MappedColumn &column : m_mapping.columns) {
            if (column.origin != Origin::Source)
                continue;
            inferFormats(column, byFile);
            settleCurrency(column);
            inferAcrossFiles(column);
            const std::optional<SqlType> declared = declaredTypeOf(column);
            column.guess = declared ? TypeGuess{*declared, *declared} : inferType(column.readings);
            if (!column.typeChosen && !m_plan.typing.allText)
                column.type = column.guess.type;
        }
    }

    void inferAcrossFiles(MappedColumn &column) const
    {
        inferCentury(column.readings, m_thisYear);
        if (choiceFor(m_plan, column).format == QLatin1String("plain"))
            return;
        // The numbers of a column that exists are in some unit and scale, even if nothing says which.
        const ColumnInfo *target = m_mapping.existing && column.change != MappedColumn::Change::Added
                                       ? m_mapping.existing->column(column.name)
                                       : nullptr;
        inferNotation(column.readings, target && target->type != SqlType() ? NewUnit::Refused : NewUnit::Allowed);
        inferPadding(column.readings);
    }

    /// The type that every file with the column declares for it, if all its values fit that.
    std::optional<SqlType> declaredTypeOf(const MappedColumn &column) const
    {
        std::optional<SqlType> agreed;
        for (size_t source = 0; source < column.readings.size(); ++source) {
            const auto &types = m_mapping.scans[source]->layout().declaredTypes;
            const auto field = static_cast<size_t>(column.readings[source].field);
            if (!column.readings[source].profile)
                continue;
            if (field >= types.size() || !types[field] || (agreed && agreed != types[field]))
                return std::nullopt;
            agreed = types[field];
        }
        if (!agreed)
            return std::nullopt;
        // A time of 25 hours is a bad value to rescue, whereas one with nanoseconds is a good value for another type.
        const Misfits misfits = misfitsOf(column.readings, *agreed);
        const bool isPastTheDay = misfits.first && agreed->syntax == SqlType::Syntax::Time &&
                                  !QTime::fromString(toQString(misfits.first->example).left(8), Qt::ISODate).isValid();
        return misfits.count == 0 || isPastTheDay ? agreed : std::nullopt;
    }

    /// How the same writer's earlier loads were read, in the unit that the column has from any writer.
    ValueFormat recordedFormat(const MappedColumn &column, size_t source) const
    {
        if (!m_mapping.existing || !m_mapping.existing->recordedFormats.contains(column.name))
            return {};
        const auto &byWriter = m_mapping.existing->formatsByWriter;
        const auto found = byWriter.find({column.name, writerOf(source)});
        ValueFormat format = found == byWriter.end() ? ValueFormat() : found->second;
        const ValueFormat &latest = m_mapping.existing->recordedFormats.at(column.name);
        if (latest.notation == Notation::Currency || latest.notation == Notation::Percent)
            format.notation = latest.notation;
        format.currency = latest.currency;
        return format;
    }

    void inferFormats(MappedColumn &column, const std::vector<FormatEvidence> &byFile)
    {
        std::map<char, FormatEvidence> byWriter;
        bool hasWhole = holdsNumbers(column) && m_mapping.existing.value().column(column.name)->type.isInteger();
        for (size_t source = 0; source < column.readings.size(); ++source) {
            if (const ColumnProfile *profile = column.readings[source].profile) {
                byWriter[writerOf(source)].add(FormatEvidence(*profile, delimiterOf(source)));
                hasWhole = hasWhole || hasWholeNumbers(*profile);
            }
        }
        const std::optional<QString> named = choiceFor(m_plan, column).format;
        const bool endsInYear = endsInShortYears(column.readings, m_thisYear);
        std::optional<std::string> currency;
        for (size_t source = 0; source < column.readings.size(); ++source) {
            const ColumnProfile *profile = column.readings[source].profile;
            if (!profile)
                continue;
            const ValueFormat recorded = recordedFormat(column, source);
            const FormatEvidence own(*profile, delimiterOf(source));
            ValueFormat &format = column.readings[source].format;
            format = inferFormat(*profile, {m_plan.typing, delimiterOf(source), byFile[source].without(own),
                                            byWriter[writerOf(source)].without(own), FormatEvidence(recorded), hasWhole,
                                            endsInYear || recorded.firstYear});
            // A reading that the user chose for an earlier load still holds for this column.
            format.notation = recorded.notation;
            format.firstYear = recorded.firstYear;
            format.lastYear = recorded.lastYear;
            format.zone = recorded.zone;
            format.dropsPadding = recorded.dropsPadding;
            // A database has NULL itself, so its NaN and its date of zeros are values.
            if (m_mapping.scans[source]->layout().extraction)
                format.nullMarker.clear();
            if (column.typeChosen)
                adaptFormat(format, *profile, column.type, TypeOrigin::User);
            if (holdsNumbers(column) && format.notation == Notation::Percent)
                format.notation = recorded.notation;
            if (named && !applyNamedFormat(format, *named)) {
                refuse(Tr::tr("%1 is not a format. Try a time zone, or one of: %2.")
                           .arg(quotedValue(*named), valueFormatNames().join(", ")));
                return;
            }
            if (format.notation != Notation::Currency || format.currency)
                continue;
            if (!currency)
                currency = currencyOf(column, recorded, named.has_value());
            format.currency = currency;
        }
    }

    /// A column holds one currency, whether its values state it, their cells show it or the user names it.
    void settleCurrency(MappedColumn &column)
    {
        const bool keepsRows = m_plan.mode() != LoadMode::Replace;
        std::string held = keepsRows ? recordedFormat(column, 0).currency.value_or("") : "";
        const bool ignoresCells = choiceFor(m_plan, column).format == QLatin1String("plain");
        for (size_t source = 0; source < column.readings.size() && column.included; ++source) {
            const ColumnReading &reading = column.readings[source];
            const Scan &scan = *m_mapping.scans[source];
            const auto &cells = scan.layout().shownCurrencies;
            const auto shown = ignoresCells ? cells.end() : cells.find(static_cast<size_t>(reading.field));
            for (const std::string &stated :
                 {reading.format.currency.value_or(""), shown == cells.end() ? "" : shown->second}) {
                held = held.empty() ? stated : held;
                if (stated.empty() || stated == held)
                    continue;
                refuse(Tr::tr("%1 holds amounts in %2, and those of %3 are in %4. Give them a column or a table of "
                              "their own, or replace the table's rows with one currency.")
                           .arg(column.name, toQString(held), scan.file.name(), toQString(stated)));
                return;
            }
        }
        // Every load records it, so that it outlasts a file which states none.
        for (ColumnReading &reading : column.readings) {
            if (!held.empty())
                reading.format.currency = held;
        }
    }

    /// Numbers that have landed fix the column's unit, even if they state none.
    bool holdsNumbers(const MappedColumn &column) const
    {
        const ColumnInfo *target = m_mapping.existing ? m_mapping.existing->column(column.name) : nullptr;
        return target && target->type.isNumber() && m_mapping.existing->lastSourceTypes.contains(column.name);
    }

    std::string currencyOf(const MappedColumn &column, const ValueFormat &recorded, bool isAskedFor) const
    {
        if (recorded.currency && !recorded.currency->empty())
            return *recorded.currency;
        const bool tookAny = recorded.notation == Notation::Currency && !recorded.currency;
        const bool isNew = !recorded.currency && !holdsNumbers(column);
        return isAskedFor || tookAny || isNew ? commonestCurrency(column.readings) : std::string();
    }

    void settle(MappedColumn &column)
    {
        if (column.origin != Origin::Source)
            return;
        column.misfits = misfitsOf(column.readings, column.type);
        if (!column.included)
            return;
        if (std::optional<Message> finding = columnFinding(m_plan, m_mapping, column))
            m_mapping.messages.push_back(std::move(*finding));
        if (column.type.kind == SqlType::Kind::Text && !choiceFor(m_plan, column).format)
            forgetReadings(column);
        std::ranges::move(readingFindings(m_mapping, column), std::back_inserter(m_mapping.messages));
    }

    /// Text lands as it is written, so neither the receipt nor a later load may learn of a unit or a mark for NULL.
    static void forgetReadings(MappedColumn &column)
    {
        for (ColumnReading &reading : column.readings) {
            ValueFormat &format = reading.format;
            format = {.decimalMark = format.decimalMark,
                      .dateOrder = format.dateOrder,
                      .doubtsDateOrder = format.doubtsDateOrder};
        }
    }

    const MappedColumn *require(const QString &name)
    {
        const MappedColumn *column = m_mapping.find(name);
        if (!column) {
            QStringList names;
            for (const MappedColumn &known :
                 m_mapping.columns | std::views::filter(&MappedColumn::included) | std::views::take(20))
                names += known.name;
            refuse(Tr::tr("%1 has no column %2. Its columns are: %3.")
                       .arg(m_plan.sources.front().name(), quotedValue(name), names.join(", ")));
        }
        return column;
    }

    QStringList namesOf(const QStringList &given)
    {
        QStringList names;
        for (const QString &name : given) {
            if (const MappedColumn *column = require(name))
                names += column->name;
        }
        names.removeDuplicates();
        return names;
    }

    void resolveKeys()
    {
        m_mapping.indexed = namesOf(m_plan.extras.indexed);
        if (m_plan.mode() == LoadMode::Slice) {
            if (m_plan.sliceColumn.isEmpty())
                refuse(Tr::tr("Choose the column that names the slice."));
            else
                m_mapping.sliceColumn = namesOf({m_plan.sliceColumn}).value(0);
        }
        if (m_plan.mode() != LoadMode::Upsert)
            return;
        m_mapping.key = namesOf(m_plan.key);
        if (m_plan.key.isEmpty())
            refuse(Tr::tr("Choose the columns that identify a row."));
        if (m_mapping.existing ? m_mapping.existing->madeByIngot && m_mapping.existing->partitioned
                               : m_plan.extras.partitionByIngestionDate)
            refuse(Tr::tr("An upsert needs a unique key, which a table partitioned by ingestion date cannot have."));
    }

    const TablePlan &m_plan;
    Mapping &m_mapping;
    NameRegistry m_keys;
    int m_thisYear = QDate::currentDate().year();
};

} // namespace

qint64 MappedColumn::count(Family family) const
{
    return sumOf(readings, [&](const ColumnReading &file) { return file.profile ? file.profile->count(family) : 0; });
}

qint64 MappedColumn::valueCount() const
{
    return sumOf(readings, [](const ColumnReading &file) { return file.profile ? file.profile->valueCount() : 0; });
}

QStringList MappedColumn::samples() const
{
    QStringList found;
    for (const ColumnReading &reading : readings) {
        if (!reading.profile || !found.isEmpty())
            continue;
        for (const std::string &sample : reading.profile->samples)
            found += QString::fromStdString(sample);
    }
    return origin == Origin::Constant ? QStringList{constant} : found;
}

QString MappedColumn::unit() const
{
    const auto reading = std::ranges::find_if(readings, &ColumnReading::profile);
    return type.isNumber() && reading != readings.end() ? unitOf(reading->format) : QString();
}

const MappedColumn *Mapping::find(const QString &name) const
{
    const QString wanted = matchKey(name);
    const MappedColumn *alike = nullptr;
    for (const MappedColumn &column : columns) {
        if (!column.included)
            continue;
        if (column.name == name)
            return &column;
        // `_index` names a column that Ingot adds, and never the file's `index`.
        if (!alike && name.startsWith(u'_') == column.key.startsWith(u'_') &&
            (matchKey(column.name) == wanted || matchKey(column.key) == wanted))
            alike = &column;
    }
    return alike;
}

Mask Mapping::maskOf(const MappedColumn &column) const
{
    const auto reading = std::ranges::find_if(column.readings, &ColumnReading::profile);
    return reading == column.readings.end()
               ? Mask::None
               : scans[static_cast<size_t>(reading - column.readings.begin())]->layout().maskOf(
                     static_cast<size_t>(reading->field));
}

Mapping mapColumns(const TablePlan &plan, const Scans &scans, std::optional<TableInfo> existing)
{
    Mapping mapping{scans, std::move(existing)};
    Mapper(plan, mapping).run();
    return mapping;
}

ColumnChoice choiceFor(const TablePlan &plan, const MappedColumn &column)
{
    const auto found = plan.columns.find(column.key);
    return found == plan.columns.end() ? ColumnChoice() : found->second;
}

} // namespace ingot
