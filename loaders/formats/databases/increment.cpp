#include "loaders/formats/databases/increment.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/databases/source_catalog.h"
#include "loaders/formats/masks/masked_source.h"
#include "loaders/plan/options.h"

#include <QtEndian>

namespace ingot {
namespace {

// The bits of the number that the server adds to each row.
constexpr int isAtLastMark = 1;
constexpr int isAtNextMark = 2;
constexpr int hasNoMark = 4;

Failure cannotTellTiedRows(const QString &column)
{
    return refusal(
        Tr::tr("The rows that share the last value of %1, or have none, can no longer be told from new ones: "
               "their columns have changed, or they are over %2 and have changed. Upsert by a key instead.")
            .arg(column, formatCount(TiedRows::mostListed)));
}

Failure unfitForMarks(const QString &column)
{
    return refusal(Tr::tr("The values of %1 cannot tell which rows are new. Choose another column.").arg(column));
}

} // namespace

Increment::Roll::Roll(const TiedRows &rows) : known{rows.count, rows.sum}
{
    for (const quint64 digest : rows.digests)
        ++left[digest];
}

bool Increment::Roll::ticksOff(quint64 digest)
{
    // Where there is no list, all are taken to be known, and isInDoubt() says afterwards whether that was right.
    if (known.count > 0 && left.empty()) {
        seen = {seen.count + 1, seen.sum + digest};
        return true;
    }
    const auto found = left.find(digest);
    if (found == left.end() || found->second == 0) {
        ++strangers;
        return false;
    }
    --found->second;
    ++seen.count;
    return true;
}

bool Increment::Roll::isInDoubt() const
{
    return left.empty() && seen.count > 0 && (seen.count != known.count || seen.sum != known.sum);
}

Increment::Increment(SourceDriver &driver, const Selection &selection, const SourceLayout &masked,
                     const ReadOptions &options, const ExtractionWish &wish)
    : m_selection(selection), m_dialect(driver.dialect()), m_mayTakeAgain(wish.takesKnownRows)
{
    chooseColumn(masked, options.remote.since);
    chooseDigested(driver, masked);
    m_maskKey = options.privacy.hashes() ? maskKey() : QByteArray();
    if (!options.privacy.masks.empty())
        m_nested.emplace(options.privacy,
                         [](Mask mask, const Field &value) { return mask == Mask::Hash ? value : Field(); });
    m_next.rules = options.privacy.rules();
    if (options.remote.sinceMark)
        m_last = Mark::fromText(*options.remote.sinceMark);
    // Rows that an earlier scope left out lie below the mark, and a digest holds only under its own masks.
    if (m_last && m_last->rules != m_next.rules) {
        if (!m_mayTakeAgain) {
            throw refusal(Tr::tr("The last load's mark in %1 was taken under other masks or another scope. Upsert by a "
                                 "key once, which reads all rows again.")
                              .arg(m_next.column));
        }
        m_last.reset();
    }
    if (m_last) {
        // An upsert must get a row again if any of its values may have changed.
        if (!m_mayTakeAgain || m_last->digested == textsOf(selection.columns, &SourceColumn::name))
            m_landed = recogniserOf(*m_last);
    }
    if (!wish.untilMark.isEmpty()) {
        const Mark until = Mark::fromText(wish.untilMark);
        m_wanted = recogniserOf(until);
        m_next.value = until.value;
    }
    askServer(driver);
}

void Increment::chooseColumn(const SourceLayout &masked, const QString &typed)
{
    const std::vector<SourceColumn> &columns = m_selection.columns;
    const std::vector<size_t> alike = fieldsCalled(masked, typed);
    const SourceColumn *column = itemWith(columns, &SourceColumn::name, typed);
    if (!column && alike.size() != 1) {
        throw refusal(Tr::tr("The source has no column %1 to tell new rows by. Its columns are: %2.")
                          .arg(quotedValue(typed), textsOf(columns, &SourceColumn::name).join(", ")));
    }
    m_field = column ? static_cast<size_t>(column - columns.data()) : alike.front();
    m_next.column = columns[m_field].name;
    if (masked.maskOf(m_field) != Mask::None)
        throw refusal(Tr::tr("%1 is masked, so its last value cannot be kept to tell new rows by.").arg(m_next.column));
}

void Increment::chooseDigested(SourceDriver &driver, const SourceLayout &masked)
{
    const std::vector<SourceColumn> &columns = m_selection.columns;
    // Rows that differ only in what is dropped or redacted land alike, so they need not be told apart.
    const auto isOpen = [&](const SourceColumn &column) {
        const Mask mask = masked.maskOf(static_cast<size_t>(&column - columns.data()));
        return mask == Mask::None || mask == Mask::Hash;
    };
    // To an append, a row that was edited is still the row that it has had.
    const QStringList key =
        m_selection.table && !m_mayTakeAgain ? primaryKeyOf(driver, *m_selection.table) : QStringList();
    m_next.isByKey = !key.isEmpty() && std::ranges::all_of(key, [&](const QString &name) {
        const SourceColumn *column = itemWith(columns, &SourceColumn::name, name);
        return column && isOpen(*column);
    });
    for (size_t field = 0; field < columns.size(); ++field) {
        if (m_next.isByKey ? key.contains(columns[field].name) : isOpen(columns[field])) {
            m_digested.push_back(field);
            m_next.digested += columns[field].name;
        }
    }
}

Increment::Recogniser Increment::recogniserOf(const Mark &mark) const
{
    const QStringList names = textsOf(m_selection.columns, &SourceColumn::name);
    Recogniser made{{}, {Roll(mark.atValue), Roll(mark.withNull)}};
    for (const QString &name : mark.digested) {
        // A query may have two columns of one name.
        qsizetype place = names.indexOf(name);
        while (place >= 0 && std::ranges::count(made.fields, static_cast<size_t>(place)) > 0)
            place = names.indexOf(name, place + 1);
        if (place < 0)
            throw cannotTellTiedRows(mark.column);
        made.fields.push_back(static_cast<size_t>(place));
    }
    return made;
}

QString Increment::comparison(const char *sign, const Mark &mark) const
{
    return mark.value ? QStringLiteral("%1 %2 %3")
                            .arg(m_selection.quotedNames[static_cast<qsizetype>(m_field)], sign,
                                 m_dialect.literal(*mark.value, m_selection.columns[m_field]))
                      : QStringLiteral("1 = 0");
}

void Increment::askServer(SourceDriver &driver)
{
    const SourceColumn &column = m_selection.columns[m_field];
    const QString name = m_selection.quotedNames[static_cast<qsizetype>(m_field)];
    const Mark last{.value = m_last ? m_last->value : std::nullopt};
    QStringList bounds{last.value ? comparison(">=", last) : QStringLiteral("1 = 1")};
    if (m_wanted)
        bounds += comparison("<=", m_next);
    m_condition = QStringLiteral("(%1 OR %2 %3)").arg(bounds.join(" AND "), name, m_dialect.isNull);

    const QString counts = QStringLiteral("SELECT %1, %2(*), %2(CASE WHEN %3 THEN 1 END), %2(CASE WHEN %4 THEN 1 END), "
                                          "%2(CASE WHEN %5 THEN 1 END) FROM %6")
                               .arg(column.reading.arg(QStringLiteral("MAX(%1)").arg(name)), m_dialect.count,
                                    m_condition, comparison("<", last), comparison(">=", last), m_selection.from);
    driver.stream(counts, {&column, 1}, [&](SourceRow row) {
        const auto number = [&](size_t place) { return plainNumber<qint64>(row[place]).value_or(-1); };
        m_total = number(1);
        m_count = number(2);
        m_rowsBelowLast = number(3);
        if (m_wanted)
            return;
        // A mark never goes back, even if its rows were deleted.
        m_hasGoneBack = row[0].data() && last.value && number(4) == 0;
        const bool isBinary = column.shape == SourceColumn::Shape::Bytes;
        if (!row[0].data() || (last.value && number(4) == 0))
            m_next.value = last.value;
        else if (isBinary || isStorable(row[0]))
            m_next.value = toQString(isBinary ? hexText(row[0]).substr(2) : row[0]);
        else
            throw unfitForMarks(column.name);
    });
    // No later row could ever be past such a mark.
    if (column.type != u"text" &&
        QStringList{"infinity", "nan"}.contains(m_next.value.value_or(QString()), Qt::CaseInsensitive))
        throw unfitForMarks(column.name);
}

QString Increment::select() const
{
    const QString place =
        QStringLiteral(
            "CASE WHEN %1 %2 THEN %3 ELSE CASE WHEN %4 THEN %5 ELSE 0 END + CASE WHEN %6 THEN %7 ELSE 0 END END")
            .arg(m_selection.quotedNames[static_cast<qsizetype>(m_field)], m_dialect.isNull, QString::number(hasNoMark),
                 m_last ? comparison("=", *m_last) : QStringLiteral("1 = 0"), QString::number(isAtLastMark),
                 comparison("=", m_next), QString::number(isAtNextMark));
    return QLatin1String("SELECT ") + m_selection.columnsAndRest(place, m_condition);
}

std::string Increment::digestedForm(size_t field, std::string_view value)
{
    using enum SourceColumn::Shape;
    const SourceColumn &column = m_selection.columns[field];
    // A column that gets more decimals prints its old values with more zeros.
    if ((column.shape == Number || column.shape == Moment || column.shape == UtcMoment) &&
        value.find('.') != std::string_view::npos) {
        value = value.substr(0, value.find_last_not_of('0') + 1);
        value.remove_suffix(value.ends_with('.') ? 1 : 0);
    }
    const Field whole{value, Field::Kind::Quoted};
    const std::optional<std::string> masked =
        m_nested && NestedMasks::mayHoldFields(whole) ? m_nested->apply(column.name, whole) : std::nullopt;
    return masked.value_or(std::string(value));
}

quint64 Increment::digestOf(SourceRow row, const std::vector<size_t> &fields)
{
    m_hash.add({m_maskKey.constData(), static_cast<size_t>(m_maskKey.size())});
    for (const size_t field : fields)
        m_hash.add(row[field].data() ? std::string_view(digestedForm(field, row[field])) : std::string_view());
    return qFromLittleEndian<quint64>(m_hash.take().constData());
}

bool Increment::takes(SourceRow row)
{
    const int place = plainNumber<int>(row.back()).value_or(0);
    const size_t roll = (place & hasNoMark) != 0 ? 1 : 0;
    if ((place & (isAtNextMark | hasNoMark)) != 0) {
        if (m_wanted && !m_wanted->rolls.at(roll).ticksOff(digestOf(row, m_wanted->fields)))
            return false;
        (roll == 0 ? m_next.atValue : m_next.withNull).add(digestOf(row, m_digested));
    }
    return (place & (isAtLastMark | hasNoMark)) == 0 || !m_landed ||
           !m_landed->rolls.at(roll).ticksOff(digestOf(row, m_landed->fields));
}

bool Increment::mustStartOver()
{
    if (!m_landed || std::ranges::none_of(m_landed->rolls, &Roll::isInDoubt))
        return false;
    if (!m_mayTakeAgain || m_wanted)
        throw cannotTellTiedRows(m_next.column);
    m_landed.reset();
    m_next.atValue = m_next.withNull = {};
    return true;
}

QString Increment::nextMark()
{
    // The highest value must find its own row again.
    if (!m_wanted && m_next.value && m_next.atValue.count == 0 && (!m_last || m_last->value != m_next.value))
        throw unfitForMarks(m_next.column);
    m_next.rowsBelow = m_total - m_next.atValue.count - m_next.withNull.count;
    return m_next.toText();
}

Messages Increment::warnings() const
{
    Messages found;
    if (m_last && m_rowsBelowLast > m_last->rowsBelow) {
        found.push_back(
            warning(Tr::tr("At least %Ln row(s) came into the source with %1 below the last load's mark, and "
                           "did not land. An upsert that lands all again takes them.",
                           nullptr, pluralCount(m_rowsBelowLast - m_last->rowsBelow))
                        .arg(m_next.column)));
    }
    if (m_hasGoneBack) {
        found.push_back(warning(Tr::tr("All values of %1 are now below the last load's mark. If the source has started "
                                       "again from lower ones, its new rows do not land until the table is emptied.")
                                    .arg(m_next.column)));
    }
    const auto mayHoldEdits = [](const Roll &roll) { return roll.strangers > 0 && roll.seen.count < roll.known.count; };
    if (m_last && m_landed && !m_mayTakeAgain && !m_last->isByKey &&
        std::ranges::any_of(m_landed->rolls, mayHoldEdits)) {
        found.push_back(warning(Tr::tr("Among the rows at the last load's mark, some have gone and others have come. "
                                       "Without a primary key, a row that was edited lands as a new one.")));
    }
    return found;
}

} // namespace ingot
