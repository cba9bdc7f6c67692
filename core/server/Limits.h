#pragma once

#include "core/match/Result.h"

/// Each of these stands in the manual.
namespace lan::limits {

inline constexpr qsizetype messageBytes = qsizetype(256) * 1024;
inline constexpr qsizetype requestHeadBytes = qsizetype(16) * 1024;
inline constexpr int requestMs = 10'000;
inline constexpr int messagesPerSecond = 100;
inline constexpr int connections = 512;
inline constexpr qsizetype backlogBytes = qsizetype(8) * 1024 * 1024;

Error tooManyConnections();

} // namespace lan::limits
