#include "loaders/postgres/ledger/ledger.h"

#include "loaders/values/names.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace ingot {
namespace {

constexpr int ledgerFormat = 1;

// Messages quote values, so a row is for those who may read its table. Anyone who may load can add rows.
constexpr auto ledgerDefinition = R"(
CREATE TABLE %1 (
    load_id bigint PRIMARY KEY, group_id bigint NOT NULL, batch_id uuid NOT NULL, started_at timestamptz NOT NULL,
    table_name text NOT NULL, mode text NOT NULL, status text NOT NULL, loaded_by name NOT NULL, client text,
    source text, source_path text, source_system text, source_bytes bigint, sha256 text,
    source_modified_at timestamptz, extracted_at timestamptz,
    records bigint, inserted bigint, updated bigint, unchanged bigint, excluded bigint, deleted bigint, rescued bigint,
    lines_not_records bigint, rows_read_back bigint,
    seconds float8, scan_seconds float8, prepare_seconds float8, copy_seconds float8, publish_seconds float8,
    error_message text, error_sqlstate text, error_record bigint, messages jsonb,
    plan text, plan_hash text, reading jsonb, formats jsonb, changes jsonb,
    backend_pid integer, staging_table oid
);
CREATE SEQUENCE %2 OWNED BY %1.load_id;
CREATE INDEX _ingot_loads_table_idx ON %1 (table_name, load_id);
CREATE INDEX _ingot_loads_group_idx ON %1 (group_id);
CREATE INDEX _ingot_loads_running_idx ON %1 (group_id) WHERE status = 'running';
COMMENT ON TABLE %1 IS 'Ingot ledger, format %4';
ALTER TABLE %1 ENABLE ROW LEVEL SECURITY;
CREATE POLICY readers ON %1 FOR SELECT USING (pg_has_role(to_regrole(quote_ident(loaded_by)), 'USAGE')
    OR (has_table_privilege(%3, 'SELECT') AND NOT row_security_active(%3)));
CREATE POLICY loaders ON %1 FOR INSERT WITH CHECK (loaded_by = current_user);
CREATE POLICY writers ON %1 FOR UPDATE USING (loaded_by = current_user OR has_table_privilege(%3, 'DELETE'));
GRANT SELECT, INSERT, UPDATE ON %1 TO PUBLIC;
GRANT USAGE ON SEQUENCE %2 TO PUBLIC;
)";

// Thousands of rows at once would take both sides hundreds of megabytes.
constexpr size_t rowsAtOnce = 500;

constexpr auto additionOfLoads = R"(
WITH given AS (SELECT nextval($2) AS id, r.* FROM jsonb_populate_recordset(NULL::%1, $1) r),
added AS (INSERT INTO %1 (load_id, group_id, loaded_by, backend_pid, changes, %2)
    SELECT id, coalesce(nullif($3::bigint, 0), min(id) OVER ()), current_user, pg_backend_pid(),
        jsonb_build_object('opened_at', now()), %2 FROM given)
SELECT id, current_user FROM given ORDER BY id)";

/// Those that the client fills; the server decides the others.
QStringList reportedColumns()
{
    QStringList columns = toLedgerRow({}).keys();
    columns.removeIf(
        [](const QString &name) { return name == u"load_id" || name == u"group_id" || name == u"loaded_by"; });
    return columns;
}

QString lockKey(const QString &text)
{
    return QStringLiteral("hashtextextended(%1, 0)").arg(quotedLiteral(QLatin1String("ingot ") + text));
}

/// A live load holds its group's lock, apart from the moment between opening its rows and taking it.
constexpr auto possiblyAbandoned = R"(
SELECT DISTINCT group_id FROM %1 l WHERE status = 'running' AND loaded_by = current_user
AND (age(clock_timestamp(), (changes->>'opened_at')::timestamptz) > interval '5 seconds'
     OR NOT EXISTS (SELECT FROM pg_stat_get_activity(l.backend_pid) WHERE pid = l.backend_pid)))";

} // namespace

QString Ledger::name() const
{
    return quotedName(m_schema, QStringLiteral("_ingot_loads"));
}

QString Ledger::sideTable(SideTable purpose, qint64 groupId) const
{
    return quotedName(m_schema, sideTableName(purpose, groupId));
}

QStringList Ledger::sharedTables() const
{
    return {name(), quotedName(m_schema, QStringLiteral("_ingot_originals"))};
}

Later<bool> Ledger::askIfExists()
{
    if (m_wasFound)
        return [] { return true; };
    const Later<Rows> answer = m_connection.ask(
        "SELECT obj_description(c.oid, 'pg_class'), c.oid, current_setting('server_encoding') FROM (SELECT) one "
        "LEFT JOIN (pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace) ON n.nspname = $1 AND c.relname = "
        "'_ingot_loads'",
        {m_schema});
    return [this, answer] {
        const Rows found = answer();
        m_encoding = found.text(0, 2);
        if (found.text().section(u' ', -1).toInt() > ledgerFormat)
            throw Failure(
                Tr::tr("The ledger in schema %1 was made by a later version of Ingot. Upgrade Ingot.").arg(m_schema));
        return m_wasFound = !found.isNull(0, 1);
    };
}

bool Ledger::hasTable(const char *table)
{
    return m_connection.findsRows(
        "SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace WHERE nspname = $1 AND relname = $2",
        {m_schema, table});
}

QString Ledger::requireTable(const char *table, const QString &definition)
{
    QString quoted = quotedName(m_schema, table);
    if (hasTable(table))
        return quoted;
    holdTable(table);
    if (!hasTable(table)) {
        m_connection.run(definition.arg(quoted));
        bindOwnerToPolicies(quoted);
    }
    return quoted;
}

QString Ledger::storable(const QString &text, QStringView escape)
{
    if (m_encoding.isEmpty())
        exists();
    if (m_encoding == u"UTF8" || m_encoding == u"SQL_ASCII")
        return text;
    const QByteArray name = QString(m_encoding).replace(QLatin1String("WIN"), QLatin1String("windows-")).toLatin1();
    QStringEncoder encoder(name.constData(), QStringEncoder::Flag::Stateless);
    QStringDecoder decoder(name.constData(), QStringDecoder::Flag::Stateless);
    QString result;
    for (const QChar character : text) {
        const QString one(character);
        if (character.unicode() < 0x80 || (encoder.isValid() && QString(decoder(QByteArray(encoder(one)))) == one))
            result += character;
        else if (character == u'…')
            result += QLatin1String("...");
        else
            result += escape.toString() + QString::number(character.unicode(), 16).rightJustified(4, u'0');
    }
    return result;
}

QString Ledger::asJson(std::span<const LoadReport> loads)
{
    QByteArray text = "[";
    for (const LoadReport &load : loads)
        text += (text.size() > 1 ? "," : "") + QJsonDocument(toLedgerRow(load)).toJson(QJsonDocument::Compact);
    // Within JSON, the backslash itself has to be escaped.
    return storable(QString::fromUtf8(text += ']'), u"\\\\u");
}

void Ledger::prepare()
{
    if (exists())
        clearAbandoned();
    else
        create();
}

void Ledger::create()
{
    Transaction transaction(m_connection);
    m_connection.post(
        QStringLiteral("SELECT pg_advisory_xact_lock(%1)").arg(lockKey(QLatin1String("schema ") + m_schema)));
    if (exists())
        return;
    // Even with IF NOT EXISTS, CREATE SCHEMA needs a privilege on the database.
    if (!m_connection.findsRows("SELECT FROM pg_namespace WHERE nspname = $1", {m_schema}))
        m_connection.post("CREATE SCHEMA " + quotedName(m_schema));
    const QString loadedTable =
        QStringLiteral("to_regclass(%1 || quote_ident(table_name))").arg(quotedLiteral(quotedName(m_schema) + u'.'));
    m_connection.post(QString::fromLatin1(ledgerDefinition)
                          .arg(name(), quotedName(m_schema, QStringLiteral("_ingot_load_ids")), loadedTable,
                               QString::number(ledgerFormat)));
    bindOwnerToPolicies(name());
    transaction.commit();
    m_wasFound = true;
}

void Ledger::bindOwnerToPolicies(const QString &quotedTable)
{
    // Whoever happened to load first must not see everyone's rows. The owner of the schema or database is exempt,
    // since pg_dump would otherwise refuse them their backups.
    const Rows administers = m_connection.run(
        "SELECT pg_has_role(nspowner, 'USAGE') OR pg_has_role(datdba, 'USAGE') FROM pg_namespace, pg_database "
        "WHERE nspname = $1 AND datname = current_database()",
        {m_schema});
    if (!administers.flag())
        m_connection.run(QStringLiteral("ALTER TABLE %1 FORCE ROW LEVEL SECURITY").arg(quotedTable));
}

QString Ledger::groupLockKey(const QString &groupId) const
{
    return QStringLiteral("hashtextextended(%1, %2)")
        .arg(quotedLiteral(QLatin1String("ingot group ") + m_schema), groupId);
}

void Ledger::askAboutAbandoned()
{
    if (m_wasFound && !m_abandoned)
        m_abandoned = m_connection.askInCase(QString(possiblyAbandoned).arg(name()));
}

void Ledger::clearAbandoned()
{
    askAboutAbandoned();
    for (const QString &group : std::exchange(m_abandoned, {})().texts()) {
        Transaction transaction(m_connection);
        if (!m_connection.run(QStringLiteral("SELECT pg_try_advisory_xact_lock(%1)").arg(groupLockKey(group))).flag())
            continue;
        dropStagingTable(group.toLongLong());
        m_connection.run(
            QStringLiteral("UPDATE %1 SET status = 'failed', error_message = $2, changes = '{}' "
                           "WHERE group_id = $1 AND status = 'running'")
                .arg(name()),
            {group, storable(Tr::tr("Ingot or the server stopped during this load. Nothing of it landed."))});
        transaction.commit();
    }
}

Later<void> Ledger::open(std::vector<LoadReport> &loads)
{
    prepare();
    QStringList columns = reportedColumns();
    columns.removeAll(QStringLiteral("changes"));
    m_connection.post("BEGIN");
    std::vector<Later<Rows>> numbers;
    for (size_t first = 0; first < loads.size(); first += rowsAtOnce) {
        const qint64 group = numbers.empty() ? 0 : numbers.front()().number();
        const std::span some = std::span(loads).subspan(first, std::min(rowsAtOnce, loads.size() - first));
        std::vector<LoadReport> opened(some.begin(), some.end());
        // Messages quote values, and only the load's lock settles which of those the table masks.
        for (LoadReport &load : opened)
            load.messages.clear();
        numbers.push_back(m_connection.ask(
            QString(additionOfLoads).arg(name(), quotedNames(columns)),
            {asJson(opened), quotedName(m_schema, QStringLiteral("_ingot_load_ids")), QString::number(group)}));
    }
    return [&loads, numbers, committed = m_connection.ask("COMMIT")] {
        committed();
        for (auto load = loads.begin(); const Later<Rows> &some : numbers) {
            const Rows numbered = some();
            for (int index = 0; index < numbered.size(); ++index, ++load) {
                load->loadId = numbered.number(index);
                load->groupId = loads.front().loadId;
                load->loadedBy = numbered.text(index, 1);
            }
        }
    };
}

void Ledger::holdGroup(qint64 groupId)
{
    const QString group =
        groupId > 0 ? QString::number(groupId)
                    : QStringLiteral("(SELECT group_id FROM %1 WHERE load_id = (SELECT currval(%2)))")
                          .arg(name(), quotedLiteral(quotedName(m_schema, QStringLiteral("_ingot_load_ids"))));
    m_connection.post(QStringLiteral("SELECT pg_advisory_xact_lock(%1)").arg(groupLockKey(group)));
}

void Ledger::holdTable(const QString &table)
{
    // The server must publish its counts of dead rows as the transaction ends, since they decide on a vacuum.
    const char *flush = m_connection.serverVersion() >= 150000 ? "SELECT pg_stat_force_next_flush(); " : "";
    // Another Ingot's load is worth waiting for, however long. A lock that someone else holds may never go.
    m_connection.post(
        QStringLiteral("SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0; "
                       "SELECT pg_advisory_xact_lock(%1); %2"
                       "SELECT set_config('lock_timeout', '60s', true) WHERE current_setting('lock_timeout') = '0'")
            .arg(lockKey(quotedName(m_schema, table)), flush));
}

void Ledger::write(const std::vector<LoadReport> &loads)
{
    const QStringList columns = reportedColumns();
    const QString update =
        QStringLiteral("UPDATE %1 l SET (%2) = ROW(r.%3) FROM jsonb_populate_recordset(NULL::%1, $1) r "
                       "WHERE l.load_id = r.load_id AND l.group_id = $2")
            .arg(name(), quotedNames(columns), columns.join(", r."));
    for (size_t first = 0; first < loads.size(); first += rowsAtOnce) {
        if (first > 0)
            m_connection.awaitAll();
        m_connection.post(update, {asJson(std::span(loads).subspan(first, std::min(rowsAtOnce, loads.size() - first))),
                                   QString::number(loads.front().groupId)});
    }
}

void Ledger::noteTransaction(const QString &table, const QString &number)
{
    m_connection.post(
        QStringLiteral(
            "UPDATE %1 SET changes = jsonb_insert(changes, '{transactions,0}', to_jsonb(coalesce(%2::text, '0'))) "
            "WHERE load_id = (SELECT max(load_id) FROM %1 WHERE table_name = $1 AND changes ? 'transactions')")
            .arg(name(), number),
        {table});
}

void Ledger::noteStagingTable(qint64 groupId)
{
    m_connection.post(QStringLiteral("UPDATE %1 SET staging_table = $2::regclass WHERE load_id = $1").arg(name()),
                      {QString::number(groupId), sideTable(SideTable::Staging, groupId)});
}

void Ledger::dropStagingTable(qint64 groupId)
{
    // Name and identity must both agree, so that no table of anyone else's can be taken for it.
    const QString staging = sideTable(SideTable::Staging, groupId);
    const QString noted = "SELECT FROM " + name() + " WHERE load_id = $1 AND staging_table = to_regclass($2)";
    if (m_connection.findsRows(noted, {QString::number(groupId), staging}))
        m_connection.run("DROP TABLE " + staging);
}

void Ledger::markUndone(qint64 groupId)
{
    m_connection.post(QStringLiteral("UPDATE %1 SET status = 'undone' WHERE %2")
                          .arg(name(), loads::committedInGroup(groupId).condition));
}

void Ledger::renameTable(const QString &table, const QString &newName)
{
    m_connection.run(
        QStringLiteral("UPDATE %1 SET table_name = $2 WHERE table_name = $1 AND status <> 'running'").arg(name()),
        {table, newName});
}

/// `groups` are the clauses that follow `WHERE table_name = $1`.
Later<bool> Ledger::askToDropOwned(const QString &groups, const QString &table, bool withKeys)
{
    const Later<Rows> answer = m_connection.askInCase(
        QStringLiteral("SELECT string_agg(c.oid::regclass::text, ',') FILTER (WHERE pg_has_role(relowner, 'USAGE')), "
                       "bool_or(NOT pg_has_role(relowner, 'USAGE')) "
                       "FROM (SELECT DISTINCT group_id FROM %1 WHERE table_name = $1 %2) l JOIN pg_class c "
                       "ON relname IN ('_ingot_kept_' || group_id, %3) AND relnamespace = $2::regnamespace")
            .arg(name(), groups, withKeys ? "'_ingot_keys_' || group_id, '_ingot_former_' || group_id" : "NULL"),
        {table, quotedName(m_schema)});
    return [this, answer] {
        const Rows found = answer();
        if (!found.isNull())
            m_connection.post("DROP TABLE " + found.text());
        return !found.flag(0, 1);
    };
}

bool Ledger::dropSideTables(const QString &table, qint64 exceptGroup)
{
    return askToDropOwned(QStringLiteral("AND group_id <> %1").arg(exceptGroup), table, true)();
}

Later<void> Ledger::askForOldKeptRows(const QString &table)
{
    return askToDropOwned(QStringLiteral("AND status = 'committed' AND changes ? 'kept' ORDER BY 1 DESC OFFSET 2"),
                          table, false);
}

qint64 Ledger::creatingGroupOf(const QString &table)
{
    return m_connection
        .run(QStringLiteral("SELECT max(group_id) FROM %1 WHERE table_name = $1 AND changes ? 'created'").arg(name()),
             {table})
        .number();
}

QString Ledger::lastPurgeOf(const QString &table)
{
    if (!exists())
        return {};
    // The time tells the loads of different ledgers apart.
    return m_connection
        .run(QStringLiteral(
                 "SELECT load_id || ' ' || started_at FROM %1 WHERE table_name = $1 AND (changes ? 'purged' OR "
                 "load_id IN (SELECT min(load_id) FROM %1, jsonb_path_query(reading, '$.privacy[*]') rule WHERE "
                 "table_name = $1 AND status IN ('committed', 'undone') GROUP BY rule)) ORDER BY load_id DESC LIMIT 1")
                 .arg(name()),
             {table})
        .text();
}

QString Ledger::transactionsSql(const QString &table) const
{
    return QStringLiteral("SELECT jsonb_array_elements_text(changes->'transactions') FROM %1 WHERE table_name = %2")
        .arg(name(), quotedLiteral(table));
}

std::vector<LoadReport> Ledger::select(const LoadQuery &query)
{
    const Rows rows = exists() ? m_connection.run(query.sql(m_schema)) : Rows();
    std::vector<LoadReport> loads;
    for (int row = 0; row < rows.size(); ++row) {
        loads.push_back(fromLedgerRow(QJsonDocument::fromJson(rows.text(row).toUtf8()).object()));
        loads.back().schema = m_schema;
    }
    return loads;
}

LoadReport Ledger::find(qint64 loadId)
{
    std::vector<LoadReport> found = select(loads::withId(loadId));
    if (found.empty())
        throw Failure(Tr::tr("The ledger of schema %1 has no load %2. The history lists its loads.")
                          .arg(m_schema, QString::number(loadId)));
    return std::move(found.front());
}

} // namespace ingot
