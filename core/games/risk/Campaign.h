#pragma once

#include "core/games/risk/Events.h"
#include "core/games/risk/Moves.h"
#include "core/games/risk/Realm.h"

namespace lan::risk {

/// Carries out the setup, or one legal action, and all that follows from it.
class Campaign
{
public:
    Campaign(State &state, Chance &chance)
        : m_state(state), m_turn(state.turn), m_options(*state.options), m_chance(chance)
    {
    }

    std::vector<Event> begin();
    std::vector<Event> run(Seat seat, const Action &action);

private:
    // Turns.cpp
    void perform(Seat seat, const PlaceReinforcement &place);
    void perform(Seat seat, const TradeCards &trade);
    void perform(Seat seat, EndReinforcePhase);
    void perform(Seat seat, EndAttackPhase);
    void perform(Seat seat, const Fortify &move);
    void perform(Seat seat, EndTurn);
    void perform(Seat seat, DeclareBankruptcy);
    void perform(Seat seat, Resign);
    void deal();
    void nextSetupTurn();
    void nextTurn();
    void startTurn(Seat seat);
    void enter(Phase phase);
    void finish(const std::vector<Seat> &winners);
    std::vector<Event> conclude();

    // Battles.cpp
    void perform(Seat seat, const AttackTerritory &attack);
    void perform(Seat seat, const Blitz &blitz);
    void perform(Seat seat, Defend defend);
    void perform(Seat seat, MoveIn move);
    /// Fights rounds until the battle is over or its defender has to choose.
    void fight(std::optional<Defend> answer);
    bool blitzGoesOn() const;
    void chooseBlitzDice();
    void announce();
    /// One round, without events. It becomes the turn's last roll.
    const Roll &rollDice(int defenderDice, Chance &chance);
    void fightOneRound(int defenderDice);
    /// Tells the rest of a blitz as one round, so that no army is too large for a step.
    void fightRemainingRounds(int defenderDice);
    void tellRoll(const Roll &roll, int rounds);
    void occupy(int armies);
    void eliminate(Seat seat, std::optional<Seat> by);

    void tell(Event event) { m_events.push_back(std::move(event)); }

    State &m_state;
    Turn &m_turn;
    const Options &m_options;
    Chance &m_chance;
    std::vector<Event> m_events;
};

} // namespace lan::risk
