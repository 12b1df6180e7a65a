#pragma once

#include <QMap>
#include <QString>

namespace ingot {

struct AwsSettings {
    QByteArray accessKey;
    QByteArray secretKey;
    QByteArray sessionToken;
    QByteArray region;
    QByteArray endpoint; ///< Empty for Amazon's own.
    QByteArray authorities;
};

/// From the `AWS_*` variables, and then from the profile in the usual files. It asks no service and runs no program.
/// Throws Failure if there are no keys.
AwsSettings awsSettings();

/// The settings of an AWS credentials or config file, by `section/name`. Nested ones are `section/parent.name`.
QMap<QString, QByteArray> parseAwsFile(const QByteArray &text);

} // namespace ingot
