#include "core/store/Database.h"
#include "core/store/Salvage.h"

#include <QDir>
#include <QFileInfo>

// A recovery builds `.recovering`, renames it to `.recovered` once it is whole, and only then moves
// the damaged files. Wherever it is cut short, the next start does it again or finishes it.

namespace lan {

void Database::noteDamage()
{
    m_isDamaged = true;
    QFile mark(m_path + damageSuffix);
    if (!mark.open(QIODevice::WriteOnly))
        qWarning("%s: %s", qUtf8Printable(mark.fileName()), qUtf8Printable(mark.errorString()));
}

Result<> Database::recover(const Referee &referee)
{
    const QString draft = m_path + ".recovering";
    const auto discardDraft = [&] {
        for (const char *suffix : {"-journal", ""})
            QFile::remove(draft + suffix);
    };
    discardDraft();
    const auto salvaged = [&]() -> Result<Salvaged> {
        Database fresh(draft);
        if (const auto connected = fresh.connectFile(Journal::Rollback); !connected)
            return connected.error();
        return salvage(m_path, fresh, referee);
    }();
    if (!salvaged || !QFile::rename(draft, m_path + recoveredSuffix)) {
        discardDraft();
        return Error{"storage-failed",
                     tr("%1 is damaged, and was left as it is, because it cannot be recovered "
                        "now. %2")
                         .arg(QDir::toNativeSeparators(m_path),
                              salvaged ? unwritableFolder().message : salvaged.error().message),
                     Error::Kind::Unavailable};
    }
    QStringList findings{
        tr("Recovered: %1 and %2.")
            .arg(salvaged->tables == 1 ? tr("1 table") : tr("%n tables", nullptr, salvaged->tables),
                 salvaged->accounts == 1 ? tr("1 account")
                                         : tr("%n accounts", nullptr, salvaged->accounts))};
    if (salvaged->tablesWithLosses > 0)
        findings << tr("Tables that lack moves: %1.").arg(salvaged->tablesWithLosses);
    if (salvaged->tablesLost > 0)
        findings << tr("Tables that were lost: %1.").arg(salvaged->tablesLost);
    if (!salvaged->hasHostId)
        findings << tr("Guests will see this host as a new one.");
    return adoptRecovered(findings.join(' '));
}

Result<> Database::adoptRecovered(const QString &findings)
{
    const QString log = m_path + "-wal";
    const auto nameOf = [this](int number) {
        return QFileInfo(m_path).dir().filePath(QString("games-damaged-%1.sqlite").arg(number));
    };
    int number = 1;
    while (QFile::exists(nameOf(number)) ||
           (QFile::exists(log) && QFile::exists(nameOf(number) + "-wal")))
        ++number;
    const bool wasMoved = number > 1 && !QFile::exists(m_path) && !QFile::exists(log);
    const QString aside = nameOf(wasMoved ? number - 1 : number);

    for (const char *suffix : {"-wal", ""})
        if (QFile::exists(m_path + suffix) && !QFile::rename(m_path + suffix, aside + suffix))
            return unwritableFolder();
    // The first is only an index of the log.
    for (const char *suffix : {"-shm", damageSuffix})
        QFile::remove(m_path + suffix);
    if (!QFile::rename(m_path + recoveredSuffix, m_path))
        return unwritableFolder();
    m_isDamaged = false;
    m_recoveryReport = tr("The file of saved games was damaged. %1 The old file is kept as %2.")
                           .arg(findings, QDir::toNativeSeparators(aside));
    return {};
}

} // namespace lan
