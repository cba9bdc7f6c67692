#include "core/games/risk/bot/Position.h"

#include "core/games/risk/rules/Holdings.h"

#include <algorithm>

namespace lan::risk {

Position::Position(const View &view, Seat seat)
    : hasConquered(view.players[seat].conqueredThisTurn),
      m_own(Region::of(territoriesOf(view, seat))),
      m_armiesFollow(view.options->moveIn == MoveInRule::Choose)
{
    for (const Territory territory : allTerritories()) {
        m_armies[territory] = float(view.lands[territory].armies);
        if (m_own.has(territory) && !targetsOf(territory).isEmpty())
            m_front |= Region(territory);
    }
}

Position Position::with(Territory territory, float armies) const
{
    Position next = *this;
    next.add(territory, armies);
    return next;
}

Position Position::won(Attack attack, const Forecast &battle) const
{
    Position next = *this;
    next.hasConquered = true;
    next.m_own |= Region(attack.to);
    next.m_front |= Region(attack.to);
    for (const Territory nearby : (Region::around(attack.to) | Region(attack.to)) & next.m_front)
        if (next.targetsOf(nearby).isEmpty())
            next.m_front -= Region(nearby);
    const float moved = m_armiesFollow && next.m_front.has(attack.to)
                            ? battle.attackersLeft
                            : std::min(3.0F, battle.attackersLeft);
    next.m_armies[attack.to] = moved;
    next.m_armies[attack.from] = 1 + battle.attackersLeft - moved;
    return next;
}

Position Position::lost(Attack attack, const Forecast &battle) const
{
    Position next = *this;
    next.m_armies[attack.from] = 1;
    next.m_armies[attack.to] = battle.defendersLeft;
    return next;
}

} // namespace lan::risk
