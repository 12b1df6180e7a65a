#pragma once

#include <QStringList>

class QWidget;

namespace ingot::test {

/// What is wrong with the part of the window that shows: a control without a name for screen readers or out of the Tab
/// key's reach, text that is cut off, or a need for more than a screen of 1280 by 720.
QStringList faultsOnScreen(QWidget &window);

} // namespace ingot::test
