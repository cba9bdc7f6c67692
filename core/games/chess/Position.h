#pragma once

#include "core/games/chess/Pieces.h"

#include <vector>

namespace lan::chess {

/// A legal position: what a FEN says. A small value that is cheap to copy.
class Position
{
public:
    /// The start.
    Position();

    std::optional<Piece> at(Square square) const;
    Color toMove() const;
    Square kingOf(Color color) const;
    bool inCheck() const;
    bool mayCastle(Color color, bool kingside) const;
    /// Moves of either side since a capture or a pawn's move.
    int quietPlies() const;
    int moveNumber() const;
    /// Equal for positions that count as the same in a repetition. An en passant square counts
    /// only where the capture is legal.
    std::uint64_t key() const;

    std::vector<Move> legalMoves() const;
    /// Takes only legal moves.
    void play(Move move);

    /// False if no series of legal moves could let this side mate, judged by the material.
    bool couldMate(Color color) const;
};

} // namespace lan::chess
