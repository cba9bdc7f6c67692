#pragma once

#include "core/games/life/Types.h"

#include <functional>
#include <string_view>
#include <unordered_map>

namespace lan::life {

/// The exact expectation, over all spins, of something that squares give along the road ahead.
/// At a fork it counts on the branch that gives more.
class Forecast
{
public:
    using Yield = std::function<double(const Square &)>;

    /// Whether a payday or a loan also yields for a car that drives over it.
    enum class Passing { Counts, Ignored };

    Forecast(const Options &options, const Yield &yield, Passing passing = Passing::Counts);

    /// For a car that stands on this square and has had what it gives.
    double after(const Id &id) { return after(m_indices.at(id)); }
    /// For a car that is about to land there.
    double from(const Id &id) { return from(m_indices.at(id)); }

private:
    double after(std::size_t index);
    double from(std::size_t index) { return m_yields[index] + after(index); }

    const std::vector<Square> &m_board;
    Passing m_passing;
    std::unordered_map<std::string_view, std::size_t> m_indices;
    std::vector<double> m_yields;
    std::vector<std::optional<double>> m_known;
};

} // namespace lan::life
