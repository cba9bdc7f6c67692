#pragma once

#include "core/host/Lobby.h"
#include "core/wire/Http.h"

namespace lan {

/// A request by someone who is signed in.
struct Call {
    Lobby &lobby;
    Account caller;
    HttpRequest request;
    QStringList wildcards;
    Lobby::Listing reach = Lobby::Listing::All;

    /// With `?as=spectator`, a player does without their own secrets.
    Viewer viewerAt(const Table &table) const;
};

struct GameRoute {
    const char *method;
    const char *pattern; ///< `*` stands for one segment.
    std::function<void(const Call &, const Completion<HttpResponse> &)> answer;
};

/// `/api/games/…`. The first route that fits is the one meant.
const std::vector<GameRoute> &gameRoutes();

} // namespace lan
