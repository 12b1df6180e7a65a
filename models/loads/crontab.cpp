#include "models/loads/crontab.h"

#include "loaders/base/lists.h"
#include "loaders/base/message.h"
#include "models/tr.h"

namespace ingot::models {
namespace {

bool isLineOf(const QByteArray &line, const QString &feedId)
{
    return line.trimmed().endsWith(" # ingot:" + feedId.toUtf8()) && !line.trimmed().startsWith('#');
}

QString quotedForCron(QString word)
{
    // Cron takes a backslash away before a percent sign, and some versions before another backslash too.
    if (word.contains(QRegularExpression(QStringLiteral(R"([\n\r\\])"))))
        throw Failure(Tr::tr("cron cannot run a command that names %1.").arg(quotedValue(word)));
    return u'\'' + word.replace(u'\'', QLatin1String(R"('"'"')")).replace(u'%', QLatin1String(R"(\%)")) + u'\'';
}

} // namespace

QString Timing::fields() const
{
    constexpr std::array days{"* * *", "* * *", "* * 1-5", "* * 1", "1 * *"};
    return QStringLiteral("%1 %2 %3")
        .arg(QString::number(at.minute()), every == Every::Hour ? QStringLiteral("*") : QString::number(at.hour()),
             days.at(static_cast<size_t>(every)));
}

std::optional<Timing> Timing::ofFields(const QString &fields)
{
    for (int every = 0; every < choices().size(); ++every) {
        if (const Timing timing{static_cast<Every>(every),
                                {fields.section(u' ', 1, 1).toInt(), fields.section(u' ', 0, 0).toInt()}};
            timing.fields() == fields)
            return timing;
    }
    return std::nullopt;
}

QStringList Timing::choices()
{
    return {Tr::tr("Every hour"), Tr::tr("Every day"), Tr::tr("Monday to Friday"), Tr::tr("Every Monday"),
            Tr::tr("On the 1st of each month")};
}

QString Timing::inWords() const
{
    return choices().at(static_cast<qsizetype>(every)) + QLatin1String(", ") +
           at.toString(every == Every::Hour ? u":mm" : u"HH:mm");
}

QString cronCommand(const QStringList &words, const QString &logPath)
{
    return QStringLiteral("%1 >> %2 2>&1").arg(textsOf(words, quotedForCron).join(u' '), quotedForCron(logPath));
}

QString scheduledFields(const QByteArray &crontab, const QString &feedId)
{
    for (const QByteArray &line : crontab.split('\n')) {
        if (isLineOf(line, feedId))
            return QString::fromUtf8(line).simplified().section(u' ', 0, line.trimmed().startsWith('@') ? 0 : 4);
    }
    return {};
}

QByteArray withScheduledLine(const QByteArray &crontab, const QString &feedId, const QString &line)
{
    QByteArrayList lines = crontab.split('\n');
    lines.removeIf([&](const QByteArray &known) { return isLineOf(known, feedId); });
    QByteArray text = lines.join('\n');
    if (line.isEmpty())
        return text;
    return text + (text.isEmpty() || text.endsWith('\n') ? "" : "\n") + line.toUtf8() + " # ingot:" + feedId.toUtf8() +
           '\n';
}

} // namespace ingot::models
