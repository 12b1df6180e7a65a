#pragma once

#include "loaders/formats/parts/known_parts.h"
#include "loaders/postgres/ledger/ledger.h"
#include "loaders/scan/scan.h"

/// What the ledger knows of remote files, so that one which has landed need not be fetched again.
namespace ingot {

/// While it lives, the plans that this thread makes take the parts of a remote file from the database's ledgers, if
/// those know its present version. It connects only once a plan has such a file, and does without if that fails.
class LandedFiles
{
public:
    explicit LandedFiles(std::function<DatabasePointer()> database);
    explicit LandedFiles(const DatabasePointer &database) : LandedFiles([database] { return database; }) {}
    ~LandedFiles();
    Q_DISABLE_COPY_MOVE(LandedFiles)

private:
    void readNotes();

    std::function<DatabasePointer()> m_database; ///< Empty once it has been asked.
    QHash<QString, std::vector<QJsonObject>> m_notes;
    NotesOfAddress m_outer;
};

/// Adds the version of a remote file to the reading of its load.
void noteVersion(LoadReport &load, const Scan &scan);

/// `loads` describe the plan's sources. Gives each of them that is a remote file, and has landed in the table in its
/// present version, the hash, size and counts that a scan would find. Returns whether there was one.
bool recallLandedContent(Ledger &ledger, const TablePlan &plan, std::vector<LoadReport> &loads);

} // namespace ingot
