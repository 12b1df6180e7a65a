#pragma once

#include "loaders/plan/address.h"
#include "loaders/plan/plan.h"
#include "loaders/plan/secrets.h"

namespace ingot::models {

/// A database, a folder elsewhere or a web address. Only what the user has just typed holds secrets.
struct RemoteSource {
    QString name; ///< Empty unless it is saved.
    QString address;
    QStringList headers;
    QString nextPage;

    Place place() const { return placeOf(address); }
    QString title() const { return name.isEmpty() ? leafNameOf(address) : name; }
    std::vector<VariableUse> variables() const { return variablesSentTo(address, headers); }
};

QString iconNameOf(Place place);
/// The address, if that is all that the text holds.
std::optional<QString> addressIn(const QString &text);

/// The pieces of a URL as a form shows them, without escapes.
struct AddressFields {
    QString host;
    QString port;
    QString path; ///< The database or the folder.
    QString user;
};

AddressFields fieldsOf(const QString &address);
QString withFields(const QString &address, const AddressFields &fields);

/// What the user picked of a source. With nothing picked, it is all that the address names.
struct RemoteChoice {
    RemoteSource source;
    QStringList addresses; ///< Of files and folders.
    QStringList tables;
    QString query;
    QString queryName; ///< Of the table that the query's rows go to.

    /// Asks the source. Throws Failure.
    Plan plan(const QString &schema) const;
};

} // namespace ingot::models
