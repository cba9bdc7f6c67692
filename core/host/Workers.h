#pragma once

#include <QPointer>
#include <QThreadPool>

namespace lan {

/// Runs slow work off the host's thread, and brings the result back to it.
class Workers : public QObject
{
public:
    Workers() { m_pool.setThreadPriority(QThread::LowPriority); }
    ~Workers() override
    {
        m_pool.clear();
        m_pool.waitForDone();
    }

    /// `done` gets what `work` returned, unless `owner` has gone by then.
    void run(QObject *owner, auto work, auto done)
    {
        m_pool.start(
            [this, owner = QPointer(owner), work = std::move(work), done = std::move(done)] {
                const auto deliver = [owner, done, result = work()] {
                    if (owner)
                        done(result);
                };
                QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
            });
    }

private:
    QThreadPool m_pool;
};

} // namespace lan
