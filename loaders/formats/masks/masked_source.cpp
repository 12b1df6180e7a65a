#include "loaders/formats/masks/masked_source.h"

#include "loaders/base/lists.h"
#include "loaders/base/utf8.h"
#include "loaders/formats/masks/nested_masks.h"
#include "loaders/formats/masks/spill_check.h"
#include "loaders/formats/text/text_sample.h"
#include "loaders/plan/options.h"
#include "loaders/values/names.h"

#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <ranges>

namespace ingot {

namespace {

/// HMAC-SHA-256, in hex.
class KeyedHash
{
public:
    explicit KeyedHash(const QByteArray &key) : m_context(nullptr, EVP_MAC_CTX_free)
    {
        static EVP_MAC *const hmac = EVP_MAC_fetch(nullptr, "HMAC", nullptr);
        std::string digest = "SHA256";
        const std::array parameters{OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, digest.data(), 0),
                                    OSSL_PARAM_construct_end()};
        m_context.reset(EVP_MAC_CTX_new(hmac));
        require(m_context &&
                EVP_MAC_init(m_context.get(), bytesOf(key), static_cast<size_t>(key.size()), parameters.data()) == 1);
    }

    void hash(std::string_view value, std::string &hex)
    {
        std::array<unsigned char, 32> code{};
        require(EVP_MAC_init(m_context.get(), nullptr, 0, nullptr) == 1 &&
                EVP_MAC_update(m_context.get(), bytesOf(value), value.size()) == 1 &&
                EVP_MAC_final(m_context.get(), code.data(), nullptr, code.size()) == 1);
        hex.resize(2 * code.size());
        for (size_t place = 0; place < hex.size(); ++place)
            hex[place] = "0123456789abcdef"[code[place / 2] >> (place % 2 == 0 ? 4 : 0) & 15];
    }

private:
    static const unsigned char *bytesOf(const auto &text)
    {
        return reinterpret_cast<const unsigned char *>(text.data());
    }

    static void require(bool succeeded)
    {
        if (!succeeded)
            throw Failure(Tr::tr("OpenSSL could not compute an HMAC."));
    }

    std::unique_ptr<EVP_MAC_CTX, decltype(&EVP_MAC_CTX_free)> m_context;
};

struct ScopeTest {
    size_t field = 0;
    QStringList values;

    bool admits(const Record &record) const
    {
        const std::string_view text = trimmed(record.field(field).text);
        const QString unicode = isAscii(text) ? QString() : toQString(text);
        return std::ranges::any_of(values, [&](const QString &value) {
            return (unicode.isEmpty() ? value.compare(QLatin1String(text.data(), std::ssize(text)), Qt::CaseInsensitive)
                                      : value.compare(unicode, Qt::CaseInsensitive)) == 0;
        });
    }
};

struct MaskRules {
    SourceLayout layout;
    std::vector<ScopeTest> scope;
    Privacy privacy;
    QByteArray key;
    std::optional<SpillCheck> spills;

    bool hasMasks() const { return !privacy.masks.empty(); }
};

class MaskedReader : public RecordReader
{
public:
    MaskedReader(std::unique_ptr<RecordReader> reader, const MaskRules &rules)
        : m_reader(std::move(reader)), m_rules(rules), m_texts(rules.layout.masks.size()),
          m_nested(rules.privacy, [this](Mask mask, const Field &value) { return hidden(mask, value, m_nestedHash); })
    {
        if (!rules.key.isEmpty())
            m_hash.emplace(rules.key);
    }

    bool next(Record &record) override
    {
        if (!m_reader->next(record))
            return false;
        const SourceLayout &layout = m_rules.layout;
        if (record.flaw == Flaw::None && record.spansLines &&
            looksLikeSeveralRecords(record.raw, layout.dialect.delimiter, record.fields.size()))
            record.flaw = Flaw::StrayQuote;
        if (record.flaw != Flaw::CrossesBreak && m_rules.spills && m_rules.spills->mayHaveSpilled(record))
            record.flaw = Flaw::CrossesBreak;
        const bool isAligned = record.fields.size() == layout.headers.size() &&
                               (record.flaw == Flaw::None || record.flaw == Flaw::RepeatedKey ||
                                (record.flaw == Flaw::UnstorableByte && !record.spansLines));
        const bool isInScope =
            std::ranges::all_of(m_rules.scope, [&](const ScopeTest &test) { return test.admits(record); });
        record.isExcluded = isAligned && !isInScope;
        if (!isInScope || (!isAligned && m_rules.hasMasks()))
            withhold(record);
        else if (m_rules.hasMasks())
            mask(record);
        return true;
    }

    qint64 blankRows() const override { return m_reader->blankRows(); }

private:
    void withhold(Record &record)
    {
        m_fields.assign(m_rules.layout.headers.size(), {});
        record.fields = m_fields;
        record.raw = record.raw.empty() ? record.raw : withheldRecord;
        record.flaw = record.isExcluded ? Flaw::None : record.flaw;
        record.spansLines = false;
    }

    void mask(Record &record)
    {
        m_fields.assign(record.fields.begin(), record.fields.end());
        m_raw.clear();
        for (size_t index = 0; index < m_fields.size(); ++index) {
            Field &field = m_fields[index];
            const Mask mask = m_rules.layout.masks[index];
            if (mask != Mask::None)
                field = hidden(mask, field, m_texts[index]);
            else if (NestedMasks::mayHoldFields(field))
                maskInside(index);
            m_raw.append(index == 0 ? 0 : 1,
                         m_rules.layout.dialect.delimiter == Dialect::none ? ' ' : m_rules.layout.dialect.delimiter) +=
                field.text.substr(0, 4096);
        }
        record.fields = m_fields;
        record.raw = record.raw.empty() ? record.raw : m_raw.empty() ? withheldRecord : m_raw;
        record.spansLines = false;
    }

    /// A hash is written to `storage`.
    Field hidden(Mask mask, const Field &value, std::string &storage)
    {
        if (mask == Mask::Drop)
            return {};
        if (value.text.empty())
            return value;
        if (mask == Mask::Redact)
            return {"[redacted]", Field::Kind::Quoted};
        m_hash.value().hash(value.text, storage);
        return {storage, Field::Kind::Quoted};
    }

    void maskInside(size_t index)
    {
        Field &field = m_fields[index];
        if (std::optional<std::string> masked =
                m_nested.apply(m_rules.layout.headers[index].value_or(QString()), field))
            field.text = m_texts[index] = std::move(*masked);
    }

    std::unique_ptr<RecordReader> m_reader;
    const MaskRules &m_rules;
    std::optional<KeyedHash> m_hash;
    std::vector<std::string> m_texts; ///< For the fields whose text is not the source's.
    std::string m_nestedHash;
    NestedMasks m_nested;
    std::vector<Field> m_fields;
    std::string m_raw;
};

class MaskedSource : public RecordSource
{
public:
    MaskedSource(std::shared_ptr<const RecordSource> source, MaskRules rules)
        : m_source(std::move(source)), m_rules(std::move(rules))
    {
    }

    const SourceLayout &layout() const override { return m_rules.layout; }
    std::unique_ptr<RecordReader> read(const Position &from) const override
    {
        return std::make_unique<MaskedReader>(m_source->read(from), m_rules);
    }

    std::vector<qint64> likelyRecordStarts(qint64 bytes, size_t pieces) const override
    {
        return m_source->likelyRecordStarts(bytes, pieces);
    }

private:
    std::shared_ptr<const RecordSource> m_source;
    MaskRules m_rules;
};

std::vector<size_t> fieldsCovered(const SourceLayout &layout, const QString &column)
{
    std::vector<size_t> fields = fieldsCalled(layout, column);
    for (size_t field = 0; field < layout.headers.size(); ++field) {
        if (ruleCovers(column, layout.headers[field].value_or(QString())))
            fields.push_back(field);
    }
    return fields;
}

/// The file's own names are not listed: where it has no header, those could be its values.
Failure missingColumn(const QString &fileName, const QString &column, Fix fix)
{
    return refusal(
        Tr::tr("%1 has no column %2 to mask or to keep records by, so nothing of it is loaded.").arg(fileName, column),
        {std::move(fix)});
}

void markMaskedFields(SourceLayout &layout, const Privacy &privacy)
{
    layout.masks.resize(layout.headers.size());
    for (const auto &[column, mask] : privacy.masks) {
        for (const size_t field : fieldsCovered(layout, column)) {
            if (revealsMore(layout.masks[field], mask))
                layout.masks[field] = mask;
            if (!layout.isText())
                layout.declaredTypes[field].reset();
        }
    }
}

/// A line that is no record has no columns that a rule could go by, so only its number is kept.
void withholdOtherLines(SourceLayout &layout)
{
    layout.report.reset();
    layout.undecodedValue.clear();
    for (AsideLine &aside : layout.asides)
        aside.text.clear();
    for (ControlTotal &total : layout.controlTotals)
        total.stated = total.found = QString();
    for (Message &message : layout.messages) {
        message.text = withoutQuotedValues(message.text);
        for (Fix &fix : message.fixes) {
            if (fix.settings.front().option == Option::NoRecord)
                fix.settings.front().value = lineDigest(fix.settings.front().value);
        }
    }
}

} // namespace

std::vector<size_t> fieldsCalled(const SourceLayout &layout, const QString &column)
{
    const std::vector<QString> names = columnNames(layout.headers);
    const QString wanted = matchKey(column);
    std::vector<size_t> fields;
    for (size_t field = 0; field < names.size() && !wanted.isEmpty(); ++field) {
        if (matchKey(names[field]) == wanted || matchKey(layout.headers[field].value_or(QString())) == wanted)
            fields.push_back(field);
    }
    return fields;
}

bool hasFieldToMask(const RecordSource &source, const QString &column, const Job &job)
{
    const SourceLayout &layout = source.layout();
    if (!fieldsCovered(layout, column).empty())
        return true;
    const Privacy rule{{{column, Mask::Drop}}};
    NestedMasks nested(rule, {});
    // JSON in the cells of a text file shows in its first records.
    const qint64 lastRow = layout.isText() ? 1000 : std::numeric_limits<qint64>::max();
    const auto reader = source.read(layout.firstRecord);
    for (Record record; reader->next(record) && record.position.row <= lastRow;) {
        job.throwIfCancelled();
        for (size_t field = 0; field < layout.headers.size() && record.flaw == Flaw::None; ++field) {
            if (NestedMasks::mayHoldFields(record.field(field)) &&
                nested.apply(layout.headers[field].value_or(QString()), record.field(field)))
                return true;
        }
    }
    return false;
}

std::shared_ptr<const RecordSource> maskedSource(std::shared_ptr<const RecordSource> source, const Privacy &privacy,
                                                 const QString &name, bool isWhole, const Job &job)
{
    MaskRules rules{source->layout(), {}, privacy};
    markMaskedFields(rules.layout, privacy);
    for (const QString &column : privacy.masks | std::views::keys) {
        if (!isWhole || hasFieldToMask(*source, column, job))
            continue;
        if (!privacy.mayBeMissing.contains(column))
            throw missingColumn(name, column, {Tr::tr("Remove that rule"), Option::RemoveMask, column});
        rules.layout.missingMasks += column;
    }
    if (rules.layout.dialect.isFixedWidth())
        rules.spills.emplace(*source, rules.layout);
    for (const auto &[column, values] : privacy.scope) {
        const std::vector<size_t> fields = fieldsCalled(rules.layout, column);
        if (fields.empty() && isWhole)
            throw missingColumn(name, column, fixes::liftScope(column));
        rules.scope.push_back({fields.empty() ? rules.layout.headers.size() : fields.front(),
                               textsOf(values, [](const QString &value) { return value.trimmed(); })});
    }
    if (privacy.hashes()) {
        rules.key = maskKey();
        rules.layout.maskKeyCheck = maskKeyCheck();
        if (rules.key.isEmpty())
            throw refusal(Tr::tr("A hash needs a secret key for %1. Set INGOT_MASK_KEY, or choose Mask key in the "
                                 "Sources menu of the window.")
                              .arg(name),
                          {{Tr::tr("Redact instead"), Option::RedactInsteadOfHash}}, Message::Kind::NeedsMaskKey);
    }
    rules.layout.rawIsJson = rules.layout.rawIsJson && !rules.hasMasks();
    withholdOtherLines(rules.layout);
    return std::make_shared<MaskedSource>(std::move(source), std::move(rules));
}

} // namespace ingot
