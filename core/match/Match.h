#pragma once

#include "core/base/Result.h"
#include "core/base/Roster.h"
#include "core/rules/BotLevels.h"
#include "core/rules/Game.h"

#include <QJsonObject>
#include <QStringList>

#include <any>

namespace lan {

class Encoder;
class Match;
class Notation;
class OutsideEngine;
class Reviewer;
struct ReviewContext;
using MatchPtr = std::shared_ptr<const Match>;

struct LogLine {
    QString message;
    QString type;
    qint64 timestamp = 0;
};

/// An extra message for one viewer, sent after the update.
struct PrivateMessage {
    std::string name;
    QByteArray json;
};

/// A match as one viewer may see it. Each function writes fields into the object that is open.
class MatchView
{
public:
    virtual ~MatchView() = default;

    virtual void writeGame(Encoder &out) const = 0;
    virtual void writeTurn(Encoder &out) const = 0;
    virtual void writePlayer(Encoder &out, Seat seat) const = 0;
    /// `validActions` and `actionDescriptors`.
    virtual void writeActions(Encoder &out, Seat seat) const = 0;
};

/// A step in the form that is stored: whole, with its secrets.
struct StoredMatch {
    QByteArray action;
    QByteArray events;
    QByteArray state;
};

/// A game's own Action type, so that one made inside the host need not pass through JSON.
struct AnyAction {
    template <class... Kinds>
    explicit AnyAction(std::variant<Kinds...> action) : value(std::move(action))
    {
    }

    std::any value;
};

/// A game of any kind after one step: its state and the events that led there. It never changes,
/// so a bot's thread may hold it, and a step that could not be stored is simply dropped.
class Match
{
public:
    virtual ~Match() = default;

    // On the wire an action is `{action: NAME, ...payload}`.
    virtual Result<AnyAction> actionFromJson(const QJsonObject &json,
                                             const Roster &roster) const = 0;
    virtual QJsonObject actionToJson(const AnyAction &action, const Roster &roster) const = 0;

    virtual Result<MatchPtr> play(Seat seat, const AnyAction &action, Chance &chance) const = 0;
    Result<MatchPtr> play(Seat seat, const QJsonObject &json, const Roster &roster,
                          Chance &chance) const
    {
        const auto action = actionFromJson(json, roster);
        return action ? play(seat, *action, chance) : action.error();
    }
    /// Plays the game's fallback for an awaited seat.
    virtual MatchPtr skip(Seat seat, Chance &chance) const = 0;
    /// Whether the game needs to be told the time that has passed since its last step.
    virtual bool usesTime() const = 0;
    /// The same position without events, after so much time. A banked TimeLimit is less by that.
    virtual MatchPtr spend(std::chrono::milliseconds time) const = 0;

    /// Ends the game here by its own count, after this step's events. Null without such a count.
    virtual MatchPtr endedByCount() const = 0;
    /// The same position, over and without a result.
    virtual MatchPtr abandoned() const = 0;
    virtual bool isAbandoned() const = 0;

    /// A bot's action for an awaited seat, from that seat's View alone. Without a level it is
    /// random.
    virtual AnyAction decide(Seat seat, std::optional<Level> level, Chance &chance,
                             Budget budget) const = 0;
    /// For one review of the game that this position is part of. Null if the game has no review.
    virtual std::shared_ptr<Reviewer> newReviewer(const ReviewContext &context) const = 0;

    virtual const std::vector<Seat> &awaited() const = 0;
    /// Whether the seat has an offer to answer. That blocks nothing, but a bot answers at once.
    virtual bool isAsked(Seat seat) const = 0;
    virtual const std::optional<Outcome> &outcome() const = 0;
    virtual bool inPlay(Seat seat) const = 0;
    /// The figure that `lan-games-cli match` averages, where the game has one.
    virtual std::optional<double> score(Seat seat) const = 0;
    /// Rounds completed, where the game counts them.
    virtual std::optional<int> roundsPlayed() const = 0;
    /// Only in a game that can have a last round.
    virtual std::optional<TurnCount> turnCount() const = 0;
    /// Whether this step showed anyone something that was hidden from them, such as a card.
    virtual bool revealsSecret() const = 0;
    virtual std::optional<TimeLimit> timeLimit() const = 0;
    /// How long this step's animation takes, relative to an ordinary move. Bots wait accordingly.
    virtual double tempo() const = 0;

    virtual std::unique_ptr<MatchView> seenBy(Viewer viewer) const = 0;
    /// This step's events as the viewer may see them, into the array that is open.
    virtual void writeEvents(Encoder &out, Viewer viewer, qint64 timestamp) const = 0;
    virtual std::vector<PrivateMessage> privateMessages(Viewer viewer,
                                                        const Roster &roster) const = 0;
    /// This step's events as log lines, as a spectator may read them.
    virtual std::vector<LogLine> log(const Roster &roster, qint64 timestamp) const = 0;

    virtual StoredMatch stored() const = 0;
};

/// A game with its options chosen.
class Ruleset
{
public:
    virtual ~Ruleset() = default;

    /// `{settings, ...}`, with every value filled in.
    virtual QJsonObject config() const = 0;
    virtual MatchPtr start(int seatCount, Chance &chance) const = 0;
    /// Never replays an action, so a mended rule cannot change an old game.
    virtual Result<MatchPtr> restore(const StoredMatch &stored, int seatCount) const = 0;
};
using RulesetPtr = std::shared_ptr<const Ruleset>;

struct GameInfo {
    QString key;
    QString name;
    QString description;
    QString icon; ///< An emoji, for web clients' lists.
    int minPlayers = 2;
    int maxPlayers = 2;
    std::vector<SeatStyle> seatStyles; ///< One for each possible seat.
    bool hasSecrets = false; ///< Whether players know things that the others must not see.
    bool maySkip = true; ///< False where the fallback loses the game. Such a table waits instead.
    bool canEndByCount = false; ///< See Match::endedByCount(). The module fills it in.
    bool hasLastRound = false;  ///< See Match::turnCount(). The same.
    /// Whether nothing is hidden from anyone, so that a guest may hold the whole game. The same.
    bool isOpenInformation = false;
    BotLevels levels;
};

enum class ConfigSource {
    Overrides, ///< Typed by someone: an unknown field is a mistake.
    Recorded,  ///< Written by a host, perhaps a newer one.
};

/// All that the host knows of a game.
class GameModule
{
public:
    virtual ~GameModule() = default;

    virtual GameInfo info() const = 0;
    /// What `config` leaves out keeps its default.
    virtual Result<RulesetPtr> configure(const QJsonObject &config, ConfigSource source) const = 0;
    /// These are null for a game that has none.
    virtual const Notation *notation() const = 0;
    virtual const OutsideEngine *engine() const = 0;
};

} // namespace lan
