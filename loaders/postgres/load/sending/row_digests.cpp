#include "loaders/postgres/load/sending/row_digests.h"

#include "loaders/postgres/client/binary_values.h"
#include "loaders/sources/parted_spool.h"
#include "loaders/values/names.h"

#include <openssl/evp.h>

#include <cstring>
#include <future>
#include <thread>

namespace ingot {
namespace {

constexpr qint64 leastDigestedBytes = 1 << 20;
constexpr qint64 pagesPerPiece = 512;
constexpr size_t mostPiecesUnderWay = 32;
constexpr size_t mostRowsNamed = 100'000;
constexpr qint64 mostRecordsLeft = 2'000'000;

struct DigestedType {
    const char *name;
    Oid oid;
};

/// A jsonb, and a type that only the server reads, are compared as text.
DigestedType digestedTypeOf(SqlType::Kind kind)
{
    using Kind = SqlType::Kind;
    static const std::map<Kind, DigestedType> types{
        {Kind::Boolean, {"bool", 16}},          {Kind::SmallInt, {"int2", 21}},
        {Kind::Integer, {"int4", 23}},          {Kind::BigInt, {"int8", 20}},
        {Kind::Numeric, {"numeric", 1700}},     {Kind::Real, {"float4", 700}},
        {Kind::Double, {"float8", 701}},        {Kind::Date, {"date", 1082}},
        {Kind::Timestamp, {"timestamp", 1114}}, {Kind::TimestampTz, {"timestamptz", 1184}}};
    const auto found = types.find(kind);
    return found == types.end() ? DigestedType{"text", 25} : found->second;
}

/// Gives an encoded row the bytes that `record_send()` gives the same row on the server.
class RowImage
{
public:
    explicit RowImage(const std::vector<ColumnFill> &fills) : m_fills(fills)
    {
        for (const ColumnFill &fill : fills)
            m_types.push_back(digestedTypeOf(fill.type.kind).oid);
    }

    std::string_view of(std::string_view row)
    {
        m_values.clear();
        takeBinaryRow(row, m_values);
        m_image.clear();
        m_image.put(static_cast<int32_t>(m_values.size()));
        for (size_t column = 0; column < m_values.size(); ++column) {
            const std::string_view value = m_values[column];
            const SqlType &type = m_fills[column].type;
            m_image.put(m_types[column]);
            if (!value.data())
                m_image.null();
            else if (type.kind == SqlType::Kind::Numeric)
                addNumeric(BinaryNumeric(value), type);
            else
                m_image.text(value.substr(type.kind == SqlType::Kind::Jsonb ? 1 : 0));
        }
        return m_image.bytes();
    }

private:
    void addNumeric(const BinaryNumeric &number, const SqlType &type)
    {
        m_image.put(static_cast<int32_t>(8 + number.groups.size()));
        for (const int part : {number.groupCount(), number.weight, number.isNegative ? 0x4000 : 0,
                               type.precision ? std::max(type.scale, 0) : number.scale})
            m_image.put(static_cast<int16_t>(part));
        m_image.append(number.groups);
    }

    const std::vector<ColumnFill> &m_fills;
    std::vector<Oid> m_types;
    std::vector<std::string_view> m_values;
    CopyBuffer m_image;
};

} // namespace

/// Digests on the disk, in parts by their first byte.
class RowDigests::Entries
{
public:
    struct Entry {
        Digest digest;
        quint32 record; ///< 0 for a row of the table.
    };
    static constexpr size_t partCount = 256;

    void add(const char *digest, qint64 record)
    {
        Entry entry{.record = static_cast<quint32>(record)};
        std::memcpy(entry.digest.data(), digest, sizeof entry.digest);
        const auto part = static_cast<unsigned char>(*digest);
        std::vector<Entry> &waiting = m_waiting.at(part);
        waiting.push_back(entry);
        if (waiting.size() < entriesPerChunk)
            return;
        m_spool.append(part, {reinterpret_cast<const char *>(waiting.data()), waiting.size() * sizeof(Entry)});
        waiting.clear();
    }

    void appendPart(size_t part, std::vector<Entry> &entries) const
    {
        const std::string bytes = m_spool.read(part);
        const size_t before = entries.size();
        entries.resize(before + bytes.size() / sizeof(Entry));
        std::ranges::copy(bytes, reinterpret_cast<char *>(entries.data() + before));
        entries.insert(entries.end(), m_waiting.at(part).begin(), m_waiting.at(part).end());
    }

    static bool comesBefore(const Digest &left, const Digest &right)
    {
        return std::memcmp(left.data(), right.data(), sizeof(Digest)) < 0;
    }

private:
    static constexpr size_t entriesPerChunk = 512;

    PartedSpool m_spool{partCount};
    std::array<std::vector<Entry>, partCount> m_waiting;
};

bool RowDigests::suit(Connection &connection, const TableInfo &table, const FileFill &file)
{
    const Scan &scan = *file.scan;
    // Before version 14, the server reads a whole table for any range of its pages.
    return table.readable && !table.partitioned && !table.isHypertable && connection.serverVersion() >= 140000 &&
           scan.records > 0 && scan.records < std::numeric_limits<quint32>::max() &&
           (scan.index.back().byteOffset >= leastDigestedBytes || isLinkForcedSlow().value_or(false));
}

qint64 RowDigests::mostPagesWorthDigesting(const FileFill &file)
{
    constexpr qint64 pageBytes = 8192;
    return 64 + 6 * file.scan->index.back().byteOffset / pageBytes;
}

RowDigests::RowDigests(Connection &connection, const TableInfo &table, QString target, const QString &condition,
                       const FileFill &file)
    : m_connection(connection), m_target(std::move(target)), m_file(file), m_records(std::make_unique<Entries>()),
      m_unmatched(static_cast<size_t>(file.scan->records) + 1)
{
    Entries rows;
    std::packaged_task<void(std::stop_token)> ours(std::bind_front(&RowDigests::digestRecords, this));
    std::future<void> digested = ours.get_future();
    const std::jthread thread(std::move(ours));
    fetchRowDigests(table, condition, rows);
    digested.get();
    match(rows);
}

RowDigests::~RowDigests() = default;

void RowDigests::digestRecords(const std::stop_token &stop)
{
    const std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)> sha256(EVP_MD_fetch(nullptr, "SHA256", nullptr), EVP_MD_free);
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    RowEncoder encoder(m_file);
    RowImage image(m_file.fills);
    CopyBuffer row;
    Job &job = m_connection.job();
    m_file.scan->forRecords(1, m_file.scan->records, [&](const Record &record) {
        job.throwIfCancelled();
        row.clear();
        encoder.encode(record, row);
        const std::string_view bytes = image.of(row.bytes());
        if (stop.stop_requested() || EVP_DigestInit_ex2(context.get(), sha256.get(), nullptr) != 1 ||
            EVP_DigestUpdate(context.get(), bytes.data(), bytes.size()) != 1 ||
            EVP_DigestFinal_ex(context.get(), digest.data(), nullptr) != 1)
            throw Failure(QStringLiteral("SHA-256"));
        m_records->add(reinterpret_cast<const char *>(digest.data()), record.position.row);
        if (++m_encoded.rows % 1024 == 0)
            job.advance(1024, 1024);
    });
    m_encoded.rescues = encoder.tally();
}

QString RowDigests::digestSql() const
{
    const QStringList values = textsOf(m_file.fills, [](const ColumnFill &fill) {
        return QStringLiteral("t.%1::%2").arg(quotedName(fill.name), digestedTypeOf(fill.type.kind).name);
    });
    return QStringLiteral("substr(sha256(record_send(ROW(%1))), 1, %2)")
        .arg(values.join(u','), QString::number(sizeof(Digest)));
}

Later<Rows> RowDigests::askForDigests(const QString &condition) const
{
    // A row of its own for each digest would double the bytes.
    return m_connection.askInBinary(
        QStringLiteral("SELECT string_agg(%1, '') FROM %2 t WHERE %3").arg(digestSql(), m_target, condition));
}

void RowDigests::fetchRowDigests(const TableInfo &table, const QString &condition, Entries &rows) const
{
    std::deque<Later<Rows>> pieces;
    const auto takePieces = [&](size_t leaving) {
        for (; pieces.size() > leaving; pieces.pop_front()) {
            const Rows piece = pieces.front()();
            for (std::string_view rest = piece.bytes(0, 0); !rest.empty(); rest.remove_prefix(sizeof(Digest)))
                rows.add(rest.data(), 0);
        }
    };
    for (qint64 page = 0; page <= table.pages; page += pagesPerPiece) {
        QString range = QStringLiteral("t.ctid >= '(%1,0)'").arg(page);
        // The last piece takes whatever has been added since the pages were counted.
        if (page + pagesPerPiece <= table.pages)
            range += QStringLiteral(" AND t.ctid < '(%1,0)'").arg(page + pagesPerPiece);
        pieces.push_back(askForDigests(range + " AND (" + condition + u')'));
        takePieces(mostPiecesUnderWay);
    }
    takePieces(0);
}

void RowDigests::match(const Entries &rows)
{
    using Entry = Entries::Entry;
    std::vector<Entry> entries;
    for (size_t part = 0; part < Entries::partCount; ++part) {
        m_connection.job().throwIfCancelled();
        entries.clear();
        m_records->appendPart(part, entries);
        rows.appendPart(part, entries);
        std::ranges::sort(entries, Entries::comesBefore, &Entry::digest);
        for (auto first = entries.begin(); first != entries.end();) {
            const auto isOther = [&](const Entry &entry) { return entry.digest != first->digest; };
            const std::span equal(first, std::find_if(first, entries.end(), isOther));
            first += std::ssize(equal);
            const auto ofTable = std::ranges::count(equal, 0U, &Entry::record);
            if (2 * ofTable == std::ssize(equal))
                continue;
            if (ofTable > 0 && m_unmatchedRows.size() <= mostRowsNamed)
                m_unmatchedRows.push_back(equal.front().digest);
            m_unmatchedCount += std::ssize(equal) - ofTable;
            for (const Entry &entry : equal)
                m_unmatched[entry.record] = true;
        }
    }
}

bool RowDigests::leavesFew() const
{
    return m_unmatchedCount <= mostRecordsLeft && m_unmatchedCount < m_encoded.rows;
}

std::optional<QString> RowDigests::unmatchedRows() const
{
    if (m_unmatchedRows.size() > mostRowsNamed)
        return std::nullopt;
    if (m_unmatchedRows.empty())
        return QStringLiteral("false");
    const QByteArray hex =
        QByteArray::fromRawData(m_unmatchedRows.front().data(), std::ssize(m_unmatchedRows) * qsizetype{sizeof(Digest)})
            .toHex();
    return QStringLiteral("%1 IN (SELECT substr(decode('%2', 'hex'), place, %3) FROM generate_series(1, %4, %3) place)")
        .arg(digestSql(), hex, QString::number(sizeof(Digest)), QString::number(hex.size() / 2));
}

std::optional<RecordSet> RowDigests::matchedRecordsLike(const QString &condition) const
{
    const Rows found = askForDigests(condition)();
    const std::string_view bytes = found.bytes(0, 0);
    std::vector<Digest> wanted(bytes.size() / sizeof(Digest));
    std::ranges::copy(bytes, reinterpret_cast<char *>(wanted.data()));
    std::ranges::sort(wanted, Entries::comesBefore);
    std::optional<RecordSet> records;
    std::vector<Entries::Entry> entries;
    for (size_t part = 0; part < Entries::partCount && !wanted.empty(); ++part) {
        entries.clear();
        m_records->appendPart(part, entries);
        for (const auto &[digest, record] : entries) {
            if (!m_unmatched[record] && std::ranges::binary_search(wanted, digest, Entries::comesBefore))
                (records ? *records : records.emplace(m_unmatched.size()))[record] = true;
        }
    }
    return records;
}

} // namespace ingot
