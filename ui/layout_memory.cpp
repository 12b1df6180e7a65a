#include "ui/layout_memory.h"

#include <QAbstractScrollArea>
#include <QSplitter>
#include <QTimer>

namespace ingot::ui {

namespace {

/// After the first list or grid of each pane, so that the name outlasts changes elsewhere in the window.
QString nameOfSplit(const QSplitter &splitter)
{
    QStringList names;
    for (int pane = 0; pane < splitter.count(); ++pane) {
        QWidget *widget = splitter.widget(pane);
        const QWidget *view = widget->findChild<QAbstractScrollArea *>();
        names += (widget->objectName().isEmpty() && view ? view : widget)->objectName();
    }
    return names.join(splitter.orientation() == Qt::Horizontal ? u'|' : u'/');
}

} // namespace

void restoreSplits(QWidget &window, models::Preferences &preferences)
{
    for (QSplitter *splitter : window.findChildren<QSplitter *>()) {
        const QString name = nameOfSplit(*splitter);
        splitter->restoreState(preferences.layout(name));
        auto *pause = new QTimer(splitter);
        pause->setSingleShot(true);
        pause->setInterval(300);
        pause->callOnTimeout(splitter,
                             [&preferences, splitter, name] { preferences.setLayout(name, splitter->saveState()); });
        QObject::connect(splitter, &QSplitter::splitterMoved, pause, qOverload<>(&QTimer::start));
    }
}

} // namespace ingot::ui
