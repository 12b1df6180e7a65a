#include "app/commands/commands.h"
#include "app/output.h"
#include "app/supervisor.h"
#include "app/tr.h"
#include "loaders/base/lists.h"
#include "loaders/plan/option_words.h"
#include "models/preferences.h"
#include "models/prices/price_outline.h"

#include <QJsonDocument>

#include "loaders/checks/table_checks.h"
#include <future>
#include <ranges>

namespace ingot::app {

namespace {

using namespace models;

CatalogTable tableFor(const Sql &sql, const Arguments &arguments, const Job &job)
{
    const auto [schema, name] = splitTableName(arguments.operands.front(), arguments.schema);
    const std::vector<CatalogTable> tables = readCatalog(sql, job);
    const CatalogTable *table = itemWith(tables, &CatalogTable::qualifiedName, schema + u'.' + name);
    if (!table)
        throw Failure(Tr::tr("There is no table %1.%2 that you may read.").arg(schema, name));
    return *table;
}

/// Makes the changes that the options ask for first. Absent if there neither were checks, nor are any.
std::optional<CheckResults> runChecks(const CatalogTable &table, const Arguments &arguments, Connection &connection,
                                      Messages &messages)
{
    Ledger ledger(connection, table.schema);
    TableChecks checks(ledger, table.name);
    TablePlan changes;
    for (const auto &change : arguments.planChanges)
        change(changes);
    const bool isChanged = !changes.checks.empty() || !changes.waivers.uncheck.isEmpty();
    if (isChanged)
        messages = checks.change(changes);
    CheckResults results = checks.run();
    return results.empty() && !isChanged ? std::nullopt : std::optional(std::move(results));
}

void printChecks(const CatalogTable &table, const CheckResults &results)
{
    std::vector<QStringList> lines;
    for (const CheckResult &result : results)
        lines.push_back({QString(),
                         result.check.rule + (result.check.isRequired ? u' ' + Tr::tr("(required)") : QString()),
                         result.outcome()});
    const qint64 passing = std::ranges::count_if(results, &CheckResult::passes);
    print(Tr::tr("%1: %2 of %Ln check(s) pass", nullptr, pluralCount(std::ssize(results)))
              .arg(table.qualifiedName(), formatCount(passing)));
    for (const QString &line : alignedLines(lines))
        print(line);
}

/// Absent if the table has no prices, and none `areWanted`.
std::optional<PriceSource> priceSourceFor(const Sql &sql, const CatalogTable &table, const Arguments &arguments,
                                          bool areWanted, Job &job)
{

    PriceColumns columns = priceColumnsOf(table, Preferences().priceColumns(sql.database()->label()))
                               .value_or(recognisePrices(table.columns));
    columns.dateOrder = arguments.dateOrder ? arguments.dateOrder : columns.dateOrder;
    QStringList missing;
    for (const auto &[word, part] : priceParts) {
        if (const auto given = arguments.priceColumns.find(word); given != arguments.priceColumns.end())
            columns.*part = given->second;
        const bool isOptional =
            part == &PriceColumns::clock || part == &PriceColumns::volume || part == &PriceColumns::symbol;
        if (!table.hasColumn(columns.*part) && (!isOptional || !(columns.*part).isEmpty()))
            missing += word;
    }
    if (!missing.isEmpty() && !areWanted)
        return std::nullopt;
    if (!missing.isEmpty()) {
        throw Failure((arguments.priceColumns.empty()
                           ? Tr::tr("The table has no checks, which --check adds, and no prices.") + u' '
                           : QString()) +
                      Tr::tr("%1 has no column for: %2. Name one with --column %3=NAME. It has: %4.")
                          .arg(table.qualifiedName(), missing.join(", "), missing.front(),
                               table.columnNames().mid(0, 30).join(", ")));
    }
    return std::make_optional<PriceSource>(sql, table, columns, job);
}

std::string compactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

/// Prints each defect as it is found, so that a table full of them needs no memory.
class CheckReport
{
public:
    CheckReport(bool json, bool hasSymbols) : m_json(json), m_hasSymbols(hasSymbols) {}

    void add(const PriceSeries &series)
    {
        m_bars += std::ssize(series.bars());
        m_symbols += series.size() > 0 ? 1 : 0;
        m_unreadableCount += series.unreadableCount();
        const QJsonValue symbol = series.symbol() ? QJsonValue(*series.symbol()) : QJsonValue();
        const QString lead = m_hasSymbols ? symbolText(series.symbol()).leftJustified(8) + "  " : QString();
        for (const Defect &defect : series.defects()) {
            if (m_json) {
                printBytes(m_defects == 0 ? "{\"defects\": [\n" : ",\n");
                printBytes(compactJson({{"kind", defectName(defect.kind)},
                                        {"symbol", symbol},
                                        {"time", series.storedTime(defect.bar)},
                                        {"detail", series.describe(defect)}}));
            } else {
                print(QStringLiteral("%1%2  %3  %4")
                          .arg(lead, series.storedTime(defect.bar), defectName(defect.kind).leftJustified(14),
                               series.describe(defect)));
            }
            ++m_defects;
        }
        for (const UnreadableRow &row : series.unreadable() | std::views::take(1000 - m_unreadable.size())) {
            m_unreadable += QJsonObject{{"symbol", symbol},
                                        {"time", row.time ? QJsonValue(*row.time) : QJsonValue()},
                                        {"detail", series.describe(row.prices)}};
            if (!m_json)
                print(Tr::tr("%1%2 is not a time: %3")
                          .arg(lead, row.time ? quotedValue(*row.time) : QStringLiteral("NULL"),
                               series.describe(row.prices)));
        }
    }

    bool hasBegun() const { return m_json && m_defects > 0; }

    bool isClean() const { return m_defects + m_unreadableCount == 0; }

    void finish(const PriceSource &source, const CheckResults &checks, const QStringList &messages) const
    {
        if (!m_json) {
            QStringList columns;
            for (const auto &[word, part] : priceParts)
                columns += (source.columns().*part).isEmpty() ? QStringList()
                                                              : QStringList{word + (u'=' + source.columns().*part)};
            printMessage(note(Tr::tr("Read as %1. --column chooses others.").arg(columns.join(u' '))));
            print(
                QStringList{Tr::tr("%1: %Ln bar(s)", nullptr, pluralCount(m_bars)).arg(source.table().qualifiedName()),
                            Tr::tr("%Ln symbol(s)", nullptr, pluralCount(m_symbols)),
                            Tr::tr("%Ln defect(s)", nullptr, pluralCount(m_defects)),
                            Tr::tr("%Ln unreadable row(s)", nullptr, pluralCount(m_unreadableCount))}
                    .join(", "));
            return;
        }
        const std::string rest = compactJson({{"table", source.table().qualifiedName()},
                                              {"columns", toJson(source.columns())},
                                              {"checks", toJson(checks)},
                                              {"bars", m_bars},
                                              {"symbols", m_symbols},
                                              {"unreadable", m_unreadableCount},
                                              {"unreadable_rows", m_unreadable},
                                              {"messages", QJsonArray::fromStringList(messages)}});
        printBytes((hasBegun() ? "],\n" : "{\"defects\": [],\n") + rest.substr(1) + '\n');
    }

private:
    bool m_json;
    bool m_hasSymbols;
    qint64 m_bars = 0;
    qint64 m_symbols = 0;
    qint64 m_defects = 0;
    qint64 m_unreadableCount = 0;
    QJsonArray m_unreadable;
};

} // namespace

ExitStatus checkCommand(const Arguments &arguments)
{
    Job job;
    const Supervisor supervisor([&] { job.cancel(); });
    const Sql sql(databaseFor(arguments));
    // The catalog is read over another connection, so the two open side by side.
    auto opening = std::async(std::launch::async, [&] {
        if (!sql.isYetToBeCreated())
            sql.connections().lend(job, &Connection::open);
    });
    const CatalogTable table = tableFor(sql, arguments, job);
    opening.get();
    Messages messages;
    std::optional<CheckResults> checked;
    sql.connections().lend(
        job, [&](Connection &connection) { checked = runChecks(table, arguments, connection, messages); });
    const CheckResults checks = checked.value_or(CheckResults());
    const bool failsStrictly = arguments.isStrict && !std::ranges::all_of(checks, &CheckResult::passes);
    const std::optional<PriceSource> prices =
        priceSourceFor(sql, table, arguments, !checked || !arguments.priceColumns.empty(), job);
    if (checked && !arguments.json)
        printChecks(table, checks);
    if (!prices) {
        for (const Message &message : messages)
            printMessage(message);
        if (arguments.json)
            printJson({{"table", table.qualifiedName()},
                       {"checks", toJson(checks)},
                       {"defects", QJsonArray()},
                       {"messages", QJsonArray::fromStringList(textsOf(messages, &Message::text))}});
        return failsStrictly ? Failed : Success;
    }

    const PriceSource &source = *prices;
    if (const std::optional<DateOrder> guess = source.guessedOrder())
        messages.push_back(note(Tr::tr("The dates read both ways. They were read as %1, which keeps the bars closer "
                                       "together. --date-order settles it.")
                                    .arg(dateOrderWord(*guess))));
    CheckReport report(arguments.json, source.hasSymbols());
    const Result<bool> read = attempt([&] {
        return checkEachSymbol(source, sql, job, [&](const PriceSeries &series) { report.add(series); }), true;
    });
    const auto *problem = std::get_if<Message>(&read);
    if (problem && !report.hasBegun())
        throw Failure(*problem);
    if (problem)
        messages.push_back(*problem);
    for (const Message &message : messages)
        printMessage(message);
    report.finish(source, checks, textsOf(messages, &Message::text));
    return problem || failsStrictly || (arguments.isStrict && !report.isClean()) ? Failed : Success;
}

} // namespace ingot::app
