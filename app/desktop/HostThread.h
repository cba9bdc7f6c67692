#pragma once

#include "core/server/HostService.h"
#include "ui/shell/LocalHost.h"

#include <QThread>

namespace lan {

/// Runs the application's own host on a thread of its own, so that the window never waits for it.
class HostThread final : public QObject, public LocalHost
{
public:
    HostThread(HostOptions options, Catalogue games);
    ~HostThread() override;

    void reach(QObject *context, const Reached &done) override;
    void publish(const QString &name, QObject *context, const Reached &done) override;
    void withdraw() override;
    /// See Pace::chosenEngine.
    void chooseEngine(const QString &program);

private:
    /// Runs `job` on the host's thread, and `done` back on this one.
    void ask(const std::function<Result<Endpoint>()> &job, QObject *context, const Reached &done);
    Result<Endpoint> ensureOpen();

    QThread m_thread;
    QObject m_onThread;
    HostOptions m_options;
    Catalogue m_games;
    // Only the host's thread touches these.
    std::unique_ptr<HostService> m_service;
    std::optional<Endpoint> m_private;
    std::optional<Endpoint> m_public;
    QString m_engine;
};

} // namespace lan
