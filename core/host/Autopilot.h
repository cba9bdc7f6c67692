#pragma once

#include "core/host/Pace.h"
#include "core/host/Watcher.h"
#include "core/host/Workers.h"

#include <QTimer>

#include <atomic>
#include <map>

namespace lan {

class Table;

/// Keeps a table moving when it waits for a bot, or for a player who is away.
class Autopilot : public QObject
{
public:
    Autopilot(Table &table, Workers &workers, Pace pace);
    ~Autopilot() override;

    /// Call after every change of the table.
    void review();
    std::vector<TurnWarning> warnings() const;
    /// The program that would play a seat at Level::Engine.
    Result<QString> engineProgram() const;

private:
    enum class Duty { None, Think, CountDown, Skip };
    struct Watch {
        QTimer timer;
        Duty duty = Duty::None;
        /// Exists while a worker thinks. Set it when the answer is no longer wanted.
        std::shared_ptr<std::atomic<bool>> abandoned;
        bool engineFailed = false;
        bool botStandsIn = false;
        qint64 deadline = 0;
    };

    Watch &watchOf(Seat seat);
    Duty dutyFor(Seat seat, const Watch &watch) const;
    int pauseMs() const;
    void begin(Seat seat, Watch &watch, Duty duty);
    void timeUp(Seat seat);
    void think(Seat seat);
    void play(Seat seat, const QJsonObject &action);
    void dismissEngine(Seat seat, const Error &cause);
    void skip(Seat seat, bool announced);

    Table &m_table;
    Workers &m_workers;
    Pace m_pace;
    std::map<Seat, Watch> m_watches;
};

} // namespace lan
