#include "core/host/Accounts.h"

#include "core/match/UserText.h"

#include <QPasswordDigestor>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace lan {
namespace {

constexpr int shortestPassword = 4;
constexpr int longestPassword = 1024;
constexpr int hashIterations = 50'000;

QByteArray randomBytes()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return {reinterpret_cast<const char *>(words.data()), sizeof words};
}

QByteArray hashOf(const QString &password, const QByteArray &salt, int iterations)
{
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, password.toUtf8(), salt,
                                              iterations, 32);
}

} // namespace

bool isSameSecret(const QByteArray &a, const QByteArray &b)
{
    int difference = a.size() != b.size();
    for (qsizetype index = 0; index < qMin(a.size(), b.size()); ++index)
        difference |= a[index] ^ b[index];
    return difference == 0;
}

void Accounts::create(const Account &wanted, const QString &password, const Done &done)
{
    if (const auto early = checked(wanted); !early)
        return done(early.error());
    if (password.size() < shortestPassword || password.size() > longestPassword) {
        return done(Error{
            "bad-password",
            tr("A password has %1 to %2 characters.").arg(shortestPassword).arg(longestPassword)});
    }
    if (const auto free = requireHasher(); !free)
        return done(free.error());
    const QByteArray salt = randomBytes();
    m_hashers.run(
        this, [=] { return hashOf(password, salt, hashIterations); },
        [=, this](const QByteArray &hash) {
            // Again, because someone may have taken the name meanwhile.
            auto account = checked(wanted);
            if (!account)
                return done(account.error());
            account->id = newUuid();
            const auto added = m_store.add({*account, {salt, hash, hashIterations}});
            done(added ? signIn(*account) : added.error());
        });
}

void Accounts::logIn(const QString &username, const QString &password, const Done &done)
{
    const Error refusal{"bad-login", tr("The name or the password is wrong."),
                        Error::Kind::NotSignedIn};
    const auto found = m_store.named(username.trimmed());
    if (!found)
        return done(found.error());
    if (!*found || password.size() > longestPassword)
        return done(refusal);
    if (const auto free = requireHasher(); !free)
        return done(free.error());
    const AccountRecord &record = **found;
    m_hashers.run(
        this, [=] { return hashOf(password, record.password.salt, record.password.iterations); },
        [=, this](const QByteArray &hash) {
            done(isSameSecret(hash, record.password.hash) ? signIn(record.account) : refusal);
        });
}

Result<Account> Accounts::authenticate(const QString &token)
{
    const auto found = m_store.holding(token);
    if (!found)
        return found.error();
    if (!*found)
        return Error{"bad-token", tr("The token is missing or not valid. Log in again."),
                     Error::Kind::NotSignedIn};
    return (*found)->account;
}

Result<Account> Accounts::update(const Account &wanted)
{
    auto account = checked(wanted);
    if (account)
        if (const auto stored = m_store.update(*account); !stored)
            return stored.error();
    return account;
}

Result<std::optional<SignedIn>> Accounts::admitOwner(const Account &known)
{
    auto found = known.id.isEmpty() ? m_store.named(known.username) : m_store.withId(known.id);
    if (found && !*found && known.id.isEmpty())
        found = m_store.oldest();
    if (!found)
        return found.error();
    if (!*found && known.id.isEmpty())
        return std::optional<SignedIn>();
    // A recovery has lost the account, but its seats still bear its id. No password fits it.
    if (!*found)
        if (const auto added = m_store.add({known, {randomBytes(), randomBytes(), 1}}); !added)
            return added.error();
    const auto signedIn = signIn(*found ? (*found)->account : known);
    if (!signedIn)
        return signedIn.error();
    return std::optional(*signedIn);
}

Result<> Accounts::requireHasher() const
{
    if (m_hashers.pendingCount() >= mostWaitingPasswords)
        return Error{
            "too-many-logins",
            tr("%1 logins are waiting already. Try again in a moment.").arg(mostWaitingPasswords),
            Error::Kind::TooMany};
    return {};
}

Result<Account> Accounts::checked(Account wanted)
{
    const auto username = checkedUsername(wanted.username);
    if (!username)
        return username.error();
    wanted.username = *username;

    static const QRegularExpression avatarPattern("\\A[a-z-]{0,24}\\z");
    if (!avatarPattern.match(wanted.avatar).hasMatch())
        return Error{"bad-avatar", tr("An avatar is named by up to 24 small letters.")};

    const auto holder = m_store.named(wanted.username);
    if (!holder)
        return holder.error();
    if (*holder && (*holder)->account.id != wanted.id)
        return Error{"name-taken", tr("The name %1 is taken.").arg(wanted.username),
                     Error::Kind::Conflict};
    return wanted;
}

Result<SignedIn> Accounts::signIn(const Account &account)
{
    const QString token =
        randomBytes().toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    if (const auto stored = m_store.addToken(token, account); !stored)
        return stored.error();
    return SignedIn{token, account};
}

} // namespace lan
