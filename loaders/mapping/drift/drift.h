#pragma once

#include "loaders/mapping/drift/delivery.h"

namespace ingot {

/// One way in which a delivery is unlike its feed's earlier ones.
struct Drift {
    enum class Kind { Rows, Scale, Range, Empties, NewValues, Pattern, Duplicates, Renamed };

    /// One line of the two distributions, each as a share of its delivery.
    struct Bar {
        QString label;
        double before = 0;
        double now = 0;
    };

    Kind kind = Kind::Rows;
    QString column; ///< Empty for the whole file.
    QString text;
    std::vector<Bar> bars;
    // These two are not stored.
    QStringList known; ///< What the earlier deliveries had: their codes or patterns, a column's name, or the same rows.
    std::vector<Fix> fixes;

    Message message() const { return warning(text, fixes); }
};
using Drifts = std::vector<Drift>;

/// So many of a feed's latest deliveries say what is usual.
constexpr size_t deliveriesCompared = 12;

/// `earlier` are of the same feed, the oldest first. With `addsRows`, their rows stay in the table.
Drifts findDrift(const Delivery &now, std::span<const Delivery> earlier, bool addsRows);

/// The numbers of the first `most` records that show it; none where all of them do. Throws Failure.
std::vector<qint64> recordsShowing(const Drift &drift, const Mapping &mapping, size_t source, size_t most,
                                   const Job &job);

QJsonArray toJson(const Drifts &drifts);
Drifts driftsFromJson(const QJsonArray &json);

} // namespace ingot
