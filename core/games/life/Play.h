#pragma once

#include "core/games/life/Events.h"

namespace lan::life {

template <class Card>
std::vector<Id> shuffledIds(const std::vector<Card> &cards, Chance &chance)
{
    std::vector<Id> ids;
    ids.reserve(cards.size());
    for (const Card &card : cards)
        ids.push_back(card.id);
    chance.shuffle(ids);
    return ids;
}

/// Carries out one action. Cash changes only through tell(), so the events explain all of it.
class Play
{
public:
    Play(State &state, Chance &chance) : m_state(state), m_options(*state.options), m_chance(chance)
    {
    }

    std::vector<Event> open();
    std::vector<Event> run(Seat seat, const Action &action);

private:
    // Turns.cpp
    void perform(const Action &action);
    void spin();
    void takeBranch(const Id &id);
    void chooseCareer(const Id &id);
    void chooseSalary(const Id &id);
    void chooseHouse(const Id &id);
    void takeCard(std::vector<Id> &deck, const Id &id);
    void insure(Insurance kind, int cost);
    void playForAbsentee();
    void resign(Seat seat);
    void endTurnIfDone();
    void endTurn();

    // Landings.cpp
    void land(const Square &square);
    void offerBranches(Seat seat, const Square &fork);
    template <class Card>
    void offerCards(PendingType type, std::vector<Card> cards);
    void offerCareers(bool withDegree);
    void offerSalaries();
    void offerHouses();
    void marry();
    void welcome(Birth kind);
    int collectFromEach(int amount, const std::string &reason);
    void suffer(Insurance kind, const Square &square);
    void drawTile();
    void retire(const Square &square);

    // Count.cpp
    bool finishIfOver();

    void tell(Event event);
    Seat mover() const { return m_state.turn.current; }
    Player &player() { return m_state.players[mover()]; }
    /// Everybody but the mover who has not resigned, retirees too.
    std::vector<Seat> others() const;

    State &m_state;
    const Options &m_options;
    Chance &m_chance;
    std::vector<Event> m_events;
    bool m_turnHasEnded = false;
};

} // namespace lan::life
