#include "loaders/formats/dumps/encoding_names.h"

#include "loaders/base/utf8.h"
#include "loaders/formats/text/text_encoding.h"

#include <QHash>
#include <QRegularExpression>

namespace ingot::dumps {

QString encodingCalled(std::string_view name, bool byMySql)
{
    // The rest are names that ICU knows.
    static const QHash<QString, QString> names{{"binary", ""},
                                               {"sql_ascii", ""},
                                               {"default", ""},
                                               {"ascii", ""},
                                               {"unicode", utf8Name},
                                               {"latin1", "ISO-8859-1"},
                                               {"latin7", "ISO-8859-13"},
                                               {"latin10", "ISO-8859-16"},
                                               {"latin9", "ISO-8859-15"},
                                               {"sjis", "Shift_JIS"},
                                               {"ujis", "EUC-JP"},
                                               {"eucjpms", "EUC-JP"},
                                               {"uhc", "windows-949"},
                                               {"win866", "cp866"},
                                               {"macroman", "macintosh"},
                                               {"macce", "x-mac-ce"}};
    const QString lower = toQString(name).toLower();
    if (lower.startsWith(u"utf8") || lower == u"utf-8")
        return utf8Name;
    if (byMySql && lower == u"latin1")
        return QStringLiteral("windows-1252");
    if (names.contains(lower))
        return names[lower];
    return lower.startsWith(u"win") && lower.size() <= 7 ? QLatin1String("windows-") + lower.mid(3) : lower;
}

bool keepsAsciiApart(const QString &encoding)
{
    static const QRegularExpression others(R"(jis|gb|big-?5|9(32|36|49|50)|31j|2022|johab|uhc|utf-?(16|32)|ucs)",
                                           QRegularExpression::CaseInsensitiveOption);
    return !others.match(encoding).hasMatch();
}

} // namespace ingot::dumps
