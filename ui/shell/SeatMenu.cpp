#include "ui/shell/SeatMenu.h"

#include <QPushButton>

namespace lan {

SeatMenu::SeatMenu(QPushButton *button, TableSession &session)
    : QMenu(button), m_button(button), m_session(session)
{
    button->setMenu(this);
    button->hide();
}

void SeatMenu::present(const Update &update)
{
    const TableInfo &table = update.table;
    const bool mayGive = table.createdBy == m_session.link()->key().userId &&
                         (table.status == Status::Playing || table.status == Status::Paused);
    std::vector<Spectator> newcomers = table.spectators;
    std::erase_if(newcomers, [&](const Spectator &watcher) {
        return seatOfUser(table.players, watcher.userId).has_value();
    });

    std::vector<Occupant> open;
    QStringList offered;
    for (const Seat seat : table.players.seats()) {
        const Occupant &player = table.players[seat];
        const bool isAway = !player.connected && !m_session.isLocal(player.userId);
        if (mayGive && (isAway || player.bot) && std::ranges::count(update.out, seat) == 0) {
            open.push_back(player);
            offered << player.userId;
        }
    }
    for (const Spectator &newcomer : newcomers)
        offered << newcomer.userId;
    // The others play on, and the menu must not change under the pointer with each move.
    if (std::exchange(m_offered, offered) == offered)
        return;

    clear();
    for (const Occupant &player : open) {
        addSeparator();
        for (const Spectator &newcomer : newcomers)
            offer(tr("Give %1's seat to %2").arg(player.username, newcomer.username), player,
                  {{"userId", newcomer.userId}});
        if (!player.bot)
            offer(tr("Give %1's seat to a bot").arg(player.username), player,
                  {{"level", wireName(Level::Medium)}});
    }
    m_button->setVisible(!isEmpty());
}

void SeatMenu::offer(const QString &text, const Occupant &from, const QJsonObject &taker)
{
    // In a menu, & marks a key.
    addAction(QString(text).replace('&', "&&"), this, [this, id = from.userId, taker] {
        m_session.link()->post(m_session.route("/players/" + id + "/give"), taker, this,
                               [this](const Result<QJsonObject> &answer) {
                                   if (!answer)
                                       emit failed(answer.error());
                               });
    });
}

} // namespace lan
