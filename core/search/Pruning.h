#pragma once

#include "core/search/Score.h"

#include <algorithm>
#include <bit>

/// What a selective search leaves out. `depth` is the number of plies still to search, and `tried`
/// the number of moves that came earlier in the order.
namespace lan::search::pruning {

/// Up to here, an estimate that misses the window by more than a swing decides.
inline constexpr int trustedDepth = 6;
/// From here on, a position that no earlier round has reached is searched a ply less.
inline constexpr int unexploredDepth = 4;

constexpr int depthAfterPass(int depth) { return depth - 4 - depth / 4; }

/// Whether a quiet move comes too late, or has too much to make up, to be worth trying.
constexpr bool isFutile(int depth, int tried, Score shortfall, Score swing)
{
    return depth <= trustedDepth &&
           (tried > 4 + 2 * depth * depth || shortfall > swing + swing / 2);
}

/// How many plies less a quiet move gets at first. It grows with the logarithms of both numbers.
constexpr int reduction(int depth, int tried, bool isMainLine)
{
    if (depth < 3 || tried < 2)
        return 0;
    const auto halfBits = [](int number) { return int(std::bit_width(unsigned(number * number))); };
    const int plies = (halfBits(depth) * halfBits(tried) + 6) / 18;
    return std::clamp(isMainLine ? plies - 1 : plies, 0, depth - 2);
}

} // namespace lan::search::pruning
