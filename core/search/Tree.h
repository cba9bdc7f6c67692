#pragma once

#include "core/search/Limits.h"
#include "core/search/MoveOrder.h"
#include "core/search/Pruning.h"
#include "core/search/TranspositionTable.h"

namespace lan::search {

/// Principal variation search below the root, which AlphaBeta steers.
template <Searchable P>
class Tree
{
public:
    using Move = typename P::Move;

    Tree(P position, Limits limits, std::function<bool()> interrupts)
        : m_position(std::move(position)),
          m_limits(limits),
          m_interrupts(std::move(interrupts)),
          m_table(limits.budget.nodes),
          m_plies(maxPlies)
    {
    }

    P &position() { return m_position; }
    std::int64_t nodes() const { return m_nodes; }
    /// From then on, scores mean nothing.
    bool hasStopped() const { return m_stopped; }
    void endFirstRound() { m_isFirstRound = false; }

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

    /// As far as the table remembers it.
    std::vector<Move> expectedLine(const Finding<Move> &finding)
    {
        std::vector<Move> line{finding.move};
        m_position.play(finding.move);
        while (std::ssize(line) < finding.depth && !m_position.ending()) {
            const auto *known = m_table.find(m_position.key());
            std::vector<Move> &moves = m_plies[0].order.restart();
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

private:
    using Bound = TranspositionTable::Bound;
    using Place = typename MoveOrder<P>::Place;

    struct Ply {
        MoveOrder<P> order;
        std::optional<Score> standing; ///< The estimate, where a selective search needs it.
    };
    struct Node {
        int depth = 0;
        int ply = 0;
        Score alpha = 0;
        Score beta = 0;
        std::optional<Place> hint;
        bool isImproving = false; ///< The side stands better than at its last turn.

        bool isMainLine() const { return beta > alpha + 1; }
    };

    Ply &plyAt(int ply) { return m_plies[std::size_t(ply)]; }

    bool mustStop() const
    {
        constexpr std::int64_t nodesBetweenQuestions = 1024;
        if (m_isFirstRound && m_nodes < m_limits.firstRoundNodes)
            return false;
        return m_nodes >= m_limits.budget.nodes || m_limits.budget.isCancelled() ||
               (m_nodes % nodesBetweenQuestions == 0 && m_interrupts && m_interrupts());
    }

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
        const bool forced = isForced();
        if (Selective<P> && depth >= 0 && forced)
            ++depth;
        if (depth <= 0 && !forced)
            return quiesce(ply, alpha, beta);
        Node node{std::max(depth, 0), ply, alpha, beta};

        const std::uint64_t key = m_position.key();
        if (const auto *known = m_table.find(key)) {
            const Score score = postponed(known->score, ply);
            const bool settles = known->bound == Bound::Exact ||
                                 (known->bound == Bound::AtLeast ? score >= beta : score <= alpha);
            if (settles && known->depth >= node.depth)
                return score;
            if (known->bestMove != TranspositionTable::noMove)
                node.hint = known->bestMove;
        }

        if constexpr (Selective<P>) {
            const auto standing = forced ? std::nullopt : std::optional(m_position.estimate());
            plyAt(ply).standing = standing;
            node.isImproving = ply < 2 || standing > plyAt(ply - 2).standing;
            if (standing && !node.isMainLine() && !isDecisive(beta)) {
                if (const auto score = scoreWithoutMoving(node, *standing))
                    return *score;
            }
            if (!node.hint && node.depth >= pruning::unexploredDepth)
                --node.depth;
        }

        std::vector<Move> &moves = plyAt(ply).order.restart();
        m_position.addMoves(moves);
        if (moves.empty())
            return postponed(scoreWhenStuck(), ply);
        const auto [score, move] = tryMoves(node);
        const Bound bound = score >= beta    ? Bound::AtLeast
                            : score <= alpha ? Bound::AtMost
                                             : Bound::Exact;
        // Where every move fails, none is known to be the best.
        const Place best =
            bound == Bound::AtMost ? node.hint.value_or(TranspositionTable::noMove) : move;
        m_table.store({key, postponed(score, -ply), best, std::uint8_t(node.depth), bound});
        return score;
    }

    /// A score of at least beta, if the side to move is plainly that well off.
    std::optional<Score> scoreWithoutMoving(const Node &node, Score standing)
    {
        const Score worst = standing - m_position.swing(node.depth - (node.isImproving ? 1 : 0));
        if (node.depth <= pruning::trustedDepth && worst >= node.beta)
            return worst;
        if constexpr (CanPass<P>) {
            if (node.depth > 1 && standing >= node.beta && m_position.mayPass()) {
                const int depth =
                    pruning::depthAfterPass(node.depth, standing - node.beta, m_position.swing(2));
                m_position.pass();
                const Score score = -search(depth, node.ply + 1, -node.beta, 1 - node.beta);
                m_position.undoPass();
                if (score >= node.beta)
                    return isDecisive(score) ? node.beta : score;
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
                m_position.addNoisyMoves(plyAt(ply).order.restart(), alpha - standing);
                return std::max(standing,
                                tryMoves({0, ply, std::max(alpha, standing), beta}).first);
            }
        }
        return standing;
    }

    /// The best score among this ply's moves, and that move's place in their list.
    std::pair<Score, Place> tryMoves(const Node &node)
    {
        MoveOrder<P> &order = plyAt(node.ply).order;
        std::pair<Score, Place> best{-infinity, 0};
        while (const auto place = order.next(m_position, node.hint)) {
            const int tried = int(order.given().size()) - 1;
            std::optional<int> reduction = 0;
            if constexpr (Selective<P>) {
                if (node.depth > 0 && tried > 0 && !isDecisive(best.first) && !isForced())
                    reduction = reductionOf(order[*place], node, tried);
            }
            if (!reduction) {
                order.skip();
                // The move may well be better than those that were tried.
                best.first = std::max(best.first, std::min(node.alpha, *plyAt(node.ply).standing));
                continue;
            }
            const Score score =
                tryMove(order[*place], node.depth, node.ply, std::max(node.alpha, best.first),
                        node.beta, tried == 0, *reduction);
            if (m_stopped)
                break;
            if (score > best.first)
                best = {score, *place};
            if (score >= node.beta) {
                learn(order, node.depth);
                break;
            }
        }
        return best;
    }

    /// How many plies less a later move gets at first. Nothing, if it is not worth trying.
    std::optional<int> reductionOf(const Move &move, const Node &node, int tried)
    {
        const bool mayLeaveOut =
            !node.isMainLine() && !isDecisive(node.beta) && node.depth <= pruning::trustedDepth;
        const bool isQuiet = m_position.isQuiet(move);
        Ply &here = plyAt(node.ply);
        if (mayLeaveOut && isQuiet &&
            pruning::isFutile(node.depth, tried, node.isImproving, node.alpha - *here.standing,
                              m_position.swing(node.depth))) {
            here.order.dropWaiting([this](const Move &later) { return m_position.isQuiet(later); });
            return std::nullopt;
        }
        int leniency = int(node.isMainLine()) - int(!node.isImproving);
        if constexpr (JudgesMoves<P>) {
            if (mayLeaveOut && m_position.isReckless(move, node.depth))
                return std::nullopt;
            leniency += isQuiet ? m_position.promise(move) : 0;
        }
        return isQuiet ? pruning::reduction(node.depth, tried, leniency) : 0;
    }

    /// The latest move has refuted the line.
    void learn([[maybe_unused]] const MoveOrder<P> &order, [[maybe_unused]] int depth)
    {
        if constexpr (LearnsFromCutoffs<P>)
            m_position.noteCutoff(order[order.given().back()], depth);
        if constexpr (LearnsFromFailures<P>) {
            for (std::size_t index = 0; index + 1 < order.given().size(); ++index)
                m_position.noteFailure(order[order.given()[index]], depth);
        }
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
    std::function<bool()> m_interrupts;
    TranspositionTable m_table;
    std::vector<Ply> m_plies;
    std::int64_t m_nodes = 0;
    bool m_isFirstRound = true;
    bool m_stopped = false;
};

} // namespace lan::search
