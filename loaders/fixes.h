#pragma once

#include "loaders/message.h"
#include "loaders/plan.h"

/// The fixes that more than one message offers.
namespace ingot::fixes {

Fix landRaw();
Fix force(const QString &label);
Fix chooseType(const QString &label, const QString &key, const QString &type);
Fix chooseFormat(const QString &label, const QString &key, const QString &format);
Fix chooseRecords(const QString &label, const QString &path);
Fix makeText(const QString &key);
Fix leaveOut(const QString &key);
Fix chooseMode(const QString &label, LoadMode mode);

} // namespace ingot::fixes
