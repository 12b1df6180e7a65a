#pragma once

#include <QtGlobal>

namespace ingot {

/// The base of each interface. Its objects are deleted through it, and are never copied.
class Polymorphic
{
public:
    Polymorphic() = default;
    virtual ~Polymorphic() = default;
    Q_DISABLE_COPY_MOVE(Polymorphic)
};

} // namespace ingot
