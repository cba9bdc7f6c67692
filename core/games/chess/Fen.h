#pragma once

#include "core/games/chess/Position.h"

#include <variant>

namespace lan::chess {

enum class FenFault {
    Ranks,      ///< Not eight ranks of eight squares, or an unknown letter.
    SideToMove, ///< Not w or b.
    Castling,   ///< Unreadable, or a right whose king or rook is not at home.
    EnPassant,  ///< Unreadable, or no pawn can just have passed that square.
    Counters,   ///< Not whole numbers up to Position::maxCount, or more fields than six.
    Kings,      ///< Not one of each colour.
    PawnOnEndRank,
    TooManyPieces,   ///< More than promotions could give.
    ImpossibleCheck, ///< The side that has moved is in check, or three pieces give check.
};

/// The fields after the side to move may be left out. Spaces around them do not matter.
std::variant<Position, FenFault> readFen(std::string_view fen);
/// It names an en passant square only where the capture is legal.
std::string fenOf(const Position &position);

} // namespace lan::chess
