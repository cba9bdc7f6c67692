#pragma once

#include "core/host/Workers.h"
#include "core/store/AccountStore.h"

namespace lan {

struct SignedIn {
    QString token;
    Account account;
};

/// Who is who on this host. Passwords are hashed off the host's thread.
class Accounts : public QObject
{
    Q_OBJECT

public:
    /// A client that hangs up leaves its password in the queue, so connections do not bound it.
    static constexpr int mostWaitingPasswords = 512;
    using Done = std::function<void(const Result<SignedIn> &)>;

    explicit Accounts(Database &database) : m_store(database) {}

    /// `wanted` has no id yet.
    void create(const Account &wanted, const QString &password, const Done &done);
    void logIn(const QString &username, const QString &password, const Done &done);
    Result<Account> authenticate(const QString &token);
    /// Changes the name and the avatar. Tables keep those with which the player sat down.
    Result<Account> update(const Account &wanted);
    /// For the window around this host, never for the network. Signs in the account that `known`
    /// has the id or else the name of, or else the first that was made. None on a new host.
    Result<std::optional<SignedIn>> admitOwner(const Account &known);

private:
    Result<> requireHasher() const;
    Result<Account> checked(Account wanted);
    Result<SignedIn> signIn(const Account &account);

    AccountStore m_store;
    Workers m_hashers;
};

/// Takes as long wherever the two differ.
bool isSameSecret(const QByteArray &a, const QByteArray &b);

} // namespace lan
