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

SelectionWriter::SelectionWriter(const Selection &selection, const SourceFile &file, const Job &job)
    : rows(file.name(), job, std::numeric_limits<qint64>::max()), m_columns(selection.columns)
{
    const QString scheme = partsOf(file.path).scheme;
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

[[gnu::always_inline]] inline Field SelectionWriter::fieldOf(size_t column, std::string_view value)
{
    using enum SourceColumn::Shape;
    switch (m_columns[column].shape) {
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

bool SelectionWriter::setOther(size_t column, std::string_view value)
{
    const Field field = fieldOf(column, value);
    rows.set(column, field.text, field.kind);
    if (field.kind > Field::Kind::String)
        return true;
    // The scan does not judge the types that the server parses, such as a time of 838 hours.
    std::optional<SqlType> &type = rows.layout.declaredTypes[column];
    if (m_columns[column].shape == SourceColumn::Shape::Number ||
        (type && type->kind == SqlType::Kind::Other &&
         (trimmed(field.text).empty() || fitOf(field, *type, {.decimalMark = '.'}) != Fit::Exact)))
        type = SqlType();
    return isStorable(field.text);
}

void SelectionWriter::write(SourceRow row)
{
    bool isStorableRow = true;
    quint64 shape = 0;
    for (size_t column = 0; const SourceColumn &declared : m_columns) {
        const std::string_view value = row[column];
        shape = (shape + (value.data() ? value.size() + 2 : 1)) * 0x9E3779B97F4A7C15;
        if (declared.shape == SourceColumn::Shape::Number && !value.empty() && isDigit(value.back()))
            rows.set(column, value, Field::Kind::Number);
        else if (value.data())
            isStorableRow = setOther(column, value) && isStorableRow;
        ++column;
    }
    m_hash.add(rows.values(), shape);
    m_valueBytes += std::ssize(rows.values());
    rows.endRecord(rows.records() + 1, isStorableRow ? Flaw::None : Flaw::UnstorableByte);
}

void SelectionWriter::append(SelectionWriter &&later)
{
    rows.append(std::move(later.rows), rows.records());
    m_hash.append(later.m_hash);
    m_valueBytes += later.m_valueBytes;
}

QString SelectionWriter::hash() const
{
    RowHash whole;
    for (const SourceColumn &column : m_columns)
        whole.add(column.name.toStdString());
    m_hash.addTo(whole);
    return QString::fromLatin1(whole.take().toHex());
}

} // namespace ingot
