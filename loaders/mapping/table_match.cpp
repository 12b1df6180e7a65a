#include "loaders/mapping/table_match.h"

#include "loaders/mapping/format_inference.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

using Change = MappedColumn::Change;

QString looseName(const QString &name)
{
    return (name.startsWith(u'_') ? "_" : "") + matchKey(name);
}

/// The signs in a header that say what its values are in.
QString unitsOf(QString header)
{
    return header.removeIf([](QChar sign) { return sign.category() != QChar::Symbol_Currency && sign != u'%'; });
}

class NameMatcher
{
public:
    NameMatcher(const TablePlan &plan, Mapping &mapping)
        : m_plan(plan), m_mapping(mapping), m_table(mapping.existing.value())
    {
        for (const ColumnInfo &column : m_table.columns) {
            const bool surrogate = m_table.madeByIngot && !column.sequence.isEmpty();
            if (!isAuditColumn(column.name) && !surrogate)
                m_free.push_back(&column);
        }
    }

    void run()
    {
        const size_t tableColumns = m_free.size();
        const auto headerOf = [&](const MappedColumn &column) {
            return choiceFor(m_plan, column).name.value_or(column.header.value_or(column.name));
        };
        // In Ingot's tables the comment is the header, which still finds a column that was renamed or cut short.
        if (m_table.madeByIngot) {
            const auto writtenHeader = [&](const MappedColumn &column) {
                return choiceFor(m_plan, column).name ? QString() : column.header.value_or(QString());
            };
            matchBy([](const ColumnInfo &target) { return target.comment; }, writtenHeader);
            matchBy([](const ColumnInfo &target) { return ColumnComment::of(target.comment).header; }, writtenHeader);
        }
        matchBy([](const ColumnInfo &target) { return target.name; }, headerOf);
        matchBy([](const ColumnInfo &target) { return target.name.toLower(); },
                [&](const MappedColumn &column) { return headerOf(column).trimmed().toLower(); });
        matchBy([](const ColumnInfo &target) { return target.name; },
                [](const MappedColumn &column) { return column.name; });
        // Of `Margin` and `Margin %`, a header that is exactly neither could mean either, so it gets neither.
        QHash<QString, int> namesakes;
        for (const ColumnInfo &target : m_table.columns)
            ++namesakes[looseName(target.name)];
        matchBy(
            [&](const ColumnInfo &target) {
                return namesakes.value(looseName(target.name)) == 1 ? looseName(target.name) : QString();
            },
            [&](const MappedColumn &column) { return looseName(column.name); });

        const auto fileColumns = static_cast<size_t>(std::ranges::count_if(m_mapping.columns, &MappedColumn::included));
        const size_t shared = tableColumns - m_free.size();
        if (!m_plan.tableChosen && shared * 2 < tableColumns && shared < fileColumns) {
            m_mapping.messages.push_back(unrelatedFileError(m_plan, m_plan.sources.front().name()));
            return;
        }
        const auto warn = [&](const QString &text) {
            m_mapping.messages.push_back(warning(text.arg(m_plan.qualifiedName())));
        };
        if (!m_table.column("_load_id") && m_table.primaryKey.isEmpty() && m_plan.mode() != LoadMode::Upsert)
            warn(Tr::tr("%1 has neither _load_id nor a primary key, so Undo and Verify will not be possible."));
        if (m_table.rewritesRows)
            warn(Tr::tr("%1 has a trigger that may change rows as they land. Verify shows whether it did."));
        reportNew();
        reportMissing();
    }

private:
    template<typename TargetKey, typename SourceKey>
    void matchBy(const TargetKey &targetKey, const SourceKey &sourceKey)
    {
        std::multimap<QString, const ColumnInfo *> targets;
        for (const ColumnInfo *target : m_free)
            targets.emplace(targetKey(*target), target);
        for (MappedColumn &column : m_mapping.columns) {
            if (!column.included || column.change != Change::Added)
                continue;
            const QString key = sourceKey(column);
            const auto found = targets.lower_bound(key);
            if (key.isEmpty() || found == targets.end() || found->first != key)
                continue;
            column.name = found->second->name;
            column.change = Change::None;
            std::erase(m_free, found->second);
            targets.erase(found);
        }
    }

    void reportNew()
    {
        NameRegistry names;
        for (const ColumnInfo &target : m_table.columns)
            names.claim(target.name);
        for (MappedColumn &column : m_mapping.columns) {
            if (!column.included)
                continue;
            const ColumnInfo *target = column.change == Change::None ? m_table.column(column.name) : nullptr;
            const auto refuse = [&](const QString &text) { add(error(text, {fixes::leaveOut(column.key)}), column); };
            const QString table = m_plan.qualifiedName();
            if (target && target->generated) {
                refuse(Tr::tr("%1 computes its column %2 itself.").arg(table, column.name));
            } else if (target) {
                const QString before = m_table.madeByIngot ? ColumnComment::of(target->comment).header : target->name;
                const QString header = column.header.value_or(QString());
                if (!unitsOf(before).isEmpty() && !header.isEmpty() && unitsOf(before) != unitsOf(header))
                    add(warning(Tr::tr("%1 goes into the column that holds %2. Check that they are in the same unit.")
                                    .arg(quotedValue(header), quotedValue(before))),
                        column);
            } else if (m_table.madeByIngot && !m_table.owned) {
                refuse(Tr::tr("%1 is new, and only the owner of %2 can add it.").arg(column.name, table));
            } else if (m_table.madeByIngot) {
                column.name = names.claim(column.name);
                add(warning(Tr::tr("%1 is new, and is added to %2.").arg(column.name, table)), column);
            } else {
                refuse(Tr::tr("%1 has no column %2, and Ingot alters only tables that it made. Add the column, or "
                              "map it to another.")
                           .arg(table, column.name));
                m_mapping.messages.back().kind = Message::Kind::Unmapped;
            }
        }
    }

    void reportMissing()
    {
        QStringList reported;
        for (const ColumnInfo *target : m_free) {
            if (target->generated || !target->sequence.isEmpty())
                continue;
            m_mapping.missing += target->name;
            const bool required = target->notNull && !target->hasDefault;
            if (!required) {
                reported += target->name;
                continue;
            }
            // An upsert that only corrects rows does without it.
            Message needed = error(Tr::tr("%1 needs a value for %2 in each new row, and the source lacks it. Map a "
                                          "column to it, or give it a constant.")
                                       .arg(m_plan.qualifiedName(), target->name));
            needed.level = m_plan.mode() == LoadMode::Upsert ? Message::Level::Warning : Message::Level::Error;
            needed.kind = Message::Kind::Unmapped;
            m_mapping.messages.push_back(std::move(needed));
        }
        if (!reported.isEmpty()) {
            m_mapping.messages.push_back(warning(
                Tr::tr("The source lacks %1. Any new row takes the default there, or NULL.").arg(reported.join(", "))));
            m_mapping.messages.back().kind = Message::Kind::Unmapped;
        }
    }

    void add(Message message, const MappedColumn &column)
    {
        message.column = column.key;
        m_mapping.messages.push_back(std::move(message));
    }

    const TablePlan &m_plan;
    Mapping &m_mapping;
    const TableInfo &m_table;
    std::vector<const ColumnInfo *> m_free;
};

bool widens(const SqlType &from, const SqlType &to)
{
    using enum SqlType::Kind;
    const bool whole = from.isInteger();
    const bool widerInteger = whole && to.kind > from.kind && to.kind <= BigInt;
    return widerInteger ||
           ((whole || (from.kind == Numeric && from.precision)) && to.kind == Numeric && !to.precision) ||
           (from.kind == Date && to.kind == Timestamp && !to.precision);
}

bool flipsFormat(const MappedColumn &column, const TableInfo &table)
{
    const auto recorded = table.recordedFormats.find(column.name);
    const auto differ = [](const auto &before, const auto &now) { return before && now && before != now; };
    return recorded != table.recordedFormats.end() &&
           std::ranges::any_of(column.readings, [&](const ColumnReading &reading) {
               return differ(recorded->second.dateOrder, reading.format.dateOrder) ||
                      differ(recorded->second.decimalMark, reading.format.decimalMark);
           });
}

std::optional<Message> driftOf(const MappedColumn &column, const ColumnInfo &target, const SqlType &wanted,
                               const TableInfo &table)
{
    const auto aboutChange = [&](const QString &text) {
        return warning(text.arg(column.name, target.type.name, wanted.name));
    };
    if (column.change == Change::Retyped)
        return aboutChange(Tr::tr("%1 changes from %2 to %3, which loses nothing."));
    if (wanted != target.type && !target.holdsOnlyNulls) {
        return aboutChange(target.usedByView
                               ? Tr::tr("%1 would change from %2 to %3, but a view uses it, so it stays as it is.")
                               : Tr::tr("%1 would change from %2 to %3, but only the table's owner can do that."));
    }
    if (column.typeChosen && column.type != target.type)
        return warning((table.madeByIngot ? Tr::tr("%1 stays %2, as it is in the table. To change that, rebuild the "
                                                   "table, or drop it and load its files again.")
                                          : Tr::tr("%1 stays %2, as it is in the table."))
                           .arg(column.name, target.typeName));
    if (flipsFormat(column, table))
        return warning(
            Tr::tr("%1 has another date order or decimal mark than in earlier loads. It is read as this file has it.")
                .arg(column.name));
    const auto last = table.lastSourceTypes.find(column.name);
    if (last == table.lastSourceTypes.end() || column.valueCount() == 0 || last->second == column.guess.type.name)
        return std::nullopt;
    Message drift = note(Tr::tr("%1 read as %2 in the last load, and reads as %3 now.")
                             .arg(column.name, last->second, column.guess.type.name));
    if (table.madeByIngot && target.type == SqlType() && column.type != SqlType())
        drift.text += u' ' + Tr::tr("The table's column stays text, so the values land as they are written. To get %1, "
                                    "drop the table, and then load its files again with the options of this load.")
                                 .arg(column.type.name);
    return drift;
}

/// The type that a column of Ingot's own table should have from now on.
SqlType followedType(const MappedColumn &column, const ColumnInfo &target)
{
    if (target.holdsOnlyNulls && column.origin == Origin::Source && (column.typeChosen || column.valueCount() > 0))
        return column.type;
    if (column.typeChosen)
        return column.type == SqlType() || widens(target.type, column.type) ? column.type : target.type;
    // An exponent that may be a code is no reason to change a column of whole numbers.
    if (column.guess.misfits.first && column.guess.misfits.first->valueClass.has(ValueClass::BareExponent))
        return target.type;
    // A few values that fit no type must not stop the others from widening the column.
    const bool needed =
        misfitsOf(column.readings, column.guess.nearest).count < misfitsOf(column.readings, target.type).count;
    // A source that declares its types may have widened one, and a plain numeric holds any number.
    SqlType numeric = SqlType::of(SqlType::Kind::Numeric);
    if (needed && column.guess.nearest.isNumber() && !widens(target.type, column.guess.nearest) &&
        widens(target.type, numeric))
        return numeric;
    return widens(target.type, column.guess.nearest) && (needed || column.type == column.guess.nearest)
               ? column.guess.nearest
               : target.type;
}

} // namespace

void matchNames(const TablePlan &plan, Mapping &mapping)
{
    NameMatcher(plan, mapping).run();
}

void matchTypes(Mapping &mapping)
{
    const TableInfo &table = mapping.existing.value();
    for (MappedColumn &column : mapping.columns) {
        const ColumnInfo *target =
            column.included && column.change == Change::None ? table.column(column.name) : nullptr;
        if (!target)
            continue;
        const SqlType wanted = table.madeByIngot ? followedType(column, *target) : target->type;
        if (wanted != target->type && !target->usedByView && table.owned)
            column.change = Change::Retyped;
        if (std::optional<Message> message = driftOf(column, *target, wanted, table)) {
            message->column = column.key;
            mapping.messages.push_back(std::move(*message));
        }
        column.type = column.change == Change::Retyped ? wanted : target->type;
        for (ColumnReading &reading : column.readings) {
            if (reading.profile && reading.format.notation == Notation::Plain)
                adaptFormat(reading.format, *reading.profile, column.type, TypeOrigin::Table);
        }
    }
}

Message unrelatedFileError(const TablePlan &plan, const QString &fileName)
{
    return error(
        Tr::tr("%1 shares under half of its columns with %2, which only its name points to. Choose another table.")
            .arg(fileName, plan.qualifiedName()),
        {{Tr::tr("Load it there anyway"), Option::Table, plan.table}});
}

} // namespace ingot
