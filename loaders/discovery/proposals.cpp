#include "loaders/discovery/proposals.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/discovery/relations.h"
#include "loaders/mapping/uniqueness.h"
#include "loaders/plan/check.h"
#include "loaders/values/value_reader.h"

namespace ingot {
namespace {

/// Fewer records hold to anything by chance.
constexpr qint64 leastRecords = 20;
constexpr size_t mostOfAKind = 2;
constexpr qint64 mostListedCodes = 8;

QString listRule(const QString &values, const QStringList &codes)
{
    return QStringLiteral("%1 in (%2)").arg(values, textsOf(codes, textInRule).join(", "));
}

void proposeKey(const std::vector<KeyCandidate> &keys, Proposals &proposals)
{
    // Names and moments may all differ by chance.
    const auto isMeant = [](const KeyCandidate &key) {
        return !key.isPerFile && (key.isDeclared || std::ranges::any_of(key.columns, namesAnIdentifier) ||
                                  (key.columns.size() > 1 && key.isExact()));
    };
    std::vector<KeyCandidate> meant;
    std::ranges::copy_if(keys, std::back_inserter(meant), isMeant);
    const auto namesId = [](const KeyCandidate &key) {
        return key.isDeclared || (key.columns.size() == 1 && key.columns.front().endsWith(u"id"));
    };
    std::ranges::stable_partition(meant, namesId);
    if (!meant.empty())
        proposals.push_back({QStringLiteral("unique(%1)").arg(textsOf(meant.front().columns, nameInRule).join(", ")),
                             meant.front().repeats});
}

/// Of values that land as NULL. An empty text in quotes does not.
qint64 nullsOf(const MappedColumn &column, const Mapping &mapping, const Job &job)
{
    qint64 nulls = 0;
    forSoundRecords(mapping.scans, job, [&](size_t source, const Record &record) {
        const Field field = fieldOf(column, source, record);
        if (column.type == SqlType()
                ? field.isNull()
                : !classify(field).isTyped() && !landedValue(field, column.type, column.readings[source].format).text)
            ++nulls;
    });
    return nulls;
}

void proposeRequired(const Mapping &mapping, const std::vector<ProposalColumn> &columns, const Job &job,
                     Proposals &proposals)
{
    constexpr size_t mostRequired = 3;
    size_t count = 0;
    for (const auto &[mapped, summary, personal] : columns) {
        const bool isMeant = namesAnIdentifier(summary->name) && !isMeasure(*mapped);
        if (isMeant && summary->empty * 100 <= summary->rows && count++ < mostRequired)
            proposals.push_back({nameInRule(summary->name) + QLatin1String(" is not null"),
                                 summary->empty + mapped->misfits.count == 0 ? 0 : nullsOf(*mapped, mapping, job)});
    }
}

void proposeCodeLists(const Mapping &mapping, const std::vector<ProposalColumn> &columns, const Job &job,
                      Proposals &proposals)
{
    // However few of these there are today, the next delivery may rightly bring more.
    static const QRegularExpression openList(
        "(^|_)(city|town|zip|post_?code|postal_code|country|symbol|ticker|name|id|ip|host)(_|$)");
    size_t count = 0;
    for (const auto &[mapped, summary, personal] : columns) {
        const qint64 filled = summary->rows - summary->empty;
        if (summary->type != SqlType() || summary->name.contains(openList) || personal != Personal::None ||
            mapping.maskOf(*mapped) != Mask::None || summary->isEstimate ||
            summary->distinct > std::ssize(summary->topValues) || filled < summary->distinct * 25)
            continue;
        std::map<QString, qint64> counts;
        for (const Share &share : summary->topValues)
            counts[toQString(trimmed(share.label.toStdString()))] += share.count;
        const qint64 blanks = counts[QString()];
        // A value that hardly ever comes is more likely a slip than a code.
        std::erase_if(counts, [&](const auto &entry) {
            return entry.first.isEmpty() || entry.first.size() > 30 || entry.second * 200 < filled;
        });
        qint64 failed = filled - sumOf(counts, [](const auto &entry) { return entry.second; });
        if (counts.size() < 2 || std::ssize(counts) > mostListedCodes || failed * 100 > filled ||
            count++ >= mostOfAKind)
            continue;
        // The profile counts an empty text in quotes as missing, but it lands as a value.
        if (summary->empty > 0 && nullsOf(*mapped, mapping, job) < summary->empty) {
            counts.emplace();
            failed -= summary->padded > 0 ? blanks : 0;
        }
        const QString name = nameInRule(summary->name);
        proposals.push_back({listRule(summary->padded > 0 ? "trim(" + name + u')' : name,
                                      textsOf(counts, [](const auto &entry) { return entry.first; })),
                             failed,
                             false,
                             {summary->name}});
    }
}

} // namespace

QString Proposal::failedText() const
{
    return isEstimate && failed > 0 ? Tr::tr("about %1").arg(formatCount(failed)) : formatCount(failed);
}

Proposals proposeChecks(const Mapping &mapping, const std::vector<ProposalColumn> &columns,
                        const std::vector<KeyCandidate> &keys, const Job &job)
{
    Proposals proposals;
    const bool hasEnough = mapping.records() >= leastRecords;
    if (hasEnough || std::ranges::any_of(keys, &KeyCandidate::isDeclared))
        proposeKey(keys, proposals);
    if (!hasEnough)
        return proposals;
    proposeRequired(mapping, columns, job, proposals);
    proposeCodeLists(mapping, columns, job, proposals);
    std::ranges::move(proposeRelations(mapping, columns, job), std::back_inserter(proposals));
    return proposals;
}

std::vector<std::pair<QString, QString>> commonChecks(const QString &column, const SqlType &type,
                                                      const QStringList &codes)
{
    const QString name = nameInRule(column);
    std::vector<std::pair<QString, QString>> checks{{Tr::tr("Never empty"), name + QLatin1String(" is not null")},
                                                    {Tr::tr("Unique"), QStringLiteral("unique(%1)").arg(name)}};
    if (type.isNumber())
        checks.emplace_back(Tr::tr("Never negative"), name + QLatin1String(" >= 0"));
    if (type.isInteger())
        checks.emplace_back(Tr::tr("A date, written as yyyymmdd"), QStringLiteral("yyyymmdd(%1)").arg(name));
    if (type.isTemporal())
        checks.emplace_back(Tr::tr("Not in the future"),
                            name + (type.kind == SqlType::Kind::Date ? " <= current_date" : " <= now()"));
    if (!codes.isEmpty() && type.kind == SqlType::Kind::Text)
        checks.emplace_back(Tr::tr("Only its %Ln present value(s)", nullptr, pluralCount(codes.size())),
                            listRule(name, codes));
    return checks;
}

QStringList codesOf(const Mapping &mapping, const MappedColumn &column)
{
    QStringList codes;
    for (size_t source = 0; source < mapping.scans.size(); ++source) {
        const std::vector<ColumnCensus> &all = mapping.scans[source]->census.columns;
        const auto field = static_cast<size_t>(column.readings[source].field);
        if (field >= all.size() || all[field].hasManyValues || mapping.maskOf(column) != Mask::None)
            return {};
        for (const ColumnCensus::Code &code : all[field].codes) {
            if (code.text.size() >= ColumnCensus::longestCode || !isStorable(code.text))
                return {};
            if (const LandedValue value = landedValue({code.text}, column.type, column.readings[source].format);
                value.text)
                codes += toQString(*value.text);
        }
    }
    codes.removeDuplicates();
    codes.sort();
    return codes;
}

} // namespace ingot
