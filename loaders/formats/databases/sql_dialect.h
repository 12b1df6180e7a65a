#pragma once

#include <QStringList>

namespace ingot {

struct SourceColumn {
    /// How a driver writes its values.
    enum class Shape { Text, Number, Real, Double, Boolean, Moment, UtcMoment, Json, Jsonb, Bytes };

    QString name;
    Shape shape = Shape::Text;
    QString type = QStringLiteral("text");  ///< In PostgreSQL. It goes into DDL, so it is never a server's own word.
    QString reading = QStringLiteral("%1"); ///< The SQL that gives the exact value.

    bool isNumber() const { return shape >= Shape::Number && shape <= Shape::Double; }
};

QString decimalTypeName(qint64 precision, qint64 scale);

/// How SQL is written for one family of databases.
struct SqlDialect {
    enum class Family { Postgres, MySql, SqlServer, Other };
    static SqlDialect of(Family family);

    QString quoted(const QString &name) const;
    QString literal(const QString &text) const;
    /// Of a value of the column, where that of a binary one is given in hex. Throws Failure if it is none.
    QString literal(const QString &text, const SourceColumn &column) const;
    /// Asks for no more than that many rows, where the dialect can.
    QString select(const QString &columnsAndRest, qint64 mostRows) const;

    Family family = Family::Other;
    QString quotes = QStringLiteral("\"\""); ///< What opens and closes a name.
    QString count = QStringLiteral("COUNT");
    QString isNull = QStringLiteral("IS NULL");
    QStringList beginning;
    /// Lets go of what a reading has locked, where it can. If it succeeds after a failure, the transaction goes on.
    QString recovery;

    /// Rows of schema, name, rows, bytes, comment, 1 for a view, and 1 if the schema is the default one.
    QString tablesSql;
    // These take the literals of a schema and a table.
    /// Rows of constraint, P, U or F, column, and the schema, table and column referred to. Primary keys come first.
    QString keysSql;
    QString commentsSql; ///< Rows of column and comment.
    /// The names of the tables just read that were altered since the snapshot, which does not cover their definitions.
    QString alteredSql;
};

} // namespace ingot
