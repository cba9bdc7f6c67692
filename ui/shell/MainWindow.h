#pragma once

#include "ui/shell/files/FileOpener.h"
#include "ui/shell/handover/QuitGuard.h"
#include "ui/shell/review/ReviewController.h"
#include "ui/shell/session/RejoinController.h"
#include "ui/shell/setup/SetupPanel.h"

#include <QStackedWidget>

namespace lan {

class SetupPage;
class FilePage;
class HomePage;
class MacMenuBar;
class ManualWindow;
class ReviewPage;
class TablePage;

/// Creates the pages and switches between them.
class MainWindow : public QStackedWidget
{
    Q_OBJECT

public:
    MainWindow(LocalHost &host, const Keyring &keyring, Preferences &preferences,
               const GameUis &uis);
    ~MainWindow() override;

    void chooseGame(SetupMode mode);
    /// With the official rules, against medium bots.
    void playSolo(const GameUi &ui);
    void join(const Endpoint &endpoint) { m_launcher.join({endpoint}); }
    void openFile(const QString &path) { m_fileOpener.openFile(path); }
    /// Joins the table of a `lan-games://` link, or says what is wrong with the link.
    void openInvitation(const QString &link);

protected:
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addWindowActions();
    void createMenuBar();
    /// Null away from a table.
    const GameUi *gameInSight() const;
    void createHomePage();

    void startSolo(const GameUi &ui, const Setup &setup);
    void showSetup(const GameUis &uis, Setup setup);
    void chooseNextGame();
    void closeSetup();
    /// Leaves the table and runs `then`. It asks first if the game is not over, with `question`
    /// or else one about a file.
    void leaveTableFor(const std::function<void()> &then, const QString &question = {});
    void showFile(const GameFilePtr &file);
    void openSaved(const SavedGamePtr &game);
    void showReview(const ReviewSource &source);
    /// Keeps the page, so that it opens as it was left.
    void closeReview();
    void discardReview();
    void tryAgain(int position);
    /// The table or the file, or else Home.
    QWidget *gamePage() const;
    void goHome();
    void showTable(const TableAccess &tableAccess);
    void showPage(QWidget *page);
    void discard(QWidget *page);
    void showManual();
    void showError(const Error &error) { m_banner->warn(error.message); }

    Preferences &m_preferences;
    const GameUis &m_uis;
    TableLauncher m_launcher;
    FileOpener m_fileOpener;
    Banner *m_banner;
    RejoinController m_rejoin;
    ReviewController m_reviews{m_launcher, m_preferences};
    QuitGuard m_quitGuard{*this, m_launcher.ownHost()};
    HomePage *m_home = nullptr;
    SetupPage *m_setupPage = nullptr;
    TablePage *m_table = nullptr;
    FilePage *m_file = nullptr;
    ReviewPage *m_review = nullptr;
    ManualWindow *m_manual = nullptr;
    std::unique_ptr<MacMenuBar> m_menuBar;
    QString m_lastGame;
    QTimer m_progressDelay;
};

} // namespace lan
