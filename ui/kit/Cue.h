#pragma once

#include <QtGlobal>

#include <variant>

#include <vector>

namespace lan {

enum class Sound {
    Tap,      ///< A piece is put down.
    Knock,    ///< A piece is taken.
    Drop,     ///< A disc falls and bounces.
    Pencil,   ///< A mark is drawn.
    Dice,     ///< Dice tumble.
    Spinner,  ///< A wheel ticks and slows.
    Card,     ///< A card is turned.
    Coins,    ///< Money changes hands.
    Hammer,   ///< Building, and an auction's end.
    Splash,   ///< A shot into water.
    Blast,    ///< A hit.
    Wreck,    ///< A ship sinks, or a player is out.
    Triumph,  ///< A crowning, a conquest, a wedding.
    Setback,  ///< Jail, debt, check.
    Turn,     ///< It is now this player's.
    Message,  ///< Chat, an offer.
    Refusal,  ///< That cannot be done.
    Victory,  ///< The end, for a winner.
    GameOver, ///< The end, for all others.
};
inline constexpr int soundCount = int(Sound::GameOver) + 1;

/// A sound within an event's motion.
struct Cue {
    Sound sound = Sound::Tap;
    qreal at = 0; ///< From 0, its start, to 1, its end.
};

using Cues = std::vector<Cue>;

/// Many of a game's events sound alike.
template <class... Kinds>
bool isAnyOf(const auto &event)
{
    return (std::holds_alternative<Kinds>(event) || ...);
}

} // namespace lan
