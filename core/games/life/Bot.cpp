#include "core/games/life/Bot.h"

#include "core/games/life/Outlook.h"
#include "core/games/life/Rules.h"

namespace lan::life {
namespace {

/// By how many dollars a level misjudges at most, either way.
struct Blur {
    int road = 0;
    int card = 0;
    int purchase = 0;
};

Blur blurOf(Level level)
{
    if (level == Level::Easy)
        return {500'000, 1'500'000, 40'000};
    // Hard keeps a little, so that it does not always take the same one of two equal roads.
    return level == Level::Medium ? Blur{60'000, 200'000, 10'000} : Blur{10'000, 0, 0};
}

double misjudged(double worth, int blur, Chance &chance)
{
    return worth + chance.below(2 * blur + 1) - blur;
}

Action bestOption(const View &view, Seat seat, Blur blur, Chance &chance)
{
    const Pending &pending = *view.players[seat].pending;
    const Outlook outlook(view, seat);
    Action best;
    std::optional<double> most;
    for (const Id &option : pending.options) {
        const Action action = choiceOf(pending.type, option);
        if (Rules::check(view, seat, action))
            continue;
        const int error = pending.isFork() ? blur.road : blur.card;
        if (const double worth = misjudged(outlook.ofOption(option), error, chance); worth > most) {
            most = worth;
            best = action;
        }
    }
    return best;
}

} // namespace

Action botAction(const View &view, Seat seat, Level level, Chance &chance)
{
    const Blur blur = blurOf(level);
    if (view.players[seat].pending)
        return bestOption(view, seat, blur, chance);

    const Options &options = *view.options;
    const Outlook outlook(view, seat);
    Action best = Spin{};
    double most = 0;
    const auto weigh = [&](const Action &purchase, int cost, const auto &benefit) {
        if (Rules::check(view, seat, purchase))
            return;
        const double worth =
            misjudged(benefit(), blur.purchase, chance) - cost - outlook.ofCashForHouse(cost);
        if (worth > most) {
            most = worth;
            best = purchase;
        }
    };
    weigh(BuyAutoInsurance{}, options.autoInsuranceCost,
          [&] { return outlook.ofInsurance(Insurance::Auto); });
    weigh(BuyLifeInsurance{}, options.lifeInsuranceCost,
          [&] { return outlook.ofInsurance(Insurance::Life); });

    // All numbers are equally good.
    std::vector<Action> stocks = Rules::choices(view, seat);
    std::erase_if(stocks,
                  [](const Action &action) { return !std::holds_alternative<BuyStock>(action); });
    if (!stocks.empty())
        weigh(chance.pick(stocks), options.stockCost, [&] { return outlook.ofStock(); });
    return best;
}

} // namespace lan::life
