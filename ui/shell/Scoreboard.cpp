#include "ui/shell/Scoreboard.h"

#include "core/match/Words.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/PlayerRow.h"

#include <QWidgetAction>

namespace lan {

Scoreboard::Scoreboard(QPushButton *button, const TableSession &session, const Looks &looks)
    : QMenu(button), m_session(session), m_looks(looks)
{
    button->setMenu(this);
    button->hide();
    connect(&session, &TableSession::eveningChanged, this,
            [this, button] { button->setVisible(!m_session.evening().games.empty()); });
    connect(this, &QMenu::aboutToShow, this, &Scoreboard::fill);
}

void Scoreboard::fill()
{
    clear();
    QVBoxLayout *column =
        makeColumn({makeLabel(tr("This evening"), Type::Heading), standings(), lastGames()});
    column->setContentsMargins(space::medium, space::small, space::medium, space::small);
    QWidget *sheet = makeBox(column);
    sheet->setFixedWidth(380);
    auto *action = new QWidgetAction(this);
    action->setDefaultWidget(sheet);
    addAction(action);
}

QLayout *Scoreboard::standings() const
{
    const auto &latest = m_session.front().latest();
    const auto &all = m_session.evening().standings;
    QVBoxLayout *rows = makeColumn({}, 2);
    for (const Evening::Standing &standing : all) {
        const auto seat =
            latest ? seatOfUser(latest->table.players, standing.userId) : std::nullopt;
        if (!latest || !seat)
            continue;
        auto *row = new PlayerRow(40);
        row->setContent({.seat = *seat,
                         .player = latest->table.players[*seat],
                         .detail = tr("Won %L1 of %L2").arg(standing.wins).arg(standing.played),
                         .isLit = standing.wins > 0 && standing.wins == all.front().wins,
                         .wins = standing.wins});
        rows->addWidget(row);
    }
    return rows;
}

QLayout *Scoreboard::lastGames() const
{
    constexpr std::size_t mostShown = 6;
    const std::span games = m_session.evening().games;
    QVBoxLayout *lines = makeColumn({}, 2);
    for (const Evening::Game &game : games.last(qMin(games.size(), mostShown))) {
        const GameLook *look = findLook(m_looks, game.gameType);
        const QString winners = game.winners.empty()
                                    ? tr("Draw", "the result")
                                    : CommonWords::list({game.winners.begin(), game.winners.end()});
        lines->addLayout(makeRow({{makeLine(look ? look->game().info().name : tr("Another game"),
                                            Type::Body, Tone::Muted),
                                   2},
                                  {makeLine(winners), 3}}));
    }
    return lines;
}

} // namespace lan
