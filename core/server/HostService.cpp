#include "core/server/HostService.h"

#include "core/json/Json.h"
#include "core/server/WelcomePage.h"
#include "core/server/http/BrowserRequest.h"
#include "core/wire/lan/LanHandler.h"

#include <QNetworkInterface>

namespace lan {
namespace {

Result<StepValidator> validatorFor(const TableRow &table, const Catalogue &games)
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
    return StepValidator([ruleset = rules->ruleset, seats, fits](const StepRow &step) {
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
      m_registry(*m_database, games, options.timing),
      m_routes(m_accounts, m_registry, {options.passcode, options.rateLimit > 0, key()})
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
    const StepValidatorFactory validators = [&](const TableRow &table) {
        return validatorFor(table, games);
    };
    HostOptions withIdentity = options;
    // Loading the running games may show damage, which a second opening then repairs.
    for (bool isFirst = true;; isFirst = false) {
        auto database = Database::open(options.dataFolder, validators);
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

Result<std::unique_ptr<HttpServer>> HostService::openPort(const QHostAddress &address,
                                                          std::optional<quint16> number)
{
    // Where the private tables' players have a port of their own, no other port leads to them.
    const auto reach =
        m_privatePort ? TableRegistry::Listing::Visible : TableRegistry::Listing::All;
    auto port =
        std::make_unique<HttpServer>(m_routes, HttpServerOptions{{m_options.rateLimit, m_backlogs},
                                                                 m_options.allowedOrigins,
                                                                 id(),
                                                                 m_options.identity->identity,
                                                                 reach});
    port->addProtocol({"roomId", false, [=, this](auto &peer, const auto &query, const auto &) {
                           return m_chessRooms.createHandler(peer, query, reach);
                       }});
    port->addProtocol({{}, true, [=, this](auto &peer, const auto &, const auto &auth) {
                           return LanHandler::begin(peer, auth, m_accounts, m_registry, reach);
                       }});
    port->addProtocol("/ws", [=, this](auto &peer, const auto &query) {
        return m_riskGateway.createHandler(peer, query, reach);
    });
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

Result<ListenAddresses> HostService::publish(const QString &name, const QHostAddress &address,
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
    ListenAddresses addresses{
        {(isEverywhere ? loopback : bound).toString(), number},
        {(isEverywhere ? addressToShow(interfaceAddresses()) : bound).toString(), number}};
    m_publicPort->setHomePage([this, name, shown = addresses.shown](const HttpRequest &request) {
        const WelcomePage page{discoveryReply(name), addressAsked(request).value_or(shown),
                               !m_options.passcode.isEmpty()};
        return page.html(m_registry.games());
    });
    m_responder =
        std::make_unique<DiscoveryResponder>([this, name] { return discoveryReply(name); });
    m_reachability = Reachability(QNetworkInterface::allAddresses());
    const auto noteContact = [this](const QHostAddress &peer) { m_reachability.noteContact(peer); };
    QObject::connect(m_publicPort.get(), &HttpServer::contacted, noteContact);
    QObject::connect(m_responder.get(), &DiscoveryResponder::contacted, noteContact);
    if (const auto started =
            m_responder->start(isEverywhere ? QHostAddress(QHostAddress::Any) : bound);
        !started)
        addresses.discoveryFault = started.error();
    return addresses;
}

void HostService::withdraw()
{
    m_responder.reset();
    m_publicPort.reset();
}

DiscoveryReply HostService::discoveryReply(const QString &name)
{
    DiscoveryReply reply{id(), name, m_publicPort->number(), {}, key()};
    auto tables = m_registry.unfinished({});
    if (!tables)
        return reply;
    std::ranges::move(m_registry.roomsBetweenGames({}), std::back_inserter(*tables));
    // If there are too many, those with free seats matter most.
    std::ranges::stable_sort(*tables, {}, &TableSummary::status);
    tables->resize(std::min(tables->size(), DiscoveryReply::mostTables));
    for (const TableSummary &table : *tables) {
        const auto game = findGame(m_registry.games(), table.gameType);
        if (!game)
            continue;
        // A setting may have narrowed the seats, which matters while they can be taken.
        const auto waiting =
            table.status == Status::Waiting ? m_registry.find(table.id) : unknownTable();
        reply.tables.push_back(
            {table.id, table.name, table.gameType, table.status, table.playerCount,
             waiting ? (*waiting)->info().maxPlayers : (*game)->info().maxPlayers});
    }
    for (const TablePtr &table : m_registry.loadedTables()) {
        const auto listed = std::ranges::find(reply.tables, table->info().id, &DiscoveredTable::id);
        if (listed == reply.tables.end() || !table->hasConnections() ||
            table->info().room.isFrozen())
            continue;
        listed->lineage = table->info().room.lineage;
        if (table->connections().observers().spansComputers())
            listed->hasGuests = true;
    }
    return reply;
}

} // namespace lan
