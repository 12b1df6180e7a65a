#include "models/preferences.h"

#include "loaders/base/files.h"
#include "loaders/base/home.h"
#include "loaders/plan/recipe.h"
#include "models/tr.h"

#include "models/tables/sql_text.h"
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace ingot::models {

Preferences::Preferences(Notices *notices) : m_path(homeFolder() + QLatin1String("/settings.json")), m_notices(notices)
{
    const Result<QByteArray> stored = attempt([this] { return readWholeFile(m_path); });
    if (const auto *text = std::get_if<QByteArray>(&stored))
        m_values = QJsonDocument::fromJson(*text).object();
    if (!m_values.contains("format"))
        m_values["format"] = 1;
}

std::optional<bool> Preferences::darkTheme() const
{
    return m_values.contains("dark") ? std::optional(m_values["dark"].toBool()) : std::nullopt;
}

void Preferences::addRecent(const QString &path)
{
    const char *list = isRecipePath(path) ? "recent_recipes" : "recent_sources";
    QStringList paths = QStringList{path} + recent(list);
    paths.removeDuplicates();
    set(list, QJsonArray::fromStringList(paths.mid(0, 5)));
}

void Preferences::addToHistory(const QString &sql)
{
    constexpr qsizetype mostKept = 30;
    constexpr qsizetype longestKept = 20'000;
    QStringList statements = QStringList{sql} + queryHistory();
    statements.removeDuplicates();
    if (!mayHoldSecret(sql) && sql.size() <= longestKept)
        set("query_history", QJsonArray::fromStringList(statements.mid(0, mostKept)));
}

bool Preferences::saveQuery(const QString &name, const QString &sql)
{
    if (mayHoldSecret(sql))
        return false;
    QJsonObject queries = savedQueries();
    queries.insert(name, sql.isEmpty() ? QJsonValue(QJsonValue::Undefined) : sql);
    set("saved_queries", queries);
    return true;
}

QByteArray Preferences::layout(const QString &part) const
{
    return QByteArray::fromBase64(m_values["layout"][part].toString().toLatin1());
}

void Preferences::setLayout(const QString &part, const QByteArray &state)
{
    QJsonObject parts = m_values["layout"].toObject();
    parts[part] = QString::fromLatin1(state.toBase64());
    set("layout", parts);
}

void Preferences::setLastBatch(const QString &recipe, const QString &title)
{
    m_values["last_batch"] = recipe;
    set("last_batch_title", title);
}

void Preferences::setPriceColumns(const QString &database, const QString &table, const QJsonObject &columns)
{
    QJsonObject tables = priceColumns(database);
    tables[table] = columns;
    QJsonObject databases = m_values["price_columns"].toObject();
    databases[database] = tables;
    set("price_columns", databases);
}

void Preferences::set(const char *key, const QJsonValue &value)
{
    m_values.insert(QLatin1String(key), value);
    m_saving.add(
        [path = m_path, values = m_values](Job &) {
            QDir().mkpath(QFileInfo(path).path());
            return saveFile(path, QJsonDocument(values).toJson()), true;
        },
        [](bool /*saved*/) {},
        [this](const Message &problem) {
            if (Notices *notices = std::exchange(m_notices, nullptr))
                notices->post(warning(Tr::tr("Your settings hold only until Ingot closes. %1").arg(problem.text)));
        });
}

} // namespace ingot::models
