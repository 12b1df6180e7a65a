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
    /// As a widget saves its state; empty if it never has.
    QByteArray layout(const QString &part) const;
    void setLayout(const QString &part, const QByteArray &state);
    /// The recipe of the last batch, and a few words on it; empty before the first.
    QString lastBatch() const { return m_values["last_batch"].toString(); }
    QString lastBatchTitle() const { return m_values["last_batch_title"].toString(); }
    void setLastBatch(const QString &recipe, const QString &title);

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
