#pragma once

#include "core/games/risk/Events.h"
#include "core/games/risk/Moves.h"
#include "core/match/Decoder.h"
#include "core/match/Encoder.h"

namespace lan::risk {

constexpr auto wireNames(Territory)
{
    return std::array{"alaska",
                      "northwest-territory",
                      "greenland",
                      "alberta",
                      "ontario",
                      "quebec",
                      "western-united-states",
                      "eastern-united-states",
                      "central-america",
                      "venezuela",
                      "brazil",
                      "peru",
                      "argentina",
                      "iceland",
                      "scandinavia",
                      "ukraine",
                      "great-britain",
                      "northern-europe",
                      "western-europe",
                      "southern-europe",
                      "north-africa",
                      "egypt",
                      "east-africa",
                      "congo",
                      "south-africa",
                      "madagascar",
                      "ural",
                      "siberia",
                      "yakutsk",
                      "kamchatka",
                      "irkutsk",
                      "mongolia",
                      "japan",
                      "afghanistan",
                      "china",
                      "middle-east",
                      "india",
                      "siam",
                      "indonesia",
                      "new-guinea",
                      "western-australia",
                      "eastern-australia"};
}

constexpr auto wireNames(Card)
{
    return std::array{"card-alaska",
                      "card-northwest-territory",
                      "card-greenland",
                      "card-alberta",
                      "card-ontario",
                      "card-quebec",
                      "card-western-united-states",
                      "card-eastern-united-states",
                      "card-central-america",
                      "card-venezuela",
                      "card-brazil",
                      "card-peru",
                      "card-argentina",
                      "card-iceland",
                      "card-scandinavia",
                      "card-ukraine",
                      "card-great-britain",
                      "card-northern-europe",
                      "card-western-europe",
                      "card-southern-europe",
                      "card-north-africa",
                      "card-egypt",
                      "card-east-africa",
                      "card-congo",
                      "card-south-africa",
                      "card-madagascar",
                      "card-ural",
                      "card-siberia",
                      "card-yakutsk",
                      "card-kamchatka",
                      "card-irkutsk",
                      "card-mongolia",
                      "card-japan",
                      "card-afghanistan",
                      "card-china",
                      "card-middle-east",
                      "card-india",
                      "card-siam",
                      "card-indonesia",
                      "card-new-guinea",
                      "card-western-australia",
                      "card-eastern-australia",
                      "card-wild-1",
                      "card-wild-2"};
}

constexpr auto wireNames(Continent)
{
    return std::array{"north-america", "south-america", "europe", "africa", "asia", "australia"};
}
constexpr auto wireNames(Troop) { return std::array{"infantry", "cavalry", "artillery", "wild"}; }
constexpr auto wireNames(Setup) { return std::array{"auto", "manual"}; }
constexpr auto wireNames(Defence) { return std::array{"auto-max", "choose"}; }
constexpr auto wireNames(MoveInRule) { return std::array{"dice", "choose"}; }
constexpr auto wireNames(Phase)
{
    return std::array{"setup", "reinforce", "attack", "defend", "move-in", "fortify"};
}

/// `board`, which is the same at every table.
void contents(Encoder &out, Options &);
void contents(Decoder &in, Options &);

struct HandCard {
    Card card{};
};
struct Pile {
    int count = 0;
};

void fields(auto &io, Options &options)
{
    io("setup", options.setup);
    io("defence", options.defence);
    io("moveIn", options.moveIn);
    io("forcedTrade", options.forcedTrade);
    io("cards", options.cards);
    io.ranged("maxRounds", options.maxRounds, 1, 1000);
}

void fields(auto &io, Pile &pile) { io("count", pile.count); }

void fields(auto &io, HandCard &held)
{
    io("id", held.card);
    const bool isWild = troopOf(held.card) == Troop::Wild;
    io.derived("territoryId",
               [&] { return isWild ? std::nullopt : std::optional(Territory(held.card)); });
    io.derived("troopType", [&] { return troopOf(held.card); });
}

void fields(auto &io, Holding &holding)
{
    io("ownerId", holding.owner);
    io("armies", holding.armies);
}

void fields(auto &io, Lands &lands)
{
    for (const Territory territory : allTerritories())
        io(wireName(territory), lands[territory]);
}

void fields(auto &io, Roll &roll)
{
    io("from", roll.from);
    io("to", roll.to);
    io("attackerRolls", roll.attackerRolls);
    io("defenderRolls", roll.defenderRolls);
    io.ranged("attackerLosses", roll.attackerLosses, 0, 2);
    io.ranged("defenderLosses", roll.defenderLosses, 0, 2);
}

void fields(auto &io, Battle &battle)
{
    io("from", battle.from);
    io("to", battle.to);
    io("defenderId", battle.defender);
    io.ranged("attackerDice", battle.attackerDice, 1, 3);
    io("blitzStopAt", battle.blitzStopAt);
}

void fields(auto &io, Turn &turn)
{
    io.index("currentPlayerIndex", turn.current);
    io("phase", turn.phase);
    io("armiesToPlace", turn.armiesToPlace);
    io("fortifyUsed", turn.fortifyUsed);
    io("lastDiceRoll", turn.lastRoll);
    io("battle", turn.battle);
    io("tradesMidTurn", turn.tradesMidTurn);
    io("round", turn.round);
}

/// Runs `ask` on another form of a member, and when reading takes the answer back.
template <class Io, class Form>
void inOtherForm(Io &, Form form, const auto &ask, const auto &takeBack)
{
    ask(form);
    if constexpr (std::is_same_v<Io, Decoder>)
        takeBack(form);
}

void fields(auto &io, Player &player)
{
    using Hand = std::optional<std::vector<HandCard>>;
    Hand hand;
    if (player.hand)
        std::ranges::transform(*player.hand, std::back_inserter(hand.emplace()),
                               [](Card card) { return HandCard{card}; });
    inOtherForm(
        io, hand, [&](Hand &form) { io.sparse("hand", form); },
        [&](const Hand &form) {
            if (form)
                std::ranges::transform(*form, std::back_inserter(player.hand.emplace()),
                                       &HandCard::card);
        });
    io.ranged("handCount", player.handCount, 0, cardCount);
    io("eliminated", player.eliminated);
    io("conqueredThisTurn", player.conqueredThisTurn);
    io("armiesToSetUp", player.armiesToSetUp);
}

void fields(auto &io, View &view)
{
    const auto pile = [&](const char *key, int &count) {
        inOtherForm(
            io, Pile{count}, [&](Pile &form) { io(key, form); },
            [&](Pile form) { count = form.count; });
    };
    io("territories", view.lands);
    pile("deck", view.deckCount);
    pile("discardPile", view.discardCount);
    io.ranged("cardSetsTraded", view.setsTraded, 0, 100'000);
    io.sparse("result", view.result);
}

void fields(auto &io, State &state)
{
    fields(io, static_cast<View &>(state));
    io("hands", state.hands);
    io("deckOrder", state.deck);
    io("discards", state.discards);
}

void fields(auto &io, PlaceReinforcement &action)
{
    io.tag("placeReinforcement");
    io("territoryId", action.territory);
    io("count", action.count);
}

void fields(auto &io, TradeCards &action)
{
    io.tag("tradeCards");
    io("cardIds", action.cards);
}

void fields(auto &io, EndReinforcePhase &) { io.tag("endReinforcePhase"); }

void fields(auto &io, AttackTerritory &action)
{
    io.tag("attackTerritory");
    io("from", action.from);
    io("to", action.to);
    io("attackerDice", action.dice);
}

void fields(auto &io, Blitz &action)
{
    io.tag("blitz");
    io("from", action.from);
    io("to", action.to);
    io.defaulted("stopAt", action.stopAt);
}

void fields(auto &io, Defend &action)
{
    io.tag("defend");
    io("dice", action.dice);
    io.defaulted("throughout", action.throughout);
}

void fields(auto &io, MoveIn &action)
{
    io.tag("moveIn");
    io("count", action.count);
}

void fields(auto &io, EndAttackPhase &) { io.tag("endAttackPhase"); }

void fields(auto &io, Fortify &action)
{
    io.tag("fortify");
    io("from", action.from);
    io("to", action.to);
    io("count", action.count);
}

void fields(auto &io, EndTurn &) { io.tag("endTurn"); }

void fields(auto &io, DeclareBankruptcy &) { io.tag("declareBankruptcy"); }

void fields(auto &io, TerritoriesDealt &event)
{
    io.tag("TERRITORIES_DEALT");
    io("territories", event.lands);
}

void fields(auto &io, TurnStarted &event)
{
    io.tag("TURN_STARTED");
    io.name("username", event.seat);
    io("reinforcement", event.reinforcement);
}

void fields(auto &io, ContinentHeld &event)
{
    io.tag("CONTINENT_HELD");
    io.name("username", event.seat);
    io("continent", event.continent);
    io("bonus", event.bonus);
}

void fields(auto &io, PhaseChanged &event)
{
    io.tag("PHASE_CHANGED");
    io.name("username", event.seat);
    io("phase", event.phase);
}

void fields(auto &io, ReinforcementPlaced &event)
{
    io.tag("REINFORCEMENT_PLACED");
    io.name("username", event.seat);
    io("territoryId", event.territory);
    io("count", event.count);
}

void fields(auto &io, CardsTraded &event)
{
    io.tag("CARDS_TRADED");
    io.name("username", event.seat);
    io("cardIds", event.cards);
    io("bonusArmies", event.bonusArmies);
    io("setNumber", event.setNumber);
    io("territoryBonus", event.territoryBonus);
    io("bonusTerritoryId", event.bonusTerritory);
}

void fields(auto &io, AttackAnnounced &event)
{
    io.tag("ATTACK_ANNOUNCED");
    io.name("attacker", event.attacker);
    fields(io, event.battle);
}

void fields(auto &io, AttackDeclared &event)
{
    io.tag("ATTACK_DECLARED");
    io("from", event.from);
    io("to", event.to);
    io.name("attacker", event.attacker);
    io.name("defender", event.defender);
    io("attackerDice", event.attackerDice);
    io("defenderDice", event.defenderDice);
}

void fields(auto &io, DiceRolled &event)
{
    io.tag("DICE_ROLLED");
    io.name("attacker", event.attacker);
    io.name("defender", event.defender);
    fields(io, event.roll);
}

void fields(auto &io, TerritoryConquered &event)
{
    io.tag("TERRITORY_CONQUERED");
    io.name("username", event.seat);
    io("from", event.from);
    io("to", event.to);
    io("armiesMovedIn", event.armiesMovedIn);
}

void fields(auto &io, ArmiesFortified &event)
{
    io.tag("ARMIES_FORTIFIED");
    io.name("username", event.seat);
    io("from", event.from);
    io("to", event.to);
    io("count", event.count);
}

void fields(auto &io, CardDrawn &event)
{
    io.tag("CARD_DRAWN");
    io.name("username", event.seat);
}

void fields(auto &io, PlayerEliminated &event)
{
    io.tag("PLAYER_ELIMINATED");
    io.name("username", event.seat);
    io.name("eliminatedBy", event.by);
}

void fields(auto &io, GameOver &event) { gameOverFields(io, event.outcome); }

} // namespace lan::risk
