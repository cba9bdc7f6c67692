#include "core/games/chess/rules/Bitboard.h"

namespace lan::chess {
namespace {

/// Up to and including the first square that is occupied.
constexpr Bitboard rayFrom(Square from, int right, int up, Bitboard occupied = 0)
{
    Bitboard ray = 0;
    for (int file = fileOf(from) + right, rank = rankOf(from) + up;
         file >= 0 && file < 8 && rank >= 0 && rank < 8 && !(ray & occupied);
         file += right, rank += up)
        ray |= only(squareAt(file, rank));
    return ray;
}

constexpr Bitboard bothRaysFrom(Square from, int right, int up, Bitboard occupied = 0)
{
    return rayFrom(from, right, up, occupied) | rayFrom(from, -right, -up, occupied);
}

constexpr void fillBetween(AttackTables &tables, Square from, int right, int up)
{
    Bitboard passed = 0;
    for (Bitboard ray = rayFrom(from, right, up); ray;) {
        const Square to = takeFirst(ray);
        tables.between[std::size_t(from)][std::size_t(to)] = passed;
        tables.between[std::size_t(to)][std::size_t(from)] = passed;
        passed |= only(to);
    }
}

constexpr AttackTables filledAttackTables()
{
    AttackTables tables;
    for (std::size_t index = 0; index < 64; ++index) {
        const auto from = Square(index);
        const Bitboard oneAside = beside(only(from));
        const Bitboard twoAside = beside(oneAside) & ~only(from);
        const Bitboard row = oneAside | only(from);
        tables.knight[index] = oneAside << 16 | oneAside >> 16 | twoAside << 8 | twoAside >> 8;
        tables.king[index] = oneAside | row << 8 | row >> 8;
        tables.rising[index] = bothRaysFrom(from, 1, 1);
        tables.falling[index] = bothRaysFrom(from, 1, -1);
        tables.diagonals[index] = tables.rising[index] | tables.falling[index];
        tables.straights[index] = bothRaysFrom(from, 1, 0) | bothRaysFrom(from, 0, 1);
        fillBetween(tables, from, 1, 0);
        for (int right = -1; right <= 1; ++right)
            fillBetween(tables, from, right, 1);
    }
    for (Bitboard inner = 0; inner < 64; ++inner) {
        const Bitboard onRank = inner << 1;
        Bitboard onFile = 0;
        for (Bitboard rest = onRank; rest;)
            onFile |= only(squareAt(0, int(takeFirst(rest))));
        for (int place = 0; place < 8; ++place) {
            tables.across[std::size_t(place)][AttackTables::indexAcross(onRank)] =
                bothRaysFrom(squareAt(place, 0), 1, 0, onRank) * wholeFile(0);
            tables.up[std::size_t(place)][AttackTables::indexUp(onFile)] =
                bothRaysFrom(squareAt(0, place), 0, 1, onFile);
        }
    }
    return tables;
}

} // namespace

constinit const AttackTables attackTables = filledAttackTables();

} // namespace lan::chess
