#pragma once

#include <QDBusVariant>
#include <QObject>

namespace ingot::ui {

/// What the window takes from a freedesktop.org desktop, over D-Bus. Without one, nothing happens.
class Desktop : public QObject
{
    Q_OBJECT

public:
    Desktop();

    static void notify(const QString &title, const QString &text);

signals:
    /// Soon after the start, and whenever the user changes it.
    void darkPreferred(bool dark);

private slots:
    void noteSetting(const QString &group, const QString &key, const QDBusVariant &value);
};

} // namespace ingot::ui
