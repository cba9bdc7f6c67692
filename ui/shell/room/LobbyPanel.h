#pragma once

#include "core/client/table/TableSession.h"
#include "ui/kit/board/GameUi.h"
#include "ui/kit/input/InputGuard.h"
#include "ui/kit/theme/Widgets.h"

namespace lan {

class ChatBox;
class LocalHost;
class NextGameController;
class ProposalList;
class SeatList;

/// A table before its start: its game, the seats, the proposals, the address to read out, the chat,
/// and Start.
class LobbyPanel : public QWidget
{
    Q_OBJECT

public:
    /// Without an `address`, the table is private. With one, it takes ownership of `chat`.
    LobbyPanel(NextGameController &nextGame, const GameUi &ui,
               const std::optional<Endpoint> &address, ChatBox *chat);

    const GameUi &ui() const { return m_ui; }
    void present(const Update &update);
    void showChanges(const Update &before, const Update &after);
    /// For a table at this computer's host, which friends should reach at `address`.
    void watchReachability(LocalHost &host, const Endpoint &address);

signals:
    /// See SeatEditMenu::renamed().
    void renamed(const QString &name);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *addressCard(const Endpoint &address);

    TableSession &m_session;
    const GameUi &m_ui;
    std::optional<Update> m_shown;
    SeatList *m_seats;
    ProposalList *m_proposals;
    QPushButton *m_choose = makeButton({}, Emphasis::Normal, "pencil");
    QLabel *m_changes = makeParagraph({}, Type::Body, Tone::Accent);
    QLabel *m_rules = makeParagraph({});
    QLabel *m_addressHint = nullptr; ///< Null at a private table.
    QLabel *m_status = makeParagraph({}, Type::Strong, Tone::Normal);
    QPushButton *m_start = makeButton(tr("Start"), Emphasis::Primary);
    InputGuard m_startGuard;
};

} // namespace lan
