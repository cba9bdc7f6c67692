#pragma once

#include "core/store/Database.h"

namespace lan {

struct Account {
    QString id;
    QString username;
    QString avatar;
};

struct PasswordHash {
    QByteArray salt;
    QByteArray hash;
    int iterations = 0;
};

struct AccountRecord {
    Account account;
    PasswordHash password;
};

/// Names are unique whatever their case. Only a token's digest is kept.
class AccountStore
{
public:
    explicit AccountStore(Database &database) : m_database(database) {}

    Result<> add(const AccountRecord &record);
    Result<> update(const Account &account);
    Result<> addToken(const QString &token, const Account &account);

    Result<std::optional<AccountRecord>> named(const QString &username);
    Result<std::optional<AccountRecord>> holding(const QString &token);
    Result<std::optional<AccountRecord>> withId(const QString &id);
    Result<std::optional<AccountRecord>> oldest();

private:
    Result<std::optional<AccountRecord>> findOne(const char *sql, const QVariant &value);

    Database &m_database;
};

} // namespace lan
