#include "app/desktop/DisplayGuard.h"

#include "app/common/Console.h"

#include <QStringList>

#include <mutex>

namespace lan {
namespace {

/// A message handler is a plain function, and any thread may call it.
struct HeldMessages {
    std::mutex mutex;
    QString sentence;
    QStringList lines;
    QtMessageHandler formerHandler = nullptr;
};

HeldMessages &heldMessages()
{
    static HeldMessages held;
    return held;
}

void holdMessage(QtMsgType type, const QMessageLogContext &, const QString &text)
{
    HeldMessages &held = heldMessages();
    const std::scoped_lock lock(held.mutex);
    held.lines << text;
    if (type == QtFatalMsg)
        exitWithError(held.sentence.arg(held.lines.first().section('\n', 0, 0).trimmed()), 1);
}

} // namespace

DisplayGuard::DisplayGuard(const QString &sentence)
{
    heldMessages().sentence = sentence;
    heldMessages().formerHandler = qInstallMessageHandler(holdMessage);
}

DisplayGuard::~DisplayGuard()
{
    HeldMessages &held = heldMessages();
    qInstallMessageHandler(held.formerHandler);
    const std::scoped_lock lock(held.mutex);
    for (const QString &line : std::exchange(held.lines, {}))
        qWarning("%s", qUtf8Printable(line));
}

} // namespace lan
