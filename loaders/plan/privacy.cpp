#include "loaders/plan/privacy.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/values/names.h"

#include <QCryptographicHash>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>

#include <array>
#include <mutex>
#include <ranges>

namespace ingot {

namespace {

constexpr std::array maskNames{"none", "drop", "redact", "hash"};

std::mutex maskKeyMutex;
QByteArray storedMaskKey;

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
    const std::optional<Mask> mask = enumNamed<Mask>(maskNames, name.toLower());
    return mask == Mask::None ? std::nullopt : mask;
}

bool ruleCovers(const QString &column, const QString &path)
{
    // The dot of `No. of items` ends no key.
    static const QRegularExpression separator(R"(\.(?! ))");
    QStringList keys = path.split(separator);
    std::ranges::transform(keys, keys.begin(), matchKey);
    const QString wanted = matchKey(column);
    for (qsizetype first = 0; first < keys.size() && !wanted.isEmpty(); ++first) {
        QStringView rest = wanted;
        for (qsizetype next = first; next < keys.size() && rest.startsWith(keys[next]); ++next) {
            rest = rest.sliced(keys[next].size());
            if (rest.isEmpty())
                return true;
        }
    }
    return false;
}

bool Privacy::hashes() const
{
    return std::ranges::count(masks | std::views::values, Mask::Hash) > 0;
}

Mask Privacy::maskOf(const QString &path) const
{
    Mask strongest = Mask::None;
    for (const auto &[column, mask] : masks) {
        if (revealsMore(strongest, mask) && ruleCovers(column, path))
            strongest = mask;
    }
    return strongest;
}

void Privacy::setMask(const QString &column, Mask mask)
{
    std::erase_if(masks, [&](const auto &entry) { return matchKey(entry.first) == matchKey(column); });
    if (mask != Mask::None)
        masks[column] = mask;
}

QStringList Privacy::keptValuesOf(const QString &column) const
{
    const auto found =
        std::ranges::find_if(scope, [&](const auto &entry) { return matchKey(entry.first) == matchKey(column); });
    return found == scope.end() ? QStringList() : found->second;
}

void Privacy::setKeptValues(const QString &column, const QStringList &values)
{
    std::erase_if(scope, [&](const auto &entry) { return matchKey(entry.first) == matchKey(column); });
    if (!values.isEmpty())
        scope[column] = values;
}

QStringList Privacy::rules() const
{
    QStringList all;
    for (const auto &[column, mask] : masks)
        all += matchKey(column) + u'=' + maskName(mask);
    for (const auto &[column, values] : scope)
        all += QStringLiteral("keep %1=%2")
                   .arg(matchKey(column), maskOf(column) == Mask::None ? values.join(u'|') : QString(withheldValue));
    return all;
}

QByteArray maskKey()
{
    const std::scoped_lock lock(maskKeyMutex);
    const QByteArray given = qgetenv("INGOT_MASK_KEY");
    return given.isEmpty() ? storedMaskKey : given;
}

void setMaskKey(const QByteArray &key)
{
    const std::scoped_lock lock(maskKeyMutex);
    storedMaskKey = key;
}

QString maskKeyCheck()
{
    return QMessageAuthenticationCode::hash("Ingot: which key", maskKey(), QCryptographicHash::Sha256).toHex().left(8);
}

QString lineDigest(const QString &text)
{
    return isLineDigest(text)
               ? text
               : "sha256:" + QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

bool isLineDigest(const QString &text)
{
    return text.startsWith(u"sha256:") && text.size() == 23;
}

QString withoutQuotedValues(QString text)
{
    // From the first quote to the last, because a value may hold quotes of its own.
    static const QRegularExpression quoted(R"((?<!\w)'.*')", QRegularExpression::DotMatchesEverythingOption);
    return text.replace(quoted, Tr::tr("(withheld)"));
}

} // namespace ingot
