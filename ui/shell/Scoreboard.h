#pragma once

#include "core/client/TableSession.h"
#include "ui/kit/GameLook.h"

#include <QMenu>

class QPushButton;

namespace lan {

/// The evening's standings and games, behind a button that appears once a game has ended.
class Scoreboard : public QMenu
{
    Q_OBJECT

public:
    Scoreboard(QPushButton *button, const TableSession &session, const Looks &looks);

private:
    void fill();
    QLayout *standings() const;
    QLayout *lastGames() const;

    const TableSession &m_session;
    const Looks &m_looks;
};

} // namespace lan
