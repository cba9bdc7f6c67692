#pragma once

#include "ui/kit/AnimationQueue.h"

namespace lan {

/// Shows a table's earlier positions on its board, while the game goes on unseen.
class Lookback : public QObject
{
    Q_OBJECT

public:
    Lookback(const GameModule &game, Board &board, AnimationQueue &queue);

    /// The count of moves that the board shows; empty while it shows the game as it stands.
    std::optional<int> position() const { return m_position; }
    /// The position of `latest` itself ends the look back.
    void goTo(int position, const Update &latest);
    void end();

    /// For an update during the look back. The board has it for an instant that is never painted,
    /// so that the log and the clocks are right.
    void follow(const Update &latest);
    Prompt prompt(const Update &latest);

signals:
    /// The queue's lines, without those of moves that are seen again.
    void narrated(const QString &line);
    /// To another position in the past.
    void moved();
    /// The board still shows the past and is out of reach.
    void ended();
    void failed(const lan::Error &error);

private:
    const GameModule &m_game;
    Board &m_board;
    AnimationQueue &m_queue;
    std::optional<int> m_position;
    bool m_isFollowing = false;
    bool m_isCatchingUp = false; ///< The last move is being animated.
};

} // namespace lan
