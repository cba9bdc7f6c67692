#pragma once

#include "core/games/life/ConfigCodec.h"
#include "core/games/life/Events.h"

namespace lan::life {

constexpr auto wireNames(PendingType)
{
    return std::array{"fork", "retirement-fork", "career-draw", "salary-draw", "house-draw"};
}

constexpr auto wireNames(Retirement)
{
    return std::array{"countryside-acres", "millionaire-estates"};
}

constexpr auto wireNames(Insurance) { return std::array{"auto", "life"}; }

constexpr auto wireNames(MoveReason) { return std::array{"branch"}; }

constexpr auto wireNames(Birth) { return std::array{"baby", "twins"}; }

void fields(auto &io, ForkOption &option)
{
    io("id", option.id);
    io("label", option.label);
}

void fields(auto &io, FinalScore &score)
{
    io("cash", score.cash);
    io("house", score.house);
    io("lifeTilesValue", score.lifeTilesValue);
    io("childrenBonus", score.childrenBonus);
    io("total", score.total);
    io("retiredTo", score.retiredTo);
    io("lifeTiles", score.lifeTiles);
}

void fields(auto &io, TurnStarted &event)
{
    io.tag("TURN_STARTED");
    io.name("username", event.seat);
}

void fields(auto &io, SpinnerResult &event)
{
    io.tag("SPINNER_RESULT");
    io.name("username", event.seat);
    io.ranged("value", event.value, 1, highestSpin);
}

void fields(auto &io, PlayerMoved &event)
{
    io.tag("PLAYER_MOVED");
    io.name("username", event.seat);
    io("from", event.from);
    io("to", event.to);
    io("path", event.path);
    io.sparse("reason", event.reason);
}

void fields(auto &io, PlayerLanded &event)
{
    io.tag("PLAYER_LANDED");
    io.name("username", event.seat);
    io("squareId", event.squareId);
    io("squareName", event.squareName);
}

void fields(auto &io, ForkChoicePending &event)
{
    io.tag("FORK_CHOICE_PENDING");
    io.name("username", event.seat);
    io("squareId", event.squareId);
    io.sparse("kind", event.kind);
    io("options", event.options);
}

void fields(auto &io, BranchChosen &event)
{
    io.tag("BRANCH_CHOSEN");
    io.name("username", event.seat);
    io("from", event.from);
    io("to", event.to);
}

void fields(auto &io, CareerDrawOptions &event)
{
    io.tag("CAREER_DRAW_OPTIONS");
    io.name("username", event.seat);
    io("options", event.options);
}

void fields(auto &io, SalaryDrawOptions &event)
{
    io.tag("SALARY_DRAW_OPTIONS");
    io.name("username", event.seat);
    io("options", event.options);
}

void fields(auto &io, HouseDrawOptions &event)
{
    io.tag("HOUSE_DRAW_OPTIONS");
    io.name("username", event.seat);
    io("options", event.options);
}

void fields(auto &io, CareerChosen &event)
{
    io.tag("CAREER_CHOSEN");
    io.name("username", event.seat);
    io("card", event.card);
}

void fields(auto &io, SalaryChosen &event)
{
    io.tag("SALARY_CHOSEN");
    io.name("username", event.seat);
    io("card", event.card);
}

void fields(auto &io, HousePurchased &event)
{
    io.tag("HOUSE_PURCHASED");
    io.name("username", event.seat);
    io("house", event.house);
}

void fields(auto &io, HouseDrawSkipped &event)
{
    io.tag("HOUSE_DRAW_SKIPPED");
    io.name("username", event.seat);
}

void fields(auto &io, Payday &event)
{
    io.tag("PAYDAY");
    io.name("username", event.seat);
    io("total", event.total);
    io("salary", event.salary);
    io("careerBonus", event.careerBonus);
}

void fields(auto &io, LoanPaid &event)
{
    io.tag("LOAN_PAID");
    io.name("username", event.seat);
    io("amount", event.amount);
    io("squareId", event.squareId);
}

void fields(auto &io, MoneyPaid &event)
{
    io.tag("MONEY_PAID");
    io.name("username", event.seat);
    io("amount", event.amount);
    io.derived("to", [] { return "bank"; });
    io("reason", event.reason);
    io.sparse("taxBySalary", event.taxBySalary);
}

void fields(auto &io, MoneyReceived &event)
{
    io.tag("MONEY_RECEIVED");
    io.name("username", event.seat);
    io("amount", event.amount);
    io.derived("from", [] { return "bank"; });
    io("reason", event.reason);
}

void fields(auto &io, MoneyTransferred &event)
{
    io.tag("MONEY_TRANSFERRED");
    io.name("from", event.from);
    io.name("to", event.to);
    io("amount", event.amount);
    io("reason", event.reason);
}

void fields(auto &io, PlayerMarried &event)
{
    io.tag("PLAYER_MARRIED");
    io.name("username", event.seat);
    io("giftsCollected", event.giftsCollected);
    io.name("contributors", event.contributors);
}

void fields(auto &io, PlayerMarriedNoEffect &event)
{
    io.tag("PLAYER_MARRIED_NO_EFFECT");
    io.name("username", event.seat);
}

void fields(auto &io, PlayerHadBaby &event)
{
    io.tag("PLAYER_HAD_BABY");
    io.name("username", event.seat);
    io("childCount", event.childCount);
    io("totalChildren", event.totalChildren);
    io("giftsCollected", event.giftsCollected);
    io.name("contributors", event.contributors);
    io("kind", event.kind);
}

void fields(auto &io, InsurancePurchased &event)
{
    io.tag("INSURANCE_PURCHASED");
    io.name("username", event.seat);
    io("insuranceType", event.insuranceType);
    io("cost", event.cost);
}

void fields(auto &io, InsuranceCovered &event)
{
    io.tag("INSURANCE_COVERED");
    io.name("username", event.seat);
    io("insuranceType", event.insuranceType);
    io("squareId", event.squareId);
    io("avoided", event.avoided);
}

void fields(auto &io, StockPurchased &event)
{
    io.tag("STOCK_PURCHASED");
    io.name("username", event.seat);
    io("number", event.number);
    io("cost", event.cost);
}

void fields(auto &io, StockPayout &event)
{
    io.tag("STOCK_PAYOUT");
    io.name("username", event.seat);
    io("number", event.number);
    io("amount", event.amount);
}

void fields(auto &io, SpinAgainGranted &event)
{
    io.tag("SPIN_AGAIN_GRANTED");
    io.name("username", event.seat);
}

void fields(auto &io, LifeTileDrawn &event)
{
    io.tag("LIFE_TILE_DRAWN");
    io.name("username", event.seat);
}

void fields(auto &io, RetiredToCountryside &event)
{
    io.tag("PLAYER_RETIRED_CA");
    io.name("username", event.seat);
    io("squareId", event.squareId);
    io("tilesDrawn", event.tilesDrawn);
}

void fields(auto &io, RetiredToEstates &event)
{
    io.tag("PLAYER_RETIRED_ME");
    io.name("username", event.seat);
    io("squareId", event.squareId);
    io("cashAtRetirement", event.cashAtRetirement);
}

void fields(auto &io, GameOver &event)
{
    gameOverFields(io, event.outcome);
    io("finalScores", event.finalScores);
}

} // namespace lan::life
