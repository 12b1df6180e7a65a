#include "models/prices/price_browser.h"

#include "models/tr.h"

namespace ingot::models {

PriceBrowser::PriceBrowser(const Connections &connections, CatalogModel &catalog)
    : m_catalog(catalog), m_findings({{Tr::tr("Time", "of a bar")}, {Tr::tr("Defect")}}),
      m_differences({{Tr::tr("Time", "of a bar")}, {Tr::tr("Difference")}}), m_symbols(connections, catalog),
      m_reader(connections)
{
    connect(&catalog, &CatalogModel::modelReset, this, &PriceBrowser::readTable);
    connect(&m_symbols, &SymbolDirectory::failed, this, &PriceBrowser::failed);
    connect(&m_symbols.list(), &TextTableModel::toggled, this,
            [this](const QModelIndex &index) { toggleCompared(m_symbols.symbolAt(index.row())); });
}

QStringList PriceBrowser::tables() const
{
    QStringList names = m_catalog.names();
    names.removeIf([this](const QString &name) { return !m_catalog.pricesOf(name); });
    return names;
}

QString PriceBrowser::summary() const
{
    if (isReading())
        return m_reading.job()->rows() > 0
                   ? Tr::tr("Reading… %Ln bar(s)", nullptr, pluralCount(m_reading.job()->rows()))
                   : Tr::tr("Reading…");
    if (!m_series)
        return {};
    const std::optional<DateOrder> guess = m_source->guessedOrder();
    return m_series->summary() +
           (!guess ? QString()
                   : QStringLiteral(" · ") +
                         (guess == DateOrder::DayFirst ? Tr::tr("read day first") : Tr::tr("read month first")));
}

std::pair<QString, QString> PriceBrowser::state() const
{
    if (const std::optional<Message> &problem = m_problem ? m_problem : m_catalog.problem())
        return {Tr::tr("The prices cannot be read"), problem->text};
    if (isReading() || m_catalog.isReading())
        return {m_table, isReading() ? summary() : Tr::tr("Reading…")};
    if (!m_series)
        return {Tr::tr("No prices yet"),
                Tr::tr("Load a file that has a date, and open, high, low and close columns. Its candles appear here.")};
    if (m_series->size() > 0)
        return {Tr::tr("No prices in these rows"),
                Tr::tr("Each of the %Ln bar(s) lacks all four prices. Check that the right columns are chosen.",
                       nullptr, pluralCount(std::ssize(m_series->bars())))};
    if (m_series->unreadableCount() > 0)
        return {Tr::tr("No times in these rows"),
                Tr::tr("No value of %1 reads as a time. Check that the right columns are chosen.")
                    .arg(m_source->columns().time)};
    return {Tr::tr("%1 is empty").arg(m_table), Tr::tr("Its candles appear once it has rows.")};
}

std::optional<Defect> PriceBrowser::defectAt(int finding) const
{
    const qint64 place = finding - std::ssize(m_series->unreadable());
    return place < 0 ? std::nullopt : std::optional(m_series->defects()[static_cast<size_t>(place)]);
}

QString PriceBrowser::rowsOfFinding(int finding) const
{
    return m_source->rowsAt(m_series->symbol(), m_series->unreadable()[static_cast<size_t>(finding)].time);
}

QString PriceBrowser::rowsOfBar(size_t bar) const
{
    return m_source->rowsAt(m_series->symbol(), m_series->storedTime(bar));
}

int PriceBrowser::findingBeside(int direction) const
{
    if (!m_overlays.selected)
        return direction > 0 ? 0 : -1;
    const size_t before =
        m_series->unreadable().size() + m_series->defectsIn(0, *m_overlays.selected + (direction > 0 ? 1 : 0)).size();
    return static_cast<int>(std::min<size_t>(before, TextTableModel::maxRows)) - (direction > 0 ? 0 : 1);
}

QStringList PriceBrowser::remarksOn(size_t bar) const
{
    QStringList remarks;
    for (const Defect &defect : m_series->defectsIn(bar, 1))
        remarks += QStringLiteral("%1: %2").arg(defectInWords(defect.kind), m_series->describe(defect));
    for (const LoadChanges::Change &change :
         m_overlays.changes ? m_overlays.changes->in(bar, 1) : std::span<const LoadChanges::Change>()) {
        if (change.before)
            remarks += Tr::tr("Before the load: %1").arg(m_series->describe(*change.before));
    }
    return remarks;
}

void PriceBrowser::setActive(bool active)
{
    m_active = active;
    if (m_stale)
        readTable();
}

void PriceBrowser::showTable(const QString &qualifiedName)
{
    if (std::exchange(m_table, qualifiedName) != qualifiedName) {
        m_symbol.reset();
        m_compared.clear();
        m_highlighted = 0;
        m_twinTable.clear();
        m_source.reset();
        m_symbols.clear();
        show(nullptr);
    }
    readTable();
}

void PriceBrowser::showSymbol(const Symbol &symbol)
{
    if (std::exchange(m_symbol, symbol) != symbol && m_source)
        readSymbol();
}

void PriceBrowser::toggleCompared(const Symbol &symbol)
{
    if (!m_compared.removeOne(symbol))
        m_compared += symbol;
    m_compared = m_compared.last(std::min<qsizetype>(m_compared.size(), maxCompared));
    readOverlays();
}

void PriceBrowser::highlightLoad(qint64 loadId)
{
    m_highlighted = loadId;
    readOverlays();
}

void PriceBrowser::changeOverlays(const std::function<void(PriceOverlays &)> &change)
{
    change(m_overlays);
    emit overlaysChanged();
}

void PriceBrowser::readTable()
{
    m_stale = !m_active;
    if (m_stale)
        return;
    m_reading.cancel();
    m_glancing.cancel();
    m_problem.reset();
    const std::optional<PriceColumns> columns = m_catalog.pricesOf(m_table);
    if (!columns) {
        // A table that has only just landed is not in the catalog yet.
        if (const QStringList known = tables(); !known.isEmpty() && !m_catalog.isReading()) {
            showTable(known.front());
            return;
        }
        m_source.reset();
        m_symbols.clear();
        show(nullptr);
        return;
    }
    m_reading.start(
        [sql = m_reader.sql(), table = *m_catalog.find(m_table), columns,
         wanted = m_source || m_symbol ? std::make_optional(m_symbol) : std::nullopt](Job &job) {
            const auto source = std::make_shared<const PriceSource>(sql, table, *columns, job);
            return std::tuple(source, source->firstSymbol(sql, wanted, job), readLoadsOf(sql, table, job));
        },
        [this](auto read) {
            std::tie(m_source, m_symbol, m_loads) = std::move(read);
            m_overlays.compared.clear();
            m_isSurveyed = false;
            readSymbol();
        },
        [this](const Message &problem) {
            m_problem = problem;
            show(nullptr);
        });
    emit changed();
}

void PriceBrowser::readSymbol()
{
    m_problem.reset();
    m_glancing.start(
        [sql = m_reader.sql(), source = m_source, symbol = m_symbol](Job &job) {
            return std::make_shared<const PriceSeries>(source->readLatest(sql, symbol, job));
        },
        [this](SeriesPointer latest) {
            if (latest->size() > 0 && isReading() && (!m_series || m_series->symbol() != latest->symbol()))
                show(std::move(latest));
        },
        [](const Message &) {});
    m_reading.start([sql = m_reader.sql(), source = m_source, symbol = m_symbol](
                        Job &job) { return std::make_shared<const PriceSeries>(source->read(sql, symbol, job)); },
                    [this](SeriesPointer series) {
                        if (!std::exchange(m_isSurveyed, true))
                            m_symbols.survey(m_source, *series);
                        show(std::move(series));
                    },
                    [this](const Message &problem) {
                        m_problem = problem;
                        show(nullptr);
                    });
    emit changed();
}

void PriceBrowser::show(SeriesPointer series)
{
    m_overlaying.cancel();
    m_series = std::move(series);
    m_symbol = m_series ? m_series->symbol() : m_symbol;
    m_overlays.changes.reset();
    m_overlays.selected.reset();
    const size_t unreadable = m_series ? m_series->unreadable().size() : 0;
    m_findings.show(static_cast<qsizetype>(m_series ? unreadable + m_series->defects().size() : 0),
                    [series = m_series, unreadable](int row) -> TextTableModel::Line {
                        if (const auto place = static_cast<size_t>(row); place < unreadable) {
                            const UnreadableRow &found = series->unreadable()[place];
                            return {{found.time.value_or(QStringLiteral("NULL")), Tone::Muted},
                                    {Tr::tr("Unreadable time"), Tone::Warning, series->describe(found.prices),
                                     "exclamation-triangle-fill"}};
                        }
                        const Defect &defect = series->defects()[static_cast<size_t>(row) - unreadable];
                        return {{series->timeText(defect.bar)},
                                {defectInWords(defect.kind), defect.kind == DefectKind::Gap ? Tone::Warning : Tone::Bad,
                                 series->describe(defect), "exclamation-triangle-fill"}};
                    });
    emit changed();
    readOverlays();
    readTwin();
}

void PriceBrowser::overlayTable(const QString &qualifiedName)
{
    m_twinTable = qualifiedName;
    readTwin();
}

void PriceBrowser::readTwin()
{
    m_twinning.cancel();
    showTwin(nullptr);
    const std::optional<PriceColumns> columns = m_catalog.pricesOf(m_twinTable);
    if (!columns || !m_series || isReading())
        return;
    m_twinning.start(
        [sql = m_reader.sql(), table = *m_catalog.find(m_twinTable), columns, series = m_series](Job &job) {
            const PriceSource source(sql, table, *columns, job);
            // A table of one symbol needs no name for it.
            const QList<Symbol> symbols = series->symbol() ? QList<Symbol>() : source.readSymbols(sql, job);
            const Symbol symbol = symbols.size() == 1 ? symbols.front() : series->symbol();
            return std::make_shared<const TwinSeries>(
                table.qualifiedName(), series, std::make_shared<const PriceSeries>(source.read(sql, symbol, job)));
        },
        std::bind_front(&PriceBrowser::showTwin, this), [this](const Message &problem) { emit failed(problem); });
}

void PriceBrowser::showTwin(const std::shared_ptr<const TwinSeries> &twin)
{
    m_differences.show(twin ? std::ssize(twin->differences) : 0, [twin](int row) -> TextTableModel::Line {
        const TwinSeries::Difference &difference = twin->differences[static_cast<size_t>(row)];
        return {{twin->timeOf(difference)},
                {twin->describe(difference), difference.bar && difference.twinBar ? Tone::Plain : Tone::Warning}};
    });
    changeOverlays([&](PriceOverlays &overlays) { overlays.twin = twin; });
}

void PriceBrowser::readOverlays()
{
    m_symbols.markCompared(m_compared);
    if (!m_series || isReading())
        return;
    const auto load = std::ranges::find(m_loads, m_highlighted, &LoadReport::loadId);
    m_overlaying.start(
        [sql = m_reader.sql(), source = m_source, series = m_series, known = m_overlays, symbols = m_compared,
         load = load == m_loads.end() ? std::nullopt : std::optional(*load)](Job &job) {
            PriceOverlays read;
            for (const Symbol &symbol : symbols) {
                const auto held = std::ranges::find(known.compared, symbol, &PriceSeries::symbol);
                if (symbol != series->symbol())
                    read.compared.push_back(held != known.compared.end()
                                                ? *held
                                                : std::make_shared<const PriceSeries>(source->read(sql, symbol, job)));
            }
            if (load)
                read.changes =
                    known.changes && known.changes->loadId == load->loadId
                        ? known.changes
                        : std::make_shared<const LoadChanges>(readLoadChanges(sql, *source, *series, *load, job));
            return read;
        },
        [this](const PriceOverlays &read) {
            changeOverlays([&](PriceOverlays &overlays) {
                std::tie(overlays.compared, overlays.changes) = std::tie(read.compared, read.changes);
            });
        },
        [this](const Message &problem) { emit failed(problem); });
}

} // namespace ingot::models
