#pragma once

#include <QString>

#include <optional>

namespace lan {

/// An account that this computer made at a host. Nobody ever types its secret.
struct Key {
    QString username;
    QString secret;
    QString token;
    QString userId;
};

/// The keys by host and by slot. The empty slot is this computer's own player; each further
/// player at this computer has their name as a slot.
class Keyring
{
public:
    explicit Keyring(QString path) : m_path(std::move(path)) {}

    Key find(const QString &hostId, const QString &slot) const;
    std::optional<QString> slotOf(const QString &hostId, const QString &userId) const;
    /// It is on disk when this returns.
    void keep(const QString &hostId, const QString &slot, const Key &key) const;

private:
    QString m_path;
};

} // namespace lan
