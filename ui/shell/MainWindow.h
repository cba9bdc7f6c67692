#pragma once

#include "ui/shell/Reception.h"
#include "ui/shell/SetupPanel.h"

#include <QStackedWidget>

namespace lan {

class Banner;
class ChoosePage;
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
    void join(const Endpoint &endpoint) { m_reception.join(endpoint); }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void goHome();
    void sitDown(const Ticket &ticket);
    void showPage(QWidget *page);
    void discard(QWidget *page);
    void showManual();

    Preferences &m_preferences;
    const Looks &m_looks;
    Reception m_reception;
    Banner *m_banner;
    HomePage *m_home;
    ChoosePage *m_choose = nullptr;
    TablePage *m_table = nullptr;
    ManualWindow *m_manual = nullptr;
    QString m_lastGame;
    QTimer m_slowErrand;
};

} // namespace lan
