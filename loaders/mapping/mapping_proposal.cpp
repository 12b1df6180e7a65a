#include "loaders/mapping/mapping_proposal.h"

#include "loaders/base/tr.h"
#include "loaders/mapping/format_inference.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

constexpr size_t mostColumnsProposed = 200;

/// Its words, each in the spelling that stands for its meaning.
QStringList meaningfulWordsOf(QString name)
{
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    static const QHash<QString, QString> synonyms{
        {"no", "id"},          {"nr", "id"},           {"num", "id"},   {"number", "id"},    {"key", "id"},
        {"ticker", "symbol"},  {"day", "date"},        {"on", "date"},  {"at", "time"},      {"ts", "time"},
        {"timestamp", "time"}, {"client", "customer"}, {"px", "price"}, {"zip", "postcode"}, {"units", "quantity"}};
    return textsOf(normalisedName(name.replace(hump, "_")).split(u'_', Qt::SkipEmptyParts),
                   [](const QString &word) { return synonyms.value(word, word); });
}

/// `amt` is short for `amount`: it starts alike, and has some of its letters in their order.
bool isShortFor(const QString &brief, const QString &full)
{
    if (brief.front() != full.front() || full.front().isDigit())
        return brief == full;
    qsizetype place = 0;
    const bool keepsOrder =
        std::ranges::all_of(brief, [&](QChar letter) { return (place = full.indexOf(letter, place) + 1) > 0; });
    const bool lacksVowels = !brief.sliced(1).contains(QRegularExpression(QStringLiteral("[aeiou]")));
    return full.startsWith(brief) || (keepsOrder && lacksVowels);
}

/// From 0 to 1. Every word of the shorter name must be in the other, so that `net_amount` is nothing like
/// `gross_amount`.
double likenessOfNames(QStringList left, QStringList right)
{
    if (left.size() > right.size())
        left.swap(right);
    const auto words = static_cast<double>(right.size());
    double found = 0;
    for (const QString &word : left) {
        auto same = std::ranges::find(right, word);
        found += same != right.end() ? 1 : word.size() == 1 ? 0.6 : 0.9;
        if (same == right.end())
            same = std::ranges::find_if(
                right, [&](const QString &other) { return isShortFor(word, other) || isShortFor(other, word); });
        if (same == right.end())
            return 0;
        right.erase(same);
    }
    return left.isEmpty() ? 0 : found / words;
}

bool valuesFit(const MappedColumn &column, const ColumnInfo &target)
{
    if (!target.enumLabels.isEmpty())
        return std::ranges::all_of(column.samples(),
                                   [&](const QString &sample) { return target.enumLabels.contains(sample); });
    std::vector<ColumnReading> readings = column.readings;
    for (ColumnReading &reading : readings) {
        if (reading.profile && reading.format.notation == Notation::Plain)
            adaptFormat(reading.format, *reading.profile, target.type, TypeOrigin::Table);
    }
    return misfitsOf(readings, target.type).count * 20 <= column.valueCount();
}

/// Without the word that all of them start with, such as the `sls` of `sls_price` and `sls_quantity`.
std::vector<QStringList> distinctiveWords(const QStringList &names)
{
    std::vector<QStringList> words;
    std::ranges::transform(names, std::back_inserter(words), meaningfulWordsOf);
    const auto startsAlike = [&](const QStringList &own) {
        return own.size() > 1 && own.front() == words.front().front();
    };
    if (words.size() > 2 && std::ranges::all_of(words, startsAlike))
        std::ranges::for_each(words, [](QStringList &own) { own.removeFirst(); });
    return words;
}

class Pairing
{
public:
    explicit Pairing(const Mapping &mapping)
    {
        for (const MappedColumn &column : mapping.columns) {
            if (column.included && column.origin == Origin::Source && column.change == MappedColumn::Change::Added &&
                sources.size() < mostColumnsProposed)
                sources.push_back(&column);
        }
        for (const QString &name : mapping.missing.mid(0, mostColumnsProposed))
            m_targets.push_back(mapping.existing.value().column(name));
        const std::vector<QStringList> sourceWords = distinctiveWords(
            textsOf(sources, [](const MappedColumn *column) { return column->header.value_or(column->name); }));
        const std::vector<QStringList> targetWords = distinctiveWords(textsOf(m_targets, &ColumnInfo::name));
        for (size_t source = 0; source < sources.size(); ++source) {
            for (size_t target = 0; target < m_targets.size(); ++target)
                consider(*sources[source], *m_targets[target],
                         likenessOfNames(sourceWords[source], targetWords[target]));
        }
        settle();
    }

    std::vector<const MappedColumn *> sources;
    std::map<const MappedColumn *, QString> targetOf;

private:
    struct Candidate {
        const MappedColumn *source;
        const ColumnInfo *target;
        double score;
    };

    void consider(const MappedColumn &source, const ColumnInfo &target, double likeness)
    {
        // Members of an enum speak for themselves. Two dates do not, since one may be a start and the other an end.
        const bool isTelling = !target.enumLabels.isEmpty();
        const bool isSameSort =
            source.type.isNumber() == target.type.isNumber() && source.type.isTemporal() == target.type.isTemporal();
        if ((likeness >= 0.3 || (isTelling && source.valueCount() > 0)) && valuesFit(source, target))
            m_candidates.push_back({&source, &target, likeness + (isSameSort ? 0.05 : 0)});
    }

    /// The best pair first. Where two are as good, neither is proposed.
    void settle()
    {
        std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::score);
        while (!m_candidates.empty()) {
            const Candidate best = m_candidates.front();
            const auto competes = [&](const Candidate &other) {
                return other.source == best.source || other.target == best.target;
            };
            std::vector<Candidate> tied;
            std::ranges::copy_if(m_candidates, std::back_inserter(tied),
                                 [&](const Candidate &other) { return competes(other) && other.score == best.score; });
            if (tied.size() == 1)
                targetOf[best.source] = best.target->name;
            std::erase_if(m_candidates, [&](const Candidate &other) {
                return std::ranges::any_of(tied, [&](const Candidate &gone) {
                    return other.source == gone.source || other.target == gone.target;
                });
            });
        }
    }

    std::vector<const ColumnInfo *> m_targets;
    std::vector<Candidate> m_candidates;
};

} // namespace

void proposeMapping(const TablePlan &plan, Mapping &mapping)
{
    const Pairing pairing(mapping);
    if (pairing.targetOf.empty())
        return;
    Fix fix(Tr::tr("Map them so"), std::vector<Setting>());
    QStringList pairs;
    QStringList leftOut;
    for (const MappedColumn *source : pairing.sources) {
        if (const auto target = pairing.targetOf.find(source); target != pairing.targetOf.end()) {
            pairs += QStringLiteral("%1 → %2").arg(source->name, target->second);
            fix.settings.push_back({Option::Rename, source->key + u'=' + target->second});
        } else {
            leftOut += source->name;
            fix.settings.push_back({Option::Exclude, source->key});
        }
    }
    QString text =
        Tr::tr("%1 has other names for its columns. These look alike: %2.").arg(plan.qualifiedName(), pairs.join(", "));
    if (!leftOut.isEmpty())
        text += u' ' + Tr::tr("These find no place, and would be left out: %1.").arg(leftOut.join(", "));
    std::erase_if(mapping.messages, [](const Message &message) { return message.kind == Message::Kind::Unmapped; });
    mapping.messages.insert(mapping.messages.begin(), error(text, {fix}));
}

} // namespace ingot
