#pragma once

#include "ui/shell/Inbox.h"
#include "ui/shell/Reception.h"
#include "ui/shell/SetupPanel.h"

#include <QStackedWidget>

namespace lan {

class Banner;
class ChoosePage;
class FilePage;
class Homecoming;
class HomePage;
class ManualWindow;
class TablePage;

/// Leads from page to page.
class MainWindow : public QStackedWidget
{
    Q_OBJECT

public:
    MainWindow(LocalHost &host, const Keyring &keyring, Preferences &preferences,
               const Looks &looks);
    ~MainWindow() override;

    void chooseGame(Occasion occasion);
    /// With the official rules, against medium bots.
    void playSolo(const GameLook &look);
    void join(const Endpoint &endpoint) { m_reception.join({endpoint}); }
    void openFile(const QString &path) { m_inbox.takeFile(path); }

protected:
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void layHome();

    void showChoices(const Looks &looks, Setup setup);
    /// Runs `then` away from any table, unless the player wants to stay at one that is not over.
    void leaveTableFor(const std::function<void()> &then);
    void showFile(const GameFilePtr &file);
    /// If the application ended while the player sat at a friend's. Anything else that they do
    /// cancels it.
    void returnToTable();
    void lookForHost(const QString &hostId, const JoinRequest &request);
    void tellOfChangedKey(const JoinRequest &request, const QString &hostId);
    void endHomecoming();
    void openSaved(const SavedGamePtr &game);
    void goHome();
    void sitDown(const Ticket &ticket);
    void showPage(QWidget *page);
    void discard(QWidget *page);
    void showManual();

    Preferences &m_preferences;
    const Looks &m_looks;
    Keyring m_keyring;
    Reception m_reception;
    Inbox m_inbox;
    Banner *m_banner;
    HomePage *m_home = nullptr;
    ChoosePage *m_choose = nullptr;
    TablePage *m_table = nullptr;
    FilePage *m_file = nullptr;
    ManualWindow *m_manual = nullptr;
    Homecoming *m_homecoming = nullptr;
    QString m_lastGame;
    QTimer m_slowErrand;
};

} // namespace lan
