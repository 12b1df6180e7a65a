#pragma once

#include "loaders/plan/address.h"

#include <QRegularExpression>

/// How a secret is told from other text. In doubt, it is one.
namespace ingot {

/// `${NAME}`, with the name as its first group.
const QRegularExpression &variableExpression();
/// Whether the text is more than its variables.
bool hasLiteralSecret(const QString &text);
/// A long run of letters and digits that nobody would have made up.
bool looksLikeToken(const QString &value);
bool mayBeSecret(const AddressSetting &setting, Place place);
/// Whether it only says what kind of answer is wanted.
bool isHarmlessHeader(const QString &name);

/// With an ellipsis for each of the secrets, and for whatever stands where an address or a header has one.
QString withSecretsHidden(QString text, QStringList secrets);

} // namespace ingot
