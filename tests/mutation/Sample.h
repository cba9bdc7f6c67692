#pragma once

#include "core/match/Match.h"

#include <QJsonObject>
#include <QSet>

#include <functional>
#include <optional>
#include <vector>

namespace lan::mutation {

class Playthrough;

/// A table that real play has led to, and the part of its file that is to be changed.
struct Sample {
    enum class Part { State, Events, Config };

    const GameModule *game = nullptr;
    QJsonObject config;
    int seatCount = 0;
    std::optional<StoredMatch> step; ///< None for a table that waits.
    bool isOver = false;
    Part part = Part::State;

    QJsonObject content() const;
    Sample withContent(const QJsonObject &content) const;
    QByteArray file() const;
};

QByteArray fileOf(const GameModule &game, const Playthrough &table);

/// Seeded games with each of the game's configs, for the least, a few and the most seats.
void forEachGame(const GameModule &game, std::uint64_t seed,
                 const std::function<void(const Playthrough &)> &visit);

struct Samples {
    std::vector<Sample> all;
    QSet<QString> phases;
};

/// From those games, each step that is the first with its phase, with some field other than 0, or
/// with some event.
Samples samplesOf(const GameModule &game, std::uint64_t seed);

} // namespace lan::mutation
