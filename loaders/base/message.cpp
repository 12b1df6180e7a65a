#include "loaders/base/message.h"

#include "loaders/base/lists.h"
#include "loaders/base/tr.h"
#include "loaders/base/utf8.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <array>

namespace ingot {
namespace {

constexpr std::array statusNames{"running", "committed", "skipped", "refused",
                                 "failed",  "cancelled", "undone",  "planned"};

} // namespace

Message note(const QString &text, std::vector<Fix> fixes)
{
    return {Message::Level::Note, text, std::move(fixes)};
}

Message warning(const QString &text, std::vector<Fix> fixes)
{
    return {Message::Level::Warning, text, std::move(fixes)};
}

Message error(const QString &text, std::vector<Fix> fixes)
{
    return {Message::Level::Error, text, std::move(fixes)};
}

Failure refusal(const QString &text, std::vector<Fix> fixes, Message::Kind kind)
{
    return Failure({.level = Message::Level::Error, .text = text, .fixes = std::move(fixes), .kind = kind},
                   Status::Refused);
}

Failure caughtFailure()
{
    try {
        throw;
    } catch (const Failure &failure) {
        return failure;
    } catch (const std::bad_alloc &) {
        return Failure(Tr::tr("The memory ran out."));
    } catch (const std::exception &problem) {
        return Failure(Tr::tr("Ingot met an error that it did not expect: %1").arg(QString::fromUtf8(problem.what())));
    } catch (...) {
        return Failure(Tr::tr("Ingot met an error that it did not expect."));
    }
}

QString statusName(Status status)
{
    return QString::fromLatin1(statusNames.at(static_cast<size_t>(status)));
}

Status statusFromName(const QString &name)
{
    return enumNamed<Status>(statusNames, name).value_or(Status::Failed);
}

QString quotedValue(std::string_view value)
{
    constexpr qsizetype shownCharacters = 80;
    QString shown = toQString(storableText(value.substr(0, shownCharacters * 4 + 4)));
    if (shown.size() > shownCharacters) {
        shown.truncate(shown[shownCharacters - 1].isHighSurrogate() ? shownCharacters - 1 : shownCharacters);
        shown += u'…';
    }
    for (QChar &character : shown) {
        // Unicode's control pictures keep a value from moving the terminal's cursor.
        if (character < u' ')
            character = QChar(0x2400 + character.unicode());
    }
    return u'\'' + shown + u'\'';
}

QString quotedValue(const QString &value)
{
    return quotedValue(std::string_view(value.toStdString()));
}

QString formatCount(qint64 count)
{
    return QLocale().toString(count);
}

QString formatSeconds(double seconds)
{
    if (seconds < 1)
        return Tr::tr("%1 ms").arg(qRound(seconds * 1000));
    if (seconds < 120)
        return Tr::tr("%1 s").arg(QLocale().toString(seconds, 'f', seconds < 10 ? 2 : 1));
    const qint64 whole = qRound64(seconds);
    return Tr::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
}

QString formatMoment(const QDateTime &moment)
{
    const QLocale locale;
    const bool isPlain = QLocale::system().language() == QLocale::C;
    return isPlain
               ? moment.toLocalTime().toString(QStringLiteral("yyyy-MM-dd HH:mm"))
               : locale.toString(moment.toLocalTime(), locale.dateTimeFormat(QLocale::ShortFormat)
                                                           .replace(QRegularExpression("y+"), QStringLiteral("yyyy")));
}

QString formatBytes(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace ingot
