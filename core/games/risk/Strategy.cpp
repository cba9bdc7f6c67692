#include "core/games/risk/Strategy.h"

#include "core/games/risk/Realm.h"

namespace lan::risk {
namespace {

/// A continent's bonus against the borders that have to be held for it.
double defensibility(Continent continent)
{
    return std::array{1.25, 1.15, 0.8, 0.9, 0.65, 1.35}.at(std::size_t(continent));
}

} // namespace

Strategy::Strategy(const View &view, Seat seat, Level level)
    : m_view(view), m_seat(seat), m_level(level)
{
    chooseGoal();
    choosePrey();
}

void Strategy::chooseGoal()
{
    double best = 0;
    for (const Continent continent : allContinents) {
        double own = 0;
        double hostile = 0;
        for (const Territory territory : territoriesOf(continent)) {
            (isHostile(territory) ? hostile : own) += m_view.lands[territory].armies + 1;
            for (const Territory neighbour : neighboursOf(territory))
                if (isHostile(territory) && !isHostile(neighbour) &&
                    continentOf(neighbour) != continent)
                    own += m_view.lands[neighbour].armies / 2.0;
        }
        if (const double ease = defensibility(continent) * own / (own + hostile);
            hostile > 0 && ease > best) {
            best = ease;
            m_goal = continent;
        }
    }
}

void Strategy::choosePrey()
{
    double best = 0;
    for (const Seat rival : survivors(m_view)) {
        const std::vector<Territory> theirs = territoriesOf(m_view, rival);
        int force = m_view.turn.armiesToPlace;
        for (const Territory own : territoriesOf(m_view, m_seat))
            if (std::ranges::any_of(
                    theirs, [&](Territory territory) { return areNeighbours(own, territory); }))
                force += m_view.lands[own].armies - 1;
        const double cost = armiesOf(m_view, rival) + 1.5 * double(theirs.size());
        const double loot = 2 + m_view.players[rival].handCount * setBonus(m_view.setsTraded) / 3.0;
        const double margin = m_level == Level::Hard ? 1.1 : 1.8;
        if (rival != m_seat && force > margin * cost && loot / cost > best) {
            best = loot / cost;
            m_prey = rival;
        }
    }
}

double Strategy::desire(Territory target) const
{
    const Continent continent = continentOf(target);
    const auto owner = m_view.lands[target].owner;
    const auto left = double(std::ranges::count_if(
        territoriesOf(continent), [this](Territory territory) { return isHostile(territory); }));
    double purpose = 2 * bonusOf(continent) / (left * left);
    if (continent == m_goal)
        purpose += 3;
    if (owner && holds(m_view, *owner, continent))
        purpose += 1.2 * bonusOf(continent);
    if (owner && owner == m_prey)
        purpose += 8;
    // A beginner sees little purpose in the map, but even they go after the weak in the end.

    return 1 + purpose * (m_level == Level::Easy && !isLongGame(m_view) ? 0.15 : 1);
}

double Strategy::promise(Territory from, Territory to, int extraArmies) const
{
    const int attackers = m_view.lands[from].armies + extraArmies - 1;
    const int defenders = m_view.lands[to].armies;
    const double chance = conquestChance(attackers, defenders);
    const double worth = desire(to);
    const bool needsCard = m_view.options->cards && !m_view.players[m_seat].conqueredThisTurn;
    double leastChance = m_level == Level::Easy ? 0.45 : 0.65;
    if (m_level == Level::Hard && !needsCard) {
        // Aimless conquests only thin it out, unless it is strong enough to sweep the board.
        int others = 0;
        for (const Holding &holding : m_view.lands.holdings)
            others += holding.owner == m_seat ? 0 : holding.armies;
        const bool isAhead = armiesOf(m_view, m_seat) > 0.7 * others;
        const bool weakensGuard =
            guardsContinent(from) && attackers - defenders < garrison(from) - 1;
        leastChance = isAhead ? 0.6 : worth < 2.5 || (weakensGuard && worth < 5) ? 0.97 : 0.62;
    }
    return chance < leastChance ? 0 : worth * chance / (1 + 0.06 * defenders);
}

bool Strategy::guardsContinent(Territory territory) const
{
    return holds(m_view, m_seat, continentOf(territory));
}

int Strategy::garrison(Territory territory) const
{
    int threat = 0;
    for (const Territory neighbour : neighboursOf(territory))
        if (isHostile(neighbour) && m_view.lands[neighbour].owner)
            threat = std::max(threat, m_view.lands[neighbour].armies + 2);
    return guardsContinent(territory) && m_level != Level::Easy ? std::max(1, threat) : 1;
}

double Strategy::frontage(Territory territory) const
{
    double worth = 0;
    for (const Territory neighbour : neighboursOf(territory))
        worth += isHostile(neighbour) ? desire(neighbour) : 0;
    return worth;
}

double Strategy::appeal(Territory territory) const
{
    const auto members = territoriesOf(continentOf(territory));
    PerSeat<int> claims(m_view.players.size());
    for (const Territory member : members)
        if (const auto owner = m_view.lands[member].owner)
            ++claims[*owner];
    // The last free territory of a rival's continent must not be left to them.
    const bool decides = std::ranges::max(claims) == std::ssize(members) - 1;
    return defensibility(continentOf(territory)) * (1 + 2.0 * claims[m_seat]) /
               double(members.size()) +
           (decides ? 3 : 0);
}

} // namespace lan::risk
