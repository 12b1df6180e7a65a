#pragma once

#include <QStringList>

#include <map>
#include <optional>

namespace ingot {

/// After None, each gives away more than the one before.
enum class Mask : quint8 { None, Drop, Redact, Hash };

QString maskName(Mask mask);
QString maskInWords(Mask mask);
/// Never None.
std::optional<Mask> maskFromName(const QString &name);

/// Whether `mask` gives away more than `other`. A hash shows which values are equal, and a redaction which are NULL.
inline bool revealsMore(Mask mask, Mask other)
{
    return mask != other && other != Mask::None && (mask == Mask::None || mask > other);
}

/// Whether a rule for `column` is about the field at `path`, whose keys are joined by dots. A rule for `contact` or
/// for `email` covers `contact.email`. Case and punctuation do not count.
bool ruleCovers(const QString &column, const QString &path);

/// What must not leave the machine. Columns go by their header, ignoring case and punctuation.
struct Privacy {
    std::map<QString, Mask> masks;
    std::map<QString, QStringList> scope; ///< A record is kept if each of these columns holds one of its values.
    QStringList mayBeMissing; ///< Masked columns that a file need not have. Any other that it lacks is a slip.

    bool isOn() const { return !masks.empty() || !scope.empty(); }
    bool hashes() const;
    /// The mask that hides most, of those that cover the path.
    Mask maskOf(const QString &path) const;
    void setMask(const QString &column, Mask mask);
    /// Empty if the scope does not ask about the column.
    QStringList keptValuesOf(const QString &column) const;
    /// No values lift the scope from the column.
    void setKeptValues(const QString &column, const QStringList &values);
    /// Such as `email=hash` and `keep region=EU`.
    QStringList rules() const;
    bool operator==(const Privacy &) const = default;
};

/// Stands for a value that may not be written down.
constexpr QLatin1String withheldValue("(withheld)");

/// `INGOT_MASK_KEY`, or else what setMaskKey() was given; empty without either. Any thread may call these.
QByteArray maskKey();
void setMaskKey(const QByteArray &key);
/// Tells keys apart, and gives away no more of one than any hashed value does.
QString maskKeyCheck();

/// The text without the values that quotedValue() put into it.
QString withoutQuotedValues(QString text);

/// Stands for the text of a line where that may not be written down. The digest of a digest is the same digest.
QString lineDigest(const QString &text);
bool isLineDigest(const QString &text);

} // namespace ingot
