#pragma once

#include "core/client/TableSession.h"

#include <QWidget>

namespace lan {

/// The table's chat. In play it takes room only once somebody has spoken.
class ChatBox : public QWidget
{
    Q_OBJECT

public:
    enum class Size { Full, GrowsWhenUsed };

    ChatBox(TableSession &session, Size size);

signals:
    /// The player is done typing.
    void left();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace lan
