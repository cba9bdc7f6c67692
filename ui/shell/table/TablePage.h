#pragma once

#include "core/client/table/TableSession.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/review/ReviewSource.h"
#include "ui/shell/room/NextGameController.h"
#include "ui/shell/session/TableLauncher.h"

namespace lan {

class ChatBox;
class EndVoteController;
class ExportMenu;
class HandOverController;
class HintController;
class LobbyPanel;
class PaceController;
class PlayPanel;
class RoomFollower;
class SeatMenu;
class TableMenu;

/// One visit to a table, from its lobby to its end.
class TablePage : public QWidget
{
    Q_OBJECT

public:
    TablePage(const TableAccess &tableAccess, OwnHost &ownHost, const GameUis &uis,
              Preferences &preferences);
    ~TablePage() override;

    const TableAccess &tableAccess() const { return m_access; }
    /// Empty until the host has answered.
    const std::optional<Update> &latest() const { return m_session.active().latest(); }

    QString gameType() const { return latest() ? latest()->table.gameType : QString(); }
    NextGameController &nextGame() { return m_nextGame; }
    HandOverController &handOver() { return *m_handOver; }
    RoomFollower &follower() { return *m_follower; }
    /// The names of the people who are here from other computers.
    QStringList guests() const;
    /// Takes over the local players, and the chat's draft and focus, from the previous table.
    void continueFrom(const TablePage &before);
    /// Also gives up the seats at a table that has not started.
    void leave();
    /// Adds a button that leads back to the review from which this table was opened.
    void offerReturnToReview() { m_toReview->show(); }

signals:
    void left();
    /// Whether the player has a seat in a waiting or running game. Repeated after each reconnect.
    void seatChanged(bool hasSeat);
    void gameShown();
    void rulesWanted();
    void reviewWanted(const lan::ReviewSource &source);
    void returnToReviewWanted();
    /// The game goes on after all, with other people, so nobody may review it.
    void reviewWithdrawn();
    /// A proposal or a next table, for someone who is on another page.
    void roomNewsCame(const QString &text);
    void failed(const lan::Error &error);
    void reported(const QString &message);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void askToLeave();
    void createTableMenu(QPushButton *button, OwnHost &ownHost);
    /// The buttons that act for the player who has the screen.
    void presentTools(const Update &update);
    void presentUndo(const Update &update);
    void present(const Update &update, bool afterGap);
    void showLobby(const GameUi &ui, const Update &update);
    void showGame(const GameUi &ui, const Update &update);
    void replacePanel(QWidget *panel, bool staysInChat);
    void remember(const Update &update);
    bool allPlayHere() const;
    void connectHints(HintController &hints);
    bool mayReview() const;
    void openReview();
    void reportRoomNews(const TableInfo &table);
    Result<GameRecord> record() const;
    void addNotationExport(const Notation &notation);

    TableAccess m_access;
    std::optional<Endpoint> m_ownAddress; ///< What friends type, at this computer's host.
    LocalHost &m_localHost;
    const GameUis &m_uis;
    Preferences &m_preferences;
    TableSession m_session;
    NextGameController m_nextGame;
    QLabel *m_title = makeElidedLabel({}, Type::Heading);
    QLabel *m_subtitle = makeElidedLabel({}, Type::Body, Tone::Muted);
    QPushButton *m_resign = makeButton(tr("Resign"), Emphasis::Quiet, "flag");
    QPushButton *m_undo = makeButton(tr("Undo"), Emphasis::Quiet, "undo");
    QPushButton *m_hint = makeButton(tr("Hint"), Emphasis::Quiet, "bulb");
    QPushButton *m_celebrate = makeIconButton("confetti", tr("Celebrate"));
    QPushButton *m_export = makeIconButton("export", tr("Export"));
    QPushButton *m_toReview = makeIconButton("review", tr("Back to the review"));
    ExportMenu *m_exportMenu;
    QVBoxLayout *m_body = makeColumn({layoutStretch});
    ChatBox *m_chat;
    LobbyPanel *m_lobby = nullptr;
    PlayPanel *m_play = nullptr;
    SeatMenu *m_seatMenu = nullptr;
    TableMenu *m_tableMenu = nullptr;
    PaceController *m_pace = nullptr;
    EndVoteController *m_endVote = nullptr;
    HandOverController *m_handOver = nullptr;
    RoomFollower *m_follower = nullptr;
    std::optional<Update> m_lastInLobby;
    QStringList m_reportedNews; ///< The ids of proposals and of the next table.
    qint64 m_began = 0;         ///< In Unix ms.
    bool m_isOwnHost;
    bool m_wasReviewable = false;
    bool m_hadGameOn = false;
};

} // namespace lan
