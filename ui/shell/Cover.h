#pragma once

#include "core/match/Roster.h"

#include <QWidget>

class QLabel;

namespace lan {

/// Stands in the board's place while the computer changes hands in a game with secrets.
class Cover : public QWidget
{
    Q_OBJECT

public:
    Cover();

    void callFor(Seat seat, const Occupant &player);

private:
    void paintPortrait(QPainter &painter, const QRectF &rect) const;

    Seat m_seat;
    Occupant m_player;
    QLabel *m_words;
};

} // namespace lan
