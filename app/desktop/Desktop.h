#pragma once

#include "app/desktop/FileOpenEventFilter.h"
#include "app/desktop/HostThread.h"
#include "app/desktop/InvitationRelay.h"
#include "ui/shell/MainWindow.h"

#include <QLockFile>

namespace lan {

/// One running copy of the application: its folder, its host and its window.
class Desktop
{
public:
    /// A second copy on the same folder gets a subfolder, and so counts as another player. A
    /// non-empty `name` replaces the stored one.
    Desktop(const QString &dataFolder, const QString &name, HostTiming timing = {});

    Preferences &preferences() { return m_preferences; }
    MainWindow &window() { return *m_window; }

private:
    QString claimFolder(const QString &dataFolder);

    std::unique_ptr<QLockFile> m_lock;
    QString m_folder;
    InvitationRelay m_relay{m_folder};
    FileOpenEventFilter m_openEvents;
    Preferences m_preferences;
    /// Empty if it cannot be loaded; the host then reports the cause.
    std::optional<TlsIdentity::Loaded> m_identity;
    Keyring m_keyring;
    HostThread m_host;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace lan
