#include "core/games/life/Play.h"

namespace lan::life {
namespace {

/// Those of `seats` who share the highest measure.
std::vector<Seat> leadersOf(std::vector<Seat> seats, const auto &measure)
{
    if (!seats.empty()) {
        const int best = measure(std::ranges::max(seats, {}, measure));
        std::erase_if(seats, [&](Seat seat) { return measure(seat) < best; });
    }
    return seats;
}

FinalScore countOf(const Player &player, const Options &options)
{
    FinalScore score{.cash = player.cash,
                     .house = player.house ? player.house->value : 0,
                     .childrenBonus = player.children * options.childScoreBonus,
                     .retiredTo = player.retiredTo,
                     .lifeTiles = *player.lifeTiles};
    for (const Tile &tile : score.lifeTiles)
        score.lifeTilesValue += tile.value;
    if (!player.resigned)
        score.total = score.cash + score.house + score.lifeTilesValue + score.childrenBonus;
    return score;
}

} // namespace

bool Play::finishIfOver()
{
    PerSeat<Player> &players = m_state.players;
    std::vector<Seat> left = players.seats();
    std::erase_if(left, [&](Seat seat) { return players[seat].resigned; });
    if (left.size() > 1 && std::ranges::any_of(players, &Player::isDriving))
        return false;

    std::vector<Seat> residents = left;
    std::erase_if(residents, [&](Seat seat) {
        return players[seat].retiredTo != Retirement::MillionaireEstates;
    });
    const auto richest = leadersOf(residents, [&](Seat seat) { return players[seat].cash; });
    const bool takesAll = m_options.retirementRule == RetirementRule::WinnerTakesAll;
    if (!takesAll)
        for (const Seat seat : richest)
            tell(
                MoneyReceived{seat, m_options.millionairePrize / int(richest.size()), prizeReason});

    FinalScores scores;
    for (const Seat seat : players.seats()) {
        players[seat].pending.reset();
        scores[seat] = countOf(players[seat], m_options);
    }
    if (takesAll)
        for (const Seat seat : residents)
            if (std::ranges::count(richest, seat) == 0)
                scores[seat].total = 0;

    const auto total = [&](Seat seat) { return scores[seat].total; };
    m_state.result = Outcome{takesAll && !richest.empty() ? richest : leadersOf(left, total)};
    m_state.finalScores = scores;
    tell(GameOver{*m_state.result, std::move(scores)});
    return true;
}

} // namespace lan::life
