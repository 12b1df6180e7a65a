#pragma once

#include "loaders/formats/databases/mark.h"
#include "loaders/formats/databases/row_hash.h"
#include "loaders/formats/databases/selection.h"
#include "loaders/formats/databases/source_snapshots.h"
#include "loaders/formats/masks/nested_masks.h"

#include <unordered_map>

namespace ingot {

/// Picks the rows that the last load has not had, and works out the next mark. The server compares the values. Rows at
/// the last mark, and those with NULL, are read again and recognised by their digests. Everything throws Failure.
class Increment
{
public:
    /// `masked` has the selection's columns, under the masks of the load.
    Increment(SourceDriver &driver, const Selection &selection, const SourceLayout &masked, const ReadOptions &options,
              const ExtractionWish &wish);

    /// How many rows the server has counted for select().
    qint64 count() const { return m_count; }
    QString select() const;
    /// For each row of select().
    bool takes(SourceRow row);
    /// After the last row. If it returns true, known rows are no longer left out, and all must be read again.
    bool mustStartOver();
    QString nextMark();
    Messages warnings() const;

private:
    /// Ticks rows off against those that a mark knows.
    struct Roll {
        Roll() = default;
        explicit Roll(const TiedRows &rows);
        bool ticksOff(quint64 digest);
        bool isInDoubt() const;

        TiedRows known;
        TiedRows seen;
        std::unordered_map<quint64, qint64> left;
        qint64 strangers = 0;
    };
    struct Recogniser {
        std::vector<size_t> fields;
        std::array<Roll, 2> rolls; ///< At the value, and with NULL.
    };

    void chooseColumn(const SourceLayout &masked, const QString &typed);
    void chooseDigested(SourceDriver &driver, const SourceLayout &masked);
    Recogniser recogniserOf(const Mark &mark) const;
    void askServer(SourceDriver &driver);
    QString comparison(const char *sign, const Mark &mark) const;
    std::string digestedForm(size_t field, std::string_view value);
    quint64 digestOf(SourceRow row, const std::vector<size_t> &fields);

    const Selection &m_selection;
    const SqlDialect &m_dialect;
    bool m_mayTakeAgain;
    size_t m_field = 0;
    std::optional<Mark> m_last;
    Mark m_next;
    std::vector<size_t> m_digested;
    std::optional<Recogniser> m_landed;
    std::optional<Recogniser> m_wanted; ///< When an earlier load's rows are read again.
    QString m_condition;
    qint64 m_count = 0;
    qint64 m_total = 0;
    qint64 m_rowsBelowLast = 0;
    RowHash m_hash;
    QByteArray m_maskKey; ///< It leads each digest that may hold a hashed value, which could otherwise be guessed.
    std::optional<NestedMasks> m_nested;
    bool m_hasGoneBack = false;
};

} // namespace ingot
