#pragma once

#include "loaders/mapping/mapping.h"

#include <QJsonArray>

namespace ingot {

/// What one file puts into one column of the table.
struct ColumnFill {
    QString name;
    QString key; ///< For fixes, which change the plan.
    SqlType type;
    QString declaredType; ///< What a staged value is cast to.
    Origin origin = Origin::Source;
    int field = -1;
    ValueFormat format;
    std::optional<std::string> fixedText; ///< Where every row of the file gets the same; absent for NULL.
    QStringList enumLabels;
    qint64 misfitLimit = std::numeric_limits<qint64>::max(); ///< One more stops the load.
    bool isKey = false;
    QString sourceType; ///< What the file's values are by themselves; empty if there are none.

    bool isFixed() const;
    Field fixedField() const { return fixedText ? Field{*fixedText, Field::Kind::Quoted} : Field(); }
    bool isAudit() const { return isAuditColumn(name) || origin == Origin::ExtractedAt; }
};

/// One load: a file, and how it fills the table.
struct FileFill {
    ScanPointer scan;
    qint64 loadId = 0;
    QString table; ///< For messages.
    bool ownTable = true;
    std::vector<ColumnFill> fills;
    bool isPlain = false;         ///< Every value is to travel by COPY, however slow the link.
    bool expectsNoRescue = false; ///< Its table gets `_rescued` only after the rows.

    const ColumnFill *find(Origin origin) const { return itemWith(fills, &ColumnFill::origin, origin); }
    const ColumnFill *find(const QString &name) const { return itemWith(fills, &ColumnFill::name, name); }
    QStringList names() const { return textsOf(fills, &ColumnFill::name); }
    /// Whether it is upserted, and its records can leave out a key, which must then erase nothing.
    bool mayLackKeys() const;
};

/// Throws Failure if a constant does not fit its column.
FileFill fillOf(const TablePlan &plan, const Mapping &mapping, size_t source, qint64 loadId,
                const QDateTime &startedAt);

/// What `raw_payload` calls the fields: the headers as written, where those can serve as keys.
std::vector<QString> payloadKeysOf(const SourceLayout &layout);

/// When the source was extracted: the date in its name, or else when it was last modified.
QDateTime extractionTime(const Scan &scan);

/// The columns that a load filled and how it read them, for the ledger; and back, for Verify.
QJsonArray recordOf(const FileFill &file);
std::vector<ColumnFill> fillsFromRecord(const QJsonArray &record);

} // namespace ingot
