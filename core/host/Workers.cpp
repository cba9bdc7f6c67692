#include "core/host/Workers.h"

#include <QCoreApplication>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif
#ifdef LAN_TSAN
#include <sanitizer/tsan_interface.h>
#endif

namespace lan {
namespace {

// Qt's locks order each hand-over, but ThreadSanitizer cannot see into the system's Qt.
#ifdef LAN_TSAN
void handOver(void *thing) { __tsan_release(thing); }
void takeOver(void *thing) { __tsan_acquire(thing); }
#else
void handOver(void *) {}
void takeOver(void *) {}
#endif

/// Linux ignores QThread::LowPriority, but keeps a nice value for each thread. The lowest would
/// starve a bot whenever another program is busy.
void giveWayToHost()
{
#ifdef Q_OS_LINUX
    constexpr int niceness = 10;
    [[maybe_unused]] thread_local const int once = nice(niceness);
#endif
}

} // namespace

class Workers::Trip : public QRunnable
{
public:
    Trip(Workers &home, std::unique_ptr<Errand> errand) : m_home(home), m_errand(std::move(errand))
    {
    }

    void run() override
    {
        takeOver(this);
        giveWayToHost();
        const Speaking speaking(m_errand->language);
        m_errand->work();
        handOver(m_errand.get());
        handOver(&m_home);
        QCoreApplication::postEvent(&m_home, m_errand.release());
    }

private:
    Workers &m_home;
    std::unique_ptr<Errand> m_errand;
};

Workers::Workers() { m_pool.setThreadPriority(QThread::LowPriority); }

Workers::~Workers()
{
    m_pool.clear();
    m_pool.waitForDone();
    takeOver(this);
}

void Workers::start(std::unique_ptr<Errand> errand)
{
    ++m_pendingCount;
    auto *trip = new Trip(*this, std::move(errand));
    handOver(trip);
    m_pool.start(trip);
}

void Workers::customEvent(QEvent *event)
{
    takeOver(event);
    --m_pendingCount;
    auto *errand = static_cast<Errand *>(event);
    const Speaking speaking(errand->language);
    errand->deliver();
}

} // namespace lan
