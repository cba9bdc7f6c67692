#include "ui/shell/panels/LogView.h"

#include "core/i18n/Bidi.h"
#include "ui/kit/theme/Theme.h"
#include "ui/shell/widgets/AccessibleAnnouncer.h"

#include <QPaintEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QtMath>

namespace lan {

QString LogView::onOneLine(QString text)
{
    static const QRegularExpression breaking("[^\\S\\x{a0}\\x{202f}]+",
                                             QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(breaking, " ").trimmed();
}

LogView::LogView(const QString &accessibleName)
{
    constexpr int mostLines = 500;
    setAccessibleName(accessibleName);
    setReadOnly(true);
    // A screen reader follows the text cursor from line to line.
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMaximumBlockCount(mostLines);
    setMinimumHeight(36);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QFont smallFont = lan::font(Type::Body);
    smallFont.setPixelSize(13);
    setFont(smallFont);
    document()->setDocumentMargin(space::tiny);

    // It stays at its end, also when it is resized, until the reader scrolls back.
    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_follows = bar->sliderPosition() >= bar->maximum(); });
    connect(
        bar, &QScrollBar::rangeChanged, this,
        [this, bar] {
            if (m_follows)
                bar->setValue(bar->maximum());
        },
        Qt::QueuedConnection);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (hasFocus())
            m_follows = textCursor().block() == document()->lastBlock();
    });
}

QRectF LogView::rectOf(const QTextBlock &block) const
{
    return blockBoundingGeometry(block).translated(contentOffset());
}

int LogView::fullHeight() const
{
    qreal lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        lines += blockBoundingRect(block).height();
    return qCeil(lines + 2 * document()->documentMargin()) + 2 * frameWidth();
}

QTextBlock LogView::firstShownBlock() const
{
    QTextBlock first = firstVisibleBlock();
    // Whoever scrolls back needs every row, and so does a line that fills the view.
    const bool isAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    while (isAtEnd && rectOf(first).top() < -0.5 && first.next().isValid())
        first = first.next();
    return first;
}

QRect LogView::shownRect() const
{
    const qreal top = rectOf(firstShownBlock()).top();
    return viewport()->rect().adjusted(0, qFloor(top < -0.5 ? document()->documentMargin() : top),
                                       0, 0);
}

void LogView::paintEvent(QPaintEvent *event)
{
    const QRect whole = event->rect() & shownRect();
    QPaintEvent clipped(whole);
    if (!whole.isEmpty())
        QPlainTextEdit::paintEvent(&clipped);
}

void LogView::scrollContentsBy(int dx, int dy)
{
    QPlainTextEdit::scrollContentsBy(dx, dy);
    viewport()->update();
}

void LogView::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    // Resumes following after the user has scrolled back with the keys.
    if (!textCursor().hasSelection() && textCursor().block() != document()->lastBlock()) {
        m_follows = true;
        moveCursor(QTextCursor::End);
    }
}

void LogView::addLine(const QString &text, const QString &speaker)
{
    addOldLine(text, speaker);
    announce(this, speaker.isEmpty() ? text : tr("%1 says: %2").arg(speaker, text));
}

void LogView::markLast(int count)
{
    QList<QTextEdit::ExtraSelection> marks;
    QTextBlock block = document()->lastBlock();
    for (; block.isValid() && marks.size() < count; block = block.previous()) {
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setBackground(withAlpha(theme().highlight, 0.28));
        marks << mark;
    }
    setExtraSelections(marks);
}

QTextCursor LogView::newLine(const QTextBlockFormat &format)
{
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    if (!document()->isEmpty())
        end.insertBlock(format, {});
    return end;
}

void LogView::followEnd()
{
    if (m_follows)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void LogView::addOldLine(const QString &text, const QString &speaker)
{
    // Stripes separate wrapped lines. Translucent grey suits both themes.
    QTextBlockFormat stripe;
    if (!document()->lastBlock().blockFormat().hasProperty(QTextFormat::BackgroundBrush))
        stripe.setBackground(QColor(128, 128, 128, 24));
    QTextCursor end = newLine(stripe);
    if (speaker.isEmpty()) {
        end.insertText(onOneLine(text), {});
    } else {
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        end.insertText(isolated(speaker.simplified()) + "  ", bold);
        end.insertText(isolated(text.simplified()), {});
    }
    followEnd();
}

} // namespace lan
