#pragma once

#include <QTime>

#include <optional>

/// Ingot's lines in the user's crontab. Each ends in a comment that names its feed, and no other line is touched.
namespace ingot::models {

struct Timing {
    enum class Every { Hour, Day, Weekday, Monday, Month };

    Every every = Every::Day;
    QTime at{6, 0};

    /// The five fields of a line.
    QString fields() const;
    /// Absent for fields that the user has changed to something else.
    static std::optional<Timing> ofFields(const QString &fields);
    QString inWords() const;
    static QStringList choices();
};

/// Each word is quoted for the shell and for cron. Throws Failure for one that has a line break.
QString cronCommand(const QStringList &words, const QString &logPath);

/// The fields of that feed's line; empty if it has none.
QString scheduledFields(const QByteArray &crontab, const QString &feedId);
/// With that line for the feed, or without any if `line` is empty.
QByteArray withScheduledLine(const QByteArray &crontab, const QString &feedId, const QString &line);

} // namespace ingot::models
