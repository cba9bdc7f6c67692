#include "ui/shell/panels/PlayerRow.h"

#include "core/rules/BotLevels.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/Icons.h"
#include "ui/kit/theme/PlayerMark.h"
#include "ui/kit/theme/Widgets.h"

#include <QDateTime>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace lan {
namespace {

/// Dark blue and purple lack contrast on a dark row. Black has its own light outline.
SeatedPlayer withReadableColour(SeatedPlayer player)
{
    constexpr qreal leastContrast = 3;
    QColor colour = colourOf(player);
    while (theme().dark && colour.hsvSaturationF() > 0.4F &&
           contrast(colour, theme().sunken) < leastContrast)
        colour = mix(colour, Qt::white, 0.05);
    player.style.colorHex = colour.name();
    return player;
}

} // namespace

QString PlayerRow::tagFor(const SeatedPlayer &player, bool isViewer)
{
    if (player.bot == Level::Engine)
        return levelName(Level::Engine);
    if (player.bot && strengthNumber(*player.bot) > 0)
        return tr("Strength %1 bot").arg(strengthNumber(*player.bot));
    if (player.bot)
        return tr("%1 bot").arg(levelName(*player.bot));
    if (isViewer)
        return tr("You");
    return player.connected ? QString() : tr("Away");
}

void PlayerRow::setContent(Content content)
{
    m_content = std::move(content);
    if (m_content.hasHints)
        m_content.tag = m_content.tag.isEmpty() ? tr("Hints") : tr("%1 · Hints").arg(m_content.tag);
    constexpr int tickMs = 200;
    if (!m_content.deadline)
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start(tickMs, this);
    const QString wins =
        m_content.wins > 0 ? tr("Wins this evening: %L1").arg(m_content.wins) : QString();
    const QString summary =
        QStringList{m_content.player.username, m_content.tag, m_content.detail, wins}
            .join(' ')
            .simplified();
    setAccessibleName(summary);
    setPlainToolTip(this, summary);
    update();
}

qreal PlayerRow::paintWins(QPainter &painter, const QRectF &mark) const
{
    if (m_content.wins <= 0)
        return mark.left();
    const QString count = QLocale().toString(m_content.wins);
    painter.setFont(lan::font(Type::Strong));
    painter.setPen(theme().text);
    const qreal width = painter.fontMetrics().horizontalAdvance(count);
    const QRectF number(mark.left() - space::narrow - width, mark.top(), width, mark.height());
    painter.drawText(number, Qt::AlignCenter | Qt::TextDontClip, count);
    const QRectF cup = mark.translated(number.left() - 2 - mark.right(), 0);
    paintIcon(painter, cup, "gold-cup");
    return cup.left();
}

void PlayerRow::paintTimer(QPainter &painter, const QRectF &face, qint64 deadline) const
{
    constexpr qreal urgentSeconds = 10;
    constexpr qreal thickness = 4;
    constexpr int wholeCircle = 360 * 16;
    const qreal left = qMax(0.0, qreal(deadline - QDateTime::currentMSecsSinceEpoch()) / 1000);
    const qreal share = qMin(1.0, left / qMax(1, m_content.turnSeconds));
    const bool isUrgent = left <= urgentSeconds && share < 0.5;
    const QRectF ring = face.adjusted(1, 1, -1, -1);
    painter.setBrush(isUrgent ? QBrush(theme().surface) : QBrush());
    painter.setPen(QPen(theme().sunken, thickness));
    painter.drawEllipse(ring);
    painter.setPen(
        QPen(isUrgent ? theme().danger : theme().accent, thickness, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, wholeCircle / 4, qRound(share * wholeCircle));
    if (isUrgent) {
        painter.setFont(lan::font(Type::Strong));
        painter.drawText(face, Qt::AlignCenter, QLocale().toString(qCeil(left)));
    }
}

void PlayerRow::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        emit clicked(m_content.seat);
}

void PlayerRow::paintEvent(QPaintEvent *)
{
    const SeatedPlayer &player = m_content.player;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF whole = QRectF(rect()).adjusted(1, 1, -1, -1);
    if (m_content.isLit) {
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(mix(theme().surface, theme().accent, 0.1));
        painter.drawRoundedRect(whole, radius::control, radius::control);
    }

    const qreal side = qMin(40.0, whole.height() - 6);
    const QRectF face(whole.left() + 6, whole.center().y() - side / 2, side, side);
    painter.setOpacity(m_content.isFaded || !player.connected ? 0.45 : 1);
    paintAvatar(painter, face, player.avatar, player.username);
    painter.setOpacity(1);
    if (m_content.deadline)
        paintTimer(painter, face, *m_content.deadline);
    const QRectF mark(whole.right() - 28, whole.center().y() - 9, 18, 18);
    paintMark(painter, mark, m_content.seat, withReadableColour(player));

    const qreal left = face.right() + 10;
    const qreal room = paintWins(painter, mark) - space::narrow - left;
    const qreal top = whole.center().y() - (m_content.detail.isEmpty() ? 9 : 17);
    const QFontMetricsF captionMetrics(lan::font(Type::Caption));
    const QFontMetricsF nameMetrics(lan::font(Type::Strong));
    const qreal tagWidth =
        m_content.tag.isEmpty() ? 0 : captionMetrics.horizontalAdvance(m_content.tag) + 7;
    const QString name = nameMetrics.elidedText(player.username, Qt::ElideRight, room - tagWidth);
    const int flags = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine;
    painter.setFont(lan::font(Type::Strong));
    painter.setPen(m_content.isFaded ? theme().mutedText : theme().text);
    painter.drawText(QRectF(left, top, room, 18), flags, name);
    painter.setFont(lan::font(Type::Caption));
    painter.setPen(player.connected ? theme().mutedText : theme().danger);
    painter.drawText(QRectF(left + nameMetrics.horizontalAdvance(name) + 7, top + 1, tagWidth, 18),
                     flags, m_content.tag);
    painter.setPen(theme().mutedText);
    paintFittedText(painter, {left, top + 17, room, 17}, m_content.detail.section('\n', 0, 0),
                    flags, 0.9);
}

} // namespace lan
