#include "core/client/Keyring.h"

#include <QFile>

namespace lan {
namespace {

/// In hex, because QSettings gives a meaning to slashes and, on some systems, ignores case.
QString groupOf(const QString &hostId, const QString &slot)
{
    return hostId + "/slot" + QString::fromLatin1(slot.toUtf8().toHex()) + '/';
}

} // namespace

Keyring::Keyring(const QString &path) : m_file(path, QSettings::IniFormat) {}

Key Keyring::find(const QString &hostId, const QString &slot) const
{
    const auto field = [&](const char *name) {
        return m_file.value(groupOf(hostId, slot) + name).toString();
    };
    return {field("username"), field("secret"), field("token"), field("userId")};
}

std::optional<QString> Keyring::slotOf(const QString &hostId, const QString &userId) const
{
    const QVariant slot = m_file.value(hostId + "/users/" + userId);
    return slot.isValid() ? std::optional(slot.toString()) : std::nullopt;
}

void Keyring::keep(const QString &hostId, const QString &slot, const Key &key)
{
    const QString group = groupOf(hostId, slot);
    m_file.setValue(group + "username", key.username);
    m_file.setValue(group + "secret", key.secret);
    m_file.setValue(group + "token", key.token);
    m_file.setValue(group + "userId", key.userId);
    if (!key.userId.isEmpty())
        m_file.setValue(hostId + "/users/" + key.userId, slot);
    m_file.sync();
    QFile::setPermissions(m_file.fileName(), QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace lan
