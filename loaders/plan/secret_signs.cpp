#include "loaders/plan/secret_signs.h"

#include <QUrl>

namespace ingot {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool namesSecret(const QString &name, Place place)
{
    static const QRegularExpression ofAny(
        R"(pass(word|wd|phrase|code)|pwd|secret|token|credential|signature|(api|access|account|priv(ate)?)[-_]?key(?!_?file))",
        anyCase);
    static const QRegularExpression ofWeb(
        R"((key|auth|authorization|jwt|hmac|app_?id|session(_?id)?|ticket|bearer)$|^(code|policy|hash|access|sas)$|)"
        R"((^|[-_.])(sig|sign|pw|pass|sid|otp)$)",
        anyCase);
    return name.contains(ofAny) || (place == Place::Web && name.contains(ofWeb));
}

} // namespace

const QRegularExpression &variableExpression()
{
    static const QRegularExpression variable(R"(\$\{([A-Za-z_]\w*)\})");
    return variable;
}

bool hasLiteralSecret(const QString &text)
{
    static const QRegularExpression onlyVariables(R"(^\s*\{?(\$\{[A-Za-z_]\w*\})+\}?\s*$)");
    return !text.isEmpty() && !text.contains(onlyVariables);
}

bool looksLikeToken(const QString &value)
{
    static const QRegularExpression run(
        R"((?<![A-Za-z0-9])(?=[A-Za-z0-9]*\d)(?=[A-Za-z0-9]*[A-Za-z])[A-Za-z0-9]{16}|^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-|)"
        R"(^(?=.*\d)(?=.*[a-z])(?=.*[A-Z])[\w+/=.~-]{24,}$|://[^/@]*:[^/@]*@)");
    return value.contains(run);
}

bool mayBeSecret(const AddressSetting &setting, Place place)
{
    const QString value = QUrl::fromPercentEncoding(setting.value.toUtf8());
    // A query may put a prefix before a variable, whereas a password may happen to hold what looks like one.
    const bool isLiteral =
        hasLiteralSecret(setting.value) && (place != Place::Web || !setting.value.contains(variableExpression()));
    return isLiteral && (namesSecret(QUrl::fromPercentEncoding(setting.name.trimmed().toUtf8()), place) ||
                         (place == Place::Web && looksLikeToken(value)));
}

bool isHarmlessHeader(const QString &name)
{
    static const QRegularExpression harmless(
        R"(^(accept(-\w+)?|content-type|user-agent|prefer|cache-control|([\w-]+-)?version)$)", anyCase);
    return name.contains(harmless);
}

QString withSecretsHidden(QString text, QStringList secrets)
{
    const QString ellipsis = QStringLiteral("…");
    std::ranges::sort(secrets, std::greater(), &QString::size);
    for (const QString &secret : secrets) {
        // A short one would riddle the words and numbers that happen to contain it.
        constexpr qsizetype shortestAnywhere = 8;
        if (secret.size() >= shortestAnywhere)
            text.replace(secret, ellipsis);
        else if (text.contains(secret))
            text.replace(QRegularExpression(R"((?<![^\W_]))" + QRegularExpression::escape(secret) + R"((?![^\W_]))"),
                         ellipsis);
    }
    static const QRegularExpression placed(
        R"((://[^\s:/@]*:)(?!\$\{\w+\}@|\d+[/?\s])\S+(?=@)|)"
        R"(((?:password|pwd|secret|token|signature|credential|[?&]sig|[?&_-]key|apikey)\s*=\s*)(?!\$\{))"
        R"((?:\{(?:[^}]|\}\})*\}|'[^']*'|[^\s&;'"]+)|(authorization:\s*)(?!\s|(?:\w+ )?\$\{)(?:\w+ )?[^\s'"]+)",
        anyCase);
    return text.replace(placed, "\\1\\2\\3" + ellipsis);
}

} // namespace ingot
