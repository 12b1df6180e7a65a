#include "loaders/mapping/drift/delivery.h"

#include "loaders/base/utf8.h"
#include "loaders/mapping/uniqueness.h"
#include "loaders/values/names.h"
#include "loaders/values/value_reader.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QtEndian>

#include <cmath>
#include <ranges>

namespace ingot {
namespace {

constexpr qint64 sampledCells = 16'000;
constexpr size_t mostShapes = 10;
constexpr size_t mostNumberCodes = 12;
constexpr size_t marksOfColumn = 24;

/// Takes the value as a double.
struct MeasuringSink {
    void null() {}
    void text(std::string_view /*value*/) {}
    void json(std::string_view /*value*/) {}
    void boolean(bool /*value*/) {}
    void integer(int64_t number) { value = static_cast<double>(number); }
    void floating(double number) { value = number; }
    void decimal(const Decimal &number) { value = static_cast<double>(number.approximately()); }
    void date(int32_t days) { value = QDate(2000, 1, 1).addDays(days).year(); }
    void timestamp(int64_t microseconds) { date(static_cast<int32_t>(microseconds / microsecondsPerDay)); }

    std::optional<double> value;
};

/// What the values are by themselves, whatever the table makes of them.
const SqlType &naturalTypeOf(const MappedColumn &column)
{
    return column.type.isTemporal() && column.guess.nearest.isNumber() ? column.type : column.guess.nearest;
}

bool namesPeriod(const QString &word)
{
    static const QRegularExpression period(QStringLiteral(
        "^(date|day|week|month|quarter|year|period|[qwh]|kw|fy|jan(uary?)?|feb(ruary?)?|m[aä]r(ch|z)?|apr(il)?|ma[yi]|"
        "jun[ei]?|jul[yi]?|aug(ust)?|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?)$"));
    return word.contains(period);
}

QString withoutPeriods(const QString &name)
{
    QStringList words =
        normalisedName(name).removeIf([](QChar sign) { return sign.isDigit(); }).split(u'_', Qt::SkipEmptyParts);
    words.removeIf(namesPeriod);
    return words.join(u'_');
}

/// The one value that all of the file's records have in a column, if they do.
std::optional<QString> soleValueOf(const MappedColumn &column, const Scan &scan, size_t source)
{
    if (column.origin == Origin::FileName && scan.file.patternValues.contains(column.key))
        return scan.file.patternValues.at(column.key);
    if (column.origin == Origin::Constant)
        return column.constant;
    const int field = column.readings[source].field;
    const ColumnCensus *census = field < 0 ? nullptr : &scan.census.columns[static_cast<size_t>(field)];
    return census && !census->hasManyValues && census->codes.size() == 1
               ? std::optional(toQString(storableText(census->codes.front().text)))
               : std::nullopt;
}

/// A day or a month is a slice too, but each delivery has the next one.
QString sliceOf(const Mapping &mapping, size_t source)
{
    static const QRegularExpression startsWithYear(R"(^(19|20)\d\d)");
    QStringList parts;
    for (const MappedColumn &column : mapping.columns) {
        if (!column.included || mapping.maskOf(column) != Mask::None ||
            (column.origin != Origin::FileName && column.name != mapping.sliceColumn))
            continue;
        const std::optional<QString> value = soleValueOf(column, *mapping.scans[source], source);
        if (value && !column.type.isTemporal() && !value->contains(startsWithYear) &&
            !namesPeriod(column.name.section(u'_', -1)) &&
            !classify(value->toStdString()).has(ValueClass::ReadsDayFirst | ValueClass::ReadsMonthFirst))
            parts += column.name + u'=' + *value;
    }
    return parts.join(u',');
}

/// Calls `visit` for about that many sound records from all over the file.
void forSampledRecords(const Scan &scan, qint64 count, const std::function<void(const Record &)> &visit)
{
    constexpr size_t mostBlocks = 16;
    const auto visitSound = [&](const Record &record) {
        if (record.flaw == Flaw::None)
            visit(record);
    };
    if (scan.index.size() < mostBlocks / 2) {
        const auto step = static_cast<quint64>(scan.keptRecords() / count + 1);
        scan.forRecords(1, scan.records, [&](const Record &record) {
            // A fixed step could keep meeting the same member of records that come in groups.
            if ((static_cast<quint64>(record.position.row) * 0x9E3779B97F4A7C15 >> 32) % step == 0)
                visitSound(record);
        });
        return;
    }
    const size_t blocks = std::min(mostBlocks, scan.index.size());
    for (size_t block = 0; block < blocks; ++block)
        scan.forRecords(scan.index[block * scan.index.size() / blocks].row, count / static_cast<qint64>(blocks) + 1,
                        visitSound);
}

std::string patternBytesOf(std::string_view text)
{
    constexpr size_t longest = 40;
    std::string pattern;
    for (const char byte : startOf(trimmed(text), longest)) {
        const char sign = isDigit(byte) ? '9' : isAsciiLetter(byte) || (byte & 0x80) != 0 ? 'A' : std::max(byte, ' ');
        if (sign != 'A' || !pattern.ends_with('A'))
            pattern += sign;
    }
    return pattern;
}

double binStartOf(double value)
{
    if (value == 0)
        return 0;
    const double power = std::pow(10.0, std::floor(std::log10(std::abs(value)) + 1e-12));
    const double digit = std::abs(value) / power + 1e-9;
    return std::copysign((digit >= 5 ? 5 : digit >= 2 ? 2 : 1) * power, value);
}

/// Draws one column's portrait.
class Portraitist
{
public:
    Portraitist(const MappedColumn &column, size_t source, const Scan &scan) : m_column(column), m_source(source)
    {
        const ColumnReading &reading = column.readings[source];
        const ColumnCensus &census = scan.census.columns[static_cast<size_t>(reading.field)];
        const SqlType &type = naturalTypeOf(column);
        m_portrait = {.name = column.name,
                      .kind = type.isNumber()     ? Portrait::Kind::Number
                              : type.isTemporal() ? Portrait::Kind::Moment
                                                  : Portrait::Kind::Text,
                      .isMeasure = isMeasure(column),
                      .values = reading.profile->valueCount(),
                      .empty = reading.profile->count(Family::Empty) + reading.profile->count(Family::Marker),
                      .hasManyValues =
                          census.hasManyValues || (type != SqlType() && census.codes.size() > mostNumberCodes)};
        for (const ColumnCensus::Code &code : census.codes) {
            if (classify(code.text).isValue())
                m_portrait.codes[toQString(storableText(code.text))] += code.count;
        }
        if (m_portrait.isMeasure)
            return;
        if (!census.hasManyValues)
            m_portrait.repeatShare = 1 - static_cast<double>(m_portrait.codes.size()) /
                                             static_cast<double>(std::max<qint64>(m_portrait.values, 1));
        else if (census.countsRepeats)
            m_portrait.repeatShare = census.repeats.share;
        if (m_portrait.kind == Portrait::Kind::Text)
            std::ranges::copy(census.repeats.marks | std::views::take(marksOfColumn),
                              std::back_inserter(m_portrait.marks));
    }

    void add(const Record &record)
    {
        const Field field = fieldOf(m_column, m_source, record);
        const std::optional<double> measure = measureOf(m_column, m_source, field);
        if (measure)
            m_measures.push_back(*measure);
        if (!m_portrait.isMeasure && (measure || classify(field).isValue()))
            ++m_shapes[patternBytesOf(field.text)];
    }

    Portrait finish()
    {
        std::map<double, qint64> bins;
        for (const double measure : m_measures)
            ++bins[m_portrait.kind == Portrait::Kind::Number ? binStartOf(measure) : measure];
        for (const auto &[start, count] : bins)
            m_portrait.bins[QString::number(start)] += count;
        std::erase(m_measures, 0.0);
        if (!m_measures.empty()) {
            const auto middle = m_measures.begin() + std::ssize(m_measures) / 2;
            std::ranges::nth_element(m_measures, middle, {}, [](double measure) { return std::abs(measure); });
            m_portrait.size = std::abs(*middle);
        }
        std::vector<std::pair<std::string, qint64>> shapes(m_shapes.begin(), m_shapes.end());
        std::ranges::stable_sort(shapes, std::greater(), [](const auto &shape) { return shape.second; });
        for (size_t place = 0; place < shapes.size(); ++place)
            m_portrait.shapes[place < mostShapes ? toQString(shapes[place].first) : QString()] += shapes[place].second;
        return std::move(m_portrait);
    }

private:
    const MappedColumn &m_column;
    size_t m_source;
    Portrait m_portrait;
    std::vector<double> m_measures;
    std::map<std::string, qint64> m_shapes;
};

QString marksAsText(const std::vector<quint32> &marks)
{
    QByteArray bytes(std::ssize(marks) * 4, 0);
    qToBigEndian<quint32>(marks.data(), std::ssize(marks), bytes.data());
    return QString::fromLatin1(bytes.toBase64());
}

std::vector<quint32> marksIn(const QJsonValue &text)
{
    const QByteArray bytes = QByteArray::fromBase64(text.toString().toLatin1());
    std::vector<quint32> marks(static_cast<size_t>(bytes.size() / 4));
    qFromBigEndian<quint32>(bytes.constData(), std::ssize(marks), marks.data());
    return marks;
}

QJsonObject talliesAsJson(const Tallies &tallies)
{
    QJsonObject json;
    for (const auto &[label, count] : tallies)
        json[label] = count;
    return json;
}

Tallies talliesIn(const QJsonValue &value)
{
    Tallies tallies;
    const QJsonObject json = value.toObject();
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        tallies[entry.key()] = entry.value().toInteger();
    return tallies;
}

constexpr std::array portraitKinds{"text", "number", "moment"};

} // namespace

double Portrait::emptyShare() const
{
    return static_cast<double>(empty) / static_cast<double>(std::max<qint64>(empty + values, 1));
}

QString patternOf(std::string_view text)
{
    return toQString(patternBytesOf(text));
}

std::optional<double> measureOf(const MappedColumn &column, size_t source, const Field &field)
{
    const SqlType &type = naturalTypeOf(column);
    MeasuringSink sink;
    if (type.isNumber() || type.isTemporal())
        readValue(field, type, column.readings[source].format, sink);
    return sink.value && std::isfinite(*sink.value) ? sink.value : std::nullopt;
}

Delivery outlineOfDelivery(const Mapping &mapping, size_t source)
{
    const Scan &scan = *mapping.scans[source];
    return {.feed = withoutPeriods(scan.file.name()),
            .slice = sliceOf(mapping, source),
            .records = scan.keptRecords(),
            .repeatShare = scan.census.records.share,
            .marks = scan.census.records.marks,
            .source = scan.file.name(),
            .isUpdate = !mapping.key.isEmpty() && mapping.existing};
}

Delivery portrayDelivery(const Mapping &mapping, size_t source, const Job &job)
{
    const Scan &scan = *mapping.scans[source];
    std::vector<Portraitist> portraitists;
    for (const MappedColumn &column : mapping.columns) {
        const ColumnProfile *profile = column.readings[source].profile;
        if (column.included && profile && mapping.maskOf(column) == Mask::None && profile->count(Family::Binary) == 0)
            portraitists.emplace_back(column, source, scan);
    }
    forSampledRecords(scan, std::max<qint64>(sampledCells / (std::ssize(portraitists) + 1), 100),
                      [&](const Record &record) {
                          job.throwIfCancelled();
                          for (Portraitist &portraitist : portraitists)
                              portraitist.add(record);
                      });
    Delivery delivery = outlineOfDelivery(mapping, source);
    std::ranges::transform(portraitists, std::back_inserter(delivery.columns), &Portraitist::finish);
    return delivery;
}

QJsonObject toJson(const Delivery &delivery)
{
    QJsonArray columns;
    for (const Portrait &column : delivery.columns) {
        QJsonObject json{{"name", column.name},
                         {"kind", portraitKinds.at(static_cast<size_t>(column.kind))},
                         {"values", column.values},
                         {"empty", column.empty}};
        const auto addIf = [&](bool isKnown, const char *key, const QJsonValue &value) {
            if (isKnown)
                json[key] = value;
        };
        addIf(column.isMeasure, "measure", true);
        addIf(!column.hasManyValues, "codes", talliesAsJson(column.codes));
        addIf(column.repeatShare.has_value(), "repeats", column.repeatShare.value_or(0));
        addIf(!column.marks.empty(), "marks", marksAsText(column.marks));
        addIf(!column.bins.empty(), "bins", talliesAsJson(column.bins));
        addIf(!column.shapes.empty(), "shapes", talliesAsJson(column.shapes));
        addIf(column.size > 0, "size", column.size);
        columns += json;
    }
    return {{"feed", delivery.feed},
            {"slice", delivery.slice},
            {"records", delivery.records},
            {"repeats", delivery.repeatShare},
            {"marks", marksAsText(delivery.marks)},
            {"update", delivery.isUpdate},
            {"columns", columns}};
}

Delivery deliveryFromJson(const QJsonObject &json)
{
    Delivery delivery{.feed = json["feed"].toString(),
                      .slice = json["slice"].toString(),
                      .records = json["records"].toInteger(),
                      .repeatShare = json["repeats"].toDouble(),
                      .marks = marksIn(json["marks"]),
                      .isUpdate = json["update"].toBool()};
    for (const auto &entry : json["columns"].toArray()) {
        const QJsonObject column = entry.toObject();
        delivery.columns.push_back(
            {.name = column["name"].toString(),
             .kind = enumNamed<Portrait::Kind>(portraitKinds, column["kind"].toString()).value_or(Portrait::Kind::Text),
             .isMeasure = column["measure"].toBool(),
             .values = column["values"].toInteger(),
             .empty = column["empty"].toInteger(),
             .codes = talliesIn(column["codes"]),
             .hasManyValues = !column.contains("codes"),
             .repeatShare = column.contains("repeats") ? std::optional(column["repeats"].toDouble()) : std::nullopt,
             .marks = marksIn(column["marks"]),
             .bins = talliesIn(column["bins"]),
             .shapes = talliesIn(column["shapes"]),
             .size = column["size"].toDouble()});
    }
    return delivery;
}

} // namespace ingot
