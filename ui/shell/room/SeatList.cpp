#include "ui/shell/room/SeatList.h"

#include "core/match/OutsideEngine.h"
#include "ui/kit/theme/Icons.h"
#include "ui/shell/panels/PlayerRow.h"
#include "ui/shell/room/SeatEditMenu.h"
#include "ui/shell/setup/LevelMenu.h"
#include "ui/shell/setup/LevelText.h"
#include "ui/shell/table/PeopleEntries.h"
#include "ui/shell/widgets/KeptFocus.h"

#include <QJsonArray>

namespace lan {
namespace {

/// What the bot's tag does not say: the number of a named level, and the rating.
QString strengthDetail(const BotLevels &levels, Level level)
{
    QStringList parts{LevelText(levels).rating(level)};
    if (strengthNumber(level) == 0)
        parts.prepend(levelName(levels.levelAt(levels.rankOf(level))));
    parts.removeAll({});
    return parts.join(", ");
}

} // namespace

SeatList::SeatList(TableSession &session, const GameUi &ui)
    : m_session(session),
      m_ui(ui),
      m_menu(new SeatEditMenu(this, session)),
      m_strengths(new QMenu(this))
{
    setLayout(makeColumn({makeScrollArea(m_rows)}));
    connect(m_menu, &SeatEditMenu::renamed, this, &SeatList::renamed);
    addLevelEntries(*m_strengths, ui.game().info().levels, [this](Level level) { addBot(level); });
    if (ui.game().engine())
        askForEngine();
}

// Only the host, which may be another computer, knows whether an engine is installed.
void SeatList::askForEngine()
{
    const auto request = api::hasEngine(m_ui.game().info().key);
    m_session.client()->send(request, this, [this](const Result<bool> &hasEngine) {
        if (!hasEngine || !*hasEngine)
            return;
        m_hasEngine = true;
        if (m_shown)
            present(Update(*m_shown));
    });
}

void SeatList::present(const Update &update)
{
    const TableInfo &table = update.table;
    m_shown = update;
    const KeptFocus focus(*this);
    clearLayout(m_rows);
    for (const Seat seat : table.players.seats())
        m_rows->addWidget(takenSeat(update, seat));
    if (table.players.size() < table.maxPlayers)
        m_rows->addWidget(freeSeat(table));
    QStringList watching;
    for (const Spectator &spectator : table.spectators)
        watching << spectator.username;
    if (!watching.isEmpty())
        m_rows->addWidget(makeParagraph(tr("Watching: %1").arg(watching.join(", "))));
    m_rows->addStretch();
}

QString SeatList::detailOf(const Update &update, Seat seat) const
{
    const TableInfo &table = update.table;
    const SeatedPlayer &player = table.players[seat];
    const QJsonValue settings = update.state["config"]["settings"];
    const BotLevels levels = m_ui.game().info().levels;
    QStringList parts;
    // Battleship may draw who fires first, and a given position has its own side to move.
    if (seat == Seat(0) && table.players.size() > 1 &&
        settings["firstPlayerSelection"] != "random" && !settings["fen"].isString() &&
        settings["moves"].toArray().isEmpty())
        parts << tr("Goes first");
    if (player.userId == table.createdBy)
        parts << tr("Hosts this table");
    else if (const OutsideEngine *engine = m_ui.game().engine();
             engine && player.bot == Level::Engine)
        parts << tr("%1 Elo").arg(settings[engine->strength().setting].toInt());
    else if (player.bot && levels.hasStrengths())
        parts << strengthDetail(levels, *player.bot);
    else if (m_session.isLocal(player.userId) && player.userId != m_session.client()->userId())
        parts << tr("At this computer");
    parts.removeAll({});
    return parts.join(" · ");
}

QWidget *SeatList::takenSeat(const Update &update, Seat seat)
{
    const TableInfo &table = update.table;
    const SeatedPlayer &player = table.players[seat];
    const bool isMe = player.userId == m_session.client()->userId();
    auto *row = new PlayerRow(44);
    row->setContent({.seat = seat,
                     .player = player,
                     .tag = PlayerRow::tagFor(player, isMe),
                     .detail = detailOf(update, seat),
                     .wins = m_session.standings().winsOf(player.userId),
                     .hasHints = hasUser(update.table.room.hinted, player.userId)});
    QPushButton *edit = makeIconButton("pencil", tr("Change %1's seat").arg(player.username));
    edit->setObjectName(player.userId);
    connect(edit, &QPushButton::clicked, this,
            [this, edit, id = player.userId] { editSeat(id, *edit); });
    QPushButton *remove = makeIconButton("close", tr("Remove %1").arg(player.username));
    connect(remove, &QPushButton::clicked, this, [this, id = player.userId] {
        m_session.send(m_session.routes().removePlayer(id), this);
    });
    QWidget *strip = makeCardRow(makeRow({{row, 1}, edit, remove}, 0));
    strip->layout()->setContentsMargins(2, 2, space::narrow, 2);
    for (QPushButton *button : {edit, remove}) {
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(button == edit || isHostOf(table));
        button->setSizePolicy(policy);
    }
    edit->setVisible(isHostOf(table) || m_session.isLocal(player.userId));
    remove->setVisible(isHostOf(table) && !isMe);
    return strip;
}

void SeatList::editSeat(const QString &userId, const QWidget &button)
{
    const auto seat = m_shown ? seatOfUser(m_shown->table.players, userId) : std::nullopt;
    if (!seat || !m_shown)
        return;
    m_menu->fill(m_shown->table, *seat, m_ui.game().info(), m_hasEngine);
    m_menu->popup(
        button.mapToGlobal(QPoint(button.width() - m_menu->sizeHint().width(), button.height())));
}

QHBoxLayout *SeatList::botButtons()
{
    QHBoxLayout *row = makeRow({}, 6);
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Engine}) {
        if (level == Level::Engine && !m_hasEngine)
            continue;
        QPushButton *add =
            makeButton(PlayerRow::tagFor({.bot = level}, false), Emphasis::Normal, "plus");
        add->setObjectName(wireName(level));
        connect(add, &QPushButton::clicked, this, [this, level] { addBot(level); });
        row->addWidget(add);
    }
    return row;
}

QPushButton *SeatList::strengthButton()
{
    QPushButton *button = makeButton(tr("Strength 1 to 10…"), Emphasis::Normal, "plus");
    button->setObjectName("strengths");
    connect(button, &QPushButton::clicked, this, [this, button] {
        m_strengths->popup(button->mapToGlobal(QPoint(0, button->height())));
    });
    return button;
}

QWidget *SeatList::freeSeat(const TableInfo &table)
{
    const int count = table.maxPlayers - table.players.size();
    const QString free =
        count == 1 ? tr("One seat is free") : tr("%n seats are free", nullptr, count);
    QHBoxLayout *bots = isHostOf(table) ? botButtons() : makeRow({}, 6);
    QHBoxLayout *people = makeRow({}, 6);
    if (!seatOfUser(table.players, m_session.client()->userId())) {
        QPushButton *take = makeButton(tr("Take a seat"), Emphasis::Normal, "seat");
        connect(take, &QPushButton::clicked, this,
                [this] { m_session.send(m_session.routes().join(), this); });
        people->addWidget(take);
    }
    if (isHostOf(table) && m_ui.game().info().levels.hasStrengths())
        people->addWidget(strengthButton());
    QPushButton *local = makeButton(tr("Player here"), Emphasis::Normal, "plus");
    setPlainToolTip(local, tr("A second person who shares this computer."));
    connect(local, &QPushButton::clicked, this, [this, table] { addLocalPlayer(table); });
    people->addWidget(local);
    people->addStretch();
    // More than four buttons do not fit one row in every language.
    constexpr int mostInRow = 4;
    const bool needsTwoRows = bots->count() + people->count() - 1 > mostInRow;
    auto *buttons =
        new QBoxLayout(needsTwoRows ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    buttons->setSpacing(6);
    if (needsTwoRows)
        bots->addStretch();
    buttons->addLayout(bots);
    buttons->addLayout(people, needsTwoRows ? 0 : 1);

    QWidget *box = makeContainer(
        makeColumn({makeElidedLabel(!table.isPrivate ? tr("%1. Wait for friends, or add:").arg(free)
                                                     : tr("%1. Add:").arg(free),
                                    Type::Body, Tone::Muted),
                    buttons}));
    box->layout()->setContentsMargins(0, space::narrow, 0, 0);
    return box;
}

void SeatList::addLocalPlayer(const TableInfo &table)
{
    askForLocalPlayer(this, table,
                      [this](const Profile &profile) { m_session.addLocalPlayer(profile); });
}

} // namespace lan
