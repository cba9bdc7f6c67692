#include "ui/shell/ChatBox.h"

#include "core/match/UserText.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Feed.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace lan {

ChatBox::ChatBox(TableSession &session, Size size)
{
    auto *feed = new Feed(tr("Chat"));
    auto *input = new QLineEdit;
    input->setPlaceholderText(tr("Say something…"));
    input->setAccessibleName(tr("Chat message"));
    input->setMaxLength(longestChatLine);
    setLayout(makeColumn({{feed, 1}, input}));
    if (size == Size::GrowsWhenUsed) {
        feed->setFixedHeight(76);
        feed->hide();
    }

    connect(&session, &TableSession::chatted, this,
            [feed](const QString &username, const QString &text) {
                feed->show();
                feed->addLine(text, username);
            });
    connect(input, &QLineEdit::returnPressed, this, [this, input, &session] {
        // Without a connection the words stay in the box.
        if (!session.front().isConnected())
            return;
        if (!input->text().trimmed().isEmpty())
            session.front().chat(input->text());
        input->clear();
        emit left();
    });
}

void ChatBox::keyPressEvent(QKeyEvent *event)
{
    // No key that was meant for the chat may reach the game.
    if (event->key() == Qt::Key_Escape)
        emit left();
}

} // namespace lan
