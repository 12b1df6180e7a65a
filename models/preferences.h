#pragma once

#include <QJsonObject>
#include <QThreadPool>

#include <optional>

namespace ingot::models {

/// What the window remembers, in `settings.json`. Read once, before the window shows; saved in the background.
class Preferences
{
public:
    Preferences();

    /// Absent: follow the system.
    std::optional<bool> darkTheme() const;
    void setDarkTheme(bool dark);
    /// The newest first.
    QStringList recentRecipes() const;
    void addRecentRecipe(const QString &path);
    /// The recipe of the last batch, and a few words on it; empty before the first.
    QString lastBatch() const { return m_values["last_batch"].toString(); }
    QString lastBatchTitle() const { return m_values["last_batch_title"].toString(); }
    void setLastBatch(const QString &recipe, const QString &title);

    /// What the user chose for the tables of one database, by table.
    QJsonObject priceColumns(const QString &database) const { return m_values["price_columns"][database].toObject(); }
    void setPriceColumns(const QString &database, const QString &table, const QJsonObject &columns);

private:
    void save();

    QString m_path;
    QJsonObject m_values;
    QThreadPool m_saving; ///< One thread, so that saves keep their order; it finishes them before it goes.
};

} // namespace ingot::models
