#pragma once

#include "core/client/host/Keyring.h"
#include "core/server/HostService.h"
#include "ui/shell/session/LocalHost.h"

#include <QThread>

namespace lan {

/// Runs the application's own host on a thread of its own, so that the window never waits for it.
class HostThread final : public QObject, public LocalHost
{
    Q_OBJECT

public:
    /// The host keeps its owner's credentials in `keyring`.
    HostThread(HostOptions options, Catalogue games, Keyring keyring);
    ~HostThread() override;

    void start(QObject *context, const Callback<Endpoint> &done) override;
    void publish(const QString &name, QObject *context, const Callback<Endpoint> &done) override;
    void unpublish() override;
    void askIfReached(QObject *context, const Callback<bool> &done) override;
    void importSavedGame(const SavedGamePtr &game, const Opener &opener, QObject *context,
                         const Callback<QString> &done) override;
    void importRoom(const RoomCopy &copy, const Account &owner, QObject *context,
                    const Callback<QStringList> &done) override;
    /// See HostTiming::chosenEngine.
    void setEngine(const QString &program);
    /// Used to find the owner's account if the credentials are lost.
    void setOwnerName(const QString &name);
signals:
    /// Something that the user should know about the start, such as a repaired database.
    void reported(const QString &report);

private:
    /// Wraps `done` so that it can be called on the host's thread, and runs on this one.
    template <class T>
    Callback<T> replyTo(QObject *context, const Callback<T> &done);
    Result<Endpoint> ensureOpen();
    void restoreOwnerCredentials();

    QThread m_thread;
    QObject m_onThread;
    HostOptions m_options;
    Catalogue m_games;
    Keyring m_keyring;
    // Only the host's thread touches these.
    std::unique_ptr<HostService> m_service;
    std::optional<Endpoint> m_private;
    std::optional<Endpoint> m_public;
    QString m_engine;
    QString m_ownerName;
};

} // namespace lan
