#pragma once

#include "core/client/host/HostClient.h"
#include "core/saved/RoomImport.h"

namespace lan {

/// The host inside this application. To the window it is a host like any other, at an endpoint.
class LocalHost
{
public:
    virtual ~LocalHost() = default;

    /// Starts it on loopback. Callbacks are asynchronous, and dropped if `context` is destroyed.
    virtual void start(QObject *context, const Callback<Endpoint> &done) = 0;
    /// Opens it to the LAN, if it is not yet, and gives the address for friends.
    virtual void publish(const QString &name, QObject *context, const Callback<Endpoint> &done) = 0;
    virtual void unpublish() = 0;
    /// See Reachability.
    virtual void askIfReached(QObject *context, const Callback<bool> &done) = 0;
    /// Makes a table of a saved game, and gives its id.
    virtual void importSavedGame(const SavedGamePtr &game, const Opener &opener, QObject *context,
                                 const Callback<QString> &done) = 0;
    /// See storeRoomCopy().
    virtual void importRoom(const RoomCopy &copy, const Account &owner, QObject *context,
                            const Callback<QStringList> &done) = 0;
};

} // namespace lan
