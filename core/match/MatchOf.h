#pragma once

/// Erases a game's types. Include it in one file of each game, to keep builds quick:
///
///     const GameModule &gameModule() { return moduleOf<Module>(); }

#include "core/match/GameDefinition.h"

namespace lan {

template <GameDefinition M>
class MatchViewOf final : public MatchView
{
public:
    explicit MatchViewOf(typename M::View view) : m_view(std::move(view)) {}

    void writeGame(Encoder &out) const override { out.inlined(m_view); }
    void writeTurn(Encoder &out) const override { out.inlined(m_view.turn); }
    void writePlayer(Encoder &out, Seat seat) const override { out.inlined(m_view.players[seat]); }
    void writeActions(Encoder &out, Seat seat) const override
    {
        out("validActions", M::validActions(m_view, seat));
        out("actionDescriptors", M::actionDescriptors(m_view, seat));
    }

private:
    typename M::View m_view;
};

template <GameDefinition M>
class MatchOf final : public Match
{
public:
    using State = typename M::State;
    using Action = typename M::Action;
    using Event = typename M::Event;

    MatchOf(State state, std::vector<Event> events, QByteArray storedAction = {})
        : m_state(std::move(state)),
          m_events(std::move(events)),
          m_storedAction(std::move(storedAction)),
          m_publicView(M::view(m_state, Viewer{})),
          m_awaited(M::awaited(m_publicView)),
          m_outcome(M::outcome(m_publicView))
    {
    }

    /// The stored form has this beside the State's fields.
    static constexpr auto abandonedKey = "abandoned";

    const State &state() const { return m_state; }
    const std::vector<Event> &events() const { return m_events; }
    const QByteArray &storedAction() const { return m_storedAction; }

    Result<AnyAction> actionFromJson(const QJsonObject &json, const Roster &roster) const override
    {
        auto action = decodeAction<M>(json, roster);
        return action ? Result<AnyAction>(AnyAction(std::move(*action))) : action.error();
    }

    QJsonObject actionToJson(const AnyAction &action, const Roster &roster) const override
    {
        return *parseJsonObject(encodeAction(std::any_cast<const Action &>(action.value), &roster));
    }

    using Match::play;
    Result<MatchPtr> play(Seat seat, const AnyAction &any, Chance &chance) const override
    {
        const auto &action = std::any_cast<const Action &>(any.value);
        if (tagOf(action) == tagOf<SkipTurn>())
            return CommonMessages::onlyHostSkips();
        if (const auto refusal = M::check(M::view(m_state, {seat}), seat, action))
            return M::explain(*refusal);
        return after(seat, action, chance);
    }

    bool usesTime() const override
    {
        return requires(State state) { M::spend(state, std::chrono::milliseconds()); };
    }

    MatchPtr skip(Seat seat, Chance &chance) const override
    {
        return after(seat, M::fallback(M::view(m_state, {seat}), seat), chance);
    }

    MatchPtr spend([[maybe_unused]] std::chrono::milliseconds time) const override
    {
        State later = m_state;
        if constexpr (requires { M::spend(later, time); })
            M::spend(later, time);
        return std::make_shared<MatchOf>(std::move(later), std::vector<Event>());
    }

    MatchPtr endedByCount() const override
    {
        if constexpr (requires(State state) { M::endNow(state); }) {
            State last = m_state;
            std::vector<Event> events = m_events;
            std::ranges::move(M::endNow(last), std::back_inserter(events));
            return std::make_shared<MatchOf>(std::move(last), std::move(events), m_storedAction);
        } else {
            return nullptr;
        }
    }

    MatchPtr abandoned() const override
    {
        auto match = std::make_shared<MatchOf>(m_state, std::vector<Event>());
        match->m_awaited.clear();
        match->m_outcome.emplace();
        match->m_isAbandoned = true;
        return match;
    }

    bool isAbandoned() const override { return m_isAbandoned; }

    AnyAction decide(Seat seat, std::optional<Level> level, Chance &chance,
                     Budget budget) const override
    {
        const auto view = M::view(m_state, {seat});
        if (!level)
            return AnyAction(Action(chance.pick(M::choices(view, seat))));
        const Level own = *level == Level::Engine ? Level::Hard : *level;
        return AnyAction(M::decide(view, seat, own, chance, budget));
    }

    std::shared_ptr<Reviewer>
    newReviewer([[maybe_unused]] const ReviewContext &context) const override
    {
        if constexpr (requires { M::newReviewer(*m_state.options, context); })
            return M::newReviewer(*m_state.options, context);
        else
            return nullptr;
    }

    const std::vector<Seat> &awaited() const override { return m_awaited; }
    const std::optional<Outcome> &outcome() const override { return m_outcome; }
    bool inPlay(Seat seat) const override { return M::inPlay(m_publicView, seat); }

    bool isAsked([[maybe_unused]] Seat seat) const override
    {
        if constexpr (requires { M::isAsked(m_publicView, seat); })
            return M::isAsked(m_publicView, seat);
        else
            return false;
    }

    std::optional<double> score(Seat seat) const override
    {
        if constexpr (requires { M::score(m_publicView, seat); })
            return M::score(m_publicView, seat);
        else
            return std::nullopt;
    }

    std::optional<int> roundsPlayed() const override
    {
        if constexpr (requires { M::roundsPlayed(m_publicView); })
            return M::roundsPlayed(m_publicView);
        else
            return std::nullopt;
    }

    std::optional<TurnCount> turnCount() const override
    {
        if constexpr (requires { M::turnCount(m_publicView); })
            return M::turnCount(m_publicView);
        else
            return std::nullopt;
    }

    bool revealsSecret() const override
    {
        if constexpr (requires(Event event) { M::revealsSecret(event); })
            return std::ranges::any_of(m_events, M::revealsSecret);
        else
            return false;
    }

    std::optional<TimeLimit> timeLimit() const override
    {
        if constexpr (requires { M::timeLimit(m_publicView); })
            return M::timeLimit(m_publicView);
        else
            return std::nullopt;
    }

    double tempo() const override
    {
        if constexpr (requires { M::tempo(m_events); })
            return M::tempo(m_events);
        else
            return 1;
    }

    std::vector<PrivateMessage>
    privateMessages([[maybe_unused]] Viewer viewer,
                    [[maybe_unused]] const Roster &roster) const override
    {
        std::vector<PrivateMessage> all;
        if constexpr (requires { M::privateMessage(m_events.front(), viewer, roster); })
            for (const Event &event : m_events)
                if (auto message = M::privateMessage(event, viewer, roster))
                    all.push_back(std::move(*message));
        return all;
    }

    std::unique_ptr<MatchView> seenBy(Viewer viewer) const override
    {
        return std::make_unique<MatchViewOf<M>>(M::view(m_state, viewer));
    }

    void writeEvents(Encoder &out, Viewer viewer, qint64 timestamp) const override
    {
        for (const Event &event : m_events) {
            if (const auto seen = M::redact(event, viewer)) {
                out.object([&] {
                    out.writeTagged(*seen);
                    out("timestamp", timestamp);
                });
            }
        }
    }

    std::vector<LogLine> log(const Roster &roster, qint64 timestamp) const override
    {
        std::vector<LogLine> lines;
        for (const Event &event : m_events) {
            const auto seen = M::redact(event, Viewer{});
            const QString message = seen ? M::describe(*seen, *m_state.options, roster) : QString();
            if (!message.isEmpty())
                lines.push_back({message, QStringLiteral("move"), timestamp});
        }
        return lines;
    }

    StoredMatch stored() const override
    {
        const auto writeState = [this](Encoder &out) {
            positionFields(out, m_state);
            if (m_isAbandoned)
                out(abandonedKey, true);
        };
        return {m_storedAction, encode(m_events), encodeObject(writeState)};
    }

private:
    MatchPtr after(Seat seat, const Action &action, Chance &chance) const
    {
        State next = m_state;
        auto events = M::apply(next, seat, action, chance);
        return std::make_shared<MatchOf>(std::move(next), std::move(events),
                                         encodeAction(action, nullptr));
    }

    State m_state;
    std::vector<Event> m_events;
    QByteArray m_storedAction;
    typename M::View m_publicView;
    std::vector<Seat> m_awaited;
    std::optional<Outcome> m_outcome;
    bool m_isAbandoned = false;
};

template <GameDefinition M>
class RulesetOf final : public Ruleset
{
public:
    explicit RulesetOf(std::shared_ptr<const typename M::Options> options)
        : m_options(std::move(options))
    {
    }

    QJsonObject config() const override { return encodeConfig<M>(*m_options); }

    MatchPtr start(int seatCount, Chance &chance) const override
    {
        auto opening = M::setup(m_options, seatCount, chance);
        return std::make_shared<MatchOf<M>>(std::move(opening.state), std::move(opening.events));
    }

    Result<MatchPtr> restore(const StoredMatch &stored, int seatCount) const override
    {
        const auto stateJson = parseJson(stored.state);
        const auto eventsJson = parseJson(stored.events);
        if (!stateJson || !eventsJson)
            return stateJson ? eventsJson.error() : stateJson.error();

        typename M::State state;
        state.options = m_options;
        std::vector<typename M::Event> events;
        Decoder in({.seatCount = seatCount});
        in.object(*stateJson, [&] { positionFields(in, state); });
        in.object(QJsonObject{{"events", *eventsJson}}, [&] { in("events", events); });
        if (const auto read = in.result(); !read)
            return read.error();
        if (state.players.size() != seatCount)
            return CommonMessages::impossibleField("players");
        if (const auto broken = M::invariants(state); !broken.empty())
            return CommonMessages::impossibleField(broken.front());
        const MatchPtr match =
            std::make_shared<MatchOf<M>>(std::move(state), std::move(events), stored.action);
        const bool isAbandoned = (*stateJson)[QLatin1String(MatchOf<M>::abandonedKey)].toBool();
        return isAbandoned ? match->abandoned() : match;
    }

private:
    std::shared_ptr<const typename M::Options> m_options;
};

template <GameDefinition M>
class ModuleOf : public GameModule
{
public:
    GameInfo info() const override
    {
        GameInfo info = M::info();
        info.canEndByCount = requires(typename M::State state) { M::endNow(state); };
        info.hasLastRound = requires(typename M::View view) { M::turnCount(view); };
        info.isOpenInformation = !requires(typename M::Event event) { M::revealsSecret(event); };
        return info;
    }

    Result<RulesetPtr> configure(const QJsonObject &config, ConfigSource source) const override
    {
        auto options = decodeConfig<M>(config, source);
        if (!options)
            return options.error();
        return RulesetPtr(std::make_shared<RulesetOf<M>>(std::move(*options)));
    }

    const Notation *notation() const override
    {
        if constexpr (requires { M::notation(); })
            return &M::notation();
        else
            return nullptr;
    }

    const OutsideEngine *engine() const override
    {
        if constexpr (requires { M::engine(); })
            return &M::engine();
        else
            return nullptr;
    }
};

template <GameDefinition M>
const GameModule &moduleOf()
{
    static const ModuleOf<M> module;
    return module;
}

} // namespace lan
