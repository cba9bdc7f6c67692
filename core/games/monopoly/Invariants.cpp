#include "core/games/monopoly/Estate.h"
#include "core/games/monopoly/Rules.h"

namespace lan::monopoly {
namespace {

bool within(int value, int low, int high) { return value >= low && value <= high; }

bool isSaneAmount(int amount)
{
    constexpr int largest = 1'000'000'000;
    return within(amount, 0, largest);
}

bool keepsEveryCard(const State &state, Pile pile)
{
    const Deck &deck = state.decks.at(std::size_t(pile));
    std::vector<int> cards = deck.order;
    std::ranges::transform(deck.held, std::back_inserter(cards), &HeldCard::card);
    std::ranges::sort(cards);
    int expected = 0;
    return cards.size() == state.options->cards(pile).size() &&
           std::ranges::all_of(cards, [&](int card) { return card == expected++; });
}

} // namespace

bool Rules::wellFormed(const View &view)
{
    const auto areDeeds = [&](const std::vector<int> &positions) {
        return std::ranges::all_of(positions,
                                   [&](int position) { return view.deeds.contains(position); });
    };
    const auto isSane = [&](const Goods &goods) {
        return areDeeds(goods.deeds) && isSaneAmount(goods.money) && goods.jailCards >= 0;
    };
    bool sound = within(view.players.size(), 2, 8) && view.players.has(view.turn.current) &&
                 !solventSeats(view).empty() && within(view.turn.dice[0], 0, 6) &&
                 within(view.turn.dice[1], 0, 6) && areDeeds(view.auctionsToCome) &&
                 view.deeds.size() == 28 && view.housesInBank >= 0 && view.hotelsInBank >= 0;
    for (const auto &[position, deed] : view.deeds)
        sound =
            sound && !groupOf(position).empty() &&
            within(deed.houses, 0, view.square(position).type == SquareType::Street ? hotel : 0);
    for (const Player &player : view.players)
        sound = sound && within(player.position, 0, boardSize - 1) && isSaneAmount(player.money) &&
                within(player.jailCards, 0, 100);
    for (const Debt &debt : view.debts)
        sound = sound && within(debt.position, 0, boardSize - 1) && isSaneAmount(debt.share) &&
                std::ssize(debt.creditors) < view.players.size();
    return sound &&
           (!view.auction ||
            (areDeeds({view.auction->position}) && isSaneAmount(view.auction->highBid))) &&
           (!view.trade || (isSane(view.trade->offered) && isSane(view.trade->requested))) &&
           (view.turn.phase == Phase::Debt) == !view.debts.empty() &&
           (view.turn.phase != Phase::Auctioning || view.auction) &&
           (view.turn.phase != Phase::Buying ||
            areDeeds({view.players[view.turn.current].position}));
}

std::vector<std::string> Rules::invariants(const State &state)
{
    if (!wellFormed(state))
        return {"cash is negative, or something is out of range"};
    std::vector<std::string> broken;
    const auto require = [&](bool holds, const char *rule) {
        if (!holds)
            broken.emplace_back(rule);
    };

    int houses = state.housesInBank;
    int hotels = state.hotelsInBank;
    for (const auto &[position, deed] : state.deeds) {
        houses += deed.houses % hotel;
        hotels += deed.houses / hotel;
        require(deed.owner ? !state.players[*deed.owner].isBankrupt : !deed.mortgaged,
                "the bank's deeds are free, and a bankrupt has none");
        for (const int member : groupOf(position)) {
            const Deed &other = state.deeds.at(member);
            require(deed.houses <= other.houses + 1, "building is even");
            require(deed.houses == 0 ||
                        (deed.owner && other.owner == deed.owner && !other.mortgaged),
                    "only a full, free group is built");
        }
    }
    require(houses == state.options->maxHousesInBank && hotels == state.options->maxHotelsInBank,
            "the buildings add up");
    require(keepsEveryCard(state, Pile::Chance) && keepsEveryCard(state, Pile::CommunityChest),
            "no card is lost");
    for (const Seat seat : state.players.seats()) {
        const Player &player = state.players[seat];
        const auto held = [&](const Deck &deck) {
            return std::ranges::count(deck.held, seat, &HeldCard::holder);
        };
        require(player.jailCards == held(state.decks[0]) + held(state.decks[1]),
                "a jail card is in a hand or in its deck");
        require(!player.inJail || player.position == jailPosition, "a prisoner is in jail");
        require(!player.isBankrupt || (player.money == 0 && owedBy(state, seat) == 0),
                "a bankrupt has and owes nothing");
        require(freeCash(state, seat) >= 0, "the high bid is covered");
    }
    for (const Debt &debt : state.debts)
        require(state.players[debt.debtor].money < debt.amount(),
                "a debt is paid when the cash is there");
    require(!state.auction ||
                (state.debts.empty() && !state.deeds.at(state.auction->position).owner),
            "only the bank auctions, and not during a debt");
    return broken;
}

} // namespace lan::monopoly
