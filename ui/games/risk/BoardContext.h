#pragma once

#include "core/base/Platform.h"
#include "core/games/risk/Module.h"
#include "core/table/TableCodec.h"
#include "ui/games/risk/art/Livery.h"

#include <QColor>
#include <QCoreApplication>
#include <QKeyCombination>
#include <functional>

namespace lan::risk {

// Moves that cannot be undone need Ctrl, so that stray typing does not make them.
inline constexpr QKeyCombination endPhaseKey(Qt::ControlModifier, Qt::Key_E);
inline constexpr QKeyCombination endTurnKey(Qt::ControlModifier, Qt::Key_T);
// On macOS, Command+M minimises the window.
inline constexpr QKeyCombination
    mostDiceKey(Qt::ControlModifier, thisPlatform == Platform::MacOs ? Qt::Key_L : Qt::Key_M);
inline constexpr QKeyCombination placeTheRestKey(Qt::ControlModifier, Qt::Key_R);

/// All that the parts of the board know of the game, so that tests can run them without a scene.
/// The callbacks mean what Board's functions of the same names do.
struct BoardContext {
    const View &view;
    const TableInfo &table;
    std::optional<Seat> seat;
    std::function<bool()> isTakingPart;
    std::function<bool()> canAct;
    std::function<void(const Action &)> submit;
    std::function<void(const QString &)> reject; ///< Tells the player why an input does nothing.
    std::function<void()> changed;               ///< Redraws the board and the prompt.
    std::function<QString(const Action &)> refusalReason;
    std::function<QString(Seat)> nameOf;
    std::function<Livery(Seat)> liveryOf;

    QColor colourOf(Seat player) const { return liveryOf(player).colour; }
    Seat me() const { return *seat; }
    Phase phase() const { return view.turn.phase; }
    bool isAwaited() const { return isTakingPart() && Module::awaited(view) == std::vector{me()}; }
    bool isAwaitedIn(Phase wanted) const { return isAwaited() && phase() == wanted; }
    std::vector<Card> hand() const
    {
        return seat && view.players[me()].hand ? *view.players[me()].hand : std::vector<Card>();
    }
    bool isMine(Territory territory) const { return seat && view.lands[territory].owner == seat; }
};

inline QString armiesText(int count)
{
    return count == 1 ? QCoreApplication::translate("RiskBoard", "1 army")
                      : QCoreApplication::translate("RiskBoard", "%n armies", nullptr, count);
}

inline QString lossText(int armies)
{
    return armies > 0 ? QChar(0x2212) + QString::number(armies) : QString::number(0);
}

} // namespace lan::risk
