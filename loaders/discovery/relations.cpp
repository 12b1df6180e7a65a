#include "loaders/discovery/relations.h"

#include "loaders/mapping/uniqueness.h"
#include "loaders/plan/check.h"
#include "loaders/values/value_reader.h"

#include <QDate>
#include <QRegularExpression>

#include <set>

namespace ingot {
namespace {

constexpr size_t mostFigureColumns = 24;
constexpr qint64 sampledRecords = 400;

/// A number in millionths, or a moment in microseconds. Such whole numbers compare as exactly as the server's do.
__extension__ using Figure = __int128;
using Figures = std::vector<std::optional<Figure>>;
constexpr Figure figureUnit = 1'000'000;

struct FigureSink {
    void null() {}
    void text(std::string_view /*value*/) {}
    void json(std::string_view /*value*/) {}
    void boolean(bool /*value*/) {}
    void integer(int64_t number) { value = number * figureUnit; }
    void floating(double /*value*/) { isInexact = true; }
    void decimal(Decimal number)
    {
        number.exponent += 6;
        const std::optional<int64_t> millionths = number.toInteger();
        value = millionths;
        isInexact = !millionths;
    }
    void date(int32_t days) { value = days * microsecondsPerDay; }
    void timestamp(int64_t microseconds) { value = microseconds; }

    std::optional<Figure> value;
    bool isInexact = false;
};

bool isCompactDate(Figure figure)
{
    const Figure number = figure / figureUnit;
    return number >= 1900'00'00 && number < 2200'00'00 &&
           QDate::isValid(static_cast<int>(number / 10'000), static_cast<int>(number / 100 % 100),
                          static_cast<int>(number % 100));
}

/// A rule that is being tried on the records.
struct Hypothesis {
    enum class Kind { CompactDate, Past, NotNegative, Order, Product, RoundedProduct, Sum };

    Kind kind = Kind::CompactDate;
    std::vector<size_t> columns;
    double mostFailing = 0.02; ///< The share of failures up to which it is proposed.
    bool isNamed = false;      ///< The columns' names speak for it, so no record has to tell.
    qint64 judged = 0;
    qint64 failed = 0;
    qint64 telling = 0; ///< Records that hold to it, and not just because of a zero or a one.

    void add(const Figures &figures, Figure today)
    {
        if (std::ranges::any_of(columns, [&](size_t column) { return !figures[column]; }))
            return;
        const auto at = [&](size_t place) { return figures[columns[std::min(place, columns.size() - 1)]].value_or(0); };
        const bool holds = holdsFor(at(0), at(1), at(2), today);
        const Figure neutral = kind == Kind::Sum ? 0 : figureUnit;
        ++judged;
        failed += holds ? 0 : 1;
        telling +=
            holds && (columns.size() == 1 ||
                      (at(0) != at(1) && (columns.size() == 2 || (at(0) != 0 && at(1) != neutral && at(2) != neutral))))
                ? 1
                : 0;
    }

    bool holdsFor(Figure a, Figure b, Figure c, Figure today) const
    {
        constexpr Figure cent = figureUnit * figureUnit / 100;
        Figure product = 0;
        const bool overflows = __builtin_mul_overflow(b, c, &product);
        switch (kind) {
        case Kind::CompactDate:
            return isCompactDate(a);
        case Kind::Past:
            return a <= today;
        case Kind::NotNegative:
            return a >= 0;
        case Kind::Order:
            return a <= b;
        case Kind::Product:
            return !overflows && a * figureUnit == product;
        case Kind::RoundedProduct:
            return !overflows && a * figureUnit == (product + (product < 0 ? -cent : cent) / 2) / cent * cent;
        case Kind::Sum:
            break;
        }
        return a == b + c;
    }

    bool seemsToHold(double leeway) const
    {
        return judged >= 10 && static_cast<double>(failed) <= (mostFailing + leeway) * static_cast<double>(judged);
    }

    QString rule(const QStringList &names) const
    {
        constexpr std::array forms{"yyyymmdd(%1)", "%1 <= current_date",     "%1 >= 0",     "%1 <= %2",
                                   "%1 = %2 * %3", "%1 = round(%2 * %3, 2)", "%1 = %2 + %3"};
        const QString form = QString::fromLatin1(forms.at(static_cast<size_t>(kind)));
        const auto name = [&](size_t place) { return names[static_cast<qsizetype>(columns[place])]; };
        return columns.size() == 1   ? form.arg(name(0))
               : columns.size() == 2 ? form.arg(name(0), name(1))
                                     : form.arg(name(0), name(1), name(2));
    }
};

bool namesBounds(const QString &lower, const QString &upper)
{
    static const std::array<std::pair<QString, QString>, 6> words{
        {{"start", "end"}, {"begin", "end"}, {"from", "to"}, {"first", "last"}, {"min", "max"}, {"low", "high"}}};
    return std::ranges::any_of(words, [&](const auto &pair) {
        QStringList parts = lower.split(u'_');
        std::ranges::replace(parts, pair.first, pair.second);
        return parts.join(u'_') == upper;
    });
}

/// Where nearly every quantity is one, the values cannot tell the total from the price.
bool namesQuantityAndPrice(const QString &left, const QString &right)
{
    static const QRegularExpression quantity("(^|_)(qty|quantity|units)(_|$)");
    static const QRegularExpression price("(^|_)(price|rate)(_|$)");
    return (left.contains(quantity) && right.contains(price)) || (left.contains(price) && right.contains(quantity));
}

class RelationFinder
{
public:
    RelationFinder(const Mapping &mapping, const std::vector<ProposalColumn> &columns) : m_mapping(mapping)
    {
        for (const ProposalColumn &column : columns) {
            const SqlType &type = column.mapped->type;
            if ((type.isTemporal() || (type.isNumber() && type.kind < SqlType::Kind::Real)) &&
                m_columns.size() < mostFigureColumns)
                m_columns.push_back(column);
        }
        m_figures.resize(m_columns.size());
    }

    Proposals find(const Job &job)
    {
        std::vector<Figures> sample;
        const Scan &first = *m_mapping.scans.front();
        for (qint64 row = 1; row <= first.records && !m_columns.empty();
             row += std::max<qint64>(sampledRecords / 8, first.records / 8)) {
            first.forRecords(row, sampledRecords / 8, [&](const Record &record) {
                if (record.flaw == Flaw::None)
                    sample.push_back(read(0, record));
            });
        }
        std::vector<Hypothesis> likely = candidates(sample);
        std::erase_if(likely, [&](const Hypothesis &hypothesis) { return !holdsIn(hypothesis, sample); });
        // Columns that are nearly all zero hold to thousands of sums.
        likely.resize(std::min<size_t>(likely.size(), 60));
        if (!likely.empty()) {
            forSoundRecords(m_mapping.scans, job, [&](size_t source, const Record &record) {
                read(source, record);
                for (Hypothesis &hypothesis : likely)
                    hypothesis.add(m_figures, m_today);
            });
        }
        return best(std::move(likely));
    }

private:
    const Figures &read(size_t source, const Record &record)
    {
        for (size_t place = 0; place < m_columns.size(); ++place) {
            const MappedColumn &column = *m_columns[place].mapped;
            FigureSink sink;
            readValue(fieldOf(column, source, record), column.type, column.readings[source].format, sink);
            m_figures[place] = sink.value;
            if (sink.isInexact)
                m_inexact.insert(place);
        }
        return m_figures;
    }

    bool holdsIn(Hypothesis hypothesis, const std::vector<Figures> &sample) const
    {
        for (const Figures &figures : sample) {
            hypothesis.add(figures, m_today);
            if (hypothesis.failed > 40 && !hypothesis.seemsToHold(0.5))
                return false;
        }
        return hypothesis.seemsToHold(0.04) && (hypothesis.kind != Hypothesis::Kind::Sum || hypothesis.telling > 0);
    }

    const QString &nameOf(size_t column) const { return m_columns[column].summary->name; }

    std::vector<Hypothesis> candidates(const std::vector<Figures> &sample) const
    {
        using enum Hypothesis::Kind;
        std::vector<Hypothesis> all;
        std::vector<size_t> measures;
        std::map<SqlType::Kind, size_t> lastMoments;
        for (size_t column = 0; column < m_columns.size(); ++column) {
            const MappedColumn &mapped = *m_columns[column].mapped;
            const Hypothesis compact{CompactDate, {column}, 0.05};
            const bool isCompact = mapped.type.isInteger() && holdsIn(compact, sample);
            if (isCompact)
                all.push_back(compact);
            if (mapped.type.kind == SqlType::Kind::Date && m_columns[column].personal == Personal::BirthDate)
                all.push_back({Past, {column}, 0.2});
            if (mapped.type.isNumber() && !isCompact && !namesAnIdentifier(mapped.name))
                measures.push_back(column);
            for (size_t other = 0; other < m_columns.size(); ++other) {
                // The names say what is meant, however often it fails.
                if (other != column && m_columns[other].mapped->type == mapped.type &&
                    namesBounds(mapped.name, nameOf(other)))
                    all.push_back({Order, {column, other}, 1, true});
            }
            if ((isCompact || mapped.type.isTemporal()) && m_columns[column].personal == Personal::None) {
                if (const auto [last, isFirst] = lastMoments.try_emplace(mapped.type.kind, column); !isFirst)
                    all.push_back({Order, {std::exchange(last->second, column), column}});
            }
        }
        addArithmetic(measures, all);
        return all;
    }

    void addArithmetic(const std::vector<size_t> &measures, std::vector<Hypothesis> &all) const
    {
        using enum Hypothesis::Kind;
        static const QRegularExpression amount(
            "(^|_)(volume|amount|qty|quantity|count|price|cost|sales|salary|weight|age)(_|$)");
        for (const size_t result : measures) {
            if (nameOf(result).contains(amount))
                all.push_back({NotNegative, {result}, 0.002});
        }
        for (const size_t result : measures) {
            for (auto left = measures.begin(); left != measures.end(); ++left) {
                for (auto right = left + 1; right != measures.end() && *left != result; ++right) {
                    if (*right != result)
                        all.insert(all.end(), {{Product,
                                                {result, *left, *right},
                                                0.02,
                                                namesQuantityAndPrice(nameOf(*left), nameOf(*right))},
                                               {RoundedProduct, {result, *left, *right}},
                                               {Sum, {result, *left, *right}}});
                }
            }
        }
    }

    /// The one that fails least for each set of columns, and only a few of each kind.
    Proposals best(std::vector<Hypothesis> counted) const
    {
        std::erase_if(counted, [this](const Hypothesis &hypothesis) {
            const bool isExact =
                std::ranges::none_of(hypothesis.columns, [this](size_t column) { return m_inexact.contains(column); });
            return !isExact || !hypothesis.seemsToHold(0) || (hypothesis.telling == 0 && !hypothesis.isNamed);
        });
        // Among checks of one column, those that find something come first.
        std::ranges::stable_sort(counted, {}, [](const Hypothesis &hypothesis) {
            return std::pair(hypothesis.columns.size(), hypothesis.columns.size() == 1 ? -hypothesis.failed
                                                        : hypothesis.columns.size() == 2 || hypothesis.isNamed
                                                            ? -1
                                                            : hypothesis.failed);
        });
        const QStringList names =
            textsOf(m_columns, [](const ProposalColumn &column) { return nameInRule(column.summary->name); });
        std::set<std::set<size_t>> taken;
        std::map<Hypothesis::Kind, int> ofKind;
        Proposals proposals;
        for (const Hypothesis &hypothesis : counted) {
            const bool isFirstOfKind = ofKind[hypothesis.kind] == 0;
            const bool isWorthIt = isFirstOfKind || (ofKind[hypothesis.kind] < 3 &&
                                                     (hypothesis.failed > 0 || hypothesis.columns.size() == 3));
            if (isWorthIt && taken.emplace(hypothesis.columns.begin(), hypothesis.columns.end()).second) {
                ++ofKind[hypothesis.kind];
                proposals.push_back({hypothesis.rule(names), hypothesis.failed});
            }
        }
        return proposals;
    }

    const Mapping &m_mapping;
    std::vector<ProposalColumn> m_columns;
    Figures m_figures;
    std::set<size_t> m_inexact; ///< Columns with numbers that a Figure cannot hold.
    Figure m_today = QDate(2000, 1, 1).daysTo(QDateTime::currentDateTimeUtc().date()) * microsecondsPerDay;
};

} // namespace

Proposals proposeRelations(const Mapping &mapping, const std::vector<ProposalColumn> &columns, const Job &job)
{
    return RelationFinder(mapping, columns).find(job);
}

} // namespace ingot
