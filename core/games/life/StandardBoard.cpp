#include "core/games/life/Stretches.h"

#include <QtGlobal>

namespace lan::life {
namespace {

/// Its squares are NAME-1, NAME-2 and so on, and the last leads to `exits`.
void addStretch(std::vector<Square> &board, const std::string &name, const Stretch &stretch,
                const std::vector<Id> &exits)
{
    const auto idOf = [&](int number) { return name + '-' + std::to_string(number); };
    int number = 1;
    for (const Episode &episode : stretch) {
        board.push_back({idOf(number),
                         episode.type,
                         episode.label,
                         {idOf(number + 1)},
                         episode.story,
                         episode.amount});
        ++number;
    }
    board.back().next = exits;
}

void addFork(std::vector<Square> &board, Square fork)
{
    fork.next = {fork.branches.front().id, fork.branches.back().id};
    board.push_back(std::move(fork));
}

} // namespace

std::vector<Square> standardBoard()
{
    std::vector<Square> board;
    addFork(board,
            {.id = "start",
             .type = SquareType::CareerFork,
             .label = QT_TRANSLATE_NOOP("LifeTexts", "Start"),
             .story = QT_TRANSLATE_NOOP("LifeTexts",
                                        "You have a full tank, a packed lunch and no idea."),
             .branches = {{"college-1", QT_TRANSLATE_NOOP("LifeTexts", "Go to college"), "college"},
                          {"work-1", QT_TRANSLATE_NOOP("LifeTexts", "Start work"), "career"}}});
    addStretch(board, "college", collegeStretch(), {"youth-1"});
    addStretch(board, "work", workStretch(), {"youth-1"});
    addStretch(board, "youth", youthStretch(), {"nest-fork"});

    addFork(board, {.id = "nest-fork",
                    .type = SquareType::Fork,
                    .label = QT_TRANSLATE_NOOP("LifeTexts", "Spare room"),
                    .story = QT_TRANSLATE_NOOP(
                        "LifeTexts", "The spare room could hold a cot or a great many suitcases."),
                    .branches = {{"family-1", QT_TRANSLATE_NOOP("LifeTexts", "Raise a family")},
                                 {"world-1", QT_TRANSLATE_NOOP("LifeTexts", "See the world")}}});
    addStretch(board, "family", familyStretch(), {"prime-1"});
    addStretch(board, "world", worldStretch(), {"prime-1"});
    addStretch(board, "prime", primeStretch(), {"midlife-fork"});

    addFork(board,
            {.id = "midlife-fork",
             .type = SquareType::Fork,
             .label = QT_TRANSLATE_NOOP("LifeTexts", "Big idea"),
             .story = QT_TRANSLATE_NOOP(
                 "LifeTexts", "You wake at three with an idea, and a perfectly good job."),
             .branches = {{"steady-1", QT_TRANSLATE_NOOP("LifeTexts", "Keep the day job")},
                          {"venture-1", QT_TRANSLATE_NOOP("LifeTexts", "Start a company")}}});
    addStretch(board, "steady", steadyStretch(), {"autumn-1"});
    addStretch(board, "venture", ventureStretch(), {"autumn-1"});
    addStretch(board, "autumn", autumnStretch(), {"retirement-fork"});

    addFork(board,
            {.id = "retirement-fork",
             .type = SquareType::RetirementFork,
             .label = QT_TRANSLATE_NOOP("LifeTexts", "Retirement"),
             .story = QT_TRANSLATE_NOOP("LifeTexts",
                                        "You give the alarm clock to somebody who needs it."),
             .branches = {{"countryside-1", QT_TRANSLATE_NOOP("LifeTexts", "Countryside Acres")},
                          {"estates-1", QT_TRANSLATE_NOOP("LifeTexts", "Millionaire Estates")}}});
    addStretch(board, "countryside", countrysideStretch(), {});
    addStretch(board, "estates", estatesStretch(), {});
    return board;
}

} // namespace lan::life
