#include "core/games/risk/Rules.h"

#include "core/games/risk/Campaign.h"

namespace lan::risk {

Opening<State, Event> Rules::setup(std::shared_ptr<const Options> options, int seatCount,
                                   Chance &chance)
{
    State state;
    state.options = std::move(options);
    state.players = PerSeat<Player>(seatCount, {.armiesToSetUp = startingArmies(seatCount)});
    state.hands = PerSeat<std::vector<Card>>(seatCount);
    auto events = Campaign(state, chance).begin();
    return {std::move(state), std::move(events)};
}

View Rules::view(const State &state, Viewer viewer)
{
    View seen = static_cast<const View &>(state);
    if (viewer.seat)
        seen.players[*viewer.seat].hand = state.hands[*viewer.seat];
    return seen;
}

std::vector<Event> Rules::apply(State &state, Seat seat, const Action &action, Chance &chance)
{
    return Campaign(state, chance).run(seat, action);
}

std::vector<Action> Rules::choices(const View &view, Seat seat)
{
    if (awaited(view) != std::vector{seat})
        return {};
    const Turn &turn = view.turn;
    std::vector<Action> all{EndReinforcePhase{}, EndAttackPhase{}, EndTurn{}, Defend{1}, Defend{2}};
    if (turn.battle)
        all.insert(all.end(), {MoveIn{turn.battle->attackerDice},
                               MoveIn{view.lands[turn.battle->from].armies - 1}});
    if (const auto &hand = view.players[seat].hand; hand && turn.phase == Phase::Reinforce)
        for (const CardSet &cards : setsIn(*hand))
            all.emplace_back(TradeCards{cards});
    for (const Territory from : allTerritories()) {
        all.emplace_back(PlaceReinforcement{from, turn.armiesToPlace});
        if (view.lands[from].owner != seat)
            continue;
        for (const Territory to : neighboursOf(from)) {
            if (turn.phase == Phase::Attack)
                all.insert(all.end(), {AttackTerritory{from, to}, Blitz{from, to}});
            else if (turn.phase == Phase::Fortify)
                all.emplace_back(Fortify{from, to, view.lands[from].armies - 1});
        }
    }
    std::erase_if(all, [&](const Action &action) { return check(view, seat, action).has_value(); });
    return all;
}

std::vector<Seat> Rules::awaited(const View &view)
{
    if (view.result)
        return {};
    return {view.turn.phase == Phase::Defend ? *view.turn.battle->defender : view.turn.current};
}

Action Rules::fallback(const View &view, Seat seat)
{
    switch (view.turn.phase) {
    case Phase::Defend:
        return Defend{mostDefenceDice(view, view.turn.battle->to), true};
    case Phase::MoveIn:
        return MoveIn{view.turn.battle->attackerDice};
    case Phase::Attack:
        return EndAttackPhase{};
    case Phase::Fortify:
        return EndTurn{};
    case Phase::Setup:
    case Phase::Reinforce:
        break;
    }
    // On the thinnest territory; a set only if nothing else is allowed.
    return std::ranges::min(choices(view, seat), {}, [&](const Action &action) {
        const auto *place = std::get_if<PlaceReinforcement>(&action);
        return std::pair(std::holds_alternative<TradeCards>(action),
                         place ? view.lands[place->territory].armies : 0);
    });
}

bool Rules::wellFormed(const View &view)
{
    constexpr int mostArmies = 10'000'000;
    const auto isCount = [](int armies) { return armies >= 0 && armies <= mostArmies; };
    const auto areDice = [](const std::vector<int> &dice) {
        return dice.size() <= 3 &&
               std::ranges::all_of(dice, [](int face) { return face >= 1 && face <= 6; });
    };
    const Turn &turn = view.turn;
    return view.players.size() >= 2 && view.players.size() <= 6 && isCount(turn.armiesToPlace) &&
           std::ranges::all_of(view.lands.holdings, isCount, &Holding::armies) &&
           std::ranges::all_of(view.players,
                               [](const Player &player) {
                                   return !player.hand ||
                                          std::ssize(*player.hand) == player.handCount;
                               }) &&
           turn.battle.has_value() ==
               (turn.phase == Phase::Defend || turn.phase == Phase::MoveIn) &&
           (turn.phase != Phase::Defend || turn.battle->defender) &&
           (!turn.lastRoll ||
            (areDice(turn.lastRoll->attackerRolls) && areDice(turn.lastRoll->defenderRolls)));
}

std::vector<std::string> Rules::invariants(const State &state)
{
    if (!wellFormed(state) || state.hands.size() != state.players.size())
        return {"something is out of range"};
    std::vector<std::string> broken;
    const auto require = [&](bool isTrue, const char *rule) {
        if (!isTrue)
            broken.emplace_back(rule);
    };
    const bool movesIn = state.turn.phase == Phase::MoveIn;
    for (const Territory territory : allTerritories()) {
        const Holding &holding = state.lands[territory];
        const bool isEmpty = !holding.owner || (movesIn && state.turn.battle->to == territory);
        require(isEmpty == (holding.armies == 0),
                "every held territory has an army, except in a move-in");
        require(!holding.owner || !state.players[*holding.owner].eliminated,
                "who is out holds nothing");
    }

    std::vector<Card> cards = state.deck;
    cards.insert(cards.end(), state.discards.begin(), state.discards.end());
    for (const Seat seat : state.players.seats()) {
        const Player &player = state.players[seat];
        cards.insert(cards.end(), state.hands[seat].begin(), state.hands[seat].end());
        require(!player.hand && player.handCount == std::ssize(state.hands[seat]),
                "the open part has only a hand's size");
        const bool mayLackLand = player.eliminated || state.result ||
                                 state.turn.phase == Phase::Setup ||
                                 (movesIn && state.turn.battle->defender == seat);
        require(mayLackLand || !territoriesOf(state, seat).empty(), "who plays holds land");
    }
    std::ranges::sort(cards);
    require(std::ssize(cards) == (state.options->cards ? cardCount : 0) &&
                std::ranges::adjacent_find(cards) == cards.end(),
            "the 44 cards are all there");
    require(state.deckCount == std::ssize(state.deck) &&
                state.discardCount == std::ssize(state.discards),
            "the piles' sizes are right");
    return broken;
}

} // namespace lan::risk
