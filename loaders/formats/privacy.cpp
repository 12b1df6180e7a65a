#include "loaders/formats/privacy.h"

#include "loaders/schema/names.h"
#include "loaders/tr.h"

#include <QCryptographicHash>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>

#include <array>
#include <mutex>
#include <ranges>

namespace ingot {

namespace {

constexpr std::array maskNames{"none", "drop", "redact", "hash"};

struct StoredMaskKey {
    std::mutex mutex;
    QByteArray key;
};

StoredMaskKey &storedMaskKey()
{
    static StoredMaskKey stored;
    return stored;
}

} // namespace

QString maskName(Mask mask)
{
    return QString::fromLatin1(maskNames.at(static_cast<size_t>(mask)));
}

QString maskInWords(Mask mask)
{
    return std::array{Tr::tr("None"), Tr::tr("Drop"), Tr::tr("Redact"), Tr::tr("Hash")}.at(static_cast<size_t>(mask));
}

std::optional<Mask> maskFromName(const QString &name)
{
    for (const Mask mask : {Mask::Drop, Mask::Redact, Mask::Hash}) {
        if (name.toLower() == maskName(mask))
            return mask;
    }
    return std::nullopt;
}

bool Privacy::hashes() const
{
    return std::ranges::count(masks | std::views::values, Mask::Hash) > 0;
}

Mask Privacy::maskOf(const QString &column) const
{
    const auto found =
        std::ranges::find_if(masks, [&](const auto &entry) { return matchKey(entry.first) == matchKey(column); });
    return found == masks.end() ? Mask::None : found->second;
}

void Privacy::setMask(const QString &column, Mask mask)
{
    std::erase_if(masks, [&](const auto &entry) { return matchKey(entry.first) == matchKey(column); });
    if (mask != Mask::None)
        masks[column] = mask;
}

QStringList Privacy::rules() const
{
    QStringList all;
    for (const auto &[column, mask] : masks)
        all += matchKey(column) + u'=' + maskName(mask);
    for (const auto &[column, values] : scope)
        all += QStringLiteral("keep %1=%2").arg(matchKey(column), values.join(u'|'));
    return all;
}

QByteArray maskKey()
{
    const std::scoped_lock lock(storedMaskKey().mutex);
    const QByteArray given = qgetenv("INGOT_MASK_KEY");
    return given.isEmpty() ? storedMaskKey().key : given;
}

void setMaskKey(const QByteArray &key)
{
    const std::scoped_lock lock(storedMaskKey().mutex);
    storedMaskKey().key = key;
}

QString maskKeyCheck()
{
    return QMessageAuthenticationCode::hash("Ingot: which key", maskKey(), QCryptographicHash::Sha256).toHex().left(8);
}

QString withoutQuotedValues(QString text)
{
    // From the first quote to the last, because a value may hold quotes of its own.
    static const QRegularExpression quoted(QStringLiteral(R"((?<!\w)'.*')"),
                                           QRegularExpression::DotMatchesEverythingOption);
    return text.replace(quoted, Tr::tr("(withheld)"));
}

} // namespace ingot
