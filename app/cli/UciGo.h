#pragma once

#include "core/games/chess/Position.h"
#include "core/match/Result.h"

#include <QCoreApplication>
#include <QStringList>

#include <chrono>

namespace lan::cli {

/// What follows UCI's `go`.
struct UciGo {
    Q_DECLARE_TR_FUNCTIONS(UciGo)

public:
    struct Allowance {
        std::chrono::milliseconds forNewRound{}; ///< After this, no deeper round begins.
        std::chrono::milliseconds atMost{};
    };

    static Result<UciGo> parse(const chess::Position &position, const QStringList &words);

    std::optional<qint64> depth, nodes, perft;
    std::optional<Allowance> time;
    bool infinite = false;
    std::vector<chess::Move> onlyMoves;
};

Result<chess::Move> uciMove(const chess::Position &position, const QString &word);

} // namespace lan::cli
