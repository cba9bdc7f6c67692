#include "core/store/AccountStore.h"

namespace lan {
namespace {

QString folded(const QString &username)
{
    return username.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

} // namespace

Result<> AccountStore::add(const AccountRecord &record)
{
    const auto &[account, password] = record;
    return m_database.write("INSERT INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?)",
                            {account.id, account.username, folded(account.username), account.avatar,
                             password.salt, password.hash, password.iterations});
}

Result<> AccountStore::update(const Account &account)
{
    return m_database.write(
        "UPDATE accounts SET username = ?, folded_name = ?, avatar = ? WHERE id = ?",
        {account.username, folded(account.username), account.avatar, account.id});
}

Result<> AccountStore::addToken(const QString &token, const Account &account)
{
    return m_database.write("INSERT INTO tokens VALUES (?, ?)", {digestOf(token), account.id});
}

Result<std::optional<AccountRecord>> AccountStore::named(const QString &username)
{
    return findOne(
        "SELECT id, username, avatar, salt, hash, iterations FROM accounts WHERE folded_name = ?",
        folded(username));
}

Result<std::optional<AccountRecord>> AccountStore::holding(const QString &token)
{
    return findOne("SELECT id, username, avatar, salt, hash, iterations FROM accounts "
                   "WHERE id = (SELECT account_id FROM tokens WHERE digest = ?)",
                   digestOf(token));
}

Result<std::optional<AccountRecord>> AccountStore::withId(const QString &id)
{
    return findOne("SELECT id, username, avatar, salt, hash, iterations FROM accounts WHERE id = ?",
                   id);
}

Result<std::optional<AccountRecord>> AccountStore::oldest()
{
    return findOne(
        "SELECT id, username, avatar, salt, hash, iterations FROM accounts ORDER BY rowid LIMIT ?",
        1);
}

Result<std::optional<AccountRecord>> AccountStore::findOne(const char *sql, const QVariant &value)
{
    std::optional<AccountRecord> found;
    const auto read = m_database.select(sql, {value}, [&](const QSqlQuery &row) {
        found = {{row.value(0).toString(), row.value(1).toString(), row.value(2).toString()},
                 {row.value(3).toByteArray(), row.value(4).toByteArray(), row.value(5).toInt()}};
    });
    if (!read)
        return read.error();
    return found;
}

} // namespace lan
