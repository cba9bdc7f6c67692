#pragma once

#include "core/games/battleship/Types.h"
#include "core/rules/Grid.h"

namespace lan::battleship {

/// What a player has learnt of the other's sea.
class Chart
{
public:
    enum class Mark { Unknown, Hit, Closed }; ///< Closed is a miss or a wreck.

    Chart(const View &view, Seat shooter);

    const Options &options() const { return *m_options; }
    /// Closed beyond the edge.
    Mark at(Square square) const;
    std::vector<Square> marked(Mark mark) const;
    /// The lengths of the ships that are still afloat.
    const std::vector<int> &afloat() const { return m_afloat; }
    /// Where a ship that is afloat may lie: on no closed square, and not on hits alone.
    std::vector<Berth> possibleBerths(int length) const;

private:
    std::shared_ptr<const Options> m_options;
    Grid<Mark> m_marks;
    std::vector<int> m_afloat;
};

/// A weight for each square, in proportion to the chance that a ship lies there.
using Odds = std::map<Square, double>;

/// Counts each ship's berths as if it were alone. A berth counts more for each hit it explains.
Odds independentOdds(const Chart &chart);

/// Draws whole fleets that explain every hit. Empty if no draw succeeds.
Odds sampledOdds(const Chart &chart, int draws, Chance &chance);

} // namespace lan::battleship
