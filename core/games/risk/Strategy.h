#pragma once

#include "core/games/risk/State.h"
#include "core/rules/Bot.h"

namespace lan::risk {

/// By now a game that nobody steers would go on for ever.
inline bool isLongGame(const View &view) { return view.turn.round > 30; }

/// What a bot makes of the map: what is worth taking, and what needs guarding.
class Strategy
{
public:
    Strategy(const View &view, Seat seat, Level level);

    /// Of another's territory; 1 for one that serves no purpose.
    double desire(Territory target) const;
    /// Of taking `to` from `from` with so many more armies, if the odds are good enough; else 0.
    double promise(Territory from, Territory to, int extraArmies = 0) const;
    /// The armies that a territory should keep against its strongest hostile neighbour.
    int garrison(Territory territory) const;
    /// What its hostile neighbours are worth together; 0 inland.
    double frontage(Territory territory) const;
    /// Of claiming an empty territory in the setup.
    double appeal(Territory territory) const;

private:
    bool isHostile(Territory territory) const { return m_view.lands[territory].owner != m_seat; }
    bool guardsContinent(Territory territory) const;
    void chooseGoal();
    void choosePrey();

    const View &m_view;
    Seat m_seat;
    Level m_level;
    std::optional<Continent> m_goal;
    std::optional<Seat> m_prey;
};

} // namespace lan::risk
