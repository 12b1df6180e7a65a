#pragma once

#include "models/notices.h"
#include "models/task.h"

#include <QJsonObject>

#include <optional>

namespace ingot::models {

/// What the window remembers, in `settings.json`. Read once, before the window shows; saved in the background.
class Preferences
{
public:
    /// The first save that fails is reported to `notices`.
    explicit Preferences(Notices *notices = nullptr);

    /// Absent: follow the system.
    std::optional<bool> darkTheme() const;
    void setDarkTheme(std::optional<bool> dark) { set("dark", dark ? QJsonValue(*dark) : QJsonValue::Undefined); }
    /// The newest first.
    QStringList recentRecipes() const { return recent("recent_recipes"); }
    QStringList recentSources() const { return recent("recent_sources"); }
    void addRecent(const QString &path);
    /// The saved connection that was in use; empty for the private database.
    QString lastConnection() const { return m_values["last_connection"].toString(); }
    void setLastConnection(const QString &name) { set("last_connection", name); }
    /// The statements that last ran, the newest first. One that may hold a secret is not kept.
    QStringList queryHistory() const { return recent("query_history"); }
    void addToHistory(const QString &sql);
    void clearHistory() { set("query_history", QJsonValue::Undefined); }
    /// By their names.
    QJsonObject savedQueries() const { return m_values["saved_queries"].toObject(); }
    /// An empty statement removes the query. Returns false for one that may hold a secret.
    bool saveQuery(const QString &name, const QString &sql);

    /// As a widget saves its state; empty if it never has.
    QByteArray layout(const QString &part) const;
    void setLayout(const QString &part, const QByteArray &state);
    /// The recipe of the last batch, and a few words on it; empty before the first.
    QString lastBatch() const { return m_values["last_batch"].toString(); }
    QString lastBatchTitle() const { return m_values["last_batch_title"].toString(); }
    void setLastBatch(const QString &recipe, const QString &title);

    /// These hold no secret.
    QJsonValue remoteSources() const { return m_values["remote_sources"]; }
    void setRemoteSources(const QJsonValue &sources) { set("remote_sources", sources); }
    /// Each is a variable and a host, with a space between them.
    QStringList allowedVariables() const { return recent("allowed_variables"); }
    void setAllowedVariables(const QStringList &uses) { set("allowed_variables", QJsonValue::fromVariant(uses)); }
    QStringList keychainVariables() const { return recent("keychain_variables"); }
    void setKeychainVariables(const QStringList &uses) { set("keychain_variables", QJsonValue::fromVariant(uses)); }

    /// What the user chose for the tables of one database, by table.
    QJsonObject priceColumns(const QString &database) const { return m_values["price_columns"][database].toObject(); }
    void setPriceColumns(const QString &database, const QString &table, const QJsonObject &columns);

private:
    QStringList recent(const char *list) const { return m_values[list].toVariant().toStringList(); }
    /// Saves all of the settings. An undefined value removes the key.
    void set(const char *key, const QJsonValue &value);

    QString m_path;
    QJsonObject m_values;
    Notices *m_notices;
    TaskQueue m_saving;
};

} // namespace ingot::models
