#include "ui/shell/Reception.h"

#include "core/match/Decoder.h"
#include "core/match/Vacancy.h"
#include "ui/shell/TableName.h"

namespace lan {

Reception::Reception(LocalHost &host, const Keyring &keyring, Preferences &preferences,
                     const Looks &looks)
    : m_host(host), m_keyring(keyring), m_preferences(preferences), m_looks(looks)
{
}

Error Reception::unknownGame()
{
    return {"unknown-game",
            tr("This version of LAN Games does not have that table's game. Update to play it.")};
}

void Reception::begin(const QString &what)
{
    cancel();
    m_errand = new QObject(this);
    emit working(what);
}

void Reception::cancel()
{
    if (!m_errand)
        return;
    delete std::exchange(m_errand, nullptr);
    emit working({});
}

bool Reception::goesOn(const auto &outcome)
{
    if (!outcome) {
        cancel();
        emit failed(outcome.error());
        return false;
    }
    return true;
}

void Reception::finish(const Ticket &ticket)
{
    cancel();
    emit admitted(ticket);
}

void Reception::withOwnLink(QObject *context, const Linked &then)
{
    // One at a time: two first sign-ins would make two accounts.
    m_awaitingOwnLink.emplace_back(context, then);
    if (m_awaitingOwnLink.size() > 1)
        return;
    const auto conclude = [this](const Result<> &outcome) {
        const auto waiting = std::exchange(m_awaitingOwnLink, {});
        if (!goesOn(outcome))
            return;
        for (const auto &[owner, linked] : waiting)
            if (owner)
                linked(m_ownLink);
    };
    m_host.reach(this, [this, conclude](const Result<Endpoint> &endpoint) {
        if (!endpoint)
            return conclude(endpoint.error());
        if (!m_ownLink)
            m_ownLink = HostLink::create(*endpoint, m_keyring, m_keyring.identity().key());
        m_ownLink->signIn(identity(), {}, this, conclude);
    });
}

void Reception::withOwnHost(bool onLan, const Linked &then)
{
    withOwnLink(m_errand, [=, this](const HostLinkPtr &link) {
        if (!onLan)
            return then(link);
        m_host.publish(m_preferences.name(), this,
                       [=, this, errand = QPointer(m_errand)](const Result<Endpoint> &address) {
                           if (!goesOn(address))
                               return;
                           m_published = *address;
                           emit publishedChanged();
                           if (errand)
                               then(link);
                       });
    });
}

void Reception::stopHosting()
{
    m_host.withdraw();
    m_published.reset();
    emit publishedChanged();
}

void Reception::openTable(const GameChoice &choice, bool onLan)
{
    begin(tr("Setting the table…"));
    withOwnHost(onLan, [=, this](const HostLinkPtr &link) {
        QJsonObject request = choice.asRequest();
        request["name"] = onLan ? tableNameOf(m_preferences.name()) : soloTableName();
        request["private"] = !onLan;
        link->post("/api/games", request, m_errand, [=, this](const Result<QJsonObject> &created) {
            if (!goesOn(created))
                return;
            std::vector<Request> requests;
            requests.reserve(choice.bots.size() + 2);
            for (const Level level : choice.bots)
                requests.push_back({"/bots", {{"level", wireName(level)}}});
            // Seats go by the order of arrival.
            const int before = qMin(choice.ownSeat.index(), int(requests.size()));
            requests.insert(requests.begin() + before, {"/join", {}});
            if (choice.startsAtOnce)
                requests.push_back({"/start", {}});
            postInTurn({link, (*created)["gameId"].toString()}, requests);
        });
    });
}

void Reception::postInTurn(const Ticket &ticket, std::vector<Request> requests)
{
    if (requests.empty())
        return finish(ticket);
    const Request next = requests.front();
    requests.erase(requests.begin());
    ticket.link->post("/api/games/" + ticket.tableId + next.path, next.body, m_errand,
                      [=, this](const Result<QJsonObject> &answer) {
                          if (goesOn(answer))
                              postInTurn(ticket, requests);
                      });
}

void Reception::resume(const QString &tableId, bool onLan)
{
    begin(tr("Setting the table…"));
    withOwnHost(onLan, [=, this](const HostLinkPtr &link) { finish({link, tableId}); });
}

void Reception::openSaved(const SavedGamePtr &game, std::optional<Seat> seat)
{
    begin(tr("Setting the table…"));
    const bool onLan =
        game->head.status != Status::Finished && Opener{.seat = seat}.needsFriendsFor(game->head);
    withOwnHost(onLan, [=, this](const HostLinkPtr &link) {
        m_host.takeIn(game, {link->key().userId, link->key().username, seat}, m_errand,
                      [=, this](const Result<QString> &id) {
                          // Whoever only hosts must not be seated by a lobby.
                          const bool watches = !seat && game->head.status == Status::Waiting;
                          if (goesOn(id))
                              finish({link, *id, watches ? Role::Spectator : Role::Player, true});
                      });
    });
}

void Reception::playOn(const Ticket &finished, const std::optional<GameChoice> &choice)
{
    begin(tr("Setting the table…"));
    finished.link->post("/api/games/" + finished.tableId + "/next",
                        choice ? choice->asRequest() : QJsonObject(), m_errand,
                        [this, link = finished.link](const Result<QJsonObject> &next) {
                            if (goesOn(next))
                                finish({link, (*next)["gameId"].toString()});
                        });
}

void Reception::join(const JoinRequest &request)
{
    begin(tr("Calling %1…").arg(request.endpoint.toString()));
    const HostLinkPtr link = HostLink::create(request.endpoint, m_keyring, request.hostKey);
    if (request.keyChange == KeyChange::Accepted)
        link->acceptKeyChange();
    link->signIn(identity(), request.passcode, m_errand, [=, this](const Result<> &signedIn) {
        const QString code = signedIn ? QString() : signedIn.error().code;
        const JoinRequest again{request.endpoint, request.tableId, {}, link->hostKey()};
        if (code == u"bad-passcode") {
            cancel();
            emit passcodeNeeded(again, signedIn.error().message);
        } else if (code == wrongHostKey().code && !link->hostId().isEmpty()) {
            cancel();
            emit hostKeyChanged(again, link->hostId());
        } else if (goesOn(signedIn)) {
            request.tableId.isEmpty() ? chooseTable(link) : enter(link, request.tableId);
        }
    });
}

void Reception::chooseTable(const HostLinkPtr &link)
{
    link->get("/api/games", m_errand, [=, this](const Result<QJsonObject> &list) {
        if (!goesOn(list))
            return;
        FoundHost host{{link->hostId(), link->endpoint().toString(), link->endpoint().port},
                       link->endpoint()};
        QStringList forMe;
        for (const auto &row : (*list)["games"].toArray()) {
            AdvertisedTable table;
            bool mine = false;
            const auto read = decodeObject(row, [&](Decoder &in) {
                in("id", table.id);
                in("name", table.name);
                in("game_type", table.gameType);
                in("status", table.status);
                in("player_count", table.players);
                in.defaulted("mine", mine);
            });
            const GameLook *look = findLook(m_looks, table.gameType);
            if (!read || !look || host.advert.tables.size() >= Advert::mostTables)
                continue;
            table.maxPlayers = look->game().info().maxPlayers;
            host.advert.tables.push_back(table);
            if (mine || (table.status == Status::Waiting && table.players < table.maxPlayers))
                forMe << table.id;
        }
        if (forMe.size() == 1)
            return enter(link, forMe.first());
        cancel();
        emit hostListed(host);
    });
}

void Reception::enter(const HostLinkPtr &link, const QString &tableId)
{
    link->get("/api/games/" + tableId, m_errand, [=, this](const Result<QJsonObject> &answer) {
        const auto update = answer ? decodeUpdate(*answer) : answer.error();
        if (!goesOn(update))
            return;
        const TableInfo &table = update->table;
        if (!findLook(m_looks, table.gameType)) {
            goesOn(Result<>(unknownGame()));
            return;
        }
        const bool hasRoom =
            table.status == Status::Waiting && table.players.size() < table.maxPlayers;
        // Only the host knows whether a vacant seat is this computer's. If not, the player watches.
        const bool hasVacancy =
            table.status != Status::Finished && std::ranges::any_of(table.players, isVacant);
        const bool mayPlay = hasRoom || hasVacancy || seatOfUser(table.players, link->key().userId);
        finish({link, tableId, mayPlay ? Role::Player : Role::Spectator});
    });
}

} // namespace lan
