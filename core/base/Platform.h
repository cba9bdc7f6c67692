#pragma once

#include <QtGlobal>

namespace lan {

/// As a value, so that what differs between the systems can be tested on any of them.
enum class Platform { Linux, Windows, MacOs };

#if defined(Q_OS_WIN)
inline constexpr Platform thisPlatform = Platform::Windows;
#elif defined(Q_OS_MACOS)
inline constexpr Platform thisPlatform = Platform::MacOs;
#else
inline constexpr Platform thisPlatform = Platform::Linux;
#endif

} // namespace lan
