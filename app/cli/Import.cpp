#include "app/DataFolder.h"
#include "app/cli/Commands.h"
#include "core/notation/RecordReader.h"
#include "core/saved/Archivist.h"
#include "core/server/HostService.h"

#include <QDir>

namespace lan::cli {
namespace {

Result<Opener> openerNamed(Database &database, const QString &name, const SavedHead &head)
{
    const auto found = AccountStore(database).named(name);
    if (!found)
        return found.error();
    if (!*found)
        return Error{
            "unknown-player",
            QCoreApplication::translate("Cli", "This host has no account \"%1\".").arg(name)};
    const Account &account = (*found)->account;
    return Opener{account.id, account.username, head.likelySeatOf(account.username)};
}

} // namespace

ExitStatus importGame(CommandLine &line)
{
    line.positional("FILE", QCoreApplication::translate("Cli", "A saved game."));
    line.option("data-dir", "DIR", QCoreApplication::translate("Cli", "Where games are kept."),
                QDir(defaultDataFolder()).filePath("server"));
    line.option("as", "NAME",
                QCoreApplication::translate("Cli", "The account that becomes the table's host."));
    line.parse();

    const auto bytes = readImport(line.positionalAt(0));
    const auto game = bytes ? SavedGame::read(allGames(), *bytes) : bytes.error();
    if (!game)
        return fail(game.error());
    const auto host = HostService::open({.dataFolder = line.text("data-dir")}, allGames());
    if (!host)
        return fail(host.error());
    if (!(*host)->recoveryReport().isEmpty())
        printError((*host)->recoveryReport());
    const auto opener = line.isSet("as")
                            ? openerNamed((*host)->database(), line.text("as"), game->head)
                            : Opener{Lobby::keeper().id, Lobby::keeper().username};
    if (!opener)
        return fail(opener.error());
    const auto id = Archivist::takeIn((*host)->lobby(), *game, *opener);
    if (!id)
        return fail(id.error());
    printLine(*id);
    return Success;
}

} // namespace lan::cli
