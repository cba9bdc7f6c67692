#include "app/desktop/HostThread.h"

namespace lan {

HostThread::HostThread(HostOptions options, Catalogue games)
    : m_options(std::move(options)), m_games(std::move(games))
{
    m_options.pace.chosenEngine = [this] { return m_engine; };
    m_thread.setObjectName("host");
    m_onThread.moveToThread(&m_thread);
    m_thread.start();
}

HostThread::~HostThread()
{
    QMetaObject::invokeMethod(
        &m_onThread, [this] { m_service.reset(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

void HostThread::reach(QObject *context, const Reached &done)
{
    ask([this] { return ensureOpen(); }, context, done);
}

void HostThread::publish(const QString &name, QObject *context, const Reached &done)
{
    const auto job = [this, name]() -> Result<Endpoint> {
        if (auto open = ensureOpen(); !open)
            return open;
        if (!m_public) {
            const auto published = m_service->publish(name);
            if (!published)
                return published.error();
            if (published->discoveryFault)
                qWarning("%s", qUtf8Printable(published->discoveryFault->message));
            m_public = published->shown;
        }
        return *m_public;
    };
    ask(job, context, done);
}

void HostThread::withdraw()
{
    QMetaObject::invokeMethod(&m_onThread, [this] {
        m_public.reset();
        if (m_service)
            m_service->withdraw();
    });
}

void HostThread::chooseEngine(const QString &program)
{
    QMetaObject::invokeMethod(&m_onThread, [this, program] { m_engine = program; });
}

void HostThread::ask(const std::function<Result<Endpoint>()> &job, QObject *context,
                     const Reached &done)
{
    QMetaObject::invokeMethod(&m_onThread, [this, job, context = QPointer(context), done] {
        QMetaObject::invokeMethod(this, [context, done, answer = job()] {
            if (context)
                done(answer);
        });
    });
}

Result<Endpoint> HostThread::ensureOpen()
{
    if (m_private)
        return *m_private;
    if (!m_service) {
        auto opened = HostService::open(m_options, m_games);
        if (!opened)
            return opened.error();
        m_service = std::move(*opened);
    }
    auto endpoint = m_service->listenPrivately();
    if (endpoint)
        m_private = *endpoint;
    return endpoint;
}

} // namespace lan
