#include "core/games/life/Play.h"
#include "core/games/life/Rules.h"
#include "core/rules/FieldCheck.h"
#include "core/rules/Overloaded.h"

#include <algorithm>

namespace lan::life {

std::vector<Event> Play::open()
{
    for (const Seat seat : m_state.players.seats())
        offerBranches(seat, m_options.board.front());
    tell(TurnStarted{mover()});
    return std::move(m_events);
}

std::vector<Event> Play::run(Seat seat, const Action &action)
{
    if (std::holds_alternative<Resign>(action))
        resign(seat);
    else
        perform(action);
    m_state.turn.phase = m_state.result     ? Phase::Finished
                         : player().pending ? Phase::Choosing
                                            : Phase::Spinning;
    return std::move(m_events);
}

void Play::perform(const Action &action)
{
    dispatch(
        action, [&](Spin) { spin(); },
        [&](const ChooseBranch &choice) { takeBranch(choice.nextSquareId); },
        [&](const ChooseCareer &choice) { chooseCareer(choice.cardId); },
        [&](const ChooseSalary &choice) { chooseSalary(choice.cardId); },
        [&](const ChooseHouse &choice) { chooseHouse(choice.houseId); },
        [&](BuyAutoInsurance) { insure(Insurance::Auto, m_options.autoInsuranceCost); },
        [&](BuyLifeInsurance) { insure(Insurance::Life, m_options.lifeInsuranceCost); },
        [&](BuyStock stock) {
            player().stockNumber = stock.number;
            tell(StockPurchased{mover(), stock.number, m_options.stockCost});
        },
        [&](EndTurn) { endTurn(); }, [&](SkipTurn) { playForAbsentee(); },
        [&](Resign) { resign(mover()); });
}

void Play::spin()
{
    const int value = m_chance.below(highestSpin) + 1;
    player().spinAgain = false;
    m_state.turn.lastSpin = value;
    tell(SpinnerResult{mover(), value});
    for (const Seat seat : m_state.players.seats())
        if (m_state.players[seat].stockNumber == value)
            tell(StockPayout{seat, value, m_options.stockPayoutAmount});

    const Square *square = &m_options.square(player().position);
    std::vector<Id> leg;
    for (int left = value; left > 0;) {
        square = &m_options.square(square->next.front());
        leg.push_back(square->id);
        left = square->isStop() ? 0 : left - 1;
        if (left > 0 && !square->actsInPassing())
            continue;
        tell(PlayerMoved{mover(), std::exchange(player().position, square->id), square->id,
                         std::exchange(leg, {})});
        if (left == 0)
            tell(PlayerLanded{mover(), square->id, square->label});
        land(*square);
    }
    endTurnIfDone();
}

void Play::takeBranch(const Id &id)
{
    const Square &fork = m_options.square(player().position);
    const Square &square = m_options.square(id);
    if (const auto &path = withId(fork.branches, id)->path)
        player().path = path;
    player().pending.reset();
    player().position = id;
    tell(BranchChosen{mover(), fork.id, id});
    tell(PlayerMoved{mover(), fork.id, id, {id}, MoveReason::Branch});
    tell(PlayerLanded{mover(), id, square.label});
    land(square);
    endTurnIfDone();
}

void Play::chooseCareer(const Id &id)
{
    takeCard(m_state.decks.careers, id);
    player().career = *withId(m_options.careers, id);
    tell(CareerChosen{mover(), *player().career});
    offerSalaries();
}

void Play::chooseSalary(const Id &id)
{
    takeCard(m_state.decks.salaries, id);
    player().salary = *withId(m_options.salaries, id);
    tell(SalaryChosen{mover(), *player().salary});
    endTurn();
}

void Play::chooseHouse(const Id &id)
{
    takeCard(m_state.decks.houses, id);
    player().house = *withId(m_options.houses, id);
    tell(HousePurchased{mover(), *player().house});
    endTurn();
}

/// Cards on offer stay in their deck until one is taken. The rest then go to the bottom.
void Play::takeCard(std::vector<Id> &deck, const Id &id)
{
    for (const Id &offered : player().pending->options) {
        std::erase(deck, offered);
        if (offered != id)
            deck.push_back(offered);
    }
    player().pending.reset();
}

void Play::insure(Insurance kind, int cost)
{
    (kind == Insurance::Auto ? player().autoInsurance : player().lifeInsurance) = true;
    tell(InsurancePurchased{mover(), kind, cost});
}

/// Spins, and takes the first option that is allowed. Every step brings the car nearer the end.
void Play::playForAbsentee()
{
    while (!m_turnHasEnded)
        perform(player().pending ? Rules::choices(m_state, mover()).front() : Spin{});
}

void Play::resign(Seat seat)
{
    Player &leaver = m_state.players[seat];
    leaver.resigned = true;
    leaver.pending.reset();
    leaver.stockNumber.reset();
    tell(PlayerResigned{seat});
    if (seat == mover())
        endTurn();
    else
        finishIfOver();
}

void Play::endTurnIfDone()
{
    if (!player().pending && !player().spinAgain)
        endTurn();
}

void Play::endTurn()
{
    m_turnHasEnded = true;
    player().spinAgain = false;
    if (finishIfOver())
        return;
    do {
        m_state.turn.current = mover().next(m_state.players.size());
        if (mover() == Seat(0))
            m_state.turn.round = std::min(m_state.turn.round + 1, mostRounds);
    } while (!player().isDriving());
    tell(TurnStarted{mover()});
}

void Play::tell(Event event)
{
    for (const CashChange &change : cashChanges(event))
        m_state.players[change.seat].cash += change.amount;
    m_events.push_back(std::move(event));
}

std::vector<Seat> Play::others() const
{
    std::vector<Seat> seats = m_state.players.seats();
    std::erase_if(seats,
                  [&](Seat seat) { return seat == mover() || m_state.players[seat].resigned; });
    return seats;
}

} // namespace lan::life
