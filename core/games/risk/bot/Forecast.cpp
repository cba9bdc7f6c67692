#include "core/games/risk/bot/Forecast.h"

#include "core/games/risk/rules/Odds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace lan::risk {
namespace {

constexpr int largestForecast = 100;
using Forecasts = std::vector<std::array<Forecast, largestForecast + 1>>;

/// Combines the forecasts for each result of the first roll.
Forecast afterOneRoll(const Forecasts &known, int attackers, int defenders)
{
    if (attackers == 0 || defenders == 0)
        return {float(attackers > 0), float(attackers), float(defenders)};
    const int pairs = std::min({attackers, defenders, 2});
    const auto odds = rollOdds(std::min(attackers, 3), std::min(defenders, 2));
    double success = 0;
    double failure = 0;
    double attackersLeft = 0;
    double defendersLeft = 0;
    for (int lost = 0; lost <= pairs; ++lost) {
        const int killed = pairs - lost;
        const Forecast &next =
            known[std::size_t(attackers - lost)][std::size_t(defenders - killed)];
        const double wins = odds.at(std::size_t(lost)) * next.chance;
        const double loses = odds.at(std::size_t(lost)) - wins;
        success += wins;
        failure += loses;
        attackersLeft += wins * next.attackersLeft;
        defendersLeft += loses * next.defendersLeft;
    }
    return {float(conquestChance(attackers, defenders)),
            success > 0 ? float(attackersLeft / success) : 1,
            failure > 0 ? float(defendersLeft / failure) : 1};
}

Forecasts allForecasts()
{
    Forecasts known(largestForecast + 1);
    for (int attackers = 0; attackers <= largestForecast; ++attackers)
        for (int defenders = 0; defenders <= largestForecast; ++defenders)
            known[std::size_t(attackers)][std::size_t(defenders)] =
                afterOneRoll(known, attackers, defenders);
    return known;
}

} // namespace

Forecast forecast(float attackers, float defenders)
{
    static const Forecasts known = allForecasts();
    // Larger battles are scaled down, and the losses scaled back up.
    const float scale = std::max(1.0F, std::max(attackers, defenders) / largestForecast);
    const auto whole = [scale](float armies) {
        return armies > 0 ? std::clamp(std::rint(armies / scale), 1.0F, float(largestForecast)) : 0;
    };
    const float wholeAttackers = whole(attackers);
    const float wholeDefenders = whole(defenders);
    const Forecast &closest = known[std::size_t(wholeAttackers)][std::size_t(wholeDefenders)];
    const float attackersLost =
        (wholeAttackers - closest.attackersLeft) * std::min(scale, defenders);
    const float defendersLost =
        (wholeDefenders - closest.defendersLeft) * std::min(scale, attackers);
    return {closest.chance, std::max(1.0F, attackers - attackersLost),
            std::max(1.0F, defenders - defendersLost)};
}

} // namespace lan::risk
