#include "core/rules/Lines.h"

#include <algorithm>
#include <array>

namespace lan {
namespace {

constexpr std::array<Cell, 4> lineDirections{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

} // namespace

std::vector<Line> linesOn(const Marks &board, int length)
{
    std::vector<Line> lines;
    for (const Cell start : board.cells()) {
        for (const Cell step : lineDirections) {
            if (!board.contains(start + step * (length - 1)))
                continue;
            Line &line = lines.emplace_back();
            for (int place = 0; place < length; ++place)
                line.push_back(start + step * place);
        }
    }
    return lines;
}

Line longestRunThrough(const Marks &board, Cell cell)
{
    const auto belongs = [&](Cell other) {
        return board.contains(other) && board[other] == board[cell];
    };
    Line longest;
    for (const Cell step : lineDirections) {
        Cell next = cell;
        while (belongs(next + step * -1))
            next = next + step * -1;
        Line run;
        for (; belongs(next); next = next + step)
            run.push_back(next);
        if (run.size() > longest.size())
            longest = std::move(run);
    }
    return longest;
}

int linesOpenTo(Seat seat, const Marks &board, int length)
{
    const auto isOpen = [&](const Line &line) {
        return std::ranges::none_of(line,
                                    [&](Cell cell) { return board[cell] == seat.opponent(); });
    };
    return int(std::ranges::count_if(linesOn(board, length), isOpen));
}

int emptyCellCount(const Marks &board)
{
    return int(std::count(board.begin(), board.end(), std::nullopt));
}

} // namespace lan
