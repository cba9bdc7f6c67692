#pragma once

#include "core/rules/LineGame.h"

namespace lan::tictactoe {

struct Options {
    static constexpr int smallestSide = 3;
    static constexpr int largestSide = 10;
    static constexpr int shortestWin = 3;

    int boardSize = 3;
    int winLength = 3;

    Marks emptyBoard() const { return {boardSize, boardSize}; }
};

enum class Phase { Mark };
enum class Token { Cross, Nought };

constexpr Token tokenOf(Seat seat) { return seat == Seat(0) ? Token::Cross : Token::Nought; }

struct MarkCell {
    Cell cell;

    friend bool operator==(const MarkCell &, const MarkCell &) = default;
};

struct CellMarked {
    Seat seat;
    Cell cell;
};

struct Rules : LineRules<Options, Phase, MarkCell, CellMarked> {
    enum class Refusal { GameIsOver, NotYourTurn, NoSuchCell, CellTaken };

    static std::optional<Refusal> check(const View &view, Seat seat, const Action &action);
    static std::vector<Event> apply(State &state, Seat seat, const Action &action, Chance &chance);
    static std::vector<Action> choices(const View &view, Seat seat);
};

} // namespace lan::tictactoe
