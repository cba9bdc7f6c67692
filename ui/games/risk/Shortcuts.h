#pragma once

#include <QKeyCombination>

namespace lan::risk {

// What cannot be taken back needs Ctrl, so that stray typing gives nothing away.
inline constexpr QKeyCombination endPhaseKey(Qt::ControlModifier, Qt::Key_E);
inline constexpr QKeyCombination endTurnKey(Qt::ControlModifier, Qt::Key_T);
inline constexpr QKeyCombination mostDiceKey(Qt::ControlModifier, Qt::Key_M);
inline constexpr QKeyCombination placeTheRestKey(Qt::ControlModifier, Qt::Key_R);

} // namespace lan::risk
