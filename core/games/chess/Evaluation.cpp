#include "core/games/chess/Evaluation.h"

#include "core/games/chess/Exchange.h"
#include "core/games/chess/Placement.h"

#include <cstdlib>

namespace lan::chess {
namespace {

constexpr int fullPhase = 24;

/// Every square in front of one of these.
constexpr Bitboard frontOf(Color color, Bitboard set)
{
    set = ahead(color, set);
    for (const int bits : {8, 16, 32})
        set |= color == Color::White ? set << bits : set >> bits;
    return set;
}

constexpr Bitboard filesOf(Bitboard set)
{
    return frontOf(Color::White, set) | frontOf(Color::Black, set) | set;
}

/// What speaks for one side.
template <Color us>
class Appraisal
{
public:
    explicit Appraisal(const Position &position)
        : m_position(position),
          m_pawns(position.pieces(us, Kind::Pawn)),
          m_theirPawns(position.pieces(them, Kind::Pawn)),
          m_king(position.kingOf(us)),
          m_theirKing(position.kingOf(them)),
          m_guarded(pawnAttacks(us, m_pawns)),
          m_barred(pawnAttacks(them, m_theirPawns)),
          m_kingZone(kingAttacks(m_theirKing) | ahead(them, kingAttacks(m_theirKing))),
          m_attacked(m_guarded | kingAttacks(m_king))
    {
        weighPawns();
        weighPieces<Kind::Knight>({4, 4}, 4, 5);
        weighPieces<Kind::Bishop>({4, 4}, 6, 4);
        weighPieces<Kind::Rook>({2, 4}, 6, 5);
        weighPieces<Kind::Queen>({1, 3}, 12, 7);
        weighShelter();
    }

    Bitboard attacked() const { return m_attacked; }
    Worth total(Bitboard defended) const { return m_worth + threats(defended) + siege(defended); }

private:
    static constexpr Color them = other(us);

    void weighPawns()
    {
        constexpr Worth isolated{-9, -12};
        constexpr Worth doubled{-10, -20};
        const Bitboard lonely = ~beside(filesOf(m_pawns));
        const Bitboard behindOwn = frontOf(them, m_pawns);
        const Bitboard stoppable = frontOf(them, m_theirPawns | beside(m_theirPawns)) | behindOwn;
        for (Bitboard rest = m_pawns; rest;) {
            const Square pawn = takeFirst(rest);
            const int rank = rankFor(us, rankOf(pawn));
            m_worth += placementOf({us, Kind::Pawn}, pawn);
            if (has(lonely, pawn))
                m_worth += isolated;
            if (has(behindOwn, pawn))
                m_worth += doubled;
            if (has(m_guarded | beside(m_pawns), pawn))
                m_worth += {3 + rank * rank / 2, rank * rank / 2};
            if (!has(stoppable, pawn))
                m_worth += passedPawn(pawn, rank);
        }
    }

    Worth passedPawn(Square pawn, int rank) const
    {
        const Square next = shifted(pawn, pawnStep(us));
        const int urgency = (rank - 1) * (rank - 1);
        Worth worth{5 * urgency / 2, 10 + 4 * urgency};
        if (!has(m_position.occupied(), next))
            worth.late += 2 * urgency;
        worth.late +=
            urgency * (2 * distanceOf(m_theirKing, next) - distanceOf(m_king, next) - 3) / 2;

        // The rule of the square.
        const Square goal = squareAt(fileOf(pawn), rankFor(us, 7));
        const int chase = distanceOf(m_theirKing, goal) - (m_position.toMove() == them ? 1 : 0);
        if (m_position.pieces(them) == (m_theirPawns | only(m_theirKing)) &&
            !(frontOf(us, only(pawn)) & m_position.occupied()) && chase > std::min(7 - rank, 5))
            worth.late += 350;
        return worth;
    }

    template <Kind kind>
    void weighPieces(Worth perSquare, int usualSquares, int menace)
    {
        const Bitboard roomy = ~(m_barred | m_pawns | only(m_king));
        const Bitboard checkSquares = attacksOf({us, kind}, m_theirKing, m_position.occupied());
        for (Bitboard rest = m_position.pieces(us, kind); rest;) {
            const Square square = takeFirst(rest);
            const Bitboard attacks = attacksOf({us, kind}, square, m_position.occupied());
            m_worth += placementOf({us, kind}, square) + post<kind>(square);
            m_worth += perSquare * (countOf(attacks & roomy) - usualSquares);
            m_attacked |= attacks;
            m_checks |= attacks & checkSquares;
            if (attacks & m_kingZone) {
                ++m_besiegers;
                m_menace += menace + 2 * countOf(attacks & kingAttacks(m_theirKing));
            }
            if (kind != Kind::Queen)
                m_harried |= attacks & (kind == Kind::Rook ? m_position.pieces(Kind::Queen)
                                                           : m_position.straightSliders());
        }
    }

    /// What the pawns and its partner make of a piece's square.
    template <Kind kind>
    Worth post(Square square) const
    {
        if (kind == Kind::Knight) {
            const bool outpost = has(m_guarded, square) && rankFor(us, rankOf(square)) >= 3 &&
                                 !(frontOf(us, beside(only(square))) & m_theirPawns);
            return outpost ? Worth{22, 14} : Worth{};
        }
        if (kind == Kind::Bishop) {
            const Bitboard shade = has(darkSquares, square) ? darkSquares : ~darkSquares;
            const bool paired = m_position.pieces(us, Kind::Bishop) & ~shade;
            return Worth{-2, -4} * (countOf(m_pawns & shade) - 2) +
                   (paired ? Worth{14, 26} : Worth{});
        }
        const Bitboard file = wholeFile(fileOf(square));
        if (kind == Kind::Rook && !(file & m_pawns))
            return file & m_theirPawns ? Worth{12, 6} : Worth{28, 8};
        return {};
    }

    void weighShelter()
    {
        m_worth += placementOf({us, Kind::King}, m_king);
        const Bitboard row = wholeRank(rankOf(m_king));
        const Bitboard near = row | ahead(us, row);
        const Bitboard farther = ahead(us, ahead(us, row));
        const int middle = std::clamp(fileOf(m_king), 1, 6);
        int gaps = 0;
        for (int file = middle - 1; file <= middle + 1; ++file) {
            const Bitboard cover = m_pawns & wholeFile(file);
            if (!(cover & near))
                gaps += cover & farther ? 8 : cover ? 18 : 28;
            if (m_theirPawns & wholeFile(file) & (farther | ahead(us, farther)))
                gaps += 7;
        }
        // A king that may still castle can leave its gaps behind.
        const bool mayLeave = m_position.mayCastle(us, true) || m_position.mayCastle(us, false);
        m_worth.early -= mayLeave ? gaps / 3 : gaps;
    }

    Worth threats(Bitboard defended) const
    {
        const Bitboard prey = m_position.pieces(them) & ~only(m_theirKing);
        return Worth{42, 32} * countOf(prey & ~m_theirPawns & (m_guarded | m_harried)) +
               Worth{14, 18} * countOf(prey & m_attacked & ~defended);
    }

    /// Attackers multiply each other's force.
    Worth siege(Bitboard defended) const
    {
        const int safeChecks = countOf(m_checks & ~defended & ~m_position.pieces(us));
        const int force = (m_besiegers > 1 ? m_menace : m_menace / 2) + 7 * std::min(safeChecks, 3);
        const int danger = std::min(force * force / 9, 500);
        return {m_position.pieces(us, Kind::Queen) ? danger : danger / 4, force / 2};
    }

    const Position &m_position;
    Bitboard m_pawns, m_theirPawns;
    Square m_king, m_theirKing;
    Bitboard m_guarded; ///< By our pawns.
    Bitboard m_barred;  ///< By theirs.
    Bitboard m_kingZone;
    Bitboard m_attacked;
    Bitboard m_harried = 0; ///< Rooks and queens that a lesser piece attacks.
    Bitboard m_checks = 0;
    int m_besiegers = 0;
    int m_menace = 0;
    Worth m_worth;
};

/// Mating a bare king: drive it to a corner, a bishop's own if need be, and follow it.
int huntOf(const Position &position, Color hunter)
{
    const Square prey = position.kingOf(other(hunter));
    const Square king = position.kingOf(hunter);
    const int files = fileOf(prey) - fileOf(king);
    const int ranks = rankOf(prey) - rankOf(king);
    int score = 600 + materialOf(position, hunter) - 25 * centralityOf(prey) -
                12 * (std::abs(files) + std::abs(ranks));
    if (!position.straightSliders() && position.pieces(Kind::Knight)) {
        const bool dark = position.pieces(Kind::Bishop) & darkSquares;
        score += 60 * std::abs(fileOf(prey) - (dark ? 7 - rankOf(prey) : rankOf(prey)));
    }
    for (Bitboard pawns = position.pieces(Kind::Pawn); pawns;)
        score += 15 * rankFor(hunter, rankOf(takeFirst(pawns)));
    return score;
}

bool canHunt(const Position &position, Color hunter)
{
    return hasBareKing(position, other(hunter)) &&
           (position.straightSliders() ||
            (position.pieces(Kind::Bishop) && !position.pieces(Kind::Pawn) &&
             position.couldMate(hunter)));
}

/// In sixteenths: how much of its lead a side can hope to turn into a win.
int prospectsOf(const Position &position, Color leader)
{
    const Bitboard pawns = position.pieces(leader, Kind::Pawn);
    const Bitboard bishops = position.pieces(Kind::Bishop);
    const Bitboard knights = position.pieces(Kind::Knight);
    if (!pawns) {
        const int material = materialOf(position, leader);
        const Bitboard army = position.pieces(leader) & ~position.pieces(Kind::King);
        if (material <= worthOf(Kind::Bishop) || (!(army & ~knights) && countOf(army) == 2))
            return 0;
        const int theirPawns = countOf(position.pieces(Kind::Pawn)) * worthOf(Kind::Pawn);
        const int lead = material - (materialOf(position, other(leader)) - theirPawns);
        return lead <= worthOf(Kind::Bishop) ? 3 : 16;
    }
    if (position.straightSliders() || knights)
        return hasSeveral(pawns) ? 16 : 13;

    // A king in the corner holds rook's pawns, unless a bishop can drive it out.
    for (const int file : {0, 7}) {
        const Square corner = squareAt(file, rankFor(leader, 7));
        const Bitboard shade = has(darkSquares, corner) ? darkSquares : ~darkSquares;
        if (!(pawns & ~wholeFile(file)) && !(bishops & position.pieces(leader) & shade) &&
            distanceOf(position.kingOf(other(leader)), corner) <= 1)
            return 1;
    }
    const bool oppositeBishops = countOf(bishops) == 2 && countOf(bishops & darkSquares) == 1 &&
                                 countOf(bishops & position.pieces(leader)) == 1;
    return oppositeBishops ? 8 : 16;
}

} // namespace

int evaluate(const Position &position)
{
    constexpr int initiative = 12;
    const Color us = position.toMove();
    if (canHunt(position, us))
        return huntOf(position, us);
    if (canHunt(position, other(us)))
        return -huntOf(position, other(us));

    const Appraisal<Color::White> white(position);
    const Appraisal<Color::Black> black(position);
    const Worth lead = white.total(black.attacked()) + black.total(white.attacked()) * -1;
    const int phase = phaseOf(position);
    int score = (lead.early * phase + lead.late * (fullPhase - phase)) / fullPhase;
    score = score * prospectsOf(position, score > 0 ? Color::White : Color::Black) / 16;
    // A lead fades as the fifty moves run out, which makes its owner push a pawn in time.
    score = score * (200 - std::min(position.quietPlies(), 100)) / 200;
    return (us == Color::White ? score : -score) + initiative;
}

int phaseOf(const Position &position)
{
    const Bitboard minors = position.pieces(Kind::Knight) | position.pieces(Kind::Bishop);
    return std::min(countOf(minors) + 2 * countOf(position.pieces(Kind::Rook)) +
                        4 * countOf(position.pieces(Kind::Queen)),
                    fullPhase);
}

int materialOf(const Position &position, Color color)
{
    int material = 0;
    for (const Kind kind : {Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen})
        material += worthOf(kind) * countOf(position.pieces(color, kind));
    return material;
}

} // namespace lan::chess
