#pragma once

#include "core/match/Playable.h"
#include "ui/kit/Board.h"

namespace lan {

/// A Board in its game's own types. It asks the same rules as the host.
template <Playable M>
class BoardOf : public Board
{
public:
    using View = typename M::View;
    using Action = typename M::Action;
    using Event = typename M::Event;

    using Board::Board;

    QString describeEvent(const QJsonObject &json) const final
    {
        const auto event = decode<Event>(json, {.roster = &roster()});
        return event ? M::describe(*event, *m_upcoming.options, roster()) : QString();
    }

    Motion animateEvent(const QJsonObject &json) final
    {
        const auto event = decode<Event>(json, {.roster = &roster()});
        return event ? animate(*event) : Motion();
    }

    Result<std::vector<double>> measureAll(const Update &update) const final
    {
        const auto view = decodeView<M>(update.state, update.table.players);
        if (!view)
            return view.error();
        std::vector<double> values;
        for (const Seat seat : view->players.seats())
            values.push_back(measure(*view, seat));
        return values;
    }

protected:
    /// Creates the items. Called once, before the first sync; the options never change after it.
    virtual void build(const View &view) = 0;
    /// Draws everything from the view alone, whatever was shown or half animated before.
    virtual void sync(const View &view) = 0;
    /// Called when the event's turn comes. It may start from what the scene shows then.
    virtual Motion animate(const Event &event) = 0;
    /// A player's point on the chart of how the game went.
    virtual double measure(const View &view, Seat seat) const = 0;

    /// The view of the last sync.
    const View &shown() const { return m_view; }
    /// The view that the running animations lead to.
    const View &upcoming() const { return m_upcoming; }

    /// Why the rules refuse the viewer this action; empty if they allow it.
    QString whyNot(const Action &action) const
    {
        if (!viewer().seat)
            return Board::tr("You are watching.");
        const auto refusal = M::check(m_view, *viewer().seat, action);
        return refusal ? M::explain(*refusal).message : QString();
    }

    bool allows(const Action &action) const
    {
        return canAct() && !M::check(m_view, *viewer().seat, action);
    }

    /// Sends a legal action, or tells the player what is wrong with it.
    bool submit(const Action &action)
    {
        if (!canAct())
            return false;
        if (const QString reason = whyNot(action); !reason.isEmpty()) {
            emit objected(reason);
            return false;
        }
        send(*parseJsonObject(encodeAction(action, &roster())));
        return true;
    }

    /// A button that submits the action, and is disabled while the rules refuse it.
    Command command(const QString &label, const Action &action, const QKeySequence &shortcut = {})
    {
        return {label, [this, action] { submit(action); }, whyNot(action), shortcut};
    }

private:
    Result<> stageView(const Update &update) final
    {
        auto view = decodeView<M>(update.state, update.table.players);
        if (!view)
            return view.error();
        m_upcoming = std::move(*view);
        return {};
    }

    void syncStagedView() final
    {
        m_view = m_upcoming;
        if (!isShowing())
            build(m_view);
        sync(m_view);
    }

    View m_view;
    View m_upcoming;
};

} // namespace lan
