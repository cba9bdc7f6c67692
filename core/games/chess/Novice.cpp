#include "core/games/chess/Novice.h"

#include "core/games/chess/Evaluation.h"
#include "core/games/chess/Exchange.h"
#include "core/games/chess/Placement.h"

#include <algorithm>
#include <limits>
#include <map>

namespace lan::chess {
namespace {

/// One turn's thinking.
class Novice
{
public:
    Novice(std::span<const Position> game, Chance &chance)
        : m_game(game), m_now(game.back()), m_us(m_now.toMove()), m_chance(chance)
    {
        if (game.size() > 1)
            m_justArrived = m_now.pieces(other(m_us)) & ~game[game.size() - 2].pieces(other(m_us));
    }

    int appealOf(Move move)
    {
        Position next = m_now;
        next.play(move);
        const bool ends = next.moveCount() == 0;
        if (ends && next.inCheck() && notices(m_now, move))
            return worthOf(Kind::King);

        int appeal = likingFor(move, next) - fearOf(next) + m_chance.below(25);
        if (const int spoils = spoilsOf(m_now, move); spoils > 0) {
            const bool seen = !m_now.victimOf(move) || notices(m_now, move);
            appeal += seen ? spoils + spoils / 4 : -100;
        }
        const bool isAhead = materialOf(m_now, m_us) > materialOf(m_now, other(m_us));
        if (ends && !next.inCheck() && isAhead)
            appeal -= 1000;
        if (std::ranges::find(m_game, next.key(), &Position::key) != m_game.end())
            appeal -= 60;
        return appeal;
    }

private:
    /// What is overlooked once stays overlooked for the turn.
    bool notices(const Position &position, Move move)
    {
        const auto [known, isNew] = m_noticed.try_emplace({move.from, move.to});
        if (isNew) {
            const Color mover = position.toMove();
            int likelihood = 92 - 11 * (distanceOf(move.from, move.to) - 1);
            if (rankFor(mover, rankOf(move.to)) < rankFor(mover, rankOf(move.from)))
                likelihood -= 30;
            // The eye follows the piece that has just moved.
            if (m_justArrived & (only(move.from) | only(move.to)))
                likelihood += 15;
            known->second = m_chance.percent(std::max(likelihood, 15));
        }
        return known->second;
    }

    /// The worst of the captures that it sees. A guarded piece counts as traded.
    int fearOf(const Position &next)
    {
        std::vector<Move> captures;
        next.addMoves(captures, everySquare, next.pieces(m_us));
        int worst = 0;
        for (const Move capture : captures) {
            int loss = worthOf(next.kindAt(capture.to));
            if (next.attackersOf(capture.to, m_us, next.occupied()))
                loss -= worthOf(next.kindAt(capture.from));
            if (loss > worst && notices(next, capture))
                worst = loss;
        }
        return worst;
    }

    /// Pieces out, checks, the queen towards the enemy king, and in the ending pawns forward.
    int likingFor(Move move, const Position &next) const
    {
        const Piece piece{m_us, m_now.kindAt(move.from)};
        const Worth gain = placementOf(piece, move.to) + placementOf(piece, move.from) * -1;
        const bool isEnding = phaseOf(m_now) <= 12;
        int liking = (isEnding ? gain.late : gain.early) / 2 + (next.inCheck() ? 25 : 0);
        const Square king = m_now.kingOf(other(m_us));
        if (piece.kind == Kind::Pawn)
            liking += isEnding ? 6 * rankFor(m_us, rankOf(move.to)) : 5;
        else if (piece.kind == Kind::Queen)
            liking += 3 * (distanceOf(move.from, king) - distanceOf(move.to, king));
        return liking;
    }

    std::span<const Position> m_game;
    const Position &m_now;
    Color m_us;
    Chance &m_chance;
    Bitboard m_justArrived = 0;
    std::map<std::pair<Square, Square>, bool> m_noticed;
};

} // namespace

Move novicesMove(std::span<const Position> game, std::span<const Move> moves, Chance &chance)
{
    Novice novice(game, chance);
    Move favourite = moves.front();
    int highest = std::numeric_limits<int>::min();
    for (const Move move : moves) {
        if (const int appeal = novice.appealOf(move); appeal > highest) {
            highest = appeal;
            favourite = move;
        }
    }
    return favourite;
}

} // namespace lan::chess
