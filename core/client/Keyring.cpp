#include "core/client/Keyring.h"

#include <QFile>
#include <QSettings>

namespace lan {
namespace {

/// In hex, because QSettings gives a meaning to slashes and, on some systems, ignores case.
QString groupOf(const QString &hostId, const QString &slot)
{
    return hostId + "/slot" + QString::fromLatin1(slot.toUtf8().toHex()) + '/';
}

} // namespace

Key Keyring::find(const QString &hostId, const QString &slot) const
{
    const QSettings file(m_path, QSettings::IniFormat);
    const auto field = [&](const char *name) {
        return file.value(groupOf(hostId, slot) + name).toString();
    };
    return {field("username"), field("secret"), field("token"), field("userId")};
}

std::optional<QString> Keyring::slotOf(const QString &hostId, const QString &userId) const
{
    const QVariant slot =
        QSettings(m_path, QSettings::IniFormat).value(hostId + "/users/" + userId);
    return slot.isValid() ? std::optional(slot.toString()) : std::nullopt;
}

void Keyring::keep(const QString &hostId, const QString &slot, const Key &key) const
{
    QSettings file(m_path, QSettings::IniFormat);
    const QString group = groupOf(hostId, slot);
    file.setValue(group + "username", key.username);
    file.setValue(group + "secret", key.secret);
    file.setValue(group + "token", key.token);
    file.setValue(group + "userId", key.userId);
    if (!key.userId.isEmpty())
        file.setValue(hostId + "/users/" + key.userId, slot);
    file.sync();
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace lan
