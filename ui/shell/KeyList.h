#pragma once

#include "ui/kit/GameLook.h"

#include <QDialog>

class QMenu;

namespace lan {

/// The keys of the game in sight, and those that work everywhere.
class KeyList : public QDialog
{
    Q_OBJECT

public:
    /// Gives `window` the action that opens the list.
    /// `gameInSight` returns null away from a board.
    static void offerIn(QWidget *window, const std::function<const GameLook *()> &gameInSight);
    /// An entry that does the same, in a menu of any button in that window.
    static void offerIn(QMenu *menu);

private:
    KeyList(QWidget *window, const GameLook *look);

    static std::vector<KeyUse> boardKeys();
    static std::vector<KeyUse> tableKeys(const GameLook &look);
    static std::vector<KeyUse> generalKeys();
};

} // namespace lan
