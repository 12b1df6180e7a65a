#include "support/screen_check.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStyleOptionComboBox>
#include <QTest>
#include <QWidget>
#include <QtWidgets>

#include <array>

namespace ingot::test {

namespace {

bool isControl(const QWidget *widget)
{
    const bool isPartOfOne = qobject_cast<const QHeaderView *>(widget) || qobject_cast<QComboBox *>(widget->parent()) ||
                             qobject_cast<QLineEdit *>(widget->parent()) ||
                             qobject_cast<QAbstractItemView *>(widget->parent());
    return !isPartOfOne &&
           std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QTabBar", "QAbstractItemView",
                                          "QPlainTextEdit", "QTextEdit", "QAbstractSpinBox", "QGraphicsView"},
                               [&](const char *kind) { return widget->inherits(kind); });
}

bool isCutOff(const QWidget *widget)
{
    if (const auto *box = qobject_cast<const QComboBox *>(widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        const int room =
            box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box).width();
        return box->fontMetrics().horizontalAdvance(box->currentText()) > room;
    }
    if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    return (widget->inherits("QLabel") || widget->inherits("QAbstractButton") || widget->inherits("QTabBar")) &&
           !qobject_cast<QLineEdit *>(widget->parent()) && !qobject_cast<QAbstractItemView *>(widget->parent()) &&
           widget->minimumSizeHint().width() > widget->width();
}

/// The widgets that Tab visits from the one that has the focus, until it is back there.
QList<QWidget *> tabStops(Qt::Key key)
{
    QList<QWidget *> stops;
    for (QWidget *stop = QApplication::focusWidget(); stop && !stops.contains(stop);
         stop = QApplication::focusWidget()) {
        stops += stop;
        // A page of the manual first leads through its links.
        const int mostPresses = stop->inherits("QTextBrowser") ? 100 : 1;
        for (int presses = 0; presses < mostPresses && QApplication::focusWidget() == stop; ++presses)
            QTest::keyClick(stop, key);
    }
    return stops;
}

QString describe(const QWidget *widget)
{
    return QString("%1 %2 '%3%4' in %5")
        .arg(widget->metaObject()->className(), widget->objectName(), widget->property("text").toString(),
             widget->property("currentText").toString(), widget->parent()->objectName());
}

} // namespace

QStringList faultsOnScreen(QWidget &window)
{
    // A text that has just changed gets its room only once each layout above it has had its turn.
    for (int depth = 0; depth < 12; ++depth)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList faults;
    if (const QSize needed = window.minimumSizeHint(); needed.width() > 1280 || needed.height() > 660)
        faults += QString("needs %1 by %2").arg(needed.width()).arg(needed.height());
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        if (widget->property("text").toString().contains(QRegularExpression("(^| )--[a-z]")))
            faults += "shows an option of the commands: " + describe(widget);
        if (isCutOff(widget))
            faults += "cut off: " + describe(widget);
        if (isControl(widget) && widget->accessibleName().isEmpty() && widget->property("text").toString().isEmpty())
            faults += "no name: " + describe(widget);
        // Tab stops once in a group of buttons, and the arrow keys lead on.
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        if (isControl(widget) && (widget->focusPolicy() & Qt::TabFocus) == 0 && !(button && button->group()))
            faults += "out of Tab's reach: " + describe(widget);
        if (widget->property("tabKeyNavigation").toBool() && !qobject_cast<QHeaderView *>(widget))
            faults += "keeps the Tab key: " + describe(widget);
        if (const QVariant leaves = widget->property("tabChangesFocus");
            leaves.isValid() && !leaves.toBool() && !widget->property("readOnly").toBool())
            faults += "keeps the Tab key: " + describe(widget);
    }
    if (QApplication::activePopupWidget())
        return faults;
    tabStops(Qt::Key_Tab);
    const QList<QWidget *> forwards = tabStops(Qt::Key_Tab);
    const QList<QWidget *> backwards = tabStops(Qt::Key_Backtab);
    for (QWidget *stop : forwards) {
        if (!backwards.contains(stop))
            faults += "Shift+Tab passes over " + describe(stop);
    }
    return faults;
}

} // namespace ingot::test
