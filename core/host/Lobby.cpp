#include "core/host/Lobby.h"

#include "core/match/Json.h"
#include "core/match/UserText.h"

#include <QDateTime>

namespace lan {

Lobby::Lobby(Database &database, Catalogue games, Pace pace)
    : m_games(std::move(games)), m_pace(std::move(pace)), m_store(database)
{
    m_changeTimer.setSingleShot(true);
    connect(&m_changeTimer, &QTimer::timeout, this, [this] {
        m_sinceChangeTold.start();
        emit changed();
    });

    const auto tables = m_store.unfinished({});
    for (const TableSummary &summary : tables ? *tables : std::vector<TableSummary>()) {
        if (summary.status != Status::Playing)
            continue;
        if (const auto table = find(summary.id); !table) {
            qWarning("Table %s cannot be opened: %s", qUtf8Printable(summary.id),
                     qUtf8Printable(table.error().message));
            // It was listed a moment ago.
            if (table.error().code == u"unknown-table")
                m_store.noteDamage();
        }
    }
}

void Lobby::noteChange()
{
    // Every connection hears of it and may fetch the list, so a busy host tells several at once.
    constexpr qint64 leastGapMs = 250;
    const qint64 gap = m_sinceChangeTold.isValid() ? m_sinceChangeTold.elapsed() : leastGapMs;
    if (!m_changeTimer.isActive())
        m_changeTimer.start(int(std::max<qint64>(0, leastGapMs - gap)));
}

Result<TablePtr> Lobby::create(const Account &by, const NewTable &wanted)
{
    return add(by, wanted, {}, false);
}

Result<> Lobby::requireRoom()
{
    const auto count = m_store.unfinishedCount();
    if (!count)
        return count.error();
    if (*count >= maxUnfinishedTables) {
        return Error{
            "too-many-tables",
            tr("This host has reached its limit of %1 unfinished tables.").arg(maxUnfinishedTables),
            Error::Kind::TooMany};
    }
    return {};
}

Result<TablePtr> Lobby::add(const Account &by, const NewTable &wanted, const Roster &players,
                            bool startsItself)
{
    const auto name = checkedTableName(wanted.name);
    if (!name)
        return name.error();
    const auto game = findGame(m_games, wanted.gameType);
    if (!game)
        return Error{game.error().code, game.error().message};
    auto rules = TableRules::from(**game, wanted.overrides, ConfigSource::Overrides);
    if (!rules)
        return rules.error();
    if (const auto room = requireRoom(); !room)
        return room.error();

    TableRecord record{.info = {.id = wanted.id.isEmpty() ? newUuid() : wanted.id,
                                .name = *name,
                                .gameType = wanted.gameType,
                                .createdBy = by.id,
                                .isPrivate = wanted.isPrivate,
                                .players = players},
                       .config = compactJson(rules->config()),
                       .hostName = by.username,
                       .startsItself = startsItself,
                       .createdAt = QDateTime::currentMSecsSinceEpoch()};
    // Bots give way when the next game has fewer seats.
    Roster &seated = record.info.players;
    for (int index = seated.size() - 1; index >= 0 && seated.size() > rules->game.maxPlayers;
         --index)
        if (seated[Seat(index)].bot)
            seated.erase(Seat(index));
    for (Occupant &player : seated)
        if (player.bot == Level::Engine && !(*game)->engine())
            player.bot = Level::Hard;
    if (seated.size() > rules->game.maxPlayers)
        return Error{
            "too-many-players",
            tr("%1 has only %n seats.", nullptr, rules->game.maxPlayers).arg(rules->game.name)};

    const auto number = m_store.add(record);
    if (!number)
        return number.error();
    record.number = *number;
    noteChange();
    return adopt(std::move(record), std::move(*rules));
}

Result<TablePtr> Lobby::find(const QString &id)
{
    if (TablePtr table = m_loaded.value(id).lock())
        return table;
    auto record = m_store.load(id);
    if (!record)
        return record.error();
    if (!*record)
        return Error{"unknown-table", tr("There is no such game on this host."),
                     Error::Kind::NotFound};

    const auto game = findGame(m_games, (*record)->info.gameType);
    const auto config = parseJsonObject((*record)->config);
    if (!config)
        m_store.noteDamage();
    if (!game || !config)
        return game ? config.error() : game.error();
    auto rules = TableRules::from(**game, *config, ConfigSource::Recorded);
    if (!rules)
        return rules.error();
    return adopt(std::move(**record), std::move(*rules));
}

Result<TablePtr> Lobby::findFor(const QString &userId, const QString &id, Listing listing)
{
    auto table = find(id);
    if (table && listing == Listing::Visible && (*table)->info().isPrivate &&
        (*table)->info().createdBy != userId && !(*table)->viewerOf(userId).seat)
        return Error{"private-table", tr("That table is private."), Error::Kind::Forbidden};
    return table;
}

Result<TablePtr> Lobby::adopt(TableRecord record, TableRules rules)
{
    const QString id = record.info.id;
    auto table = Table::open(std::move(record), std::move(rules), m_store, m_bots, m_pace);
    if (!table)
        return table;
    m_loaded.removeIf([](auto entry) { return entry.value().expired(); });
    m_loaded[id] = *table;
    keepIfPlaying(id);
    connect(table->get(), &Table::listingChanged, this, [this, id] {
        keepIfPlaying(id);
        noteChange();
    });
    return table;
}

void Lobby::keepIfPlaying(const QString &id)
{
    const TablePtr table = m_loaded.value(id).lock();
    if (table->info().status == Status::Playing) {
        m_playing[id] = table;
    } else if (m_playing.remove(id)) {
        // The table is in the middle of a call, so it must live until the event loop is back.
        QTimer::singleShot(0, this, [table] {});
    }
}

Result<> Lobby::remove(const Account &by, Table &table)
{
    if (auto allowed = table.requireHost(by); !allowed)
        return allowed;
    if (table.info().status == Status::Playing)
        return Error{"still-playing", tr("A game cannot be deleted during play. Save it first.")};
    if (auto removed = m_store.remove(table.record().number); !removed)
        return removed;
    m_loaded.remove(table.info().id);
    table.dismissEveryone([] { return Error{"table-deleted", tr("The host closed this table.")}; });
    noteChange();
    return {};
}

Result<TablePtr> Lobby::playOn(const Account &by, Table &finished, const NewTable &wanted)
{
    const TableInfo &old = finished.info();
    const auto seat = finished.viewerOf(by.id).seat;
    if (!seat)
        return Error{"not-a-player", tr("You have no seat at this table.")};
    if (old.status != Status::Finished)
        return Error{"not-finished", tr("This game is not over yet.")};
    // Two players who both ask end up at one table.
    if (old.next)
        if (auto offered = find(old.next->gameId))
            return offered;

    const bool isRematch = wanted.gameType.isEmpty();
    const NewTable next{wanted.name.isEmpty() ? old.name : wanted.name,
                        isRematch ? old.gameType : wanted.gameType,
                        isRematch ? finished.rules().config() : wanted.overrides, old.isPrivate};
    Roster players;
    for (const Seat from : old.players.seats())
        players.push_back(old.players[from.next(old.players.size())]);
    auto table = add(by, next, players, isRematch);
    if (table)
        if (const auto noted =
                finished.setNext({(*table)->info().id, next.gameType, old.players[*seat].username});
            !noted)
            return noted.error();
    return table;
}

Result<std::vector<TableSummary>> Lobby::unfinished(const QString &userId, Listing listing)
{
    auto tables = m_store.unfinished(userId);
    if (tables && listing == Listing::Visible)
        std::erase_if(*tables,
                      [](const TableSummary &table) { return table.isPrivate && !table.isOwn; });
    return tables;
}

Result<std::vector<TableSummary>> Lobby::saved(const QString &userId)
{
    constexpr int longestList = 200;
    return m_store.saved(userId, longestList);
}

} // namespace lan
