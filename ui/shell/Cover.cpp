#include "ui/shell/Cover.h"

#include "ui/kit/Pictures.h"
#include "ui/kit/PlayerMark.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Announcer.h"

#include <QPainter>

namespace lan {

Cover::Cover() : m_words(makeParagraph({}, Type::Title, Tone::Normal))
{
    m_words->setAlignment(Qt::AlignCenter);
    QWidget *portrait = makePicture({200, 200}, [this](QPainter &painter, const QRectF &rect) {
        paintPortrait(painter, rect);
    });
    setLayout(makeColumn({makeCard(
        makeColumn({spring, makeRow({spring, portrait, spring}), m_words, spring}, space::huge))}));
}

void Cover::callFor(Seat seat, const Occupant &player)
{
    m_seat = seat;
    m_player = player;
    m_words->setText(tr("Pass the computer to %1").arg(player.username));
    announce(m_words, m_words->text());
    update();
}

void Cover::paintPortrait(QPainter &painter, const QRectF &rect) const
{
    constexpr qreal ring = 18;
    constexpr qreal markSide = 52;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colourOf(m_player), 0.3));
    painter.drawEllipse(rect);
    paintAvatar(painter, rect.adjusted(ring, ring, -ring, -ring), m_player.avatar,
                m_player.username);
    paintMark(painter,
              {rect.right() - markSide - 4, rect.bottom() - markSide - 4, markSide, markSide},
              m_seat, m_player);
}

} // namespace lan
