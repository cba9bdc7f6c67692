#include "core/games/checkers/Module.h"
#include "core/games/checkers/Scanner.h"
#include "core/match/Notation.h"

namespace lan::checkers {
namespace {

constexpr int englishDraughts = 21;

/// A Transcript of the position alone.
Transcript headOf(const Position &start)
{
    return {.fen = start == Position() ? std::string() : fenOf(start),
            .firstPly = seatOf(start.toMove).index()};
}

/// The number may be followed by the board's measures, as in "21,B,8,8,N1,0".
bool namesOurGame(const std::string &gameType)
{
    Scanner text(gameType);
    if (text.atEnd() || text.take('?'))
        return true;
    return text.number() == englishDraughts && (text.atEnd() || text.take(','));
}

class Pdn final : public Notation
{
    Q_DECLARE_TR_FUNCTIONS(Pdn)

public:
    Format format() const override
    {
        return {"PDN", "pdn", "application/x-pdn", {"Black", "White"}};
    }

    bool looksLikeMove(std::string_view word) const override
    {
        // That leaves out the results, castling written with zeros, and the pass, which PGN shares.
        const auto written = parseMove(word);
        return written && !written->squares.empty() &&
               std::ranges::count(written->squares, 0) == 0 && word != "1-1";
    }

    bool looksLikeFen(std::string_view text) const override
    {
        Scanner fen(text);
        const auto takeSide = [&] { return fen.take('B') || fen.take('W'); };
        return takeSide() && fen.take(':') && takeSide();
    }

    Reading read(std::span<const Tag> tags, std::span<const std::string_view> moves) const override
    {
        if (const std::string *type = findTag(tags, "GameType"); type && !namesOurGame(*type)) {
            const QString cause = tr("GameType %1 is another variant. Only English draughts, "
                                     "GameType 21, can be opened.");
            return {.fault = {{{}, "GameType", cause.arg(QString::fromStdString(*type).left(40))}}};
        }

        Reading reading;
        Position position;
        if (const std::string *fen = findTag(tags, "FEN"); fen && !Scanner(*fen).atEnd()) {
            const auto setUp = readFen(*fen);
            if (const auto *fault = std::get_if<FenFault>(&setUp))
                return {.fault = {{{}, "FEN", Module::causeOf(*fault)}}};
            position = std::get<FenReading>(setUp).position;
            for (const Square square : std::get<FenReading>(setUp).crowned)
                reading.warnings
                    << tr("The man on %1 stands on its crowning row, and is read as a king.")
                           .arg(square);
        }
        reading.transcript = headOf(position);

        const auto line = readLine(position, moves);
        if (const auto *fault = std::get_if<LineFault>(&line)) {
            reading.fault = {fault->move, {}, Module::causeOf(fault->cause, moves[fault->move])};
            return reading;
        }
        for (const Ply &ply : std::get<std::vector<Ply>>(line)) {
            reading.transcript.moves.push_back(textOf(position, ply));
            position = after(position, ply);
        }
        return reading;
    }

    Transcript transcriptOf(const QJsonObject &state) const override
    {
        const QJsonValue settings = state["config"]["settings"];
        Transcript transcript = headOf(startOf({settings["fen"].toString().toStdString()}));
        // A table that is still waiting has only the moves that it will begin with.
        const QJsonValue moves = state.contains("moves") ? state["moves"] : settings["moves"];
        for (const QJsonValue move : moves.toArray())
            transcript.moves.push_back(move.toString().toStdString());
        return transcript;
    }

    std::vector<Tag> tagsOf(const QJsonObject &) const override
    {
        return {{"GameType", std::to_string(englishDraughts)}};
    }

    Result<MatchPtr> replay(const Transcript &transcript, int moveCount) const override
    {
        const auto &moves = transcript.moves;
        if (moveCount < 0 || moveCount > std::ssize(moves))
            return Error{"no-such-move", tr("The game has no such move.")};
        const Options options{transcript.fen.empty() ? std::nullopt : std::optional(transcript.fen),
                              {moves.begin(), moves.begin() + moveCount}};
        if (const auto valid = Module::validate(options); !valid)
            return valid.error();
        auto game = reenact(std::make_shared<const Options>(options));
        // Where the record goes on, a draw was not claimed.
        if (moveCount == std::ssize(moves) || loserOf(positionOf(game.state)))
            judge(game.state, game.events);
        return matchOf(std::move(game));
    }

    Result<std::uint64_t> countLines(const std::string &fen, int depth) const override
    {
        if (fen.empty())
            return perft(Position(), depth);
        const auto setUp = readFen(fen);
        if (const auto *fault = std::get_if<FenFault>(&setUp))
            return Error{"bad-fen", Module::causeOf(*fault)};
        return perft(std::get<FenReading>(setUp).position, depth);
    }
};

} // namespace

const Notation &Module::notation()
{
    static const Pdn pdn;
    return pdn;
}

} // namespace lan::checkers
