#pragma once

/// How a Typist makes the decision that each game's board asks for, with that board's own keys.
/// Where a move must be good for the game to end, the test asks the game's bot which one to key in.

#include "tests/e2e/Keyboard.h"

namespace lan::test {

/// Arrows and Return: Tic-Tac-Toe and Connect Four.
void keyAMark(Typist &typist, Chance &whim);
void keyBattleship(Typist &typist, Chance &whim);
void keyCheckers(Typist &typist, Chance &whim);
void keyChess(Typist &typist, Chance &whim);
void keyLife(Typist &typist, Chance &whim);
void keyMonopoly(Typist &typist, Chance &whim);
void keyRisk(Typist &typist, Chance &whim);
void keyYahtzee(Typist &typist, Chance &whim);

} // namespace lan::test
