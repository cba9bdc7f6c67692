#include "core/games/chess/Module.h"
#include "core/games/chess/Perft.h"
#include "core/match/Notation.h"
#include "core/match/UserText.h"

namespace lan::chess {
namespace {

/// The names under which programs save the ordinary game.
bool isOrdinaryVariant(const QString &name)
{
    static const QStringList names{"",         "?",         "standard",      "normal",      "chess",
                                   "orthodox", "classical", "from position", "fromposition"};
    return names.contains(name.trimmed(), Qt::CaseInsensitive);
}

Transcript transcriptFrom(const Position &start)
{
    static const std::string usualStart = fenOf(Position());
    const std::string fen = fenOf(start);
    return {.fen = fen == usualStart ? std::string() : fen,
            .firstPly = 2 * (start.moveNumber() - 1) + int(start.toMove())};
}

class Pgn final : public Notation
{
public:
    Format format() const override
    {
        return {"PGN", "pgn", "application/x-chess-pgn", {"White", "Black"}};
    }

    bool looksLikeMove(std::string_view word) const override
    {
        const auto read = readMove(Position(), word);
        const auto *fault = std::get_if<SanFault>(&read);
        return !fault || *fault != SanFault::Unreadable;
    }

    bool looksLikeFen(std::string_view text) const override
    {
        return std::ranges::count(text, '/') >= 5;
    }

    Reading read(std::span<const Tag> tags, std::span<const std::string_view> moves) const override
    {
        if (const std::string *variant = findTag(tags, "Variant")) {
            const QString name = QString::fromStdString(*variant);
            if (!isOrdinaryVariant(name))
                return {.fault = {{.tag = "Variant",
                                   .cause = Module::tr("The variant \"%1\" is not ordinary chess.")
                                                .arg(cutTo(name, longestTableName))}}};
        }
        Position position;
        if (const std::string *fen = findTag(tags, "FEN"); fen && !fen->empty()) {
            const auto read = readFen(*fen);
            if (const auto *fault = std::get_if<FenFault>(&read))
                return {.fault = {{.tag = "FEN", .cause = Module::explain(*fault)}}};
            position = std::get<Position>(read);
        }

        Reading reading{transcriptFrom(position)};
        std::vector<std::string> &written = reading.transcript.moves;
        written.reserve(moves.size());
        for (const std::string_view text : moves) {
            const auto read = readMove(position, text);
            if (const auto *fault = std::get_if<SanFault>(&read))
                return {
                    .fault = {{.move = written.size(), .cause = Module::explain(*fault, text)}}};
            written.push_back(sanOf(position, std::get<Move>(read)));
            position.play(std::get<Move>(read));
        }
        return reading;
    }

    Transcript transcriptOf(const QJsonObject &state) const override
    {
        const QJsonValue settings = state["config"]["settings"];
        const auto start = parsePosition("fen", settings["fen"].toString().toStdString());
        Transcript transcript = transcriptFrom(start ? *start : Position());
        // Before the start there are only the moves of the settings.
        const QJsonValue moves = state.contains("moves") ? state["moves"] : settings["moves"];
        for (const QJsonValue move : moves.toArray())
            transcript.moves.push_back(move.toString().toStdString());
        return transcript;
    }

    std::vector<Tag> tagsOf(const QJsonObject &state) const override
    {
        std::vector<Tag> tags;
        if (const auto clock = decode<TimeControl>(state["config"]["settings"]["clock"]))
            tags.push_back({"TimeControl", std::to_string(clock->baseSeconds) + '+' +
                                               std::to_string(clock->incrementSeconds)});
        const auto ending = decode<Ending>(state["endReason"]);
        if (ending && (*ending == Ending::Timeout || *ending == Ending::TimeoutWithoutMaterial))
            tags.push_back({"Termination", "time forfeit"});
        else if (ending && *ending == Ending::Abandonment)
            tags.push_back({"Termination", "abandoned"});
        return tags;
    }

    Result<MatchPtr> replay(const Transcript &transcript, int moveCount) const override
    {
        if (moveCount < 0 || moveCount > std::ssize(transcript.moves))
            return CommonWords::impossibleState();
        Options options{.moves = {transcript.moves.begin(), transcript.moves.begin() + moveCount}};
        if (!transcript.fen.empty())
            options.fen = transcript.fen;
        if (const auto valid = Module::validate(options); !valid)
            return valid.error();
        std::optional<std::string> last;
        if (moveCount > 0) {
            last = options.moves.back();
            options.moves.pop_back();
        }
        SeededChance unused(0);
        auto [state, events] =
            Module::setup(std::make_shared<const Options>(std::move(options)), 2, unused);
        if (last)
            events = Module::apply(state, state.turn.current, MakeMove{.san = last}, unused);
        return matchOf(std::move(state), std::move(events));
    }

    Result<std::uint64_t> countLines(const std::string &fen, int depth) const override
    {
        const auto start = fen.empty() ? Position() : parsePosition("fen", fen);
        if (!start)
            return start.error();
        return perft(*start, depth);
    }
};

} // namespace

const Notation &Module::notation()
{
    static const Pgn pgn;
    return pgn;
}

} // namespace lan::chess
