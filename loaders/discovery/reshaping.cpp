#include "loaders/discovery/reshaping.h"

#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"
#include "loaders/plan/check.h"

namespace ingot {

std::string Reshaping::apply(std::string_view value) const
{
    QString text =
        toQString(value).mid(static_cast<qsizetype>(start), length > 0 ? static_cast<qsizetype>(length) : -1);
    if (text.startsWith(toQString(prefix)))
        text.remove(0, std::ssize(prefix));
    if (!mark.empty())
        text.replace(toQString(mark), toQString(replacement));
    return (ignoresCase ? text.toLower() : text).toStdString();
}

QString Reshaping::inRule(const QString &name) const
{
    QString sql = trims ? QStringLiteral("nullif(trim(%1), '')").arg(name) : name;
    if (takesPart())
        sql = start == 0 ? QStringLiteral("left(%1, %2)").arg(sql, QString::number(length))
                         : QStringLiteral("substr(%1, %2)").arg(sql, QString::number(start + 1));
    if (!prefix.empty())
        sql = QStringLiteral("regexp_replace(%1, %2, '')").arg(sql, textInRule(u'^' + toQString(prefix)));
    if (!mark.empty())
        sql = QStringLiteral("replace(%1, %2, %3)")
                  .arg(sql, textInRule(toQString(mark)), textInRule(toQString(replacement)));
    return ignoresCase ? QStringLiteral("lower(%1)").arg(sql) : sql;
}

QString Reshaping::partInWords(const QString &name) const
{
    if (!takesPart())
        return {};
    return start == 0 ? Tr::tr("the first %1 characters of %2").arg(QString::number(length), name)
                      : Tr::tr("%1 from character %2 on").arg(name, QString::number(start + 1));
}

} // namespace ingot
