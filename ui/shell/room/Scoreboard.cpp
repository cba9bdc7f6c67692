#include "ui/shell/room/Scoreboard.h"

#include "core/match/Messages.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/panels/PlayerRow.h"

#include <QWidgetAction>

namespace lan {

Scoreboard::Scoreboard(QPushButton *button, const TableSession &session, const GameUis &uis)
    : QMenu(button), m_session(session), m_uis(uis)
{
    button->setMenu(this);
    button->hide();
    connect(&session, &TableSession::standingsChanged, this,
            [this, button] { button->setVisible(!m_session.standings().games.empty()); });
    connect(this, &QMenu::aboutToShow, this, &Scoreboard::fill);
}

void Scoreboard::fill()
{
    clear();
    QVBoxLayout *column =
        makeColumn({makeLabel(tr("This evening"), Type::Heading), standings(), lastGames()});
    column->setContentsMargins(space::medium, space::narrow, space::medium, space::narrow);
    QWidget *sheet = makeContainer(column);
    sheet->setFixedWidth(380);
    auto *action = new QWidgetAction(this);
    action->setDefaultWidget(sheet);
    addAction(action);
}

QLayout *Scoreboard::standings() const
{
    const auto &latest = m_session.active().latest();
    const Roster players = latest ? latest->table.players : Roster();
    const auto &all = m_session.standings().players;
    QVBoxLayout *rows = makeColumn({}, 2);
    for (const Standings::Standing &standing : all) {
        // A member who watches has no seat, and gets a grey mark.
        Seat seat;
        SeatedPlayer player{standing.userId, standing.username, standing.avatar, {}, true};
        for (const Seat taken : players.seats()) {
            if (players[taken].userId == standing.userId) {
                seat = taken;
                player = players[taken];
            }
        }
        auto *row = new PlayerRow(40);
        row->setContent({.seat = seat,
                         .player = player,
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
    const std::span games = m_session.standings().games;
    QVBoxLayout *lines = makeColumn({}, 2);
    for (const Standings::Game &game : games.last(qMin(games.size(), mostShown))) {
        const GameUi *ui = findGameUi(m_uis, game.gameType);
        const QString winners =
            game.winners.empty() ? tr("Draw", "the result")
                                 : CommonMessages::list({game.winners.begin(), game.winners.end()});
        const QString name = ui ? ui->game().info().name : tr("Another game");
        lines->addLayout(makeRow(
            {{makeElidedLabel(name, Type::Body, Tone::Muted), 2}, {makeElidedLabel(winners), 3}}));
    }
    return lines;
}

} // namespace lan
