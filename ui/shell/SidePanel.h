#pragma once

#include "core/client/TableSession.h"
#include "ui/kit/GameLook.h"
#include "ui/kit/Widgets.h"

namespace lan {

class Chart;
class Feed;
class PlayerRow;

/// Beside the board: the players, the log and the chat; at the end, the standings and the chart.
class SidePanel : public QWidget
{
    Q_OBJECT

public:
    SidePanel(TableSession &session, const GameLook &look, bool hasChat);

    /// Follows what `board` shows.
    void present(const Board &board, Viewer viewer);
    Feed &log() const { return *m_log; }
    Chart &chart() const { return *m_chart; }

signals:
    void chatLeft();

private:
    QLabel *m_result;
    QVBoxLayout *m_playerColumn;
    std::vector<PlayerRow *> m_rows;
    QLabel *m_spectators;
    Chart *m_chart;
    Feed *m_log;
};

} // namespace lan
