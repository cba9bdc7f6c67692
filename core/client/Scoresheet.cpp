#include "core/client/Scoresheet.h"

#include "core/match/Json.h"
#include "core/match/UserText.h"

namespace lan {
namespace {

QJsonObject settingsOf(const Transcript &transcript, int moveCount)
{
    QJsonObject settings;
    if (!transcript.fen.empty())
        settings["fen"] = QString::fromStdString(transcript.fen);
    QJsonArray moves;
    for (const std::string &move : std::span(transcript.moves).first(std::size_t(moveCount)))
        moves.append(QString::fromStdString(move));
    if (!moves.isEmpty())
        settings["moves"] = moves;
    return settings;
}

Roster rosterOf(const GameModule &game, const Record &record)
{
    const auto styles = game.info().seatStyles;
    Roster players;
    for (const std::string &tag : game.notation()->format().playerTags) {
        const QString given = tagLine(record, tag);
        const int index = players.size();
        // Not the tag's name: a notation's Black need not have the black pieces.
        const QString name = given.isEmpty() ? Scoresheet::tr("Player %1").arg(index + 1) : given;
        players.push_back({.userId = QString::number(index),
                           .username = seatNamed(players, name) ? name + " 2" : name,
                           .connected = true,
                           .style = styles.at(std::size_t(index))});
    }
    return players;
}

} // namespace

Scoresheet::Scoresheet(const GameModule &game, TableInfo table, const QJsonObject &config,
                       Transcript transcript)
    : m_game(&game),
      m_table(std::move(table)),
      m_config(compactJson(config)),
      m_transcript(std::move(transcript))
{
    m_table.deadline.reset();
}

Scoresheet Scoresheet::ofTable(const GameModule &game, const Update &latest)
{
    return {game, latest.table, latest.state["config"].toObject(),
            game.notation()->transcriptOf(latest.state)};
}

Result<Scoresheet> Scoresheet::ofRecord(const GameModule &game, const Record &record)
{
    const auto rules =
        game.configure({{"settings", settingsOf(record.transcript, 0)}}, ConfigSource::Recorded);
    if (!rules)
        return rules.error();
    const GameInfo info = game.info();
    return Scoresheet(game,
                      {.gameType = info.key,
                       .minPlayers = info.minPlayers,
                       .maxPlayers = info.maxPlayers,
                       .players = rosterOf(game, record)},
                      (*rules)->config(), record.transcript);
}

Result<Update> Scoresheet::after(int moves, Viewer viewer) const
{
    const auto match = m_game->notation()->replay(m_transcript, moves);
    if (!match)
        return match.error();
    TableInfo table = m_table;
    table.status = (*match)->outcome() ? Status::Finished : Status::Playing;
    const auto message =
        parseJsonObject(encodeUpdate({table, m_config, match->get()}, {.isStep = true}, viewer));
    return message ? decodeUpdate(*message) : message.error();
}

Result<QJsonObject> Scoresheet::settingsAfter(int moves) const
{
    const auto match = m_game->notation()->replay(m_transcript, moves);
    if (!match)
        return match.error();
    if ((*match)->outcome())
        return Error{"game-over", tr("The game is over in this position. Step back to play on.")};
    const QJsonObject settings = settingsOf(m_transcript, moves);
    if (const auto rules = m_game->configure({{"settings", settings}}, ConfigSource::Overrides);
        !rules)
        return rules.error();
    return settings;
}

QString numberedMove(const Transcript &transcript, int moves)
{
    const int ply = transcript.firstPly + moves - 1;
    return QString::number(ply / 2 + 1) + (ply % 2 == 0 ? QString(". ") : QString("… ")) +
           QString::fromStdString(transcript.moves.at(std::size_t(moves - 1)));
}

QString tagLine(const Record &record, std::string_view tagName)
{
    constexpr int longestShown = 100;
    QString line = cutTo(record.text(tagName), longestShown);
    for (QChar &letter : line)
        if (letter.category() == QChar::Other_Control)
            letter = u' ';
    return line.simplified();
}

} // namespace lan
