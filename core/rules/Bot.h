#pragma once

#include <cstdint>

namespace lan {

enum class Level { Easy, Medium, Hard };

/// How much a bot may think. It counts positions, not time, so that a seeded game repeats.
struct Budget {
    std::int64_t nodes = 2'000'000;
};

} // namespace lan
