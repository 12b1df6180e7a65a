#include "loaders/formats/layout/report.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/formats/layout/part_reader.h"
#include "loaders/formats/parts/part_choice.h"
#include "loaders/plan/options.h"
#include "loaders/values/currency.h"
#include "loaders/values/decimal.h"

#include <ranges>

namespace ingot {
namespace {

constexpr size_t mostLinesNamed = 3;

Messages describeAsides(const Part &part, qint64 linesBelow, bool hasOtherParts)
{
    Messages messages;
    const auto below = std::ranges::upper_bound(part.asides, part.headerLine, {}, &AsideLine::line);
    const auto title =
        std::find_if(part.asides.begin(), below, [](const AsideLine &aside) { return aside.role == LineRole::Title; });
    if (title != below && !hasOtherParts) {
        messages.push_back(note(Tr::tr("The table starts on line %1. What stands above it is not loaded: %2.")
                                    .arg(QString::number(part.headerLine), quotedValue(title->text)),
                                {{Tr::tr("Start at line 1"), Option::Skip, "0"}}));
    }
    std::vector<AsideLine> named;
    std::copy_if(below, part.asides.end(), std::back_inserter(named),
                 [](const AsideLine &aside) { return aside.role != LineRole::Rule; });
    if (named.empty())
        return messages;
    // Footers come first, because only they could be records that were misjudged without any figure to show it.
    std::ranges::stable_partition(named, [](const AsideLine &aside) { return aside.role == LineRole::Footer; });
    const QStringList examples = textsOf(named | std::views::take(mostLinesNamed), [](const AsideLine &aside) {
        return Tr::tr("line %1 (%2) %3")
            .arg(formatCount(aside.line), roleInWords(roleName(aside.role)), quotedValue(aside.text));
    });
    const qint64 count = part.asides.size() < mostLinesListed ? std::ssize(named) : linesBelow;
    const bool areHeaders =
        std::ranges::all_of(named, [](const AsideLine &aside) { return aside.role == LineRole::Header; });
    messages.push_back(
        note(Tr::tr("%Ln line(s) below the header are no records, and do not land: %1.", nullptr, pluralCount(count))
                 .arg(examples.join(", ")),
             {{Tr::tr("Land them as records"), areHeaders ? Option::Literal : Option::KeepNotes}}));
    return messages;
}

Messages describeTotals(const Part &part)
{
    Messages messages;
    for (const ControlTotal &total :
         part.totals | std::views::filter(std::not_fn(&ControlTotal::agrees)) | std::views::take(mostLinesNamed)) {
        const QString line = formatCount(total.line);
        messages.push_back(
            warning(total.column.isEmpty()
                        ? Tr::tr("Line %1 counts %2 records, but the file has %3.")
                              .arg(line, quotedValue(total.stated), quotedValue(total.found))
                        : Tr::tr("The total of %1 on line %2 is %3, but its records add up to %4.")
                              .arg(total.column, line, quotedValue(total.stated), quotedValue(total.found))));
    }
    if (part.differingTotals > std::ssize(messages))
        messages.push_back(warning(Tr::tr("%Ln more total(s) do not add up.", nullptr,
                                          pluralCount(part.differingTotals - std::ssize(messages)))));
    if (part.agreeingTotals > 0)
        messages.push_back(note(Tr::tr("%Ln total(s) that the file states agree with its records.", nullptr,
                                       pluralCount(part.agreeingTotals))));
    return messages;
}

void describeUnits(const Report &report, const Part &part, SourceLayout &layout)
{
    for (size_t column = 0; column < part.headers.size(); ++column) {
        const auto found = report.units.find(part.roles->band.first + part.orders.front()[column]);
        if (found == report.units.end())
            continue;
        std::vector<std::string> units;
        for (const auto &[unit, lines] : found->second) {
            if (lines.first <= part.lastRecordLine && lines.second >= part.firstRecord.line)
                units.push_back(unit);
        }
        if (units.size() == 1 && !currencyNamed(units.front()).empty())
            layout.shownCurrencies[column] = currencyNamed(units.front());
        if (units.size() < 2)
            continue;
        const QStringList shown = textsOf(units, [](const std::string &unit) { return quotedValue(unit); });
        const std::optional<QString> &header = part.headers[column];
        layout.messages.push_back(warning(
            Tr::tr("Column %1 shows its numbers in different units: %2. They land without them, so give the "
                   "unit a column of its own before you add them up.")
                .arg(header ? quotedValue(*header) : formatCount(static_cast<qint64>(column) + 1), shown.join(", "))));
    }
}

void describeBreaks(SourceLayout &layout)
{
    const auto nameless = std::ranges::find_if(
        layout.headers, [](const std::optional<QString> &header) { return header.value_or(QString()).isEmpty(); });
    if (layout.dialect.breaksInGaps && !layout.dialect.isRuled && layout.headerRows > 0 &&
        nameless != layout.headers.begin() && nameless != layout.headers.end()) {
        layout.messages.push_back(warning(Tr::tr("Column %1 has no heading, so it may be only a gap within the "
                                                 "values before it. Check the column breaks.")
                                              .arg(nameless - layout.headers.begin() + 1)));
    }
}

class PartSource : public RecordSource
{
public:
    PartSource(Report::Pointer report, QString wanted)
        : m_report(std::move(report)), m_wanted(std::move(wanted)), m_layout(m_report->layout)
    {
        const Outline &outline = m_report->outline;
        std::vector<RecordPlace> places = m_report->places();
        const bool isGuided = m_report->options.choosesTable();
        const bool isMarked = m_report->options.headerLine.has_value();
        m_part =
            &outline.parts[isMarked || (isGuided && m_wanted.isEmpty()) ? 0
                                                                        : choosePart(places, m_wanted, m_report->name)];
        const Part &part = *m_part;
        m_layout.report = m_report;
        m_layout.partIndex = static_cast<size_t>(m_part - outline.parts.data());
        // A name comes from a title, which may hold what is masked.
        for (size_t index = 0; index < places.size() && m_report->options.privacy.isOn(); ++index)
            places[index].path = QString::number(index + 1);
        m_layout.partName = places.size() > 1 ? places[m_layout.partIndex].path : QString();
        if (m_report->dialectAt)
            m_layout.dialect = m_report->dialectAt(part.firstRecord.byteOffset);
        m_layout.headers = part.headers;
        m_layout.declaredTypes.resize(m_report->grid.isSheet ? part.headers.size() : 0);
        m_layout.headerRows = part.headerRows;
        m_layout.skipLines = static_cast<int>(part.headerLine - 1);
        m_layout.firstRecord = part.firstRecord;
        m_layout.asideLines = part.roles->filledLines - part.filledLinesToHeader - part.records;
        m_layout.linesAfterLastRecord = part.roles->filledLines - part.filledLinesToEnd;
        m_layout.asides = part.asides;
        m_layout.controlTotals = part.totals;
        for (const Messages &messages :
             {describeAsides(part, m_layout.asideLines, places.size() > 1), part.messages, describeTotals(part)})
            std::ranges::copy(messages, std::back_inserter(m_layout.messages));
        if (places.size() > 1 && m_wanted.isEmpty() && !isMarked)
            m_layout.messages.push_back(otherPartsWarning(places, m_layout.partIndex));
        describeUnits(*m_report, part, m_layout);
        describeBreaks(m_layout);
    }

    const SourceLayout &layout() const override { return m_layout; }
    std::unique_ptr<RecordReader> read(const Position &from) const override
    {
        return std::make_unique<PartReader>(m_report->grid, *m_part, from);
    }

    std::vector<qint64> likelyRecordStarts(qint64 bytes, size_t pieces) const override
    {
        // A table of one column is not split, because there the meaning of a blank line depends on what follows it.
        std::vector<qint64> starts;
        for (size_t piece = 1; piece < pieces && m_layout.headers.size() > 1 && m_report->lineStartAfter; ++piece) {
            const std::optional<qint64> start =
                m_report->lineStartAfter(bytes / static_cast<qint64>(pieces) * static_cast<qint64>(piece));
            if (start > (starts.empty() ? m_layout.firstRecord.byteOffset : starts.back()) && start < m_part->endByte)
                starts.push_back(start.value());
        }
        return starts;
    }

    std::shared_ptr<const RecordSource> withWholeOutline(const Job &job) const override
    {
        if (m_report->outline.isComplete)
            return nullptr;
        const auto whole = std::make_shared<Report>(*m_report);
        whole->outline = outlineOf(whole->grid, whole->name, whole->options, Extent::Whole, job);
        return std::make_shared<PartSource>(whole, m_wanted);
    }

    std::shared_ptr<const RecordSource> alternativeReading(const FlawEvidence &evidence, const Job &job) const override
    {
        Report::Pointer other =
            m_report->alternative ? m_report->alternative(*m_report, *m_part, evidence, job) : nullptr;
        // The other reading must find the same tables, or it would land other records under the same name.
        const bool isComparable = other && (other->outline.parts.size() == m_report->outline.parts.size());
        return isComparable ? std::make_shared<PartSource>(std::move(other), m_wanted) : nullptr;
    }

private:
    Report::Pointer m_report;
    QString m_wanted;
    const Part *m_part = nullptr;
    SourceLayout m_layout;
};

} // namespace

std::vector<RecordPlace> Report::places() const
{
    std::vector<RecordPlace> all;
    all.reserve(outline.parts.size());
    for (const Part &part : outline.parts)
        all.push_back({part.name, part.records});
    return all;
}

std::shared_ptr<const RecordSource> partSource(Report::Pointer report, const QString &part)
{
    return std::make_shared<PartSource>(std::move(report), part);
}

std::vector<ShownLine> linesOf(const Report &report, const Part &part, std::span<const Position> known,
                               qint64 firstLine, qint64 count)
{
    Position from = report.grid.start;
    const auto consider = [&](const Position &position) {
        from = position.line <= firstLine && position.line > from.line ? position : from;
    };
    std::ranges::for_each(known, consider);
    std::ranges::for_each(part.roles->runs, consider, &Run::start);
    std::vector<ShownLine> lines(static_cast<size_t>(count));
    const auto reader = report.grid.read(from, 0);
    for (Record line; reader->next(line) && line.position.line < firstLine + count;) {
        const Run &run = part.roles->of(line);
        const LineRole role = isBlank(part.roles->band.of(line.fields)) ? LineRole::Blank : run.role;
        std::string_view rest = line.raw;
        for (qint64 number = line.position.line; number < firstLine + count; ++number) {
            const size_t end = line.spansLines ? rest.find('\n') : std::string_view::npos;
            if (number >= firstLine) {
                ShownLine &shown = lines[static_cast<size_t>(number - firstLine)];
                shown = {sampleOf(line), end == std::string_view::npos ? std::string(line.ending) : "\n", role,
                         run.part == part.number};
                shown.row.raw = startOf(rest.substr(0, end), 80'000);
            }
            if (end == std::string_view::npos)
                break;
            rest.remove_prefix(end + 1);
        }
    }
    return lines;
}

} // namespace ingot
