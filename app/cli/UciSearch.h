#pragma once

#include "app/cli/UciGo.h"
#include "core/rules/Bot.h"

#include <atomic>
#include <thread>

namespace lan::cli {

/// Answers one `go` on a thread of its own, so that commands are still read.
class UciSearch
{
public:
    UciSearch(std::vector<chess::Position> game, Level level, UciGo go);
    /// Waits for the answer, and stops a search that would never give one.
    ~UciSearch();
    Q_DISABLE_COPY_MOVE(UciSearch)

    void stop();

private:
    void run();
    QString bestMove();
    void divide(int depth);
    std::uint64_t countLines(const chess::Position &position, int depth);
    std::chrono::milliseconds elapsed() const;

    std::vector<chess::Position> m_game;
    Level m_level;
    UciGo m_go;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::atomic<bool> m_stopped = false;
    std::thread m_thread;
};

} // namespace lan::cli
