#include "core/server/HostService.h"

#include "core/match/Json.h"
#include "core/wire/lan/LanConversation.h"

namespace lan {
namespace {

Result<StepJudge> judgeFor(const TableRecord &table, const Catalogue &games)
{
    const auto game = findGame(games, table.info.gameType);
    if (!game)
        return Error{game.error().code, game.error().message, Error::Kind::NotFound};
    const auto config = parseJsonObject(table.config);
    const auto rules =
        config ? TableRules::from(**game, *config, ConfigSource::Recorded) : config.error();
    if (!rules)
        return Error{rules.error().code, rules.error().message};
    const int seats = table.info.players.size();
    const bool fits = seats >= rules->game.minPlayers && seats <= rules->game.maxPlayers;
    return StepJudge([ruleset = rules->ruleset, seats, fits](const StepRecord &step) {
        if (!fits)
            return StepVerdict::Damaged;
        const auto match = catchingRuleFaults([&] { return ruleset->restore(step.match, seats); });
        if (!match)
            return StepVerdict::Damaged;
        return (*match)->outcome() ? StepVerdict::EndsTheGame : StepVerdict::Sound;
    });
}

} // namespace

HostService::HostService(std::unique_ptr<Database> database, const HostOptions &options,
                         const Catalogue &games)
    : m_options(options),
      m_database(std::move(database)),
      m_accounts(*m_database),
      m_lobby(*m_database, games, options.pace),
      m_routes(m_accounts, m_lobby, {options.passcode, options.rateLimit > 0, key()})
{
}

HostService::~HostService()
{
    // Connections that end may still write, and every part must be there when that completes.
    withdraw();
    m_privatePort.reset();
    m_database->finishWrites();
}

QString HostService::report() const
{
    return QString(m_database->report() + ' ' + m_options.identity->report).trimmed();
}

Result<std::unique_ptr<HostService>> HostService::open(const HostOptions &options,
                                                       const Catalogue &games)
{
    const Referee referee = [&](const TableRecord &table) { return judgeFor(table, games); };
    HostOptions withIdentity = options;
    // Taking up the running games may show damage, which a second opening then mends.
    for (bool isFirst = true;; isFirst = false) {
        auto database = Database::open(options.dataFolder, referee);
        if (!database)
            return database.error();
        // Only now, under the folder's lock.
        if (!withIdentity.identity) {
            const auto loaded = TlsIdentity::load(options.dataFolder);
            if (!loaded)
                return loaded.error();
            withIdentity.identity = *loaded;
        }
        std::unique_ptr<HostService> host(
            new HostService(std::move(*database), withIdentity, games));
        if (!isFirst || !host->m_database->isDamaged() || !host->m_database->report().isEmpty())
            return host;
    }
}

Result<std::unique_ptr<Port>> HostService::openPort(const QHostAddress &address,
                                                    std::optional<quint16> number)
{
    // Where the private tables' players have a port of their own, no other port leads to them.
    const auto reach = m_privatePort ? Lobby::Listing::Visible : Lobby::Listing::All;
    const Greeter greeter = [this, reach](Peer &peer, const QUrlQuery &query,
                                          const QJsonObject &auth) {
        return chess::asksForRoom(query)
                   ? m_chessRooms.greet(peer, query, reach)
                   : LanConversation::begin(peer, auth, m_accounts, m_lobby, reach);
    };
    const ChannelGreeter plainGreeter = [this, reach](Channel &channel, const QUrlQuery &query) {
        return m_riskGateway.greet(channel, query, reach);
    };
    auto port = std::make_unique<Port>(m_routes, greeter, plainGreeter,
                                       PortOptions{{m_options.rateLimit, m_backlogs},
                                                   m_options.allowedOrigins,
                                                   id(),
                                                   m_options.identity->identity,
                                                   reach});
    if (const auto listening = port->listen(address, number); !listening)
        return listening.error();
    return port;
}

Result<Endpoint> HostService::listenPrivately()
{
    const QHostAddress loopback = QHostAddress::LocalHost;
    m_privatePort.reset();
    auto port = openPort(loopback, 0);
    if (!port)
        return port.error();
    m_privatePort = std::move(*port);
    return Endpoint{loopback.toString(), m_privatePort->number()};
}

Result<Publication> HostService::publish(const QString &name, const QHostAddress &address,
                                         std::optional<quint16> port)
{
    withdraw();
    const QHostAddress loopback = QHostAddress::LocalHost;
    const QHostAddress bound = isLoopbackOnly() && !address.isLoopback() ? loopback : address;
    auto opened = openPort(bound, port);
    if (!opened)
        return opened.error();
    m_publicPort = std::move(*opened);

    const bool isEverywhere = bound == QHostAddress::Any || bound == QHostAddress::AnyIPv4 ||
                              bound == QHostAddress::AnyIPv6;
    const quint16 number = m_publicPort->number();
    Publication publication{
        {(isEverywhere ? loopback : bound).toString(), number},
        {(isEverywhere ? addressToShow(attachments()) : bound).toString(), number}};
    m_beacon = std::make_unique<Beacon>([this, name] { return advert(name); });
    if (const auto started =
            m_beacon->start(isEverywhere ? QHostAddress(QHostAddress::Any) : bound);
        !started)
        publication.discoveryFault = started.error();
    return publication;
}

void HostService::withdraw()
{
    m_beacon.reset();
    m_publicPort.reset();
}

Advert HostService::advert(const QString &name)
{
    Advert advert{id(), name, m_publicPort->number(), {}, key()};
    auto tables = m_lobby.unfinished({});
    if (!tables)
        return advert;
    // If there are too many, those with free seats matter most.
    std::ranges::stable_sort(*tables, {}, &TableSummary::status);
    tables->resize(std::min(tables->size(), Advert::mostTables));
    for (const TableSummary &table : *tables)
        if (const auto game = findGame(m_lobby.games(), table.gameType))
            advert.tables.push_back({table.id, table.name, table.gameType, table.status,
                                     table.playerCount, (*game)->info().maxPlayers});
    return advert;
}

} // namespace lan
