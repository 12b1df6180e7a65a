#include "models/tables/cell_content.h"

#include "loaders/base/utf8.h"
#include "loaders/values/json_check.h"
#include "models/tr.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace ingot::models {

namespace {

/// A text view stalls on more.
constexpr int mostShownCharacters = 100'000;

/// Changes only the space between tokens, so that numbers keep their digits.
QString indentedJson(const QString &json)
{
    QString indented;
    qsizetype depth = 0;
    bool inString = false;
    bool isEscaped = false;
    bool breaksNext = false;
    for (const QChar character : json) {
        if (inString) {
            inString = isEscaped || character != u'"';
            isEscaped = !isEscaped && character == u'\\';
            indented += character;
            continue;
        }
        if (character.isSpace())
            continue;
        const bool closes = character == u'}' || character == u']';
        depth -= closes ? 1 : 0;
        if (closes != breaksNext)
            indented += u'\n' + QString(2 * std::min<qsizetype>(depth, 40), u' ');
        indented += character == u':' ? QStringLiteral(": ") : QString(character);
        const bool opens = character == u'{' || character == u'[';
        depth += opens ? 1 : 0;
        breaksNext = opens || character == u',';
        inString = character == u'"';
        if (indented.size() > mostShownCharacters)
            break;
    }
    return indented;
}

} // namespace

CellContent contentOfCell(const Cell &cell)
{
    static const QRegularExpression hex(R"(^\\x[0-9a-f]*+$)");
    const QString &text = cell.text;
    if (cell.state == CellState::Null)
        return {QStringLiteral("NULL")};
    if (text.contains(hex)) {
        const QByteArray bytes = QByteArray::fromHex(text.mid(2).toLatin1());
        const bool isText = isStorable({bytes.constData(), static_cast<size_t>(bytes.size())});
        return {QStringLiteral("%1 · %2").arg(QMimeDatabase().mimeTypeForData(bytes).name(), formatBytes(bytes.size())),
                shortened(isText ? QString::fromUtf8(bytes.left(4 * mostShownCharacters))
                                 : QString::fromLatin1(bytes.left(8192).toHex(' ')),
                          isText ? mostShownCharacters : 3 * 8191),
                bytes};
    }
    QString size = Tr::tr("%Ln character(s)", nullptr, pluralCount(text.size()));
    if (text.size() > mostShownCharacters)
        size = Tr::tr("%1, of which the start shows").arg(size);
    if (text.startsWith(u"data:image/"))
        return {size, shortened(text, mostShownCharacters), QByteArray::fromBase64(text.section(u',', 1).toLatin1())};
    if ((text.startsWith(u'{') || text.startsWith(u'[')) && isStorableJson(text.toStdString()))
        return {QStringLiteral("JSON · ") + size, shortened(indentedJson(text), mostShownCharacters)};
    return {size, shortened(text, mostShownCharacters)};
}

} // namespace ingot::models
