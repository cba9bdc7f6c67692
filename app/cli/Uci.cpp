#include "app/cli/Commands.h"
#include "app/cli/UciSearch.h"
#include "core/games/chess/Fen.h"
#include "core/games/chess/Module.h"

#include <iostream>

namespace lan::cli {
namespace {

/// The Chess bot as an engine for other programs. A faulty command changes nothing.
class UciSession
{
    Q_DECLARE_TR_FUNCTIONS(UciSession)

public:
    /// False after `quit`.
    bool obey(QStringList words)
    {
        const QString command = words.takeFirst();
        if (command == u"uci")
            introduce();
        else if (command == u"isready")
            printLine("readyok");
        else if (command == u"ucinewgame")
            m_game = {chess::Position()};
        else if (command == u"setoption")
            setOption(words);
        else if (command == u"position")
            setPosition(words);
        else if (command == u"go")
            go(words);
        else if (command == u"stop" || command == u"quit")
            stop();
        else if (command != u"debug")
            complain(tr("Unknown command \"%1\".").arg(command));
        return command != u"quit";
    }

private:
    static void complain(const QString &cause) { printLine("info string " + cause); }

    static void introduce()
    {
        printLine("id name LAN Games " + QCoreApplication::applicationVersion());
        printLine("id author The LAN Games project");
        printLine("option name Level type combo default hard var easy var medium var hard");
        printLine("uciok");
    }

    void setOption(const QStringList &words)
    {
        const QString text = words.join(' ');
        if (words.value(0) != u"name" || words.value(1).toLower() != u"level") {
            complain(tr("Unknown option in \"%1\". The only one is Level.").arg(text));
            return;
        }
        const qsizetype level = QStringList{"value easy", "value medium", "value hard"}.indexOf(
            words.mid(2).join(' ').toLower());
        if (level < 0)
            complain(tr("Level must be easy, medium or hard in \"%1\".").arg(text));
        else
            m_level = Level(level);
    }

    void setPosition(const QStringList &words)
    {
        const qsizetype movesAt = words.indexOf(u"moves");
        const QStringList start = words.mid(0, movesAt);
        std::vector<chess::Position> game(1);
        if (start.value(0) == u"fen") {
            const auto read = chess::readFen(start.mid(1).join(' ').toStdString());
            if (const auto *fault = std::get_if<chess::FenFault>(&read)) {
                complain(tr("Bad FEN: %1").arg(chess::Module::explain(*fault)));
                return;
            }
            game = {std::get<chess::Position>(read)};
        } else if (start != QStringList{"startpos"}) {
            complain(
                tr("A position is \"startpos\" or \"fen\" and a FEN, then perhaps \"moves\"."));
            return;
        }
        for (const QString &word : words.mid(start.size() + 1)) {
            const auto move = uciMove(game.back(), word);
            if (!move) {
                complain(move.error().message);
                return;
            }
            game.push_back(game.back());
            game.back().play(*move);
        }
        m_game = std::move(game);
    }

    /// A search that still runs answers first.
    void go(const QStringList &words)
    {
        if (const auto go = UciGo::parse(m_game.back(), words))
            m_search.emplace(m_game, m_level, *go);
        else
            complain(go.error().message);
    }

    void stop()
    {
        if (m_search)
            m_search->stop();
        m_search.reset();
    }

    std::vector<chess::Position> m_game{chess::Position()};
    Level m_level = Level::Hard;
    std::optional<UciSearch> m_search;
};

} // namespace

ExitStatus uci(CommandLine &line)
{
    line.parse();
    UciSession session;
    for (std::string text; std::getline(std::cin, text);) {
        const QString command = QString::fromStdString(text).simplified();
        if (!command.isEmpty() && !session.obey(command.split(' ')))
            break;
    }
    return Success;
}

} // namespace lan::cli
