#pragma once

#include "core/rules/Bot.h"
#include "core/rules/Chance.h"
#include "core/search/Searchable.h"
#include "core/search/TranspositionTable.h"

#include <algorithm>
#include <cstdlib>

namespace lan::search {

struct Limits {
    int depth = maxPlies;
    /// The first ply is searched whatever it costs, so that there is always a considered move.
    Budget budget;
    /// Each move gets a random bonus of up to this, so that games differ. It never outweighs a
    /// proven win or loss.
    Score whim = 0;
    /// For analysis. In play, a move without an alternative needs no thought.
    bool scoresOnlyMove = false;
};

template <class Move>
struct Finding {
    Move move;
    Score score = 0;
    int depth = 0; ///< Of the last round that was completed; 0 if nothing was searched.
    std::int64_t nodes = 0;
};

/// Principal variation search with iterative deepening. Use it through bestMove().
template <Searchable P>
class AlphaBeta
{
public:
    using Move = typename P::Move;

    AlphaBeta(P position, Limits limits)
        : m_position(std::move(position)),
          m_limits(limits),
          m_table(limits.budget.nodes),
          m_plies(maxPlies)
    {
    }

    Finding<Move> run(Chance &chance)
    {
        std::vector<Move> moves;
        m_position.addMoves(moves);
        for (const Move &move : moves)
            m_candidates.push_back({move, chance.below(m_limits.whim + 1)});
        chance.shuffle(m_candidates);

        Finding<Move> finding{m_candidates.at(0).move};
        const int deepest =
            moves.size() > 1 || m_limits.scoresOnlyMove ? std::min(m_limits.depth, maxPlies) : 0;
        for (int depth = 1; depth <= deepest; ++depth) {
            m_mayStop = depth > 1;
            searchRoot(depth, finding);
            if (m_stopped)
                break;
            finding.depth = depth;
            if (std::abs(finding.score) >= winIn(depth))
                break;
        }
        finding.nodes = m_nodes;
        return finding;
    }

private:
    using Bound = TranspositionTable::Bound;
    static constexpr Score infinity = winIn(0) + 1;

    struct Candidate {
        Move move;
        Score bonus = 0;
    };
    struct Turn {
        int priority = 0;
        std::uint16_t move = 0;
    };
    /// Kept from node to node, so that the search allocates nothing.
    struct Ply {
        std::vector<Move> moves;
        std::vector<Turn> order;
    };

    /// The best move so far comes first, so a round that is cut short can only improve on it.
    void searchRoot(int depth, Finding<Move> &finding)
    {
        Score best = -infinity;
        for (auto next = m_candidates.begin(); next != m_candidates.end(); ++next) {
            const Score toBeat = isDecisive(best) ? best : best - next->bonus;
            const Score score =
                tryMove(next->move, depth, 0, toBeat, infinity, next == m_candidates.begin());
            if (m_stopped)
                return;
            if (score <= toBeat)
                continue;
            best = isDecisive(score) ? score : score + next->bonus;
            finding.move = next->move;
            finding.score = score;
            std::rotate(m_candidates.begin(), next, next + 1);
        }
    }

    /// Later moves are expected to be worse, which an empty window shows more cheaply.
    Score tryMove(const Move &move, int depth, int ply, Score alpha, Score beta, bool isFirst)
    {
        const bool scouts = !isFirst && depth > 1 && beta > alpha + 1;
        m_position.play(move);
        Score score = -search(depth - 1, ply + 1, scouts ? -alpha - 1 : -beta, -alpha);
        if (scouts && score > alpha && score < beta)
            score = -search(depth - 1, ply + 1, -beta, -alpha);
        m_position.undo(move);
        return score;
    }

    /// Once the budget is spent, what it returns means nothing.
    Score search(int depth, int ply, Score alpha, Score beta)
    {
        m_stopped = m_mayStop && m_nodes >= m_limits.budget.nodes;
        if (m_stopped)
            return 0;
        ++m_nodes;
        if (const auto ending = m_position.ending())
            return postponed(*ending, ply);
        if (ply == maxPlies)
            return m_position.estimate();
        if (depth <= 0 && !isForced())
            return quiesce(ply, alpha, beta);
        depth = std::max(depth, 0);

        const std::uint64_t key = m_position.key();
        std::optional<std::uint16_t> hint;
        if (const auto *known = m_table.find(key)) {
            const Score score = postponed(known->score, ply);
            const bool settles = known->bound == Bound::Exact ||
                                 (known->bound == Bound::AtLeast ? score >= beta : score <= alpha);
            if (settles && known->depth >= depth)
                return score;
            hint = known->bestMove;
        }

        std::vector<Move> &moves = emptiedMoves(ply);
        m_position.addMoves(moves);
        if (moves.empty())
            return postponed(scoreWhenStuck(), ply);
        const auto [score, move] = tryMoves(depth, ply, alpha, beta, hint);
        const Bound bound = score >= beta    ? Bound::AtLeast
                            : score <= alpha ? Bound::AtMost
                                             : Bound::Exact;
        m_table.store({key, postponed(score, -ply), move, std::uint8_t(depth), bound});
        return score;
    }

    Score quiesce([[maybe_unused]] int ply, [[maybe_unused]] Score alpha,
                  [[maybe_unused]] Score beta)
    {
        const Score standing = m_position.estimate();
        if constexpr (HasNoisyMoves<P>) {
            if (standing < beta) {
                m_position.addNoisyMoves(emptiedMoves(ply));
                const Score noisy = tryMoves(0, ply, std::max(alpha, standing), beta, {}).first;
                return std::max(standing, noisy);
            }
        }
        return standing;
    }

    /// The best score among this ply's moves, and that move's place in their list.
    std::pair<Score, std::uint16_t> tryMoves(int depth, int ply, Score alpha, Score beta,
                                             std::optional<std::uint16_t> hint)
    {
        Ply &here = m_plies[std::size_t(ply)];
        putInOrder(here, hint);
        std::pair<Score, std::uint16_t> best{-infinity, 0};
        for (const Turn &turn : here.order) {
            const Move &move = here.moves[turn.move];
            const Score score = tryMove(move, depth, ply, std::max(alpha, best.first), beta,
                                        best.first == -infinity);
            if (m_stopped)
                break;
            if (score > best.first)
                best = {score, turn.move};
            if (score >= beta) {
                if constexpr (LearnsFromCutoffs<P>)
                    m_position.noteCutoff(move, depth);
                break;
            }
        }
        return best;
    }

    /// An insertion sort: the lists are short, and equals must keep their order.
    void putInOrder(Ply &ply, std::optional<std::uint16_t> hint)
    {
        ply.order.resize(ply.moves.size());
        for (std::size_t index = 0; index < ply.moves.size(); ++index) {
            Turn turn{.move = std::uint16_t(index)};
            if (hint == turn.move)
                turn.priority = infinity;
            else if constexpr (HasPriorities<P>)
                turn.priority = m_position.priority(ply.moves[index]);
            std::size_t place = index;
            for (; place > 0 && ply.order[place - 1].priority < turn.priority; --place)
                ply.order[place] = ply.order[place - 1];
            ply.order[place] = turn;
        }
    }

    std::vector<Move> &emptiedMoves(int ply)
    {
        std::vector<Move> &moves = m_plies[std::size_t(ply)].moves;
        moves.clear();
        return moves;
    }

    bool isForced()
    {
        if constexpr (HasForcedPlay<P>)
            return m_position.isForced();
        else
            return false;
    }

    Score scoreWhenStuck()
    {
        if constexpr (ScoresBeingStuck<P>)
            return m_position.scoreWhenStuck();
        else
            return lossIn(0);
    }

    P m_position;
    Limits m_limits;
    TranspositionTable m_table;
    std::vector<Ply> m_plies;
    std::vector<Candidate> m_candidates;
    std::int64_t m_nodes = 0;
    bool m_mayStop = false;
    bool m_stopped = false;
};

/// The position must have a move. Chance decides between moves that seem equally good.
template <Searchable P>
Finding<typename P::Move> bestMove(P position, Limits limits, Chance &chance)
{
    return AlphaBeta<P>(std::move(position), limits).run(chance);
}

} // namespace lan::search
