#include "core/games/chess/Fen.h"

#include <algorithm>
#include <charconv>

namespace lan::chess {
namespace {

constexpr std::string_view fenLetters = "PNBRQKpnbrqk";
constexpr std::string_view castlingLetters = "KQkq";

constexpr Color castlingColor(std::size_t letter) { return Color(letter / 2); }
constexpr bool isKingside(std::size_t letter) { return letter % 2 == 0; }

} // namespace

class FenReader
{
public:
    explicit FenReader(std::string_view fen) : m_rest(fen) {}

    std::variant<Position, FenFault> read()
    {
        if (!readRanks(nextField()))
            return FenFault::Ranks;
        const std::string_view side = nextField();
        if (side != "w" && side != "b")
            return FenFault::SideToMove;
        if (side == "b")
            m_position.changeSides();
        if (const auto fault = faultOfPieces())
            return *fault;
        if (!readCastling(nextField()))
            return FenFault::Castling;
        if (!readEnPassant(nextField()))
            return FenFault::EnPassant;
        if (!readCounter(nextField(), m_position.m_quietPlies) ||
            !readCounter(nextField(), m_position.m_moveNumber) || !nextField().empty())
            return FenFault::Counters;
        // Many programs write 0 for a composed position.
        m_position.m_moveNumber = std::max(m_position.m_moveNumber, 1);
        return m_position;
    }

private:
    std::string_view nextField()
    {
        constexpr std::string_view spaces = " \t\r\n";
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(spaces), m_rest.size()));
        const std::string_view field = m_rest.substr(0, m_rest.find_first_of(spaces));
        m_rest.remove_prefix(field.size());
        return field;
    }

    bool readRanks(std::string_view field)
    {
        int file = 0;
        int rank = 7;
        for (const char letter : field) {
            const std::size_t piece = fenLetters.find(letter);
            if (letter == '/' && file == 8 && rank > 0) {
                file = 0;
                --rank;
            } else if (letter >= '1' && letter - '0' <= 8 - file) {
                file += letter - '0';
            } else if (piece != std::string_view::npos && file < 8) {
                m_position.toggle({Color(piece / 6), Kind(piece % 6)}, squareAt(file++, rank));
            } else {
                return false;
            }
        }
        return file == 8 && rank == 0;
    }

    std::optional<FenFault> faultOfPieces()
    {
        for (const Color color : {Color::White, Color::Black}) {
            if (countOf(m_position.pieces(color, Kind::King)) != 1)
                return FenFault::Kings;
        }
        if (m_position.pieces(Kind::Pawn) & endRanks)
            return FenFault::PawnOnEndRank;
        if (pawnsNeeded(Color::White) > 8 || pawnsNeeded(Color::Black) > 8)
            return FenFault::TooManyPieces;
        m_position.findCheckers();
        const Color us = m_position.toMove();
        if (countOf(m_position.checkers()) > 2 ||
            m_position.attackersOf(m_position.kingOf(other(us)), us, m_position.occupied()))
            return FenFault::ImpossibleCheck;
        return std::nullopt;
    }

    /// Those on the board and those that must have promoted.
    int pawnsNeeded(Color color) const
    {
        const auto beyond = [&](int atStart, Kind kind, Bitboard squares = everySquare) {
            return std::max(countOf(m_position.pieces(color, kind) & squares) - atStart, 0);
        };
        return beyond(0, Kind::Pawn) + beyond(2, Kind::Knight) + beyond(2, Kind::Rook) +
               beyond(1, Kind::Queen) + beyond(1, Kind::Bishop, darkSquares) +
               beyond(1, Kind::Bishop, ~darkSquares);
    }

    bool readCastling(std::string_view field)
    {
        if (field == "-")
            return true;
        Bitboard rooks = 0;
        for (const char letter : field) {
            const std::size_t right = castlingLetters.find(letter);
            if (right == std::string_view::npos)
                return false;
            const Color color = castlingColor(right);
            const Square rook = Position::rookHome(color, isKingside(right));
            if (m_position.kingOf(color) != Position::kingHome(color) ||
                !has(m_position.pieces(color, Kind::Rook) & ~rooks, rook))
                return false;
            rooks |= only(rook);
        }
        m_position.setCastlingRooks(rooks);
        return true;
    }

    bool readEnPassant(std::string_view field)
    {
        if (field.empty() || field == "-")
            return true;
        const Color us = m_position.toMove();
        const auto passed = squareNamed(field);
        if (!passed || rankOf(*passed) != rankFor(us, 5))
            return false;
        const Bitboard pawn = ahead(other(us), only(*passed));
        const Bitboard home = ahead(us, only(*passed));
        if (!(m_position.pieces(other(us), Kind::Pawn) & pawn) ||
            (m_position.occupied() & (home | only(*passed))))
            return false;
        // Before the pawn's move, the side now to move cannot have been in check.
        const Bitboard before = m_position.occupied() ^ pawn ^ home;
        if (m_position.attackersOf(m_position.kingOf(us), other(us), before) & ~pawn)
            return false;
        m_position.offerEnPassant(*passed);
        return true;
    }

    static bool readCounter(std::string_view field, int &counter)
    {
        if (field.empty())
            return true;
        const char *begin = field.data();
        const char *end = begin + field.size();
        const auto [stop, error] = std::from_chars(begin, end, counter);
        return error == std::errc() && stop == end && counter >= 0 && counter <= Position::maxCount;
    }

    std::string_view m_rest;
    Position m_position{Position::Empty()};
};

std::variant<Position, FenFault> readFen(std::string_view fen) { return FenReader(fen).read(); }

std::string fenOf(const Position &position)
{
    std::string fen;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            if (const auto piece = position.at(squareAt(file, rank)))
                fen += fenLetters[6 * std::size_t(piece->color) + std::size_t(piece->kind)];
            else if (file > 0 && fen.back() <= '8')
                ++fen.back();
            else
                fen += '1';
        }
        fen += rank > 0 ? '/' : ' ';
    }
    fen += position.toMove() == Color::White ? "w " : "b ";
    for (std::size_t right = 0; right < castlingLetters.size(); ++right) {
        if (position.mayCastle(castlingColor(right), isKingside(right)))
            fen += castlingLetters[right];
    }
    fen += fen.back() == ' ' ? "- " : " ";
    fen += position.enPassant() ? nameOf(*position.enPassant()) : "-";
    return fen + ' ' + std::to_string(position.quietPlies()) + ' ' +
           std::to_string(position.moveNumber());
}

} // namespace lan::chess
