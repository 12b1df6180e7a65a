#include "models/tables/sql_text.h"

#include "loaders/plan/check.h"

namespace ingot::models {

QStringList namesToComplete(const std::vector<CatalogTable> &tables, const QString &text)
{
    QStringList names;
    for (const CatalogTable &table : tables) {
        names += nameInRule(table.schema) + u'.' + nameInRule(table.name);
        if (text.contains(table.name, Qt::CaseInsensitive))
            names += textsOf(table.columnNames(), nameInRule);
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

bool mayHoldSecret(const QString &sql)
{
    static const QRegularExpression secret(R"(passw|pwd|secret|token|hmac|crypt|://[^\s/]*:[^\s/]*@)",
                                           QRegularExpression::CaseInsensitiveOption);
    return sql.contains(secret) && sql.contains(QRegularExpression(QStringLiteral("['$]")));
}

} // namespace ingot::models
