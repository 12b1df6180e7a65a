#include "loaders/checks/row_comparison.h"

#include "loaders/base/parallel.h"
#include "loaders/checks/comparable.h"
#include "loaders/scan/census.h"
#include "loaders/sources/parted_spool.h"

#include "loaders/base/lists.h"
#include <cstring>
#include <ranges>

namespace ingot {
namespace {

constexpr size_t partCount = 512;
constexpr size_t chunkBytes = 8 << 10;

/// Stands before the values of each row that waits.
struct RowHead {
    quint64 hash = 0; ///< Of its key.
    qint64 order = 0;
    qint64 line = 0;
    quint32 keySize = 0;
    quint32 size : 31 = 0;
    quint32 side : 1 = 0;
};

struct HeldRow {
    RowHead head;
    std::string_view values;

    std::string_view key() const { return values.substr(0, head.keySize); }
};

class Comparer
{
public:
    Comparer(Comparison &comparison, const std::vector<SqlType> &types, Job &job, const DifferenceTaker &take)
        : m_result(comparison), m_types(types), m_job(job), m_take(take),
          m_sums{std::vector<ExactSum>(types.size()), std::vector<ExactSum>(types.size())}
    {
    }

    void distribute(const RowStream &stream)
    {
        std::vector<std::string> buffers(partCount);
        std::vector<ExactSum> sums(m_types.size());
        std::vector<qint64> filled(m_types.size());
        const size_t keyColumns = m_result.key.isEmpty() ? m_types.size() : static_cast<size_t>(m_result.key.size());
        std::string row;
        stream.read([&](qint64 order, qint64 line, std::span<const Field> values) {
            row.resize(sizeof(RowHead));
            RowHead head{.order = order, .line = line, .side = stream.side != 0};
            for (size_t column = 0; column < values.size(); ++column) {
                filled[column] +=
                    appendComparable(row, values[column], m_types[column], stream.formats[column], sums[column]) ? 1
                                                                                                                 : 0;
                head.keySize = column < keyColumns ? static_cast<quint32>(row.size() - sizeof head) : head.keySize;
            }
            head.size = static_cast<quint32>(row.size() - sizeof head) & 0x7FFFFFFF;
            head.hash = lastingHash(std::string_view(row).substr(sizeof head, head.keySize));
            std::memcpy(row.data(), &head, sizeof head);
            if (std::string &buffer = buffers[head.hash % partCount]; buffer.append(row).size() >= chunkBytes) {
                m_job.throwIfCancelled();
                m_parts.append(head.hash % partCount, buffer);
                buffer.clear();
            }
        });
        for (size_t part = 0; part < partCount; ++part) {
            if (!buffers[part].empty())
                m_parts.append(part, buffers[part]);
        }
        const std::scoped_lock lock(m_mutex);
        for (size_t column = 0; column < m_types.size(); ++column) {
            m_sums.at(stream.side)[column].add(sums[column]);
            m_result.columns[column].filled.at(stream.side) += filled[column];
        }
    }

    void comparePart(size_t part)
    {
        m_job.throwIfCancelled();
        const std::string bytes = m_parts.read(part);
        std::vector<HeldRow> rows;
        for (size_t place = 0; place < bytes.size(); place += sizeof(RowHead) + rows.back().head.size) {
            HeldRow &row = rows.emplace_back();
            std::memcpy(&row.head, &bytes[place], sizeof row.head);
            row.values = std::string_view(bytes).substr(place + sizeof row.head, row.head.size);
        }
        // The values start with the key, so this brings equal keys together, and within them equal rows.
        std::ranges::sort(rows, [](const HeldRow &left, const HeldRow &right) {
            if (left.head.hash != right.head.hash)
                return left.head.hash < right.head.hash;
            return std::tuple(left.values, left.head.side != 0, left.head.order) <
                   std::tuple(right.values, right.head.side != 0, right.head.order);
        });
        Findings found;
        for (auto first = rows.begin(); first != rows.end();) {
            const auto end = std::find_if(first, rows.end(), [&](const HeldRow &row) {
                return row.head.hash != first->head.hash || row.key() != first->key();
            });
            pairUp({std::exchange(first, end), end}, found);
        }
        const std::scoped_lock lock(m_mutex);
        m_result.unchanged += found.unchanged;
        m_result.repeatedKeys += m_result.key.isEmpty() ? 0 : found.repeatedKeys;
        for (const Pair &pair : found.pairs)
            note(pair);
    }

    void finish()
    {
        for (size_t column = 0; column < m_types.size(); ++column) {

            if (m_types[column].isNumber())
                m_result.columns[column].sums = {m_sums[0][column].text(), m_sums[1][column].text()};
        }
        for (auto &ofKind : m_kept | std::views::reverse)
            std::ranges::move(ofKind | std::views::values, std::back_inserter(m_result.rows));
    }

private:
    /// A row of A and one of B, either of which may be missing.
    using Pair = std::array<const HeldRow *, 2>;

    struct Findings {
        qint64 unchanged = 0;
        qint64 repeatedKeys = 0;
        std::vector<Pair> pairs;
        std::array<std::vector<const HeldRow *>, 2> unmatched;
    };

    /// The rows all have one key.
    static void pairUp(std::span<const HeldRow> rows, Findings &found)
    {
        auto &[ofA, ofB] = found.unmatched;
        ofA.clear();
        ofB.clear();
        size_t equalPairs = 0;
        for (const HeldRow &row : rows) {
            if (row.head.side == 1 && !ofA.empty() && ofA.back()->values == row.values) {
                ofA.pop_back();
                ++equalPairs;
            } else {
                found.unmatched.at(row.head.side).push_back(&row);
            }
        }
        const size_t differing = std::max(ofA.size(), ofB.size());
        found.unchanged += static_cast<qint64>(equalPairs);
        found.repeatedKeys += equalPairs + differing > 1 ? 1 : 0;
        for (auto &side : found.unmatched)
            std::ranges::sort(side, {}, [](const HeldRow *row) { return row->head.order; });
        for (size_t place = 0; place < differing; ++place)
            found.pairs.push_back(
                {place < ofA.size() ? ofA[place] : nullptr, place < ofB.size() ? ofB[place] : nullptr});
    }

    void note(const Pair &pair)
    {
        using Kind = Comparison::Row::Kind;
        const Kind kind = !pair[0] ? Kind::Added : !pair[1] ? Kind::Removed : Kind::Changed;
        ++(kind == Kind::Added ? m_result.added : kind == Kind::Removed ? m_result.removed : m_result.changed);
        if (kind == Kind::Changed) {
            std::array values{pair[0]->values, pair[1]->values};
            for (Comparison::Column &column : m_result.columns)
                column.changed += takeComparable(values[0]) == takeComparable(values[1]) ? 0 : 1;
        }
        auto &kept = m_kept.at(static_cast<size_t>(kind));
        const qint64 order = (pair[1] ? pair[1] : pair[0])->head.order;
        const bool isKept = kept.size() < Comparison::rowsKept || order < kept.rbegin()->first;
        if (m_take)
            m_take(m_result, shown(kind, pair, -1));
        if (isKept)
            kept.emplace(order, shown(kind, pair, 2000));
        if (kept.size() > Comparison::rowsKept)
            kept.erase(std::prev(kept.end()));
    }

    Comparison::Row shown(Comparison::Row::Kind kind, const Pair &pair, qsizetype longest) const
    {
        Comparison::Row row{kind};
        for (size_t side = 0; side < pair.size(); ++side) {
            row.lines.at(side) = pair.at(side) ? pair.at(side)->head.line : 0;
            for (std::string_view rest = pair.at(side) ? pair.at(side)->values : ""; !rest.empty();) {
                const std::optional<QString> value =
                    shownComparable(takeComparable(rest), m_types[row.values.at(side).size()]);
                row.values.at(side).push_back(value ? std::optional(value->left(longest)) : value);
            }
        }
        return row;
    }

    Comparison &m_result;
    const std::vector<SqlType> &m_types;
    Job &m_job;
    const DifferenceTaker &m_take;
    PartedSpool m_parts{partCount}; ///< The rows of both sides, so that those of one key meet in one part.
    std::mutex m_mutex;             ///< For the result, and for all that follows.
    std::array<std::vector<ExactSum>, 2> m_sums;
    std::array<std::multimap<qint64, Comparison::Row>, 3> m_kept;
};

} // namespace

void compareRows(Comparison &comparison, const std::vector<SqlType> &types, const std::vector<RowStream> &streams,
                 Job &job, const DifferenceTaker &take)
{
    Comparer comparer(comparison, types, job, take);
    forEachOnCores(streams.size(), [&](size_t stream) { comparer.distribute(streams[stream]); });
    // Whoever takes the rows may depend on the state of its thread, as a workbook does on the locale.
    for (size_t part = 0; take && part < partCount; ++part)
        comparer.comparePart(part);
    forEachOnCores(take ? 0 : partCount, [&](size_t part) { comparer.comparePart(part); });
    comparer.finish();
}

} // namespace ingot
