#pragma once

#include <QString>

#include <vector>

/// A source's path is a file on this disk or an address. Nothing here reads, connects or expands a variable.
/// plan/secrets.h keeps secrets out of addresses, and puts them back for sending.
namespace ingot {

/// Web is http:// and https://, Bucket is s3://, and Database is postgresql://, postgres://, mysql://, mariadb:// and
/// odbc: followed by a connection string.
enum class Place { Disk, Web, Sftp, Bucket, Database };

Place placeOf(const QString &path);
inline bool isAddress(const QString &path)
{
    return placeOf(path) != Place::Disk;
}
/// An address of a file or a folder, and not of a database.
bool isRemoteFile(const QString &path);

/// The pieces of an address as they are written, so with any `${VARIABLE}` and percent escapes.
struct AddressParts {
    QString scheme; ///< In lower case.
    QString user;
    QString password;
    QString host; ///< Or the bucket. An IPv6 address has its brackets. For ODBC, the server, or else the DSN.
    QString port;
    /// With its first slash. That of sftp:// and s3:// is literal: it has no escapes, no variables and no query.
    /// For ODBC, the whole connection string.
    QString path;
    QString query; ///< Without its question mark.

    QString joined() const;
};

/// One `name=value` of a query or of an ODBC connection string, as it is written.
struct AddressSetting {
    QString name;
    QString value;
    qsizetype valueStart = 0; ///< Within the query or the connection string.
};

AddressParts partsOf(const QString &address);
std::vector<AddressSetting> settingsOf(const AddressParts &parts);
/// The host in lower case, with its port if the address states one. Secrets are bound to it, so one that is
/// reached in the clear keeps its http://.
QString hostOf(const QString &address);
/// The last name in a path or an address, without any query. For a database, its name. Failing that, the host.
QString leafNameOf(const QString &path);
/// The folder that holds it, without a closing slash and without any query.
QString folderOf(const QString &path);
/// The path of a name in a folder.
QString pathIn(const QString &folder, const QString &name);
/// An address without its password, which tells whether two addresses name the same thing.
QString identityOf(const QString &path);
/// A file's absolute path, or the form of an address that may be stored. Throws Failure for an unknown scheme.
QString sourcePathOf(const QString &typed, const QString &relativeTo = {});

} // namespace ingot
