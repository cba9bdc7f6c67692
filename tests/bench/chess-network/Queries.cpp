#include "tests/bench/chess-network/Queries.h"

#include "core/games/chess/bot/Bot.h"
#include "core/games/chess/bot/Evaluation.h"
#include "core/games/chess/bot/Exchange.h"
#include "core/games/chess/notation/Fen.h"

namespace lan::chess {
namespace {

/// The search evaluates only positions without a pending capture.
bool isQuiet(const Position &position)
{
    const std::vector<Move> moves = position.legalMoves();
    return !moves.empty() && !position.inCheck() && !hasBareKing(position, Color::White) &&
           !hasBareKing(position, Color::Black) && std::ranges::none_of(moves, [&](Move move) {
               return move.promotes() ||
                      (position.victimOf(move) && !losesExchange(position, move, -50));
           });
}

/// Like a search, it plays a few random moves and then resolves the captures.
Position randomWalkFrom(Position position, int plies, Chance &chance)
{
    for (int ply = 0; ply < plies + 4; ++ply) {
        std::vector<Move> moves = position.legalMoves();
        if (ply >= plies && !position.inCheck())
            std::erase_if(moves, [&](Move move) {
                return !position.victimOf(move) || losesExchange(position, move, -50);
            });
        else if (chance.percent(75))
            std::erase_if(moves, [&](Move move) { return losesExchange(position, move); });
        if (moves.empty())
            break;
        position.play(chance.pick(moves));
    }
    return position;
}

} // namespace

void writeQueries(std::ostream &out, std::int64_t count, std::uint64_t seed)
{
    constexpr int longestGame = 180;
    constexpr int hopeless = 900;
    SeededChance chance(seed);
    Network network;
    while (count > 0) {
        std::vector game{randomWalkFrom(Position(), 2 + chance.below(7), chance)};
        for (int ply = 0; ply < longestGame && game.back().moveCount() > 0; ++ply) {
            for (const int plies : {0, 2, 3, 5}) {
                const Position nearby = randomWalkFrom(game.back(), plies, chance);
                if (!isQuiet(nearby) ||
                    (std::abs(evaluate(nearby, network)) > hopeless / 2 && chance.percent(75)))
                    continue;
                // Without the move counters, by which the engine would scale down its evaluation.
                const std::string fen = fenOf(nearby);
                out << "position fen " << fen.substr(0, fen.rfind(' ', fen.rfind(' ') - 1))
                    << " 0 1\ngo depth 1\n";
                --count;
            }
            const auto found = think(game, Level::Hard, chance, {.budget = {250}});
            if (game.back().quietPlies() > 30 ||
                (std::abs(found.score) > hopeless && chance.percent(25)))
                break;
            Position next = game.back();
            next.play(chance.percent(2) ? chance.pick(next.legalMoves()) : found.move);
            game.push_back(next);
        }
    }
    out << "isready\n";
}

} // namespace lan::chess
