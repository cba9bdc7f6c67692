#include "core/match/Catalogue.h"

#include <QCoreApplication>
#include <QFile>

namespace lan {

Result<const GameModule *> findGame(const Catalogue &catalogue, const QString &key)
{
    QStringList keys;
    for (const GameModule *game : catalogue) {
        keys << game->info().key;
        if (keys.last() == key)
            return game;
    }
    return Error{
        "unknown-game",
        QCoreApplication::translate("Catalogue", "There is no game \"%1\". The games are: %2.")
            .arg(key.left(64), keys.join(", ")),
        Error::Kind::NotFound};
}

QString manualPage(const QString &key)
{
    QFile page(":/manual/" + key + ".md");
    return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
}

} // namespace lan
