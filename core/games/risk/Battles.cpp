#include "core/games/risk/Campaign.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <utility>

namespace lan::risk {
namespace {

std::uint64_t drawSeed(Chance &chance)
{
    constexpr int bound = 1 << 30;
    const auto upperHalf = std::uint64_t(chance.below(bound));
    return upperHalf * bound + std::uint64_t(chance.below(bound));
}

} // namespace

void Campaign::perform(Seat, const AttackTerritory &attack)
{
    m_turn.battle = {attack.from, attack.to, m_state.lands[attack.to].owner,
                     attack.dice.value_or(mostAttackDice(m_state, attack.from))};
    announce();
    fight({});
}

void Campaign::perform(Seat, const Blitz &blitz)
{
    m_turn.battle = {blitz.from, blitz.to, m_state.lands[blitz.to].owner, 1, blitz.stopAt};
    chooseBlitzDice();
    announce();
    fight({});
}

void Campaign::perform(Seat, Defend defend) { fight(defend); }
void Campaign::perform(Seat, MoveIn move) { occupy(move.count); }

bool Campaign::blitzGoesOn() const
{
    const Battle &battle = *m_turn.battle;
    return battle.blitzStopAt && m_state.lands[battle.from].armies > *battle.blitzStopAt &&
           m_state.lands[battle.to].armies > 0;
}

void Campaign::chooseBlitzDice()
{
    Battle &battle = *m_turn.battle;
    if (battle.blitzStopAt)
        battle.attackerDice = std::min(3, m_state.lands[battle.from].armies - *battle.blitzStopAt);
}

void Campaign::announce()
{
    if (m_options.defence == Defence::Choose)
        tell(AttackAnnounced{m_turn.current, *m_turn.battle});
}

void Campaign::fight(std::optional<Defend> answer)
{
    const Battle &battle = *m_turn.battle;
    if (m_options.defence == Defence::Choose && battle.defender && !answer) {
        m_turn.phase = Phase::Defend;
        return;
    }
    const int defenderDice = answer ? answer->dice : 2;
    fightOneRound(defenderDice);
    for (int told = 1; told < DiceRolled::roundsToldSingly && blitzGoesOn(); ++told) {
        chooseBlitzDice();
        announce();
        // The phase is still Defend.
        if (answer && !answer->throughout)
            return;
        fightOneRound(defenderDice);
    }
    if (blitzGoesOn())
        fightRemainingRounds(defenderDice);

    if (m_state.lands[battle.to].armies > 0) {
        m_turn.battle.reset();
        m_turn.phase = Phase::Attack;
        return;
    }
    m_state.lands[battle.to].owner = m_turn.current;
    m_state.players[m_turn.current].conqueredThisTurn = true;
    m_turn.phase = Phase::MoveIn;
    if (m_options.moveIn == MoveInRule::Dice)
        occupy(battle.attackerDice);
}

const Roll &Campaign::rollDice(int defenderDice, Chance &chance)
{
    const Battle &battle = *m_turn.battle;
    const auto throwInto = [&](std::vector<int> &dice, int count) {
        dice.resize(std::size_t(count));
        std::ranges::generate(dice, [&] { return chance.die(); });
        std::ranges::sort(dice, std::greater());
    };
    // Reused, since a blitz may take a million rounds.
    Roll &roll = m_turn.lastRoll ? *m_turn.lastRoll : m_turn.lastRoll.emplace(Roll{});
    roll.from = battle.from;
    roll.to = battle.to;
    throwInto(roll.attackerRolls, battle.attackerDice);
    throwInto(roll.defenderRolls, std::min(defenderDice, mostDefenceDice(m_state, battle.to)));
    roll.attackerLosses = roll.defenderLosses = 0;
    for (std::size_t pair = 0;
         pair < std::min(roll.attackerRolls.size(), roll.defenderRolls.size()); ++pair)
        ++(roll.attackerRolls[pair] > roll.defenderRolls[pair] ? roll.defenderLosses
                                                               : roll.attackerLosses);
    m_state.lands[battle.from].armies -= roll.attackerLosses;
    m_state.lands[battle.to].armies -= roll.defenderLosses;
    return roll;
}

void Campaign::fightOneRound(int defenderDice)
{
    const Battle &battle = *m_turn.battle;
    if (battle.defender)
        tellRoll(rollDice(defenderDice, m_chance), 1);
    else
        tell(AttackDeclared{battle.from, battle.to, m_turn.current, {}, battle.attackerDice, 0});
}

void Campaign::fightRemainingRounds(int defenderDice)
{
    // A step is stored with its draws, so later dice than these all come from one seed.
    constexpr int roundsDrawnSingly = 500;
    std::optional<SeededChance> seeded;
    int rounds = 0;
    int attackerLosses = 0;
    int defenderLosses = 0;
    for (; blitzGoesOn(); ++rounds) {
        if (rounds == roundsDrawnSingly)
            seeded.emplace(drawSeed(m_chance));
        chooseBlitzDice();
        const Roll &roll = rollDice(defenderDice, seeded ? *seeded : m_chance);
        attackerLosses += roll.attackerLosses;
        defenderLosses += roll.defenderLosses;
    }
    Roll total = *m_turn.lastRoll;
    total.attackerLosses = attackerLosses;
    total.defenderLosses = defenderLosses;
    announce();
    tellRoll(total, rounds);
}

void Campaign::tellRoll(const Roll &roll, int rounds)
{
    const Seat defender = *m_turn.battle->defender;
    tell(AttackDeclared{roll.from, roll.to, m_turn.current, defender,
                        int(roll.attackerRolls.size()), int(roll.defenderRolls.size())});
    tell(DiceRolled{m_turn.current, defender, roll, rounds});
}

void Campaign::occupy(int armies)
{
    constexpr std::size_t handThatMustTrade = 6;
    const Battle battle = *std::exchange(m_turn.battle, std::nullopt);
    const Seat victor = m_turn.current;
    m_state.lands[battle.from].armies -= armies;
    m_state.lands[battle.to].armies = armies;
    m_turn.phase = Phase::Attack;
    tell(TerritoryConquered{victor, battle.from, battle.to, armies});

    if (battle.defender && !m_state.players[*battle.defender].eliminated &&
        territoriesOf(m_state, *battle.defender).empty())
        eliminate(*battle.defender, victor);
    if (survivors(m_state).size() == 1) {
        finish({victor});
    } else if (m_options.forcedTrade && m_state.hands[victor].size() >= handThatMustTrade) {
        m_turn.tradesMidTurn = true;
        enter(Phase::Reinforce);
    }
}

void Campaign::eliminate(Seat seat, std::optional<Seat> by)
{
    std::ranges::copy(std::exchange(m_state.hands[seat], {}),
                      std::back_inserter(by ? m_state.hands[*by] : m_state.discards));
    for (const Territory territory : territoriesOf(m_state, seat))
        m_state.lands[territory] = {};
    m_state.players[seat] = {.eliminated = true};
    tell(PlayerEliminated{seat, by});
}

} // namespace lan::risk
