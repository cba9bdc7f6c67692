#pragma once

#include "core/base/Platform.h"
#include "core/games/monopoly/rules/Actions.h"
#include "ui/games/monopoly/CenterLayout.h"
#include "ui/games/monopoly/art/CardPainter.h"
#include "ui/kit/board/Board.h"
#include "ui/kit/scene/SceneForm.h"

namespace lan::monopoly {

/// On macOS, Command+W closes the window.
inline constexpr Qt::Key withdrawKey = thisPlatform == Platform::MacOs ? Qt::Key_X : Qt::Key_W;

/// What the center of the board shows to one viewer while no page covers it.
enum class Decision { None, Result, Offer, Debt, Auction, Purchase, Jail };

/// The form that the panels fill, with the game as its viewer sees it and the shared controls.
class PanelForm : public SceneForm
{
    Q_DECLARE_TR_FUNCTIONS(PanelForm)

public:
    struct Hooks {
        std::function<void(const Action &)> act;
        std::function<QString(const Action &)> refusalReason;
        std::function<void()> raiseAll; ///< Sells and mortgages until the debt is paid.
        std::function<void()> changed;  ///< The form must be filled again.
    };

    PanelForm(const View &view, const Roster &roster, Hooks hooks)
        : m_view(view), m_roster(roster), m_hooks(std::move(hooks))
    {
    }

    /// Clears the form. `player` is the viewer, if they can play. A running roll hides decisions.
    void reset(std::optional<Seat> player, bool isRolling);

    const View &view() const { return m_view; }
    const Roster &roster() const { return m_roster; }
    const Hooks &hooks() const { return m_hooks; }
    std::optional<Seat> player() const { return m_player; }
    bool isRolling() const { return m_isRolling; }
    bool isOnTurn() const { return m_player == m_view.turn.current; }
    QString nameOf(Seat seat) const { return m_roster[seat].username; }
    CardPainter cards() const { return {m_view, m_roster}; }
    Decision decision() const;
    /// Whether the decision is the player's to make.
    bool isAsked() const;
    std::optional<int> buildableStreet() const;
    /// For a screen reader: the square's name and, for a deed, its group, owner and price or rent.
    QString squareText(int position) const;
    /// Its buildings or its mortgage; empty with neither.
    QString stateOfDeed(int position) const;

    /// A handler that runs `edit` and has the form filled again.
    std::function<void()> change(std::function<void()> edit);
    /// A button that submits the action. Its `key` is pressed with Ctrl.
    SceneControl button(const QString &id, const QRectF &rect, const QString &label,
                        const Action &action, int key = 0,
                        Emphasis emphasis = Emphasis::Normal) const;
    template <class... Args>
    void addButton(const QString &id, const QRectF &rect, const Args &...rest)
    {
        add(button(id, rect, rest...));
    }
    /// A button that submits no action itself.
    void addCommand(const QString &id, const QRectF &rect, const QString &label,
                    std::function<void()> run, int key = 0, Emphasis emphasis = Emphasis::Normal);
    /// Its steppers stop at `least`. A smaller sum can be typed, as the start of a larger one.
    void addAmount(const QString &id, const QRectF &rect, int amount, std::function<void(int)> set,
                   std::function<void()> enter = {}, int least = 0);
    /// A tab for each seat, side by side in `room`.
    void addSeatTabs(const QString &id, const QRectF &room, const std::vector<Seat> &seats,
                     Seat chosen, const std::function<void(Seat)> &choose);
    void addDeedCard(QPointF topLeft, int position);
    void addFrame(const QRectF &rect);

private:
    const View &m_view;
    const Roster &m_roster;
    Hooks m_hooks;
    std::optional<Seat> m_player;
    bool m_isRolling = false;
};

} // namespace lan::monopoly
