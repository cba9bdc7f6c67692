#include "app/cli/Commands.h"
#include "app/cli/ReviewTable.h"
#include "app/common/Console.h"
#include "core/json/Encoder.h"
#include "core/json/Json.h"
#include "core/match/OutsideEngine.h"
#include "core/notation/RecordReader.h"
#include "core/notation/RecordWriter.h"
#include "core/notation/TableExport.h"
#include "core/review/AnnotatedRecord.h"
#include "core/review/ReviewJob.h"

#include <cstdio>

namespace lan::cli {
namespace {

Result<GameRecord> recordOfSavedGame(const PlayedGame &game, const SavedHead &head)
{
    const TableInfo table{
        .name = head.name, .gameType = head.game, .status = head.status, .players = game.roster};
    const QByteArray config = compactJson(game.rules->config());
    const auto state =
        parseJsonObject(encodeState({table, config, game.steps.back().match.get()}, {}));
    return state ? recordOfTable(*game.game, *state, head.createdAt) : state.error();
}

QByteArray reviewAsJson(int number, const Review &review, const PlayedGame &game)
{
    return encodeObject([&](Encoder &out) {
        out("game", number);
        writeReview(out, review, game);
    });
}

/// Reviews one game after the other, and prints each as soon as it is done.
class ReviewPrinter
{
public:
    ReviewPrinter(bool printsJson, QString engine)
        : m_printsJson(printsJson), m_engine(std::move(engine))
    {
    }

    void addRecord(const GameModule &game, const RecordEntry &entry)
    {
        m_number = entry.number;
        for (const QString &warning : entry.warnings)
            printError(warning);
        if (entry.fault)
            return addFault({"bad-game", *entry.fault});
        if (const auto done = add(PlayedGame::ofRecord(game, entry.record), &entry.record); !done)
            addFault(
                {done.error().code, QCoreApplication::translate("Cli", "Game %1: %2")
                                        .arg(QString::number(entry.number), done.error().message)});
    }

    Result<> addSavedGame(const SavedGame &saved)
    {
        auto played = PlayedGame::ofSavedGame(allGames(), saved);
        if (!played || m_printsJson || !played->game->notation())
            return add(std::move(played), nullptr);
        const auto record = recordOfSavedGame(*played, saved.head);
        return record ? add(PlayedGame::ofRecord(*played->game, *record), &*record)
                      : record.error();
    }

    ExitStatus finish()
    {
        if (m_printsJson)
            print(m_count == 0 ? "[]\n" : "\n]\n");
        if (const auto written = checkOutput(); !written)
            return fail(written.error());
        return m_status;
    }

private:
    Result<> add(Result<PlayedGame> played, const GameRecord *record)
    {
        if (!played)
            return played.error();
        const auto game = std::make_shared<const PlayedGame>(std::move(*played));
        ReviewJob job(game, {.engine = game->game->engine() ? m_engine : QString()});
        while (!job.waitForFinished(200))
            showProgress(QCoreApplication::translate("Cli", "Game %1: %2% reviewed")
                             .arg(m_number)
                             .arg(int(job.progress() * 100)));
        showProgress({});
        const auto review = job.review();
        if (!review)
            return review.error();
        std::string text;
        if (m_printsJson)
            text = (m_count == 0 ? "[\n" : ",\n") +
                   reviewAsJson(m_number, *review, *game).toStdString();
        else if (record)
            writeRecord(text, annotated(*record, *game, *review));
        else
            text = reviewTable(*review, *game).toStdString();
        print(text);
        ++m_count;
        return {};
    }

    void addFault(const Error &error) { m_status = fail(error); }

    static void print(std::string_view text)
    {
        writeUtf8(stdout, text);
        std::fflush(stdout);
    }

    bool m_printsJson;
    QString m_engine;
    int m_number = 1; ///< Of the game in its file.
    int m_count = 0;  ///< Of those that were printed.
    ExitStatus m_status = Success;
};

} // namespace

ExitStatus review(CommandLine &line)
{
    line.positional("FILE", QCoreApplication::translate("Cli", "PGN, PDN or a saved game."));
    line.option("engine", "PATH",
                QCoreApplication::translate("Cli", "A UCI engine that judges Chess."));
    line.flag("json", QCoreApplication::translate("Cli", "Prints JSON."));
    line.parse();

    const auto engine = line.isSet("engine") ? checkedProgram(line.text("engine")) : QString();
    if (!engine)
        return fail(engine.error());
    const QString path = line.positionalAt(0);
    const auto bytes = readImport(path);
    if (!bytes)
        return fail(bytes.error());
    const auto failAtFile = [&](const Error &error) {
        return fail({error.code, path + ": " + error.message});
    };

    ReviewPrinter printer(line.isSet("json"), *engine);
    if (SavedGame::isMeant(*bytes, path)) {
        const auto saved = SavedGame::read(allGames(), *bytes);
        const auto added = saved ? printer.addSavedGame(*saved) : saved.error();
        return added ? printer.finish() : failAtFile(added.error());
    }
    const auto reader = RecordReader::open(allGames(), *bytes, path);
    if (!reader)
        return failAtFile(reader.error());
    reader->read([&](const RecordEntry &entry, double) {
        printer.addRecord(reader->game(), entry);
        return std::ferror(stdout) == 0;
    });
    return printer.finish();
}

} // namespace lan::cli
