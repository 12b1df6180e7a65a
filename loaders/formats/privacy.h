#pragma once

#include <QStringList>

#include <map>
#include <optional>

namespace ingot {

enum class Mask : quint8 { None, Drop, Redact, Hash };

QString maskName(Mask mask);
QString maskInWords(Mask mask);
/// Never None.
std::optional<Mask> maskFromName(const QString &name);

/// What must not leave the machine. Columns go by their header, ignoring case and punctuation.
struct Privacy {
    std::map<QString, Mask> masks;
    std::map<QString, QStringList> scope; ///< A record is kept if each of these columns holds one of its values.

    bool isOn() const { return !masks.empty() || !scope.empty(); }
    bool hashes() const;
    Mask maskOf(const QString &column) const;
    void setMask(const QString &column, Mask mask);
    /// Such as `email=hash` and `keep region=EU`.
    QStringList rules() const;

    bool operator==(const Privacy &) const = default;
};

/// `INGOT_MASK_KEY`, or else what setMaskKey() was given; empty without either. Any thread may call these.
QByteArray maskKey();
void setMaskKey(const QByteArray &key);
/// Tells keys apart, and gives away no more of one than any hashed value does.
QString maskKeyCheck();

/// The text without the values that quotedValue() put into it.
QString withoutQuotedValues(QString text);

} // namespace ingot
