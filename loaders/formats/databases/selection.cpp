#include "loaders/formats/databases/selection.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/databases/query_check.h"
#include "loaders/formats/databases/source_catalog.h"
#include "loaders/plan/address.h"
#include "loaders/values/value_reader.h"

namespace ingot {

Selection::Selection(SourceDriver &driver, const SourceFile &file, const RemoteOptions &options)
{
    const SqlDialect &dialect = driver.dialect();
    if (options.query.isEmpty()) {
        table = tableCalled(driver, file.path, file.part);
        from =
            (table->schema.isEmpty() ? QString() : dialect.quoted(table->schema) + u'.') + dialect.quoted(table->name);
    } else {
        from = bracketedQuery(options.query, dialect.family) + QLatin1String(" q");
    }
    columns = driver.describe(dialect.select(QStringLiteral("* FROM %1 WHERE 1 = 0").arg(from), 0));
    if (columns.empty())
        throw sourceFailure(Tr::tr("It has no columns."));
    quotedNames = textsOf(columns, [&](const SourceColumn &column) { return dialect.quoted(column.name); });
    for (const QStringList &row : table ? driver.askAbout(*table, dialect.commentsSql) : TextRows()) {
        if (const SourceColumn *column = itemWith(columns, &SourceColumn::name, row.value(0));
            column && !row.value(1).isEmpty())
            comments[static_cast<size_t>(column - columns.data())] = row.value(1);
    }
}

QString Selection::columnsAndRest(const QString &extra, const QString &condition) const
{
    QStringList values;
    for (const SourceColumn &column : columns)
        values += column.reading.arg(quotedNames[values.size()]);
    // A query may give two columns one name, by which neither can be asked for.
    if (!table && values == quotedNames)
        values = QStringList{"q.*"};
    if (!extra.isEmpty())
        values += extra;
    return QStringLiteral("%1 FROM %2%3")
        .arg(values.join(", "), from, condition.isEmpty() ? QString() : " WHERE " + condition);
}

SelectionWriter::SelectionWriter(const Selection &selection, const QString &address, RowWriter &rows)
    : m_columns(selection.columns), m_rows(rows)
{
    const QString scheme = partsOf(address).scheme;
    rows.layout.format = scheme.startsWith(u"postgres") ? "postgresql" : scheme == u"odbc" ? "odbc" : "mysql";
    rows.layout.labels = selection.comments;
    for (const SourceColumn &column : m_columns)
        rows.addColumn(column.name, SqlType::named(column.type));
}

template<typename Float>
Field SelectionWriter::floatOf(std::string_view value)
{
    // Only a float's shortest text is known to mean exactly that float.
    const std::optional<Float> number = plainNumber<Float>(value);
    if (!number)
        return {value, Field::Kind::String};
    m_text.resize(32);
    return {{m_text.data(), std::to_chars(m_text.data(), m_text.data() + m_text.size(), *number).ptr},
            Field::Kind::Number};
}

Field SelectionWriter::fieldOf(size_t column, std::string_view value)
{
    using enum SourceColumn::Shape;
    switch (m_columns[column].shape) {
    case Number:
        return {value, !value.empty() && isDigit(value.back()) ? Field::Kind::Number : Field::Kind::String};
    case Real:
        return floatOf<float>(value);
    case Double:
        return floatOf<double>(value);
    case Boolean:
        if (const std::optional<bool> truth = detail::readBoolean(value))
            return {*truth ? "true" : "false", Field::Kind::Json};
        break;
    case UtcMoment:
        return {value.starts_with("0000") ? value : m_text.assign(value).append("+00"), Field::Kind::String};
    case Json:
        // As a JSON value it would be rewritten, and as a string it would be put in quotes.
        return {value, Field::Kind::Quoted};
    case Jsonb:
        return {value, Field::Kind::Json};
    case Bytes:
        return {value, Field::Kind::Bytes};
    default:
        break;
    }
    return {value, Field::Kind::String};
}

void SelectionWriter::write(SourceRow row)
{
    bool isStorableRow = true;
    for (size_t column = 0; column < m_columns.size(); ++column) {
        if (!row[column].data())
            continue;
        const Field field = fieldOf(column, row[column]);
        m_rows.set(column, field.text, field.kind);
        if (field.kind > Field::Kind::String)
            continue;
        isStorableRow = isStorableRow && isStorable(field.text);
        // The scan does not judge the types that the server parses, such as a time of 838 hours.
        std::optional<SqlType> &type = m_rows.layout.declaredTypes[column];
        const bool isNoNumber =
            m_columns[column].shape == SourceColumn::Shape::Number && field.kind == Field::Kind::String;
        if (isNoNumber || (type && type->kind == SqlType::Kind::Other &&
                           (trimmed(field.text).empty() || fitOf(field, *type, {.decimalMark = '.'}) != Fit::Exact)))
            type = SqlType();
    }
    m_rows.endRecord(m_rows.records() + 1, isStorableRow ? Flaw::None : Flaw::UnstorableByte);
}

} // namespace ingot
