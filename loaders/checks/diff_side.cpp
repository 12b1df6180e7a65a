#include "loaders/checks/diff_side.h"

#include "loaders/base/tr.h"
#include "loaders/checks/comparable.h"
#include "loaders/postgres/client/binary_rows.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

constexpr size_t indexStepsPerStream = 32;
/// Stands for the raw text of a record that has too many fields, which no column would show.
const QString flawedRecordColumn = QStringLiteral("_record");

const DiffSide::Column *columnLike(const DiffSide &side, const QString &name, const DiffSide &other)
{
    const auto isAlike = [&](const DiffSide::Column &column) {
        return matchKey(column.name) == matchKey(name) &&
               (!itemWith(other.columns, &DiffSide::Column::name, column.name) || &side == &other);
    };
    const DiffSide::Column *exact = itemWith(side.columns, &DiffSide::Column::name, name);
    return exact || std::ranges::count_if(side.columns, isAlike) != 1 ? exact
                                                                      : &*std::ranges::find_if(side.columns, isAlike);
}

/// The column of B that stands for this one of A.
const DiffSide::Column *partnerOf(const DiffSide::Column &column, const std::array<DiffSide, 2> &sides)
{
    const DiffSide::Column *named = columnLike(sides[1], column.name, sides[0]);
    // A file beside a table has been mapped onto it already.
    if (column.header.isEmpty() || !sides[0].connection != !sides[1].connection ||
        (named && named->header == column.header))
        return named;
    // `Change` and `Change %` give the same name, which then goes by their order.
    if (std::ranges::count(sides[1].columns, column.header, &DiffSide::Column::header) == 1)
        return itemWith(sides[1].columns, &DiffSide::Column::header, column.header);
    return named && !named->header.isEmpty() && itemWith(sides[0].columns, &DiffSide::Column::header, named->header)
               ? nullptr
               : named;
}

SqlType typeFor(const DiffSide::Column &left, const DiffSide::Column &right)
{
    // Five dollars are not five euros.
    if (!left.unit.isEmpty() && !right.unit.isEmpty() && left.unit != right.unit)
        return {};
    return commonTypeOf(left.hasValues ? left.type : right.type, right.hasValues ? right.type : left.type);
}

void addStreamsOfFile(const FileFill &file, qint64 firstOrder, const QStringList &names, RowStream stream,
                      std::vector<RowStream> &streams)
{
    std::vector<const ColumnFill *> fills;
    for (const QString &name : names) {
        fills.push_back(file.find(name));
        stream.formats.push_back(fills.back() ? fills.back()->format : ValueFormat());
    }
    const bool showsFlaws = names.back() == flawedRecordColumn && !fills.back();
    const Scan &scan = *file.scan;
    for (size_t step = 0; step < scan.index.size(); step += indexStepsPerStream) {
        const qint64 first = scan.index[step].row;
        const qint64 end = step + indexStepsPerStream < scan.index.size() ? scan.index[step + indexStepsPerStream].row
                                                                          : scan.records + 1;
        stream.read = [=, &scan](const RowStream::Take &take) {
            std::vector<Field> values(fills.size());
            scan.forRecords(first, end - first, [&](const Record &record) {
                std::ranges::transform(fills, values.begin(), [&](const ColumnFill *fill) {
                    return !fill             ? Field()
                           : fill->isFixed() ? fill->fixedField()
                                             : record.field(static_cast<size_t>(fill->field));
                });
                if (showsFlaws && record.flaw != Flaw::None)
                    values.back() = {record.raw};
                take(firstOrder + record.position.row, record.position.line, values);
            });
        };
        streams.push_back(stream);
    }
}

/// Whether a table has flawed records shows only as it is read.
void dropUnusedFlawColumn(Comparison &comparison)
{
    if (comparison.columns.back().name != flawedRecordColumn || std::ranges::max(comparison.columns.back().filled) > 0)
        return;
    comparison.columns.pop_back();
    for (Comparison::Row &row : comparison.rows) {
        for (Comparison::Values &values : row.values)
            values.resize(std::min(values.size(), comparison.columns.size()));
    }
}

RowStream streamOfRows(const DiffSide &side, const QStringList &names, const std::vector<SqlType> &types,
                       RowStream stream)
{
    const QStringList values = textsOf(names, [&](const QString &name) {
        const DiffSide::Column *column = itemWith(side.columns, &DiffSide::Column::name, name);
        QString rescued = side.keepsFlawedRecords ? QLatin1String("_rescued ->> ") + quotedLiteral(name)
                                                  : QStringLiteral("NULL::text");
        if (!column)
            return rescued;
        const bool showsUnit =
            !column->unit.isEmpty() && types.at(static_cast<size_t>(names.indexOf(name))) == SqlType();
        // A value that did not fit its column still is what the row says.
        return QStringLiteral("coalesce(%1%2::text, %3)")
            .arg(showsUnit ? quotedLiteral(column->unit) + QLatin1String(" || ") : QString(), quotedName(name),
                 rescued);
    });
    stream.formats.resize(static_cast<size_t>(names.size()), {.decimalMark = '.'});
    stream.read = [&side, values](const RowStream::Take &take) {
        std::vector<Field> fields(static_cast<size_t>(values.size()));
        qint64 order = 0;
        readBinaryRows(*side.connection, QStringLiteral("SELECT %1 FROM %2").arg(values.join(u','), side.rows),
                       [&](std::span<const std::string_view> row) {
                           std::ranges::transform(row, fields.begin(), [](std::string_view text) {
                               return Field{text, text.data() ? Field::Kind::Quoted : Field::Kind::Plain};
                           });
                           take(++order, 0, fields);
                       });
    };
    return stream;
}

} // namespace

DiffSide DiffSide::ofFiles(const QString &title, std::vector<FileFill> files)
{
    DiffSide side{.title = title, .files = std::move(files)};
    for (const FileFill &file : side.files) {
        side.keepsFlawedRecords = side.keepsFlawedRecords || !file.scan->flaws.empty();
        for (const ColumnFill &fill : file.fills) {
            if (fill.origin == Origin::RawPayload)
                throw Failure(Tr::tr("Records that land whole cannot be compared with a file. Compare the tables."));
            Column *known = itemWith(side.columns, &Column::name, fill.name);
            const auto &headers = file.scan->layout().headers;
            const auto field = static_cast<size_t>(fill.field);
            if (!known && !fill.isAudit())
                known = &side.columns.emplace_back(
                    Column{fill.name, fill.type, unitOf(fill.format), false,
                           field < headers.size() ? headers[field].value_or(QString()) : QString()});
            if (known)
                known->hasValues = known->hasValues || fill.isFixed() || !fill.sourceType.isEmpty();
        }
    }
    return side;
}

DiffSide DiffSide::ofRows(const QString &title, Connection &connection, const QString &rows,
                          const std::vector<std::pair<QString, SqlType>> &columns,
                          const std::optional<TableInfo> &table)
{
    DiffSide side{.title = title, .connection = &connection, .rows = rows};
    for (const auto &[name, type] : columns) {
        side.keepsFlawedRecords = side.keepsFlawedRecords || (name == u"_rescued" && type.kind == SqlType::Kind::Jsonb);
        const ColumnInfo *known = table && table->madeByIngot ? table->column(name) : nullptr;
        const ColumnComment comment = ColumnComment::of(known ? known->comment : QString());
        if (!isAuditColumn(name) && name != extractedAtColumn.name)
            side.columns.push_back({name, type, comment.unit, true, comment.header});
    }
    return side;
}

Comparison compareSides(const std::array<DiffSide, 2> &sides, const QStringList &key, Job &job,
                        const DifferenceTaker &take)
{
    Comparison comparison{.sides = {sides[0].title, sides[1].title}};
    for (const QString &name : key) {
        const DiffSide::Column *column = columnLike(sides[0], name, sides[0]);
        if (!column || !partnerOf(*column, sides))
            throw Failure(
                Tr::tr("%1 has no column %2. Its columns are: %3.")
                    .arg(sides.at(column ? 1 : 0).title, quotedValue(name),
                         textsOf(sides.at(column ? 1 : 0).columns, &DiffSide::Column::name).mid(0, 20).join(", ")));
        comparison.key += column->name;
    }
    comparison.key.removeDuplicates();

    QStringList ordered = comparison.key + textsOf(sides[0].columns, &DiffSide::Column::name);
    ordered.removeDuplicates();
    std::array<QStringList, 2> names;
    std::vector<SqlType> types;
    comparison.ownColumns[1] = textsOf(sides[1].columns, &DiffSide::Column::name);
    for (const QString &name : ordered) {
        const DiffSide::Column &column = *columnLike(sides[0], name, sides[0]);
        const DiffSide::Column *other = partnerOf(column, sides);
        if (!other || !comparison.ownColumns[1].removeOne(other->name)) {
            comparison.ownColumns[0] += name;
            continue;
        }
        names[0] += name;
        names[1] += other->name;
        types.push_back(typeFor(column, *other));
        if (types.back() == SqlType() && (column.type.name != other->type.name || column.unit != other->unit) &&
            column.hasValues && other->hasValues)
            comparison.caveats.push_back(warning(Tr::tr("%1 is compared as text, because it is %2 in A and %3 in B.")
                                                     .arg(name, (column.type.name + u' ' + column.unit).trimmed(),
                                                          (other->type.name + u' ' + other->unit).trimmed())));
    }
    if (types.empty())
        throw Failure(Tr::tr("%1 and %2 have no column in common.").arg(sides[0].title, sides[1].title));
    const bool hasFlaws =
        std::ranges::any_of(sides, [](const DiffSide &side) { return side.keepsFlawedRecords && !side.connection; });
    if ((hasFlaws || (sides[0].keepsFlawedRecords && sides[1].keepsFlawedRecords)) &&
        !names[0].contains(flawedRecordColumn)) {
        names = {names[0] << flawedRecordColumn, names[1] << flawedRecordColumn};
        types.emplace_back();
    }
    for (const QString &name : names[0])
        comparison.columns.push_back({name, types[comparison.columns.size()].isNumber()});

    std::vector<RowStream> streams;
    for (size_t place = 0; place < sides.size(); ++place) {
        const DiffSide &side = sides.at(place);
        // The server takes longest, so it starts first.
        if (side.connection)
            streams.insert(streams.begin(), streamOfRows(side, names.at(place), types, {place}));
        for (qint64 order = 0; const FileFill &file : side.files)
            addStreamsOfFile(file, std::exchange(order, order + file.scan->records), names.at(place), {place}, streams);
    }
    compareRows(comparison, types, streams, job, take);
    dropUnusedFlawColumn(comparison);
    return comparison;
}

} // namespace ingot
