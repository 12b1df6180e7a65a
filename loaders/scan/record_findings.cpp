#include "loaders/scan/record_findings.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/masks/masked_source.h"
#include "loaders/plan/options.h"
#include "loaders/sources/fetched_files.h"
#include "loaders/values/names.h"

namespace ingot {
namespace {

/// How usual the value is for the column, from 0 to 1.
double likeness(const ColumnProfile &profile, std::string_view value)
{
    const ValueClass valueClass = classify(value);
    qint64 all = 0;
    qint64 alike = 0;
    size_t longest = 0;
    for (const ClassTally &tally : profile.tallies) {
        all += tally.count;
        if (tally.valueClass.family() == valueClass.family()) {
            alike += tally.count;
            longest = std::max(longest, tally.longest);
        }
    }
    const double share = all == 0 ? 0.5 : static_cast<double>(alike) / static_cast<double>(all);
    const auto sharesPattern = [&](const std::string &sample) {
        const auto has = [](std::string_view text, char character) {
            return text.find(character) != std::string_view::npos;
        };
        return has(sample, '@') == has(value, '@') && has(sample, ' ') == has(trimmed(value), ' ') &&
               std::ranges::any_of(sample, isDigit) == std::ranges::any_of(value, isDigit);
    };
    const bool familiar = std::ranges::any_of(profile.samples, sharesPattern);
    return std::sqrt(share) * (value.size() > longest * 2 + 2 ? 0.8 : 1) * (familiar ? 1 : 0.8) *
           (value.starts_with(' ') ? 0.6 : 1);
}

QString delimiterInWords(char delimiter)
{
    const std::map<char, QString> words{{',', Tr::tr("comma")}, {';', Tr::tr("semicolon")}, {'\t', Tr::tr("tab")}};
    return words.contains(delimiter) ? words.at(delimiter) : Tr::tr("delimiter");
}

Message flawFinding(const Scan &scan, Flaw flaw, const FlawTally &tally)
{
    QString text = Tr::tr("The record on line %1 %2: %3.")
                       .arg(formatCount(tally.first.line), describeFlaw(flaw), quotedValue(tally.raw));
    const bool isWithheld = tally.raw == withheldRecord;
    if (isWithheld)
        text = Tr::tr("The record on line %1 %2.").arg(formatCount(tally.first.line), describeFlaw(flaw));
    if (const QString shift = explainShift(scan, tally.fields); !shift.isEmpty())
        text += u' ' + shift;
    if (tally.count > 1)
        text += u' ' + Tr::tr("%Ln more record(s) have the same flaw.", nullptr, pluralCount(tally.count - 1));
    Message message =
        warning(text + u' ' +
                (isWithheld ? Tr::tr("Its values may have shifted past a mask or the scope, so it lands without them.")
                            : Tr::tr("The raw text is kept in _rescued.")));
    message.flaw = flaw;
    message.count = tally.count;
    message.row = tally.first.row;
    return message;
}

} // namespace

QString describeFlaw(Flaw flaw)
{
    switch (flaw) {
    case Flaw::TooFewFields:
        return Tr::tr("has too few fields");
    case Flaw::TooManyFields:
        return Tr::tr("has too many fields");
    case Flaw::StrayQuote:
        return Tr::tr("has a stray or unclosed quote");
    case Flaw::CrossesBreak:
        return Tr::tr("has a value that crosses a column break");
    case Flaw::UnstorableByte:
        return Tr::tr("has a NUL, or a byte that the encoding cannot explain");
    case Flaw::RepeatedKey:
        return Tr::tr("repeats a key");
    case Flaw::Unparsed:
        return Tr::tr("is not valid JSON");
    case Flaw::None:
        break;
    }
    return {};
}

QString explainShift(const Scan &scan, const std::vector<std::string> &fields)
{
    const size_t width = scan.columns.size();
    if (fields.size() == width || fields.size() * 2 < width || fields.size() > width * 2 + 2)
        return {};
    const bool tooMany = fields.size() > width;
    const size_t gap = tooMany ? fields.size() - width : width - fields.size();
    const size_t places = tooMany ? width : fields.size() + 1;

    // Fields before the fault keep their columns, and those after it line up with the last columns.
    std::vector<double> scores(places, 0);
    double before = 0;
    for (size_t place = 0; place < places; ++place) {
        scores[place] = before;
        before += place < fields.size() ? likeness(scan.columns[place], fields[place]) : 0;
    }
    double after = 0;
    for (size_t place = places; place-- > 0;) {
        if (!tooMany && place < fields.size())
            after += likeness(scan.columns[place + gap], fields[place]);
        scores[place] += after;
        if (!tooMany)
            continue;
        std::string joined = fields[place];
        for (size_t part = 1; part <= gap; ++part)
            joined += scan.layout().dialect.wholeDelimiter() + fields[place + part];
        scores[place] += likeness(scan.columns[place], joined);
        after += likeness(scan.columns[place], fields[place + gap]);
    }
    const auto best = std::ranges::max_element(scores);
    if (std::ranges::count_if(scores, [&](double score) { return score > *best - 0.05; }) > 1)
        return {};
    const QString name = columnNames(scan.layout().headers)[static_cast<size_t>(best - scores.begin())];
    if (tooMany)
        return Tr::tr("Most likely an unquoted %1 in %2.").arg(delimiterInWords(scan.layout().dialect.delimiter), name);
    return Tr::tr("Most likely %1 is missing.").arg(name);
}

Messages recordFindings(const Scan &scan)
{
    Messages messages = scan.layout().messages;
    if (const FetchedPointer copy = heldCopyOf(scan.file.path, scan.stamp))
        std::ranges::copy(copy->messages, std::back_inserter(messages));
    for (const auto &[flaw, tally] : scan.flaws)
        messages.push_back(flawFinding(scan, flaw, tally));
    if (scan.leftOut > 0) {
        messages.push_back(
            note(Tr::tr("Left out at the end: %Ln row(s), from %1 on.", nullptr, pluralCount(scan.leftOut))
                     .arg(quotedValue(scan.firstLeftOut)),
                 {{Tr::tr("Put it back"), Option::SkipLast, "0"}}));
    }
    if (scan.joinedByQuotes) {
        messages.push_back(warning(Tr::tr("A quoted value that starts on line %1 holds further lines which look like "
                                          "records. It is read as one value.")
                                       .arg(formatCount(scan.joinedByQuotes->line)),
                                   {{Tr::tr("Read quotes as text"), Option::Quote, "none"}}));
        messages.back().row = scan.joinedByQuotes->row;
    }

    if (scan.complete) {

        if (scan.excluded > 0) {
            const QString excluded =
                Tr::tr("%Ln of %1 records are out of scope, and do not land.", nullptr, pluralCount(scan.excluded))
                    .arg(formatCount(scan.records));
            messages.push_back(scan.keptRecords() > 0 ? note(excluded) : warning(excluded));
        }
        if (scan.records == 0 && !scan.options.remote.sinceMark)
            messages.push_back(warning(Tr::tr("%1 has no records.").arg(scan.file.name())));
    }
    return messages;
}

} // namespace ingot
