#include "core/games/battleship/Placement.h"
#include "core/games/battleship/Rules.h"

namespace lan::battleship {
namespace {

bool isLegalFleet(const Options &options, const Fleet &fleet)
{
    return std::ranges::all_of(fleet, [&](const Ship &ship) {
        const ShipClass *kind = options.shipClass(ship.id);
        return kind && kind->length == ship.berth.length && options.contains(ship.berth) &&
               std::ranges::count(fleet, ship.id, &Ship::id) == 1 &&
               isClear(fleet, ship.berth, ship.id);
    });
}

bool areLegalShots(const Options &options, const std::vector<Shot> &shots)
{
    return std::ranges::all_of(shots, [&](const Shot &shot) {
        return options.contains(shot.square) &&
               std::ranges::count(shots, shot.square, &Shot::square) == 1;
    });
}

/// Fires the shots again at the undamaged fleet.
bool damageMatches(const Fleet &fleet, const std::vector<Shot> &shots)
{
    std::map<std::string, std::vector<Square>> hits;
    for (const Shot &shot : shots) {
        Shot expected;
        for (const Ship &ship : fleet) {
            if (!ship.berth.covers(shot.square))
                continue;
            hits[ship.id].push_back(shot.square);
            const bool sinks = std::ssize(hits[ship.id]) == ship.berth.length;
            expected.result = sinks ? ShotResult::Sunk : ShotResult::Hit;
            if (sinks)
                expected.sunkShipId = ship.id;
        }
        if (shot.result != expected.result || shot.sunkShipId != expected.sunkShipId)
            return false;
    }
    return std::ranges::all_of(fleet, [&](const Ship &ship) { return ship.hits == hits[ship.id]; });
}

bool turnFitsPhase(const Turn &turn)
{
    return turn.current.has_value() == (turn.phase == Phase::Firing);
}

} // namespace

bool Rules::wellFormed(const View &view)
{
    const Options &options = *view.options;
    const auto fits = [&](const PlayerView &player) {
        return isLegalFleet(options, player.ships.value_or(Fleet())) &&
               isLegalFleet(options, player.wrecks) && areLegalShots(options, player.shotsFired) &&
               areLegalShots(options, player.shotsReceived);
    };
    return view.players.size() == 2 && turnFitsPhase(view.turn) &&
           std::ranges::all_of(view.players, fits);
}

std::vector<std::string> Rules::invariants(const State &state)
{
    if (state.players.size() != 2)
        return {"there are not two players"};
    std::vector<std::string> broken;
    const auto require = [&](bool holds, const char *fault) {
        if (!holds)
            broken.emplace_back(fault);
    };
    const bool firing = state.turn.phase == Phase::Firing;
    require(turnFitsPhase(state.turn), "the turn does not fit the phase");
    require(firing == std::ranges::all_of(state.players, &Player::ready),
            "the phase does not fit who is ready");
    for (const Seat seat : state.players.seats()) {
        const Player &player = state.players[seat];
        const auto &received = state.players[seat.opponent()].shotsFired;
        require(!player.ready || player.ships.size() == state.options->ships.size(),
                "a player is ready without a whole fleet");
        require(firing || received.empty(), "a shot was fired during the setup");
        require(areLegalShots(*state.options, received), "a shot is off the grid or repeated");
        if (isLegalFleet(*state.options, player.ships))
            require(damageMatches(player.ships, received), "the damage does not match the shots");
        else
            broken.emplace_back("a fleet is placed against the rules");
    }
    return broken;
}

} // namespace lan::battleship
