#include "core/games/tic-tac-toe/Rules.h"

namespace lan::tictactoe {

std::optional<Rules::Refusal> Rules::check(const View &view, Seat seat, const Action &action)
{
    if (outcome(view))
        return Refusal::GameIsOver;
    if (seat != view.turn.current && !std::holds_alternative<Resign>(action))
        return Refusal::NotYourTurn;
    if (const auto *mark = std::get_if<MarkCell>(&action)) {
        if (!view.board.contains(mark->cell))
            return Refusal::NoSuchCell;
        if (view.board[mark->cell])
            return Refusal::CellTaken;
    }
    return std::nullopt;
}

std::vector<Rules::Event> Rules::apply(State &state, Seat seat, const Action &action, Chance &)
{
    return takeTurn(state, seat, action, [&](MarkCell mark) {
        claim(state, seat, mark.cell);
        return CellMarked{seat, mark.cell};
    });
}

std::vector<Rules::Action> Rules::choices(const View &view, Seat seat)
{
    std::vector<Action> marks;
    for (const Cell cell : view.board.cells())
        if (!check(view, seat, MarkCell{cell}))
            marks.emplace_back(MarkCell{cell});
    return marks;
}

} // namespace lan::tictactoe
