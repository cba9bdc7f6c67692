#include "app/cli/Commands.h"
#include "core/match/Catalogue.h"
#include "core/match/Notation.h"

namespace lan::cli {

ExitStatus perft(CommandLine &line)
{
    line.positional("GAME", QCoreApplication::translate("Cli", "chess or checkers."));
    line.positional("DEPTH", QCoreApplication::translate("Cli", "How many turns deep to count."));
    line.option("fen", "FEN", QCoreApplication::translate("Cli", "Starts from this position."));
    line.parse();

    const auto game = findGame(allGames(), line.positionalAt(0));
    if (!game)
        line.wrongUsage(game.error().message);
    const Notation *notation = (*game)->notation();
    if (!notation)
        line.wrongUsage(
            QCoreApplication::translate("Cli", "%1 has no perft.").arg((*game)->info().name));
    constexpr int deepest = 64;
    bool isNumber = false;
    const int depth = line.positionalAt(1).toInt(&isNumber);
    if (!isNumber || depth < 0 || depth > deepest)
        line.wrongUsage(
            QCoreApplication::translate("Cli", "DEPTH must be a whole number from 0 to %1.")
                .arg(deepest));

    const auto count = notation->countLines(line.text("fen").toStdString(), depth);
    if (!count)
        return fail(count.error());
    printLine(QString::number(*count));
    return Success;
}

} // namespace lan::cli
