#pragma once

#include "core/rules/Seat.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lan {

/// No game counts further, so that a count from a file cannot overflow as play goes on.
inline constexpr int mostRounds = 1'000'000'000;

/// Collects the fields of a state that break an invariant, by their paths in the stored JSON.
/// A path is given in parts: `"players", seat, "money"` is `players[1].money`.
///
/// A state from a file is played on if it passes. So each number needs a range in which the rules
/// and the bots cannot overflow, and which no legal action leaves.
class FieldCheck
{
public:
    /// Returns `holds`, for the checks that rely on this one.
    bool require(bool holds, const auto &...path)
    {
        if (!holds) {
            std::string &field = m_broken.emplace_back();
            (append(field, path), ...);
        }
        return holds;
    }

    bool requireRange(std::int64_t value, std::int64_t min, std::int64_t max, const auto &...path)
    {
        return require(value >= min && value <= max, path...);
    }

    bool passed() const { return m_broken.empty(); }
    const std::vector<std::string> &brokenFields() const { return m_broken; }

private:
    static void append(std::string &path, std::string_view key);
    static void append(std::string &path, std::size_t index);
    static void append(std::string &path, Seat seat);

    std::vector<std::string> m_broken;
};

} // namespace lan
