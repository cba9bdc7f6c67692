#include "core/net/TlsIdentity.h"

#include "core/net/Crypto.h"
#include "core/net/SelfSignedPem.h"

#include <QDir>
#include <QSaveFile>
#include <QSslSocket>

namespace lan {
namespace {

/// Without it Qt takes Windows' or Apple's TLS, with which these keys have never been tried.
bool hasOpenSsl() { return QSslSocket::supportsSsl() && QSslSocket::activeBackend() == u"openssl"; }

bool storePrivately(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && file.setPermissions(ownerOnly) &&
           file.write(bytes) == bytes.size() && file.commit();
}

QString freeNameForDamagedKey(const QDir &folder)
{
    for (int number = 1;; ++number)
        if (const QString name = QString("identity-damaged-%1.pem").arg(number);
            !folder.exists(name))
            return folder.filePath(name);
}

} // namespace

QString keyOf(const QSslCertificate &certificate)
{
    const QByteArray der = certificate.isNull() ? QByteArray() : certificate.publicKey().toDer();
    return der.isEmpty() ? QString() : QString::fromLatin1(sha256(der).toHex());
}

QString shortFormOfKey(const QString &key)
{
    constexpr qsizetype groupLength = 4;
    QStringList groups;
    while (groups.size() < 4)
        groups << key.mid(groups.size() * groupLength, groupLength).toUpper();
    return groups.join(' ').trimmed();
}

std::optional<TlsIdentity> TlsIdentity::fromPem(const QByteArray &pem)
{
    if (!hasOpenSsl() || !isValidSelfSignedPem(pem))
        return std::nullopt;
    TlsIdentity identity;
    identity.m_certificate = QSslCertificate(pem);
    identity.m_privateKey = QSslKey(pem, QSsl::Ec);
    identity.m_key = keyOf(identity.m_certificate);
    if (identity.m_privateKey.isNull() || identity.m_key.isEmpty())
        return std::nullopt;
    return identity;
}

Result<TlsIdentity> TlsIdentity::generate()
{
    const auto identity = hasOpenSsl() ? fromPem(newSelfSignedPem()) : std::nullopt;
    if (!identity)
        return Error{
            "no-tls",
            tr("Connections cannot be encrypted: Qt's TLS plugin or OpenSSL 3 is missing.")};
    return *identity;
}

Result<TlsIdentity::Loaded> TlsIdentity::load(const QString &folder)
{
    constexpr qint64 largestFile = 65'536;
    QFile file(QDir(folder).filePath(fileName));
    const QString shownPath = QDir::toNativeSeparators(file.fileName());
    const bool isReadable = file.open(QIODevice::ReadOnly);
    if (const auto stored = isReadable ? fromPem(file.read(largestFile)) : std::nullopt) {
        file.setPermissions(ownerOnly);
        return Loaded{*stored};
    }
    file.close();

    // Before the file is touched: without TLS, a sound key would look damaged.
    const auto fresh = generate();
    if (!fresh)
        return fresh.error();
    QString report;
    if (const QString aside = freeNameForDamagedKey(folder);
        isReadable && QFile::rename(file.fileName(), aside))
        report = tr("This computer's key was damaged, and is kept as %1. No game is lost. Friends "
                    "will be told that the key has changed, and must accept the new one.")
                     .arg(QDir::toNativeSeparators(aside));
    const QByteArray pem = fresh->m_certificate.toPem() + fresh->m_privateKey.toPem();
    if (!file.exists() && storePrivately(file.fileName(), pem))
        return Loaded{*fresh, report};
    return Loaded{*fresh, tr("The key %1 cannot be read or written. Until it can, this computer "
                             "has another key at each start.")
                              .arg(shownPath)};
}

QSslConfiguration TlsIdentity::configuration() const
{
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_2OrLater);
    configuration.setCaCertificates({});
    configuration.setPeerVerifyMode(QSslSocket::VerifyPeer);
    configuration.setLocalCertificate(m_certificate);
    configuration.setPrivateKey(m_privateKey);
    return configuration;
}

} // namespace lan
