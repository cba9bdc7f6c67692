#pragma once

#include "core/games/risk/State.h"
#include "core/rules/Bot.h"

namespace lan::risk {

/// A continent's bonus against the borders that have to be held for it.
double defensibility(Continent continent);

/// The weights that tell easy from medium.
struct Doctrine {
    // What a territory is worth beyond 1.
    double goal = 3;         ///< In the continent that it is after.
    double completion = 2;   ///< Times a continent's bonus, when it is the last one missing.
    double spite = 1.2;      ///< Times the bonus that a rival loses.
    double prey = 8;         ///< Of a player whom it is finishing off.
    double preyMargin = 1.8; ///< How much stronger it must be for that.

    // The least chance at which it attacks.
    double forCard = 0.65;
    double forPurpose = 0.65;
    double aimless = 0.65;
    double purposeFrom = 2.5; ///< The worth at which an attack is not aimless.
    double aheadAt = 0.7;     ///< With this share of the others' armies, no attack is.

    double thrift = 0.06; ///< How much each defender puts it off.
    double vigilance = 1; ///< The share of a threat that a continent's border matches.
};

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
    /// About how many armies it takes to conquer all hostile land that hangs together with its
    /// neighbours.
    int sweepCost(Territory territory) const;
    /// Of claiming an empty territory in the setup.
    double appeal(Territory territory) const;

private:
    bool isHostile(Territory territory) const { return m_view.lands[territory].owner != m_seat; }
    bool guardsContinent(Territory territory) const;
    void chooseGoal();
    void choosePrey();

    const View &m_view;
    Seat m_seat;
    const Doctrine &m_doctrine;
    bool m_isAhead = false;
    std::optional<Continent> m_goal;
    std::optional<Seat> m_prey;
};

} // namespace lan::risk
