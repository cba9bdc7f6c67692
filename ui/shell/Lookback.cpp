#include "ui/shell/Lookback.h"

#include "core/client/Scoresheet.h"

#include <QScopedValueRollback>

namespace lan {

Lookback::Lookback(const GameModule &game, Board &board, AnimationQueue &queue)
    : m_game(game), m_board(board), m_queue(queue)
{
    connect(&queue, &AnimationQueue::narrated, this, [this](const QString &line) {
        if (!m_position || m_isFollowing)
            emit narrated(line);
    });
    connect(&queue, &AnimationQueue::becameIdle, this, [this] {
        if (m_isCatchingUp)
            end();
    });
}

void Lookback::goTo(int position, const Update &latest)
{
    const Scoresheet sheet = Scoresheet::ofTable(m_game, latest);
    const bool stepsOn = m_position == position - 1;
    if (position > sheet.moveCount() || (position == sheet.moveCount() && !stepsOn))
        return end();
    const auto update = sheet.after(position, m_board.viewer());
    if (!update) {
        emit failed(update.error());
        return;
    }
    m_board.setReachable(false);
    // What is still queued may be live, and its lines belong in the log.
    m_isCatchingUp = false;
    m_queue.skipAhead();

    m_position = position;
    m_isCatchingUp = position == sheet.moveCount();
    emit moved();
    stepsOn ? m_queue.push(*update) : m_queue.jumpTo(*update);
}

void Lookback::end()
{
    if (!m_position)
        return;
    m_isCatchingUp = false;
    m_queue.skipAhead();
    m_position.reset();
    emit ended();
}

void Lookback::follow(const Update &latest)
{
    const bool wasCatchingUp = std::exchange(m_isCatchingUp, false);
    m_queue.skipAhead();
    const Update past = m_board.shownUpdate();
    {
        const QScopedValueRollback following(m_isFollowing, true);
        m_queue.push(latest);
        m_queue.skipAhead();
    }
    wasCatchingUp ? end() : m_queue.jumpTo(past);
}

Prompt Lookback::prompt(const Update &latest)
{
    const Transcript transcript = m_game.notation()->transcriptOf(latest.state);
    const int position = qMin(m_position.value_or(0), int(transcript.moves.size()));
    QString text = position == 0
                       ? tr("Looking back at the start.")
                       : tr("Looking back at %1.").arg(numberedMove(transcript, position));
    const auto seat = m_board.viewer().seat;
    if (latest.table.status == Status::Finished)
        text += ' ' + tr("The game is over.");
    else if (seat && latest.waitsFor(*seat))
        text += ' ' + tr("The game waits for your move.");
    return {text, Command{tr("Back to the game"), [this] { end(); }}};
}

} // namespace lan
