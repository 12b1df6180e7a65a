#include "models/prices/symbol_directory.h"

#include "models/prices/price_outline.h"
#include "models/tr.h"

namespace ingot::models {

SymbolDirectory::SymbolDirectory(const Connections &connections, const CatalogModel &catalog)
    : m_catalog(catalog), m_list({{Tr::tr("Symbol")}, {Tr::tr("Defects"), true}, {QStringLiteral("%")}}),
      m_reader(connections)
{
}

void SymbolDirectory::clear()
{
    m_surveying.cancel();
    m_expecting.cancel();
    m_symbols.clear();
    m_survey.clear();
    m_coverage.cover({}, {});
    search({});
}

void SymbolDirectory::survey(const SourcePointer &source, const PriceSeries &known)
{
    const auto fail = [this](const Message &problem) {
        emit changed();
        emit failed(problem);
    };
    const Survey one{{known.symbol(), surveyOf(known)}};
    m_surveying.start([sql = m_reader.sql(), source](Job &job) { return source->readSymbols(sql, job); },
                      [this, source, one, fail](const QList<Symbol> &symbols) {
                          m_symbols = symbols;
                          if (symbols.size() > 1) {
                              m_surveying.start(
                                  [sql = m_reader.sql(), source](Job &job) {
                                      Survey all;
                                      checkEachSymbol(*source, sql, job, [&](const PriceSeries &series) {
                                          all[series.symbol()] = surveyOf(series);
                                      });
                                      return all;
                                  },
                                  [this](Survey all) { finish(std::move(all)); }, fail);
                          } else {
                              finish(one);
                          }
                          search(m_search);
                      },
                      fail);
}

void SymbolDirectory::finish(Survey survey)
{
    m_survey = std::move(survey);
    m_list.refresh();
    if (const QStringList known = dimensions();
        !m_dimensionChosen || (!m_dimension.isEmpty() && !known.contains(m_dimension)))
        m_dimension = m_symbols.isEmpty() ? QString() : (known.filter(QStringLiteral(".index_dim")) + known).value(0);
    readDimension();
}

void SymbolDirectory::search(const QString &text)
{
    m_search = text;
    m_shown = m_symbols;
    const auto placeIn = [sought = text.trimmed()](const Symbol &symbol) {
        return symbolText(symbol).indexOf(sought, 0, Qt::CaseInsensitive);
    };
    m_shown.removeIf([&](const Symbol &symbol) { return placeIn(symbol) < 0; });
    std::ranges::stable_partition(m_shown, [&](const Symbol &symbol) { return placeIn(symbol) == 0; });
    m_list.show(m_shown.size(), [this](int row) -> TextTableModel::Line {
        const Symbol symbol = m_shown.value(row);
        const auto found = m_survey.find(symbol);
        const qint64 defects = found == m_survey.end() ? 0 : found->second.defects;
        return {{symbolText(symbol)},
                {defects > 0 ? formatCount(defects) : QString(), Tone::Bad},
                {.toolTip = Tr::tr("Compare in percent"), .checked = m_compared.contains(symbol)}};
    });
    emit changed();
}

void SymbolDirectory::markCompared(const QList<Symbol> &symbols)
{
    m_compared = symbols;
    m_list.refresh();
}

QStringList SymbolDirectory::dimensions() const
{
    QStringList names;
    for (const CatalogTable &table : m_catalog.tables()) {
        if (isDimensionTable(table))
            names += table.qualifiedName();
    }
    return names;
}

void SymbolDirectory::useDimension(const QString &qualifiedName)
{
    m_dimension = qualifiedName;
    m_dimensionChosen = true;
    readDimension();
}

void SymbolDirectory::readDimension()
{
    const CatalogTable *found = m_catalog.find(m_dimension);
    m_expecting.start([sql = m_reader.sql(), table = found ? std::optional(*found) : std::nullopt](
                          Job &job) { return table ? readExpectations(sql, *table, job) : Expectations(); },
                      [this](const Result<Expectations> &expected) {
                          const auto *problem = std::get_if<Message>(&expected);
                          m_coverage.cover(m_survey, problem ? Expectations() : std::get<Expectations>(expected));
                          emit changed();
                          if (problem)
                              emit failed(*problem);
                      });
}

} // namespace ingot::models
