#pragma once

#include "core/host/Lobby.h"
#include "core/saved/Archivist.h"
#include "core/wire/lan/AuthRoutes.h"

namespace lan {

/// Everything under `/api/`, without sockets.
class Routes
{
    Q_DECLARE_TR_FUNCTIONS(Routes)

public:
    Routes(Accounts &accounts, Lobby &lobby, Admission admission);

    void handle(const HttpRequest &request, const Respond &respond,
                Lobby::Listing reach = Lobby::Listing::All);

    AuthRoutes &auth() { return m_auth; }

private:
    void sendFile(const HttpRequest &request, const QString &tableId, const Respond &respond,
                  Lobby::Listing reach);

    AuthRoutes m_auth;
    Lobby &m_lobby;
    Archivist m_archivist{m_lobby};
};

} // namespace lan
