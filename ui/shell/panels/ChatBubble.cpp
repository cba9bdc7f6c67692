#include "ui/shell/panels/ChatBubble.h"

#include "core/i18n/Bidi.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/Theme.h"

#include <QEvent>
#include <QPainter>
#include <QTextLayout>

namespace lan {
namespace {

// Two lines are as high as the lowest row of a player, so that neighbours' bubbles do not overlap.
constexpr int bubbleLineHeight = 16;
constexpr int bubblePadding = 11;
constexpr int bubbleTail = 9;
constexpr int widestBubbleLine = 280;

/// One or two lines; what does not fit ends in an ellipsis.
QStringList bubbleLines(const QString &text, const QFont &font)
{
    QTextLayout layout(text, font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(widestBubbleLine);
    const int length = first.textLength();
    layout.endLayout();
    QStringList lines{text.left(length).trimmed()};
    if (length < text.size())
        lines << QFontMetrics(font).elidedText(text.mid(length), Qt::ElideRight, widestBubbleLine);
    return lines;
}

} // namespace

ChatBubble::ChatBubble(QWidget *parent, QWidget *speaker) : QWidget(parent), m_speaker(speaker)
{
    for (QWidget *holder = speaker; holder != parent; holder = holder->parentWidget())
        holder->installEventFilter(this);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QFont smallFont = lan::font(Type::Strong);
    smallFont.setPixelSize(13);
    setFont(smallFont);
    hide();
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
}

void ChatBubble::say(const QString &text)
{
    constexpr int noticingMs = 5000;
    constexpr int msPerLetter = 60;
    m_lines = bubbleLines(text.simplified(), font());
    int widest = bubbleLineHeight;
    for (const QString &line : std::as_const(m_lines))
        widest = qMax(widest, fontMetrics().horizontalAdvance(line));
    resize(widest + 2 * bubblePadding + bubbleTail, m_lines.size() == 1 ? 32 : 40);
    place();
    show();
    raise();
    update();
    m_expiry.start(noticingMs + msPerLetter * int(m_lines.join(' ').size()));
}

bool ChatBubble::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        place();
    return false;
}

void ChatBubble::place()
{
    if (!m_speaker || !parentWidget()->isAncestorOf(m_speaker))
        return;
    const QPoint mouth = m_speaker->mapTo(parentWidget(), QPoint(2, m_speaker->height() / 2));
    move(mouth.x() - width(), mouth.y() - height() / 2);
}

void ChatBubble::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF body = QRectF(rect()).adjusted(1, 1, -bubbleTail, -1);
    const qreal middle = body.center().y();
    QPainterPath tail(QPointF(body.right() - 2, middle - 7));
    tail.lineTo(width() - 1, middle);
    tail.lineTo(body.right() - 2, middle + 7);
    tail.closeSubpath();
    painter.setPen(QPen(mix(theme().highlight, theme().text, 0.3), 1.5));
    painter.setBrush(theme().notice);
    painter.drawPath(roundedPath(body, radius::control).united(tail));

    painter.setPen(theme().text);
    QRectF line(body.left() + bubblePadding, middle - bubbleLineHeight * int(m_lines.size()) / 2.0,
                body.width() - bubblePadding, bubbleLineHeight);
    for (const QString &text : std::as_const(m_lines)) {
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, isolated(text));
        line.translate(0, bubbleLineHeight);
    }
}

} // namespace lan
