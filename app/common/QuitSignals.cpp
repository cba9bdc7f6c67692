#include "app/common/QuitSignals.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <atomic>

#include <windows.h>
#else
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace lan {

#ifdef Q_OS_WIN

namespace {

/// Runs on a thread of its own.
BOOL WINAPI onConsoleEvent(DWORD)
{
    static std::atomic_flag isQuitting;
    if (!isQuitting.test_and_set())
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    // When the console is being closed, Windows ends the program as soon as this returns.
    Sleep(INFINITE);
    return TRUE;
}

} // namespace

void quitOnSignals() { SetConsoleCtrlHandler(onConsoleEvent, TRUE); }

#else

void quitOnSignals()
{
    // A handler may do next to nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number,
                    [](int) { [[maybe_unused]] const auto written = write(ends[1], "q", 1); });
}

#endif

} // namespace lan
