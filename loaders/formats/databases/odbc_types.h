#pragma once

#include "loaders/formats/databases/sql_dialect.h"

namespace ingot {

/// What an ODBC driver says about a column of a result.
struct OdbcColumn {
    QString name;
    int type = 0;
    QString typeName;
    qint64 size = 0;
    int decimals = 0;
    bool isUnsigned = false;
};

SourceColumn sourceColumnOf(const OdbcColumn &column, SqlDialect::Family family);

} // namespace ingot
