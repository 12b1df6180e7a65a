#include "ui/desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QVariantMap>

namespace ingot::ui {

namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colourScheme = "color-scheme";

} // namespace

Desktop::Desktop()
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(noteSetting(QString, QString, QDBusVariant)));
    const QDBusPendingReply<QDBusVariant> reply = bus.asyncCall(
        QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read") << appearance << colourScheme);
    connect(new QDBusPendingCallWatcher(reply, this), &QDBusPendingCallWatcher::finished, this, [this, reply] {
        // Read wraps the value twice.
        if (reply.isValid())
            noteSetting(appearance, colourScheme, reply.value().variant().value<QDBusVariant>());
    });
}

void Desktop::noteSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    // 1 is dark, 2 is light, and 0 is no preference.
    if (group == appearance && key == colourScheme)
        emit darkPreferred(value.variant().toUInt() == 1);
}

void Desktop::notify(const QString &title, const QString &text)
{
    constexpr auto service = "org.freedesktop.Notifications";
    QDBusConnection::sessionBus().asyncCall(
        QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify")
        << "Ingot" << 0U << "ingot" << title << text.toHtmlEscaped() << QStringList()
        << QVariantMap{{"desktop-entry", "ingot"}} << -1);
}

} // namespace ingot::ui
