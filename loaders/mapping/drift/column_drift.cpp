#include "loaders/mapping/drift/column_drift.h"

#include "loaders/base/tr.h"
#include "loaders/mapping/drift/likeness.h"
#include "loaders/mapping/uniqueness.h"
#include "loaders/scan/column_summary.h"

#include <QRegularExpression>
#include <ranges>

namespace ingot {
namespace {

/// Fewer values than this prove nothing.
constexpr qint64 leastValues = 20;

QString figureOf(double number)
{
    return QLocale().toString(number, 'g', 12);
}

QString listOf(const QStringList &values)
{
    constexpr qsizetype mostNamed = 5;
    return textsOf(values.mid(0, mostNamed), [](const QString &value) { return quotedValue(value); }).join(", ") +
           (values.size() > mostNamed ? QStringLiteral(", …") : QString());
}

/// Each test asks whether the column has left the range that its earlier deliveries span, and by a wide margin.
class ColumnJudge
{
public:
    ColumnJudge(const Portrait &now, const std::vector<const Portrait *> &earlier) : m_now(now), m_all(earlier)
    {
        std::ranges::copy_if(earlier, std::back_inserter(m_filled),
                             [](const Portrait *past) { return past->values >= leastValues; });
    }

    std::optional<Drift> judge() const
    {
        std::optional<Drift> drift = empties();
        for (const auto test : {&ColumnJudge::constant, &ColumnJudge::scale, &ColumnJudge::sign, &ColumnJudge::years,
                                &ColumnJudge::newValues, &ColumnJudge::pattern, &ColumnJudge::repeats}) {
            if (!drift && !m_filled.empty() && m_now.values >= leastValues)
                drift = (this->*test)();
        }
        return drift;
    }

private:
    const Portrait &last() const { return *m_filled.back(); }

    std::pair<double, double> rangeOf(const auto &figure) const
    {
        const auto [least, most] = std::ranges::minmax(
            m_filled | std::views::transform([&](const Portrait *past) { return static_cast<double>(figure(*past)); }));
        return {least, most};
    }

    bool always(const auto &test) const
    {
        return std::ranges::all_of(m_filled, [&](const Portrait *past) { return test(*past); });
    }

    bool isAlways(Portrait::Kind kind) const
    {
        return m_now.kind == kind && always([&](const Portrait &past) { return past.kind == kind; });
    }

    Drift found(Drift::Kind kind, const QString &text) const { return {kind, m_now.name, text, barsOf(last(), m_now)}; }

    std::optional<Drift> empties() const
    {
        const auto [least, most] = std::ranges::minmax(m_all | std::views::transform(&Portrait::emptyShare));
        const auto seen =
            static_cast<double>(sumOf(m_all, [](const Portrait *past) { return past->values + past->empty; }));
        const double share = m_now.emptyShare();
        // Measurements have gaps now and then, whereas a record without its customer is broken.
        const double leastShare = m_now.isMeasure ? 0.15 : namesAnIdentifier(m_now.name) ? 0.002 : 0.05;
        const bool wasFilled = share >= leastShare && share > 10 * (most + 0.5 / seen);
        const bool hasGone = m_now.values == 0 && least < 0.5 && most < 0.9;
        if (m_filled.empty() || m_now.empty < 10 ||
            !(wasFilled || hasGone || share > most + std::max(0.35, most - least)))
            return std::nullopt;
        const double before = m_all.back()->emptyShare();
        return Drift{Drift::Kind::Empties,
                     m_now.name,
                     Tr::tr("%1 is empty in %Ln record(s), or %2. Earlier it was in at most %3.", nullptr,
                            pluralCount(m_now.empty))
                         .arg(m_now.name, shareInWords(share), shareInWords(most)),
                     {{Tr::tr("filled"), 1 - before, 1 - share}, {Tr::tr("empty"), before, share}}};
    }

    std::optional<Drift> constant() const
    {
        // A day that all records share, or a flag that is rarely set, may be the same throughout by chance.
        const auto varied = [](const Portrait &past) {
            const Tallies &spread = past.hasManyValues ? past.bins : past.codes;
            const bool isSpread = std::ranges::none_of(
                spread, [&](const auto &entry) { return entry.second * 10 > totalOf(spread) * 9; });
            return isSpread || (past.hasManyValues && !past.bins.contains(QStringLiteral("0")));
        };
        if (m_now.hasManyValues || m_now.codes.size() != 1 || !always(varied) ||
            (m_now.kind == Portrait::Kind::Moment && !last().hasManyValues))
            return std::nullopt;
        return found(Drift::Kind::Range,
                     Tr::tr("%1 is %2 throughout. Earlier it had %3 values.")
                         .arg(m_now.name, quotedValue(m_now.codes.begin()->first),
                              last().hasManyValues ? Tr::tr("many") : formatCount(std::ssize(last().codes))));
    }

    static qint64 nonZeroOf(const Portrait &portrait)
    {
        return sumOf(portrait.bins, [](const auto &entry) { return entry.first == u"0" ? 0 : entry.second; });
    }

    std::optional<Drift> scale() const
    {
        if (!isAlways(Portrait::Kind::Number) || namesAnIdentifier(m_now.name) || nonZeroOf(m_now) < leastValues ||
            nonZeroOf(last()) < leastValues)
            return std::nullopt;
        const auto [least, most] =
            rangeOf([&](const Portrait &past) { return past.size > 0 ? past.size : last().size; });
        const double step = std::max(m_now.size / last().size, last().size / m_now.size);
        // One value for the whole file, such as its week, moves on.
        if (step < 7 || std::max(m_now.size / most, least / m_now.size) < 4 ||
            (!last().hasManyValues && last().codes.size() == 1 && !m_now.isMeasure))
            return std::nullopt;
        return found(Drift::Kind::Scale,
                     Tr::tr("%1 is typically %2 now, and was %3 in the last delivery. Check its unit.")
                         .arg(m_now.name, figureOf(m_now.size), figureOf(last().size)));
    }

    std::optional<Drift> sign() const
    {
        const auto negative = [](const Portrait &portrait) {
            return shareWhere(portrait.bins, [](const QString &bin) { return bin.startsWith(u'-'); }) *
                   static_cast<double>(totalOf(portrait.bins)) /
                   static_cast<double>(std::max<qint64>(nonZeroOf(portrait), 1));
        };
        if (!isAlways(Portrait::Kind::Number) || nonZeroOf(m_now) < leastValues || nonZeroOf(last()) < leastValues)
            return std::nullopt;
        const auto [least, most] = rangeOf(negative);
        const double share = negative(m_now);
        if (std::max(share - most, least - share) < (m_filled.size() < 3 ? 0.7 : 0.5) ||
            std::abs(share - negative(last())) < 0.5)
            return std::nullopt;
        return found(Drift::Kind::Scale,
                     Tr::tr("%1 of the numbers in %2 are negative, against %3 in the last delivery. Check their sign.")
                         .arg(shareInWords(share), m_now.name, shareInWords(negative(last()))));
    }

    std::optional<Drift> years() const
    {
        constexpr double mostYearsOff = 15;
        if (!isAlways(Portrait::Kind::Moment) || m_now.size == 0 || last().size == 0)
            return std::nullopt;
        const auto [least, most] = rangeOf([](const Portrait &past) { return past.size; });
        if (std::max(m_now.size - most, least - m_now.size) < mostYearsOff)
            return std::nullopt;
        return found(Drift::Kind::Range,
                     Tr::tr("The dates of %1 lie around %2, and lay around %3 in the last delivery.")
                         .arg(m_now.name, QString::number(m_now.size), QString::number(last().size)));
    }

    /// All codes so far, unless the list is still open: a good share of the deliveries have added to it, or some of
    /// its codes are so rare that there must be more.
    std::optional<Tallies> closedList() const
    {
        static const QRegularExpression codeName("(^|_)(status|state|type|kind|code|class|category|flag)(_|$)");
        const bool mayBeCodes =
            m_now.kind == Portrait::Kind::Text ||
            (m_now.kind == Portrait::Kind::Number && !m_now.isMeasure && m_now.name.contains(codeName));
        if (!mayBeCodes ||
            !always([](const Portrait &past) { return !past.hasManyValues && past.kind != Portrait::Kind::Moment; }))
            return std::nullopt;
        Tallies known;
        size_t additions = 0;
        for (const Portrait *past : m_all) {
            const size_t before = known.size();
            for (const auto &[code, count] : past->codes)
                known[code] += count;
            additions += before > 0 && known.size() > before ? 1 : 0;
        }
        const auto rare = std::ranges::count_if(known, [](const auto &entry) { return entry.second <= 2; });
        const bool isOpen =
            additions * 4 >= m_all.size() + 1 || static_cast<size_t>(rare) * 4 > known.size() * m_all.size();
        return isOpen || totalOf(known) < std::ssize(known) * 10 ? std::nullopt : std::optional(known);
    }

    std::optional<Drift> newValues() const
    {
        const std::optional<Tallies> known = closedList();
        if (!known)
            return std::nullopt;
        const auto labelOf = [](const auto &entry) { return entry.first; };
        QStringList fresh = textsOf(m_now.codes, labelOf);
        fresh.removeIf([&](const QString &code) { return known->contains(code); });
        const qint64 count = sumOf(fresh, [&](const QString &code) { return m_now.codes.at(code); });
        // A name that the whole file has, such as its month, is new each time. A long list, of towns or teams, grows.
        const bool namesDelivery = m_all.size() == 1 && known->size() == 1 && m_now.codes.size() == 1;
        const size_t longestClosed = m_all.size() < 4 ? 12 : 30;
        const bool isFarLonger = m_now.hasManyValues && known->size() * 2 < ColumnCensus::mostCodes;
        const bool isWhollyNew = count * 2 > m_now.values && known->size() > 1;
        if (fresh.isEmpty() || namesDelivery || (m_now.hasManyValues && !isFarLonger) ||
            (known->size() > longestClosed && !isWhollyNew))
            return std::nullopt;
        const QStringList usual = textsOf(*known, labelOf);
        Drift drift =
            found(Drift::Kind::NewValues,
                  m_now.hasManyValues ? Tr::tr("%1 has many values now, such as %2. Earlier it had only %3.")
                                            .arg(m_now.name, listOf(fresh), listOf(usual))
                                      : Tr::tr("%1 has the new value %2 in %Ln record(s). Earlier it had only %3.",
                                               nullptr, pluralCount(count))
                                            .arg(m_now.name, listOf(fresh), listOf(usual)));
        drift.known = usual;
        return drift;
    }

    std::optional<Drift> pattern() const
    {
        const bool isMoment = last().kind == Portrait::Kind::Moment;
        QStringList known;
        for (const Portrait *past : m_all)
            known += textsOf(past->shapes, [](const auto &entry) { return entry.first; });
        known.removeAll(QString());
        known.removeDuplicates();
        // Words and counts have a pattern for each length.
        const auto isStrict = [&](const Portrait &past) {
            const double coded = shareWhere(past.shapes, [](const QString &shape) { return shape.contains(u'9'); });
            return !past.shapes.contains(QString()) && coded > 0.9 &&
                   (past.kind != Portrait::Kind::Number || past.shapes.size() <= 2);
        };
        if (m_now.isMeasure || !always(isStrict) ||
            (last().kind == Portrait::Kind::Number && m_now.kind == Portrait::Kind::Number &&
             !namesAnIdentifier(m_now.name)))
            return std::nullopt;
        const auto isNew = [&](const QString &shape) {
            return !shape.isEmpty() && !isKnownPattern(shape, known, isMoment);
        };
        const double share = shareWhere(m_now.shapes, isNew);
        if (share < 0.05 || share * static_cast<double>(totalOf(m_now.shapes)) < 5)
            return std::nullopt;
        const auto commonest = [](const Tallies &shapes, const auto &test) {
            return quotedValue(std::ranges::max_element(shapes, {}, [&](const auto &entry) {
                                   return test(entry.first) ? entry.second : 0;
                               })->first);
        };
        return Drift{Drift::Kind::Pattern, m_now.name,
                     Tr::tr("%1 of the values in %2 are written like %3. Earlier they were written like %4.")
                         .arg(shareInWords(share), m_now.name, commonest(m_now.shapes, isNew),
                              commonest(last().shapes, [](const QString &) { return true; })),
                     barsOf(last().shapes, m_now.shapes), known};
    }

    std::optional<Drift> repeats() const
    {
        const double most = rangeOf([](const Portrait &past) { return past.repeatShare.value_or(1); }).second;
        const double share = m_now.repeatShare.value_or(0);
        const auto count = static_cast<qint64>(std::round(share * static_cast<double>(m_now.values)));
        // Names and times may all be different by chance.
        const double margin = namesAnIdentifier(m_now.name) ? 0 : most == 0 && count >= 5 ? 0.015 : 0.2;
        if (most > 0.01 || count == 0 || share <= most * 5 + margin || (most > 0 && count < 10))
            return std::nullopt;
        return Drift{
            Drift::Kind::Duplicates, m_now.name,
            Tr::tr("%1 repeats in %Ln record(s), or %2. Earlier it did in at most %3.", nullptr, pluralCount(count))
                .arg(m_now.name, shareInWords(share), shareInWords(most)),
            barsOfRepeats(most, share)};
    }

    const Portrait &m_now;
    const std::vector<const Portrait *> &m_all;
    std::vector<const Portrait *> m_filled; ///< Those with enough values to go by.
};

} // namespace

std::optional<Drift> driftOfColumn(const Portrait &now, const std::vector<const Portrait *> &earlier)
{
    return earlier.empty() ? std::nullopt : ColumnJudge(now, earlier).judge();
}

std::vector<Drift::Bar> barsOfRepeats(double before, double now)
{
    return {{Tr::tr("first of its kind"), 1 - before, 1 - now}, {Tr::tr("repeated"), before, now}};
}

QString shareInWords(double share)
{
    constexpr qint64 whole = 1'000'000'000;
    return formatShare(qRound64(share * whole), whole);
}

} // namespace ingot
