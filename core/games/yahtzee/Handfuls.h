#pragma once

#include "core/games/yahtzee/Types.h"

namespace lan::yahtzee {

/// Every handful of none to five dice, without regard to order, numbered from the smallest. The
/// last 252 are the whole rolls.
class Handfuls
{
public:
    static constexpr std::size_t count = 462;
    static constexpr std::size_t firstRoll = 210;
    static constexpr Held wholeRoll{true, true, true, true, true};

    /// Something for each handful.
    template <class Value>
    using Values = std::array<Value, count>;

    static const Handfuls &all();

    std::size_t numberOf(const Dice &dice, const Held &held = wholeRoll) const;
    const Dice &diceOf(std::size_t roll) const { return m_faces[roll]; }

    /// Takes what each roll is worth, and gives each smaller handful the worth of keeping it.
    template <class Value>
    void averageOverRolls(Values<Value> &values) const
    {
        for (std::size_t kept = firstRoll; kept-- > 0;) {
            const auto with = [&](std::size_t face) -> const Value & {
                return values[m_larger[kept][face]];
            };
            values[kept] = (with(0) + with(1) + with(2) + with(3) + with(4) + with(5)) / faceCount;
        }
    }

    /// Takes what keeping each handful is worth, and gives each roll the worth of its best part.
    template <class Value>
    void keepTheBest(Values<Value> &values) const
    {
        using std::max;
        for (std::size_t handful = 1; handful < count; ++handful) {
            Value best = values[handful];
            for (const std::size_t part : m_smaller[handful])
                best = max(best, values[part]);
            values[handful] = best;
        }
    }

    /// Takes what ending on each roll is worth, and gives each handful the worth of keeping it
    /// with this many rolls to come.
    template <class Value>
    void lookAhead(Values<Value> &values, int rolls) const
    {
        averageOverRolls(values);
        for (int roll = 1; roll < rolls; ++roll) {
            keepTheBest(values);
            averageOverRolls(values);
        }
    }

private:
    Handfuls();

    Values<Dice> m_faces{};                                               ///< Sorted; 0 is no die.
    std::array<std::array<std::size_t, faceCount>, firstRoll> m_larger{}; ///< With one more die.
    Values<std::vector<std::size_t>> m_smaller;                           ///< With one die fewer.
};

} // namespace lan::yahtzee
