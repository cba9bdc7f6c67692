#include "app/desktop/HostThread.h"
#include "core/saved/SavedGameImport.h"

namespace lan {

template <class T>
Callback<T> HostThread::replyTo(QObject *context, const Callback<T> &done)
{
    return [this, context = QPointer(context), done](const Result<T> &result) {
        QMetaObject::invokeMethod(this, [=] {
            if (context)
                done(result);
        });
    };
}

HostThread::HostThread(HostOptions options, Catalogue games, Keyring keyring)
    : m_options(std::move(options)), m_games(std::move(games)), m_keyring(std::move(keyring))
{
    m_options.timing.chosenEngine = [this] { return m_engine; };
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

void HostThread::start(QObject *context, const Callback<Endpoint> &done)
{
    QMetaObject::invokeMethod(&m_onThread, [this, reply = replyTo(context, done)] {
        const auto endpoint = ensureOpen();
        if (endpoint)
            restoreOwnerCredentials();
        reply(endpoint);
    });
}

void HostThread::publish(const QString &name, QObject *context, const Callback<Endpoint> &done)
{
    QMetaObject::invokeMethod(&m_onThread, [this, name, reply = replyTo(context, done)] {
        if (const auto open = ensureOpen(); !open)
            return reply(open);
        if (!m_public) {
            const auto published = m_service->publish(name);
            if (!published)
                return reply(published.error());
            if (published->discoveryFault)
                qWarning("%s", qUtf8Printable(published->discoveryFault->message));
            m_public = published->shown;
        }
        reply(*m_public);
    });
}

void HostThread::unpublish()
{
    QMetaObject::invokeMethod(&m_onThread, [this] {
        m_public.reset();
        if (m_service)
            m_service->withdraw();
    });
}

void HostThread::askIfReached(QObject *context, const Callback<bool> &done)
{
    QMetaObject::invokeMethod(&m_onThread, [this, reply = replyTo(context, done)] {
        reply(m_service && m_service->isReached());
    });
}

void HostThread::importSavedGame(const SavedGamePtr &game, const Opener &opener, QObject *context,
                                 const Callback<QString> &done)
{
    QMetaObject::invokeMethod(&m_onThread, [=, this, reply = replyTo(context, done)] {
        const auto open = ensureOpen();
        open ? storeSavedGame(m_service->registry(), *game, opener, reply) : reply(open.error());
    });
}

void HostThread::importRoom(const RoomCopy &copy, const Account &owner, QObject *context,
                            const Callback<QStringList> &done)
{
    QMetaObject::invokeMethod(&m_onThread, [=, this, reply = replyTo(context, done)] {
        const auto open = ensureOpen();
        open ? storeRoomCopy(m_service->registry(), copy, owner, reply) : reply(open.error());
    });
}

void HostThread::setEngine(const QString &program)
{
    QMetaObject::invokeMethod(&m_onThread, [this, program] { m_engine = program; });
}

void HostThread::setOwnerName(const QString &name)
{
    QMetaObject::invokeMethod(&m_onThread, [this, name] { m_ownerName = name; });
}

void HostThread::restoreOwnerCredentials()
{
    const Credentials stored = m_keyring.find(m_service->id(), {});
    if (!stored.secret.isEmpty() && m_service->accounts().authenticate(stored.token))
        return;
    // If this fails, the window signs in as any guest would, and reports what goes wrong then.
    const Account known{stored.userId, stored.username.isEmpty() ? m_ownerName : stored.username};
    const auto owner = m_service->database().waitFor<SignedIn>(
        [&](const auto &done) { m_service->accounts().admitOwner(known, done); });
    if (!owner)
        return;
    const auto &[token, account] = *owner;
    m_keyring.store(
        m_service->id(), {},
        {account.username, stored.secret.isEmpty() ? newUuid() : stored.secret, token, account.id});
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
        if (const QString report = m_service->report(); !report.isEmpty())
            emit reported(report);
    }
    auto endpoint = m_service->listenPrivately();
    if (endpoint)
        m_private = *endpoint;
    return endpoint;
}

} // namespace lan
