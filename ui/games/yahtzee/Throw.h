#pragma once

#include "ui/games/yahtzee/Cube.h"

#include <QRectF>

#include <array>
#include <cstdint>
#include <vector>

namespace lan::yahtzee {

/// How five dice roll over the felt, off its walls and off each other. The same arguments give
/// the same throw, so a board that missed it still knows where they lie.
class Throw
{
public:
    static constexpr std::size_t count = 5;

    /// Dice that are `held` stay out of it, and get a free place to come back to.
    Throw(const QRectF &felt, qreal side, const std::array<int, count> &faces,
          const std::array<bool, count> &held, std::uint64_t seed);

    /// `time` runs from 0 to 1.
    Cube at(std::size_t die, qreal time) const;

private:
    std::array<std::vector<Cube>, count> m_paths;
};

} // namespace lan::yahtzee
