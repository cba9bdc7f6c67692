#include "core/games/life/Rules.h"

#include <set>

namespace lan::life {
namespace {

template <class Card>
bool areAllIn(const std::vector<Id> &ids, const std::vector<Card> &cards)
{
    return std::ranges::all_of(ids, [&](const Id &id) { return withId(cards, id) != nullptr; });
}

bool fitsConfig(const Pending &pending, const Square &square, const Options &options)
{
    switch (pending.type) {
    case PendingType::CareerDraw:
        return areAllIn(pending.options, options.careers);
    case PendingType::SalaryDraw:
        return areAllIn(pending.options, options.salaries);
    case PendingType::HouseDraw:
        return areAllIn(pending.options, options.houses);
    case PendingType::Fork:
    case PendingType::RetirementFork:
        break;
    }
    return square.isFork() && pending.options == square.next;
}

bool fitsConfig(const Player &player, const Options &options)
{
    const Square *square = withId(options.board, player.position);
    const int most = 2 * int(options.board.size());
    const int stock = player.stockNumber.value_or(1);
    return square && (!player.pending || fitsConfig(*player.pending, *square, options)) &&
           player.children >= 0 && player.children <= most && player.lifeTilesCount >= 0 &&
           player.lifeTilesCount <= most + options.caTilesPerRetiree && stock >= 1 &&
           stock <= highestSpin;
}

/// Whether each card is either in the deck or with one player.
template <class Card>
bool isComplete(std::vector<Id> ids, const std::vector<Card> &cards, const State &state,
                std::optional<Card> Player::*held)
{
    for (const Player &player : state.players)
        if (const auto &card = player.*held)
            ids.push_back(card->id);
    return ids.size() == cards.size() && areAllIn(ids, cards) &&
           std::set(ids.begin(), ids.end()).size() == ids.size();
}

} // namespace

bool Rules::wellFormed(const View &view)
{
    const auto fits = [&](const Player &player) { return fitsConfig(player, *view.options); };
    const auto isScored = [&](Seat seat) { return view.finalScores->contains(seat); };
    return view.players.size() <= mostPlayers && view.players.has(view.turn.current) &&
           std::ranges::all_of(view.players, fits) && view.turn.lastSpin.value_or(1) >= 1 &&
           view.turn.lastSpin.value_or(1) <= highestSpin &&
           view.result.has_value() == view.finalScores.has_value() &&
           (!view.result || std::ranges::all_of(view.players.seats(), isScored));
}

std::vector<std::string> Rules::invariants(const State &state)
{
    if (!wellFormed(state))
        return {"the state is not well formed"};
    std::vector<std::string> broken;
    const auto expect = [&](bool holds, const char *fault) {
        if (!holds)
            broken.emplace_back(fault);
    };
    const Options &options = *state.options;
    const Decks &decks = state.decks;
    expect(isComplete(decks.careers, options.careers, state, &Player::career) &&
               isComplete(decks.salaries, options.salaries, state, &Player::salary) &&
               isComplete(decks.houses, options.houses, state, &Player::house),
           "a card is lost or doubled");
    expect(areAllIn(decks.lifeTiles, options.lifeTiles), "an unknown tile is in the pile");

    std::set<int> stocks;
    for (const Seat seat : state.players.seats()) {
        const Player &player = state.players[seat];
        const Square &square = options.square(player.position);
        const bool atFork = player.pending && player.pending->isFork();
        expect(player.lifeTiles && std::ssize(*player.lifeTiles) == player.lifeTilesCount,
               "the tiles are miscounted");
        expect(player.retiredTo.has_value() == square.isRetirement(),
               "a retiree is on the road, or a driver at its end");
        expect(!player.stockNumber || stocks.insert(*player.stockNumber).second,
               "two players hold one stock");
        expect(state.result || player.resigned || atFork == square.isFork(),
               "a car stands at a fork without a choice");
        expect(!player.pending || atFork || seat == state.turn.current,
               "cards are on offer out of turn");
    }
    if (!state.result)
        expect(state.players[state.turn.current].isDriving() &&
                   !choices(state, state.turn.current).empty(),
               "the mover cannot move");
    return broken;
}

} // namespace lan::life
