#include "ui/shell/Feed.h"

#include "ui/kit/Theme.h"

#include <QScrollBar>

namespace lan {

Feed::Feed(const QString &accessibleName)
{
    constexpr int mostLines = 500;
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setFocusPolicy(Qt::TabFocus);
    setMaximumBlockCount(mostLines);
    setMinimumHeight(36);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QFont small = lan::font(Type::Body);
    small.setPixelSize(13);
    setFont(small);
    document()->setDocumentMargin(2);
}

void Feed::addLine(const QString &text, const QString &speaker)
{
    QScrollBar *bar = verticalScrollBar();
    const bool follows = bar->value() >= bar->maximum() - 1;
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    if (!document()->isEmpty())
        end.insertBlock();
    // Isolated, so that right-to-left text cannot reorder the name beside it.
    const auto isolated = [](const QString &part) {
        return QChar(0x2068) + part.simplified() + QChar(0x2069);
    };
    if (speaker.isEmpty()) {
        end.insertText(text.simplified(), {});
    } else {
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        end.insertText(isolated(speaker) + "  ", bold);
        end.insertText(isolated(text), {});
    }
    if (follows)
        bar->setValue(bar->maximum());
}

} // namespace lan
