#include "loaders/base/files.h"
#include "loaders/export/script_dialects.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace ingot {

namespace {

QString backquoted(const QString &name)
{
    return u'`' + QString(name).replace(u'`', QLatin1String("``")) + u'`';
}

/// `$` is escaped too, because Spark puts variables into `${…}`.
QString sparkText(const QString &text)
{
    QString escaped;
    for (const QChar character : text)
        escaped += character < u' ' || character == u'$'
                       ? QStringLiteral("\\u%1").arg(static_cast<int>(character.unicode()), 4, 16, QChar(u'0'))
                   : character == u'\'' || character == u'\\' ? u'\\' + character
                                                              : QString(character);
    return u'\'' + escaped + u'\'';
}

constexpr SqlQuoting sparkQuoting{backquoted, sparkText};

QString sparkType(const ScriptColumn &column, ScriptDialect dialect)
{
    constexpr std::array types{"STRING", "BOOLEAN", "SMALLINT", "INT",           "BIGINT",    "DECIMAL",
                               "FLOAT",  "DOUBLE",  "DATE",     "TIMESTAMP_NTZ", "TIMESTAMP", "STRING"};
    if (column.type.kind == SqlType::Kind::Jsonb && dialect == ScriptDialect::Databricks)
        return QStringLiteral("VARIANT");
    return column.type.kind == SqlType::Kind::Numeric
               ? QStringLiteral("DECIMAL(38, %1)").arg(column.scale)
               : QString::fromLatin1(types.at(static_cast<size_t>(column.type.kind)));
}

QString sparkPayload(const ScriptSource &source, ScriptDialect dialect)
{
    QStringList parts;
    for (const QString &key : payloadKeysOf(source.scan->layout()))
        parts += QString("%1, _c%2").arg(sparkText(key), QString::number(parts.size()));
    const QString json = source.isJsonLines() ? "value" : QString("to_json(map(%1))").arg(parts.join(", "));
    return dialect == ScriptDialect::Databricks ? QStringLiteral("parse_json(%1)").arg(json) : json;
}

QString sparkConversion(const Conversion &conversion, const ScriptColumn &column)
{
    const ColumnFill &fill = conversion.fill;
    QString text = QStringLiteral("_c%1").arg(fill.field);
    if (fill.type.kind == SqlType::Kind::Text)
        return text;
    const QString present = presentText(conversion, text, sparkQuoting);
    text = castableText(conversion, present, sparkQuoting, u'$');
    if (fill.type.isTemporal())
        text = QStringLiteral("replace(%1, '/', '-')").arg(text);
    const QString cast = QString("try_cast(%1 AS %2)").arg(text, sparkType(column, ScriptDialect::Spark));
    QString guard = present + " RLIKE " + sparkText(conversion.pattern);
    if (fill.type.isNumber() && !fill.type.isInteger())
        guard += " AND " + keepsDigits(text, QString("CAST(%1 AS STRING)").arg(cast));
    // A plain cast gives NULL for a bad value where ANSI mode is off, and no one statement turns it on everywhere.
    return QString("coalesce(CASE WHEN %1 THEN %2 END, CASE WHEN %3 IS NOT NULL THEN raise_error(concat(%4, %3)) END)")
        .arg(guard, cast, present, sparkText(fill.name + " cannot hold "));
}

QString sparkValue(const Conversion &conversion, const ScriptColumn &column, const ScriptSource &source,
                   ScriptDialect dialect)
{
    const bool isJob = dialect == ScriptDialect::Spark;
    switch (const ColumnFill &fill = conversion.fill; fill.origin) {
    case Origin::Source:
        return sparkConversion(conversion, column);
    case Origin::RawPayload:
        return sparkPayload(source, dialect);
    case Origin::Row:
        return isJob ? "_row" : "NULL";
    case Origin::LoadId:
        return isJob ? "_load_id" : "unix_millis(current_timestamp())";
    case Origin::IngestedAt:
        return "current_timestamp()";
    default:
        return fill.fixedText ? sparkText(QString::fromStdString(*fill.fixedText)) : "NULL";
    }
}

/// Selects a value for each of the table's columns, under that column's name.
QStringList sparkSelection(const ScriptTable &table, const ScriptSource &source, ScriptDialect dialect)
{
    QStringList values;
    for (const ScriptColumn &column : table.columns) {
        const auto conversion =
            std::ranges::find(source.columns, column.name, [](const Conversion &known) { return known.fill.name; });
        const QString value =
            conversion == source.columns.end() ? "NULL" : sparkValue(*conversion, column, source, dialect);
        values +=
            QStringLiteral("CAST(%1 AS %2) AS %3").arg(value, sparkType(column, dialect), backquoted(column.name));
    }
    return values << QStringLiteral("current_date() AS _ingestion_date");
}

std::vector<std::pair<QString, QString>> sparkOptions(const ScriptTable &table, const ScriptSource &source)
{
    const SourceLayout &layout = source.scan->layout();
    // Java knows these encodings by the same names, and Spark can split their lines.
    static const QRegularExpression readable(
        "^(UTF-8|US-ASCII|ISO-8859-([1-9]|13|15)|windows-125[0-8]|KOI8-[RU]|(IBM|cp)(437|850|852|866)|"
        "Shift_JIS|EUC-(JP|KR)|GBK|GB18030|Big5)$",
        QRegularExpression::CaseInsensitiveOption);
    if (!layout.encoding.contains(readable))
        throw cannotRead(table, source, layout.encoding);
    if (source.isJsonLines())
        return {};
    const QString quote(QChar(layout.dialect.quote));
    // With a NULL marker that no file holds, a quoted empty string stays one.
    return {{"sep", QChar(layout.dialect.delimiter == Dialect::none ? '\1' : layout.dialect.delimiter)},
            {"quote", quote},
            {"escape", quote},
            {"encoding", layout.encoding},
            {"multiLine", source.spansLines ? "true" : "false"},
            {"nullValue", QChar(0xFFFE)},
            {"mode", "FAILFAST"}};
}

/// The condition that a row is the header of the export. It is empty if the file had none.
QString sparkHeader(const ScriptSource &source)
{
    QStringList names;
    for (const QString &pattern : headerPatterns(source))
        names += QString("coalesce(_c%1, '') RLIKE %2").arg(QString::number(names.size()), sparkText(pattern));
    return names.join(" AND ");
}

QStringList formatOptions(const ScriptTable &table, const ScriptSource &source)
{
    return textsOf(sparkOptions(table, source), [](const auto &option) {
        return sparkText(option.first) + " = " + sparkText(option.second).replace(QChar(0xFFFE), "\\ufffe");
    });
}

/// COPY INTO can only skip a header, so a view reads it.
QString headerCheck(const ScriptPlan &plan, const ScriptTable &table, const ScriptSource &source)
{
    // Spark would take these signs in a name for a pattern.
    static const QRegularExpression wildcard(R"(([\\*?\[\]{}]))");
    const QString path = plan.sourceFolder + u'/' + QString(source.path).replace(wildcard, R"(\\1)");
    QStringList fields;
    while (std::cmp_less(fields.size(), source.width()))
        fields += QString("_c%1 STRING").arg(fields.size());
    return QString("\nCREATE OR REPLACE TEMPORARY VIEW source_lines (%1)\nUSING CSV OPTIONS ('path' = %2, %3);\n"
                   "SELECT assert_true(count(*) = 1, %4)\nFROM (SELECT * FROM source_lines LIMIT 1) WHERE %5;\n")
        .arg(fields.join(", "), sparkText(path), formatOptions(table, source).join(", "),
             sparkText(source.path + " has another header than at the export"), sparkHeader(source));
}

/// With `VALIDATE ALL`, it reads the file and writes nothing.
QString copyInto(const ScriptPlan &plan, const ScriptTable &table, const ScriptSource &source, const char *validation)
{
    QStringList options = formatOptions(table, source);
    if (!source.isJsonLines())
        options += QStringLiteral("'header' = 'false', 'skipRows' = '%1'").arg(source.scan->layout().headerRows);
    return QStringLiteral("\nCOPY INTO %1\nFROM (\n    SELECT\n        %2\n    FROM %3\n)\nFILEFORMAT = %4%5\nFILES "
                          "= (%6)%7\nCOPY_OPTIONS ('force' = '%8');\n")
        .arg(sparkQuoting.table(table), sparkSelection(table, source, ScriptDialect::Databricks).join(",\n        "),
             sparkText(plan.sourceFolder), source.isJsonLines() ? "TEXT" : "CSV", validation, sparkText(source.path),
             options.isEmpty() ? QString() : QStringLiteral("\nFORMAT_OPTIONS (%1)").arg(options.join(", ")),
             table.plan.mode() == LoadMode::Replace ? "true" : "false");
}

QString sparkDdl(const ScriptPlan &plan, ScriptDialect dialect)
{
    const bool isJob = dialect == ScriptDialect::Spark;
    QString text =
        isJob
            ? headerComment("--",
                            "Names the job's Parquet output as tables, for SQL. It can be run again, and must "
                            "be\nafter a load, to find new partitions. Delta output needs only USING DELTA LOCATION.",
                            {"target_dir: as given to the job."}, {"spark-sql -d target_dir=FOLDER -f ddl_bronze.sql"})
            : headerComment("--",
                            "Makes the bronze tables in the current catalog. It changes no table that exists, so\nit "
                            "can be run again. VARIANT needs Databricks Runtime 15.3 or later.",
                            {}, {"Run it in the SQL editor, or as a task of a job."});
    for (const QString &schema : plan.schemas())
        text += QStringLiteral("CREATE SCHEMA IF NOT EXISTS %1;\n\n").arg(backquoted(schema));
    for (const ScriptTable &table : plan.tables) {
        QStringList columns;
        for (const ScriptColumn &column : table.columns)
            columns += backquoted(column.name) + u' ' + sparkType(column, dialect) +
                       (column.header.isEmpty() ? QString() : " COMMENT " + sparkText(column.header));
        text += QStringLiteral("CREATE TABLE IF NOT EXISTS %1 (\n    %2,\n    _ingestion_date DATE\n)\nUSING "
                               "%3\nPARTITIONED BY (_ingestion_date)")
                    .arg(sparkQuoting.table(table), columns.join(",\n    "), isJob ? "PARQUET" : "DELTA");
        text += isJob ? QStringLiteral("\nLOCATION '${target_dir}%1;\n\nMSCK REPAIR TABLE %2 SYNC PARTITIONS;\n\n")
                            .arg(sparkText(u'/' + table.plan.table).mid(1), sparkQuoting.table(table))
                      : QStringLiteral(";\n\n");
    }
    return text.chopped(1);
}

} // namespace

ScriptFiles databricksScripts(const ScriptPlan &plan)
{
    std::ranges::for_each(plan.tables, requirePlainTable);
    QString load =
        headerComment(
            "--",
            "Loads the source files with COPY INTO. An append passes over files that it has\nloaded before. "
            "A replace checks its files and then empties the table; RESTORE\nTABLE takes that back. COPY "
            "INTO does not number records, so _row is NULL.",
            {"The folder after each FROM and 'path': change it to the volume or bucket that holds the sources."},
            {"Run it in the SQL editor, or as a task of a job, after ddl_bronze.sql."}) +
        QLatin1String("SET ANSI_MODE = true;\nSET TIME ZONE 'UTC';\n");
    for (const ScriptTable &table : plan.tables) {
        if (!table.heading.isEmpty())
            load += "\n-- " + oneLine(table.heading) + u'\n';
        for (const ScriptSource &source : table.sources) {
            if (source.hasHeader())
                load += headerCheck(plan, table, source);
            load += copyInto(plan, table, source, "\nVALIDATE ALL");
        }
        if (table.plan.mode() == LoadMode::Replace)
            load += QString("\nTRUNCATE TABLE %1;\n").arg(sparkQuoting.table(table));
        for (const ScriptSource &source : table.sources)
            load += copyInto(plan, table, source, "");
    }
    return {{"ddl_bronze.sql", sparkDdl(plan, ScriptDialect::Databricks)},
            {"load_bronze.sql", load},
            {"audit_bronze.sql", auditQueries(plan, sparkQuoting, "Run it in the SQL editor.")}};
}

ScriptFiles sparkScripts(const ScriptPlan &plan)
{
    std::ranges::for_each(plan.tables, requirePlainTable);
    QJsonArray tables;
    for (const ScriptTable &table : plan.tables) {
        if (table.plan.table.contains(u'/') || table.plan.table.startsWith(u'.'))
            throw cannotScript(table, Tr::tr("its name cannot be a folder's."));
        QJsonArray sources;
        for (const ScriptSource &source : table.sources) {
            QJsonObject options;
            for (const auto &[name, value] : sparkOptions(table, source))
                options[name] = value;

            sources += QJsonObject{
                {"path", source.path},
                {"fields", source.isJsonLines() ? 0 : static_cast<int>(source.width())},
                {"header", sparkHeader(source)},
                {"options", options},
                {"columns", QJsonArray::fromStringList(sparkSelection(table, source, ScriptDialect::Spark))}};
        }
        tables += QJsonObject{{"name", table.plan.table},
                              {"heading", table.heading},
                              {"mode", table.plan.mode() == LoadMode::Replace ? "overwrite" : "append"},
                              {"sources", sources}};
    }
    // JSON of texts, numbers, lists and objects is Python too.
    QString recipe =
        QString::fromUtf8(QJsonDocument(QJsonObject{{"source_dir", plan.sourceFolder}, {"tables", tables}}).toJson())
            .trimmed()
            .replace(QChar(0xFFFE), QLatin1String("\\ufffe"));
    const QString job =
        QString::fromUtf8(readWholeFile(QStringLiteral(":/scripts/load_bronze.py")))
            .replace(QLatin1String("RECIPE: dict[str, Any] = {}"), "RECIPE: dict[str, Any] = " + recipe);
    return {
        {"load_bronze.py",
         headerComment("#",
                       "Loads the source files into a folder for each table, partitioned by ingestion date.\nFor "
                       "Spark 3.5 or later. A second run of an append adds the same rows again.",
                       {"--target-dir: where the tables go.", "--source-dir: the folder that holds the sources.",
                        "--format: parquet, or delta where the cluster has Delta Lake."},
                       {"spark-submit load_bronze.py --target-dir FOLDER"}) +
             job},
        {"ddl_bronze.sql", sparkDdl(plan, ScriptDialect::Spark)},
        {"audit_bronze.sql", auditQueries(plan, sparkQuoting, "spark-sql -f audit_bronze.sql, after ddl_bronze.sql")}};
}

} // namespace ingot
