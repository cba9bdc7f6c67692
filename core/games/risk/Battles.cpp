#include "core/games/risk/Campaign.h"

namespace lan::risk {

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
    announce();
    fight({});
}

void Campaign::perform(Seat, Defend defend) { fight(defend); }
void Campaign::perform(Seat, MoveIn move) { occupy(move.count); }

void Campaign::announce()
{
    Battle &battle = *m_turn.battle;
    if (battle.blitzStopAt)
        battle.attackerDice = std::min(3, m_state.lands[battle.from].armies - *battle.blitzStopAt);
    if (m_options.defence == Defence::Choose)
        tell(AttackAnnounced{m_turn.current, battle});
}

void Campaign::fight(std::optional<Defend> answer)
{
    const Battle &battle = *m_turn.battle;
    for (;;) {
        if (m_options.defence == Defence::Choose && battle.defender && !answer) {
            m_turn.phase = Phase::Defend;
            return;
        }
        rollRound(std::min(answer ? answer->dice : 2, mostDefenceDice(m_state, battle.to)));
        if (m_state.lands[battle.to].armies == 0)
            break;
        if (!battle.blitzStopAt || m_state.lands[battle.from].armies <= *battle.blitzStopAt) {
            m_turn.battle.reset();
            m_turn.phase = Phase::Attack;
            return;
        }
        if (answer && !answer->throughout)
            answer.reset();
        announce();
    }
    m_state.lands[battle.to].owner = m_turn.current;
    m_state.players[m_turn.current].conqueredThisTurn = true;
    m_turn.phase = Phase::MoveIn;
    if (m_options.moveIn == MoveInRule::Dice)
        occupy(battle.attackerDice);
}

void Campaign::rollRound(int defenderDice)
{
    const Battle &battle = *m_turn.battle;
    tell(AttackDeclared{battle.from, battle.to, m_turn.current, battle.defender,
                        battle.attackerDice, defenderDice});
    if (!battle.defender)
        return;
    const auto thrown = [this](int count) {
        std::vector<int> dice(static_cast<std::size_t>(count));
        std::ranges::generate(dice, [this] { return m_chance.die(); });
        std::ranges::sort(dice, std::greater());
        return dice;
    };
    Roll roll{battle.from, battle.to, thrown(battle.attackerDice), thrown(defenderDice)};
    for (std::size_t pair = 0;
         pair < std::min(roll.attackerRolls.size(), roll.defenderRolls.size()); ++pair)
        ++(roll.attackerRolls[pair] > roll.defenderRolls[pair] ? roll.defenderLosses
                                                               : roll.attackerLosses);
    m_state.lands[battle.from].armies -= roll.attackerLosses;
    m_state.lands[battle.to].armies -= roll.defenderLosses;
    m_turn.lastRoll = roll;
    tell(DiceRolled{m_turn.current, *battle.defender, roll});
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
