#pragma once

#include "core/client/PlayerStats.h"
#include "ui/kit/board/GameUi.h"
#include "ui/kit/theme/Widgets.h"

namespace lan {

/// On Home: the player's wins in each game that they have played to its end, with the level
/// that they have reached and their accuracy, and their high score.
class StatsStrip : public QWidget
{
    Q_OBJECT

public:
    StatsStrip(const PlayerStats &stats, const GameUis &uis);

    void refresh();

private:
    void addCell(const QString &title, std::initializer_list<LayoutPart> figures,
                 const QString &whole);
    void addWins(const GameInfo &game, const PlayerStats::Tally &all);
    void addHighScore(const GameUi &ui);

    const PlayerStats &m_stats;
    const GameUis &m_uis;
    QHBoxLayout *m_cells = makeRow({}, space::narrow);
};

} // namespace lan
