#include "loaders/export/lake.h"

#include "loaders/base/files.h"
#include "loaders/base/lists.h"
#include "loaders/export/delta_definition.h"
#include "loaders/export/lake_files.h"
#include "loaders/export/lake_parts.h"
#include "loaders/plan/address.h"
#include "loaders/postgres/client/binary_rows.h"
#include "loaders/scan/census.h"

#include <QDir>
#include <QRegularExpression>

namespace ingot {

namespace {

constexpr auto sourceProperty = "ingot.source";
/// Names the last load that brought a mask or a scope. The folder holds nothing from before that load.
constexpr auto purgeProperty = "ingot.purge";

/// The tags that list the signatures of a file's parts.
constexpr auto partsTag = "ingot.binaryParts";
constexpr auto textPartsTag = "ingot.parts";

bool isNamedByIngot(const QString &path)
{
    static const QRegularExpression own(
        R"(^(_ingestion_date=[^/]+/part-[-0-9a-f]{36}\.zstd\.parquet|_delta_log/\.commit-\w+)$)");
    return path.contains(own);
}

class LakeWriter
{
public:
    LakeWriter(Connection &connection, const QString &schema, const QString &table, const QString &place)
        : m_connection(connection), m_ledger(connection, schema), m_table(table), m_source(quotedName(schema, table)),
          m_report{schema + u'.' + table, place}, m_log(place, connection.job())
    {
    }

    LakeExport run()
    {
        const bool isFresh = checkFolder();
        const Transaction snapshot(m_connection, QStringLiteral("ISOLATION LEVEL REPEATABLE READ READ ONLY"));
        const QString purge = m_ledger.lastPurgeOf(m_table);
        m_mustErase = !isFresh && !purge.isEmpty() && m_log.property(purgeProperty) != purge;
        if (const QStringList features = unhonouredDeltaFeatures(m_log); !features.isEmpty())
            throw refused(Tr::tr("%1 uses Delta features that Ingot cannot honour: %2. Turn them off, or export to an "
                                 "empty folder.")
                              .arg(m_report.folder, features.join(", ")));
        readTable();
        std::map<QString, QString> properties{{sourceProperty, m_report.table}};
        if (isFresh && !purge.isEmpty())
            properties[purgeProperty] = purge;
        publishRows(deltaDefinition(m_log, m_table, shape(), properties));
        if (m_mustErase) {
            m_log.eraseHistory();
            // Noted last, so that the next export finishes what a killed one began.
            m_log.commit(QStringLiteral("SET TBLPROPERTIES"),
                         deltaDefinition(m_log, m_table, shape(), {{purgeProperty, purge}}));
            m_report.messages.push_back(note(
                Tr::tr("%1 has got a mask or a scope, so the files of its earlier versions were deleted from the lake.")
                    .arg(m_report.table)));
        }
        if (m_log.store().keepsRemovedFiles())
            m_report.messages.push_back(warning(
                Tr::tr("The bucket keeps versions, so the files that were deleted from %1 can still be read. Delete "
                       "their earlier versions too.")
                    .arg(m_report.folder)));
        m_report.version = m_log.version();
        return m_report;
    }

private:
    /// Returns whether it is empty. Erasing the history clears the folder, so it must be the table's alone.
    bool checkFolder() const
    {
        if (m_log.version() >= 0) {
            if (m_log.property(sourceProperty) != m_report.table)
                throw refusal(Tr::tr("%1 holds a Delta table that is not an export of %2. Choose another folder.")
                                  .arg(m_report.folder, m_report.table));
            return false;
        }
        const QStringList stored = m_log.storedFiles();
        if (const auto other = std::ranges::find_if_not(stored, isNamedByIngot); other != stored.end())
            throw refusal(Tr::tr("%1 holds files that are no export of %2, such as %3. Choose another folder.")
                              .arg(m_report.folder, m_report.table, quotedValue(*other)));
        return stored.isEmpty();
    }

    Failure refused(const QString &why) const
    {
        return refusal(m_mustErase ? why + u' ' +
                                         Tr::tr("Until it is exported to or deleted, the folder holds values from "
                                                "before the table's mask or scope.")
                                   : why);
    }

    void publishRows(DeltaActions actions)
    {
        for (const QJsonObject &file : outdatedFiles()) {
            actions.push_back(deltaRemovalOf(file));
            ++m_report.filesRemoved;
        }
        if (m_report.filesRemoved > 0 && m_log.property("delta.appendOnly").toLower() == u"true")
            throw refused(Tr::tr("%1 has delta.appendOnly set, and this export must replace some of its files. Unset "
                                 "it, or export to an empty folder.")
                              .arg(m_report.folder));
        if (!m_files)
            writeMissingParts();
        for (const auto &[day, file] : m_files->finish())
            actions.push_back({{"add", additionOf(day, file)}});
        if (!actions.empty())
            m_log.commit(QStringLiteral("WRITE"), actions);
        m_files->keep();
    }

    /// Notes the parts that the other files hold.
    std::vector<QJsonObject> outdatedFiles()
    {
        std::vector<QJsonObject> files;
        std::ranges::copy(m_log.files(), std::back_inserter(files));
        if (m_mustErase || shape() != deltaShapeOf(m_log))
            return files;
        std::map<QString, LakePart *> parts = m_parts->bySignature();
        if (std::ranges::any_of(files, [](const QJsonObject &file) { return file["tags"][textPartsTag].isString(); }))
            parts.merge(m_parts->byTextSignature(m_connection, m_source));
        const auto stands = [&](const QString &part) { return parts.contains(part) && !parts[part]->isInLake; };
        std::vector<QJsonObject> outdated;
        for (const QJsonObject &file : files) {
            const QStringList held = file["tags"][partsTag].toString(file["tags"][textPartsTag].toString()).split(u' ');
            if (isAsWritten(file) && std::ranges::all_of(held, stands))
                std::ranges::for_each(held, [&](const QString &part) { parts[part]->isInLake = true; });
            else
                outdated.push_back(file);
        }
        return outdated;
    }

    /// Other writers copy a file's tags when they delete or rewrite some of its rows.
    bool isAsWritten(const QJsonObject &file) const
    {
        const QString path = deltaPathOf(file);
        return isNamedByIngot(path) && !file["deletionVector"].isObject() &&
               m_log.store().sizeOf(path) == file["size"].toInteger();
    }

    DeltaShape shape() const
    {
        DeltaShape all{storedColumns(), lakePartitionColumn};
        all.columns.emplace_back(lakePartitionColumn, "date");
        return all;
    }

    /// The partition column is stored in the path alone.
    std::vector<std::pair<QString, QString>> storedColumns() const
    {
        std::vector<std::pair<QString, QString>> columns;
        for (const LakeColumn &column : m_columns)
            columns.emplace_back(column.name, column.type());
        return columns;
    }

    /// One pass finds the types and the parts. If the lake has nothing to keep, it also writes the rows, in the types
    /// of the first ones, and gives that up only for a later value that needs another.
    void readTable()
    {
        const std::optional<TableInfo> table = readTableInfo(m_ledger, m_table);
        if (!table)
            throw Failure(Tr::tr("%1 does not exist.").arg(m_report.table));
        NameRegistry names;
        names.claim(lakePartitionColumn);
        for (const ColumnInfo &column : table->columns)
            names.claim(column.name);
        std::vector<size_t> measured;
        for (const ColumnInfo &column : table->columns) {
            if (m_columns.emplace_back(column, names).needsMeasuring())
                measured.push_back(m_columns.size() - 1);
        }
        m_parts = std::make_unique<LakeParts>(*table, m_columns);
        const auto measure = [&](std::span<const std::string_view> values) {
            for (const size_t column : measured) {
                if (!values[column].empty() && m_columns[column].measure(values[column]))
                    m_files.reset();
            }
        };
        const QString query = selecting(textsOf(m_columns, &LakeColumn::binaryValue));
        if (m_mustErase || m_log.files().empty()) {
            readBinaryRows(m_connection, query + " LIMIT 10000", measure);
            if (std::ranges::none_of(m_columns, &LakeColumn::fallsBackToText))
                m_files = std::make_unique<LakeFiles>(m_log.store(), storedColumns(), m_connection.job());
        }
        readWholeBinaryRows(m_connection, binaryCopyOf(query),
                            [&](std::string_view row, std::span<const std::string_view> values) {
                                measure(values);
                                LakePart &part = m_parts->partOfRow(values);
                                ++part.rows;
                                part.hashSum += lastingHash(row);
                                ++m_report.rows;
                                if (m_files)
                                    m_files->add(part.day, row);
                            });
        for (const LakeColumn &column : m_columns) {
            if (column.fallsBackToText())
                m_report.messages.push_back(note(
                    Tr::tr("%1 is text in the lake, because no Delta type holds all of its values.").arg(column.name)));
        }
    }

    QString selecting(const QStringList &values) const
    {
        return QStringLiteral("SELECT %1 FROM %2").arg(values.join(u','), m_source);
    }

    void writeMissingParts()
    {
        m_files = std::make_unique<LakeFiles>(m_log.store(), storedColumns(), m_connection.job());
        if (std::ranges::all_of(m_parts->all, [](const auto &entry) { return entry.second.isInLake; }))
            return;
        const QString query = selecting(textsOf(m_columns, &LakeColumn::typedValue) << m_parts->keyValues()) +
                              " WHERE " + m_parts->missingRows();
        readWholeBinaryRows(m_connection, binaryCopyOf(query),
                            [&](std::string_view row, std::span<const std::string_view> values) {
                                if (const LakePart &part = m_parts->partOfKeys(values); !part.isInLake)
                                    m_files->add(part.day, row);
                            });
    }

    QJsonObject additionOf(const QString &day, const LakeFiles::File &file)
    {
        QStringList signatures;
        for (const auto &[key, part] : m_parts->all) {
            if (part.day == day && !part.isInLake)
                signatures += part.signature();
        }
        m_report.rowsWritten += file.rows;
        ++m_report.filesAdded;
        return {{"path", file.path},
                {"partitionValues", QJsonObject{{lakePartitionColumn, day.isEmpty() ? QJsonValue() : day}}},
                {"size", file.bytes},
                {"modificationTime", QDateTime::currentMSecsSinceEpoch()},
                {"dataChange", true},
                {"stats", QStringLiteral("{\"numRecords\":%1}").arg(file.rows)},
                {"tags", QJsonObject{{partsTag, signatures.join(u' ')}}}};
    }

    Connection &m_connection;
    Ledger m_ledger;
    QString m_table;
    QString m_source;
    LakeExport m_report;
    DeltaLog m_log;
    std::vector<LakeColumn> m_columns;
    std::unique_ptr<LakeParts> m_parts;
    std::unique_ptr<LakeFiles> m_files;
    bool m_mustErase = false;
};

} // namespace

QString LakeExport::summary() const
{
    if (filesAdded + filesRemoved == 0)
        return Tr::tr("%1: %2 is up to date, with %Ln row(s).", nullptr, pluralCount(rows)).arg(table, folder);
    return Tr::tr("%1: wrote %2 of its %Ln row(s) to %3, as version %4.", nullptr, pluralCount(rows))
        .arg(table, formatCount(rowsWritten), folder, QString::number(version));
}

LakeExport exportToLake(Connection &connection, const QString &schema, const QString &table, const QString &lake)
{
    if (table.contains(u'/') || table.startsWith(u'.'))
        throw refusal(Tr::tr("%1 cannot be a folder's name. Rename the table.").arg(quotedValue(table)));
    const bool isBucket = placeOf(lake) == Place::Bucket;
    if (!isBucket && lake.contains(u"://"))
        throw refusal(Tr::tr("A lake is a folder, or an address that starts with s3://."));
    const QString place = isBucket ? pathIn(sourcePathOf(lake), table) : QDir(lake).absoluteFilePath(table);
    return LakeWriter(connection, schema, table, place).run();
}

} // namespace ingot
