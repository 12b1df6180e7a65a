#pragma once

#include "loaders/mapping/mapping.h"

#include <QJsonObject>

namespace ingot {

/// How often each label occurs.
using Tallies = std::map<QString, qint64>;

/// What one column of a delivery is like, in a size that suits the ledger.
struct Portrait {
    enum class Kind { Text, Number, Moment };

    QString name;
    Kind kind = Kind::Text;
    bool isMeasure = false;
    qint64 values = 0;
    qint64 empty = 0;
    Tallies codes; ///< Of every record. With `hasManyValues`, only a few examples, which are not stored.
    bool hasManyValues = false;
    std::optional<double> repeatShare;
    std::vector<quint32> marks;
    // The rest is taken from a sample.
    Tallies bins;    ///< Numbers by the start of their bin, in the row 1, 2, 5, 10. Dates by year.
    Tallies shapes;  ///< By patternOf(), the commonest ones. The others count under the empty label.
    double size = 0; ///< The median of the numbers that are not zero, without their sign.

    double emptyShare() const;
};

/// One file of a feed, as far as later ones are compared with it. It knows nothing of a masked column.
struct Delivery {
    QString feed;  ///< The file's name, without what changes from one delivery to the next.
    QString slice; ///< Empty unless all of its records are of one lasting slice, such as a symbol.
    qint64 records = 0;
    double repeatShare = 0;
    std::vector<quint32> marks;
    std::vector<Portrait> columns;
    QString source; ///< The ledger has this in a column of its own.

    bool isUpdate = false; ///< It was upserted into a table that had rows, so it may hold only what changed.

    const Portrait *column(const QString &name) const { return itemWith(columns, &Portrait::name, name); }
};

/// Without columns, which takes no reading.
Delivery outlineOfDelivery(const Mapping &mapping, size_t source);
/// Reads a sample of the file. Throws Failure.
Delivery portrayDelivery(const Mapping &mapping, size_t source, const Job &job);

QJsonObject toJson(const Delivery &delivery);
Delivery deliveryFromJson(const QJsonObject &json);

/// `AW-00011` gives `A-99999`: a run of letters is one, and each digit counts.
QString patternOf(std::string_view text);
/// A number, or the year of a date. Absent for any other value.
std::optional<double> measureOf(const MappedColumn &column, size_t source, const Field &field);

} // namespace ingot
