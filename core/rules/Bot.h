#pragma once

#include <cstdint>

namespace lan {

/// An engine is a program outside. A game's own bot is never asked to play at that level.
enum class Level { Easy, Medium, Hard, Engine };

/// How much a bot may think. It counts positions, not time, so that a seeded game repeats.
struct Budget {
    std::int64_t nodes = 2'000'000;
};

} // namespace lan
