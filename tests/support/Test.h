#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace lan::test {

/// Adds a test class to its program. `test-NAME` runs all of them; `test-NAME CLASS [ARGS]`
/// runs one, with Qt Test's arguments.
bool enlist(std::function<std::unique_ptr<QObject>()> create) noexcept;

} // namespace lan::test

#define LAN_TEST(Class)                                                                            \
    const bool enlisted##Class = ::lan::test::enlist([] { return std::make_unique<Class>(); });
