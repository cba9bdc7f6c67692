#include "app/desktop/Desktop.h"

#include "core/store/FolderLock.h"
#include "ui/shell/widgets/Banner.h"

#include <QDir>

namespace lan {
namespace {

std::optional<TlsIdentity::Loaded> loadIdentity(const QString &folder, Preferences &preferences)
{
    // Done first, so that an error about the key is translated.
    installTranslations();
    preferences.apply();
    const auto loaded = TlsIdentity::load(folder);
    return loaded ? std::optional(*loaded) : std::nullopt;
}

void bringToFront(QWidget &window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

} // namespace

Desktop::Desktop(const QString &dataFolder, const QString &name, HostTiming timing)
    : m_folder(claimFolder(dataFolder)),
      m_preferences(m_folder),
      m_identity(loadIdentity(m_folder, m_preferences)),
      m_keyring(m_folder + "/keys.ini", m_identity ? m_identity->identity : TlsIdentity()),
      m_host({.dataFolder = m_folder, .timing = std::move(timing), .identity = m_identity},
             allGames(), m_keyring)
{
    if (!name.isEmpty())
        m_preferences.setName(name);
    const auto updateEngine = [this] { m_host.setEngine(m_preferences.engine()); };
    QObject::connect(&m_preferences, &Preferences::engineChanged, &m_host, updateEngine);
    updateEngine();
    m_host.setOwnerName(m_preferences.name());

    m_window = std::make_unique<MainWindow>(m_host, m_keyring, m_preferences, allGameUis());
    MainWindow *window = m_window.get();
    const auto openLink = [window](const QString &link) {
        bringToFront(*window);
        window->openInvitation(link);
    };
    QObject::connect(&m_relay, &InvitationRelay::received, window, openLink);
    QObject::connect(&m_openEvents, &FileOpenEventFilter::linkOpened, window, openLink);
    QObject::connect(&m_openEvents, &FileOpenEventFilter::fileOpened, window,
                     [window](const QString &path) {
                         bringToFront(*window);
                         window->openFile(path);
                     });
    QObject::connect(&m_host, &HostThread::reported, window, [window](const QString &report) {
        // A separate banner, because the next operation would clear the window's.
        constexpr int top = 64;
        auto *banner = new Banner(window, top);
        QObject::connect(window, &MainWindow::currentChanged, banner, &QWidget::raise,
                         Qt::QueuedConnection);
        banner->warnUntilClosed(report);
    });
}

QString Desktop::claimFolder(const QString &dataFolder)
{
    for (int copy = 1;; ++copy) {
        QString folder =
            copy == 1 ? dataFolder : QString("%1/copy-%2").arg(dataFolder, QString::number(copy));
        QDir().mkpath(folder);
        m_lock = std::make_unique<QLockFile>(folder + "/window.lock");
        // The host reports a read-only folder. Joining other hosts still works.
        if (tryLockFolder(*m_lock) ? !Database::isInUse(folder) : !isLockedByAnother(*m_lock))
            return folder;
    }
}

} // namespace lan
