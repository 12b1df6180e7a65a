#pragma once

#include <QObject>

#include <functional>
#include <map>

namespace ingot::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// By the stem of the file that holds the class.
std::map<QString, TestFactory> &registry();

template<typename Test>
bool registered(const char *file) noexcept
{
    registry()[QString(file).section(u'/', -1).section(u'.', 0, 0)] = [] { return std::make_unique<Test>(); };
    return true;
}

} // namespace ingot::test

#define INGOT_TEST(Class) const bool is##Class##Registered = ingot::test::registered<Class>(__FILE__);
