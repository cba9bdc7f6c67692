#pragma once

#include "core/rules/Chance.h"
#include "core/search/Limits.h"
#include "core/search/Pruning.h"
#include "core/search/Searchable.h"
#include "core/search/TranspositionTable.h"

#include <algorithm>
#include <cstdlib>

namespace lan::search {

/// Principal variation search with iterative deepening. Use it through bestMove().
template <Searchable P>
class AlphaBeta
{
public:
    using Move = typename P::Move;

    AlphaBeta(P position, Limits limits, Guide<Move> guide)
        : m_position(std::move(position)),
          m_limits(limits),
          m_guide(std::move(guide)),
          m_table(limits.budget.nodes),
          m_plies(maxPlies)
    {
    }

    Finding<Move> run(Chance &chance)
    {
        std::vector<Move> moves = m_guide.onlyMoves;
        if (moves.empty())
            m_position.addMoves(moves);
        for (const Move &move : moves)
            m_candidates.push_back({move, chance.below(m_limits.whim + 1)});
        chance.shuffle(m_candidates);
        if constexpr (Selective<P>) {
            std::ranges::stable_sort(m_candidates, std::greater(), [&](const Candidate &candidate) {
                return m_position.priority(candidate.move);
            });
        }

        Finding<Move> finding{m_candidates.at(0).move};
        const int deepest =
            moves.size() > 1 || m_limits.scoresOnlyMove ? std::min(m_limits.depth, maxPlies) : 0;
        for (int depth = 1; depth <= deepest; ++depth) {
            m_isFirstRound = depth == 1;
            searchRoot(depth, finding);
            if (m_stopped)
                break;
            finding.depth = depth;
            finding.nodes = m_nodes;
            if (m_guide.goesOnAfter && !m_guide.goesOnAfter(finding, expectedLine(finding)))
                break;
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

    /// As far as the table remembers it.
    std::vector<Move> expectedLine(const Finding<Move> &finding)
    {
        std::vector<Move> line{finding.move};
        m_position.play(finding.move);
        while (std::ssize(line) < finding.depth && !m_position.ending()) {
            const auto *known = m_table.find(m_position.key());
            std::vector<Move> &moves = emptiedMoves(0);
            m_position.addMoves(moves);
            if (!known || known->bound != Bound::Exact || known->bestMove >= moves.size())
                break;
            line.push_back(moves[known->bestMove]);
            m_position.play(line.back());
        }
        for (auto move = line.rbegin(); move != line.rend(); ++move)
            m_position.undo(*move);
        return line;
    }

    /// Later moves are expected to be worse, which an empty window shows more cheaply.
    Score tryMove(const Move &move, int depth, int ply, Score alpha, Score beta, bool isFirst,
                  int reduction = 0)
    {
        const bool scouts = !isFirst && depth > 1 && beta > alpha + 1;
        m_position.play(move);
        Score score = infinity;
        if (reduction > 0)
            score = -search(depth - 1 - reduction, ply + 1, -alpha - 1, -alpha);
        if (score > alpha)
            score = -search(depth - 1, ply + 1, scouts ? -alpha - 1 : -beta, -alpha);
        if (scouts && score > alpha && score < beta)
            score = -search(depth - 1, ply + 1, -beta, -alpha);
        m_position.undo(move);
        return score;
    }

    bool mustStop() const
    {
        constexpr std::int64_t nodesBetweenQuestions = 1024;
        if (m_isFirstRound && m_nodes < m_limits.firstRoundNodes)
            return false;
        return m_nodes >= m_limits.budget.nodes ||
               (m_nodes % nodesBetweenQuestions == 0 && m_guide.interrupts && m_guide.interrupts());
    }

    /// Once the budget is spent, what it returns means nothing.
    Score search(int depth, int ply, Score alpha, Score beta)
    {
        m_stopped = m_stopped || mustStop();
        if (m_stopped)
            return 0;
        ++m_nodes;
        if (const auto ending = m_position.ending())
            return postponed(*ending, ply);
        if (ply == maxPlies)
            return m_position.estimate();
        if (Selective<P> && depth >= 0 && isForced())
            ++depth;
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

        std::optional<Score> standing;
        if constexpr (Selective<P>) {
            if (beta == alpha + 1 && !isDecisive(beta) && !isForced()) {
                standing = m_position.estimate();
                if (const auto score = scoreWithoutMoving(depth, ply, beta, *standing))
                    return *score;
            }
            if (!hint && depth >= pruning::unexploredDepth)
                --depth;
        }

        std::vector<Move> &moves = emptiedMoves(ply);
        m_position.addMoves(moves);
        if (moves.empty())
            return postponed(scoreWhenStuck(), ply);
        const auto [score, move] = tryMoves(depth, ply, alpha, beta, hint, standing);
        const Bound bound = score >= beta    ? Bound::AtLeast
                            : score <= alpha ? Bound::AtMost
                                             : Bound::Exact;
        m_table.store({key, postponed(score, -ply), move, std::uint8_t(depth), bound});
        return score;
    }

    /// A score of at least beta, if the side to move is plainly that well off.
    std::optional<Score> scoreWithoutMoving(int depth, [[maybe_unused]] int ply, Score beta,
                                            Score standing)
    {
        if (depth <= pruning::trustedDepth && standing - m_position.swing(depth) >= beta)
            return standing - m_position.swing(depth);
        if constexpr (CanPass<P>) {
            if (depth > 1 && standing >= beta && m_position.mayPass()) {
                m_position.pass();
                const Score score =
                    -search(pruning::depthAfterPass(depth), ply + 1, -beta, 1 - beta);
                m_position.undoPass();
                if (score >= beta)
                    return isDecisive(score) ? beta : score;
            }
        }
        return std::nullopt;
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

    /// The best score among this ply's moves, and that move's place in their list. Given the
    /// `standing` estimate, it may leave out quiet moves that have no prospects.
    std::pair<Score, std::uint16_t> tryMoves(int depth, int ply, Score alpha, Score beta,
                                             std::optional<std::uint16_t> hint,
                                             [[maybe_unused]] std::optional<Score> standing = {})
    {
        Ply &here = m_plies[std::size_t(ply)];
        putInOrder(here, hint);
        std::pair<Score, std::uint16_t> best{-infinity, 0};
        for (int tried = 0; tried < std::ssize(here.order); ++tried) {
            const Turn turn = here.order[std::size_t(tried)];
            const Move &move = here.moves[turn.move];
            int reduction = 0;
            if constexpr (Selective<P>) {
                if (depth > 0 && !isDecisive(best.first) && tried > 0 && !isForced() &&
                    m_position.isQuiet(move)) {
                    if (standing &&
                        pruning::isFutile(depth, tried, alpha - *standing, m_position.swing(depth)))
                        continue;
                    reduction = pruning::reduction(depth, tried, beta > alpha + 1);
                }
            }
            const Score score =
                tryMove(move, depth, ply, std::max(alpha, best.first), beta, tried == 0, reduction);
            if (m_stopped)
                break;
            if (score > best.first)
                best = {score, turn.move};
            if (score >= beta) {
                learn(here, std::size_t(tried), depth);
                break;
            }
        }
        return best;
    }

    void learn([[maybe_unused]] const Ply &ply, [[maybe_unused]] std::size_t refutation,
               [[maybe_unused]] int depth)
    {
        if constexpr (LearnsFromCutoffs<P>)
            m_position.noteCutoff(ply.moves[ply.order[refutation].move], depth);
        if constexpr (LearnsFromFailures<P>) {
            for (std::size_t place = 0; place < refutation; ++place)
                m_position.noteFailure(ply.moves[ply.order[place].move], depth);
        }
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
    Guide<Move> m_guide;
    TranspositionTable m_table;
    std::vector<Ply> m_plies;
    std::vector<Candidate> m_candidates;
    std::int64_t m_nodes = 0;
    bool m_isFirstRound = true;
    bool m_stopped = false;
};

/// The position must have a move. Chance decides between moves that seem equally good.
template <Searchable P>
Finding<typename P::Move> bestMove(P position, Limits limits, Chance &chance,
                                   Guide<typename P::Move> guide = {})
{
    return AlphaBeta<P>(std::move(position), limits, std::move(guide)).run(chance);
}

} // namespace lan::search
