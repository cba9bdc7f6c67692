#include "core/wire/lan/GameRoutes.h"

#include "core/match/Decoder.h"
#include "core/match/Encoder.h"
#include "core/match/Json.h"
#include "core/match/OutsideEngine.h"
#include "core/wire/lan/AuthRoutes.h"
#include "core/wire/lan/RecordRoutes.h"

namespace lan {
namespace {

using Answer = Result<HttpResponse>;

/// What the protocol means where it names no game.
constexpr auto defaultGame = "monopoly";

HttpResponse okWith(const auto &body) { return {200, encodeObject(body)}; }

Answer successIf(const Result<> &outcome)
{
    if (!outcome)
        return outcome.error();
    return okWith([](Encoder &out) { out("success", true); });
}

RawJson stateFor(const Call &call, const Table &table)
{
    return {encodeState(table.moment(), call.viewerAt(table))};
}

Answer stateIf(const Result<> &outcome, const Call &call, const Table &table)
{
    if (!outcome)
        return outcome.error();
    return okWith([&](Encoder &out) { out("state", stateFor(call, table)); });
}

Answer listOf(const Result<std::vector<TableSummary>> &tables)
{
    if (!tables)
        return tables.error();
    const auto writeRow = [](Encoder &out, const TableSummary &table) {
        out("id", table.id);
        out("name", table.name);
        out("game_type", table.gameType);
        out("status", table.status);
        out("created_at", table.createdAt);
        out("updated_at", table.updatedAt);
        out("created_by", table.createdBy);
        out("host_username", table.hostName);
        out("player_count", table.playerCount);
        out("mine", table.isOwn);
    };
    return okWith([&](Encoder &out) {
        out.array("games", [&] {
            for (const TableSummary &table : *tables)
                out.object([&] { writeRow(out, table); });
        });
    });
}

Answer listRunning(const Call &call)
{
    auto tables = call.lobby.unfinished(call.caller.id);
    if (tables)
        std::erase_if(*tables, [](const TableSummary &table) {
            return !table.isOwn || table.status != Status::Playing;
        });
    return listOf(tables);
}

Answer listTypes(const Call &call)
{
    const auto writeType = [](Encoder &out, const GameInfo &game) {
        out("key", game.key);
        out("name", game.name);
        out("minPlayers", game.minPlayers);
        out("maxPlayers", game.maxPlayers);
        out("description", game.description);
        out("icon", game.icon);
    };
    return okWith([&](Encoder &out) {
        out.array("types", [&] {
            for (const GameModule *game : call.lobby.games())
                out.object([&] { writeType(out, game->info()); });
        });
    });
}

Answer defaultConfig(const Call &call)
{
    const auto game = findGame(call.lobby.games(), call.wildcards.value(0, defaultGame));
    const auto rules = game ? TableRules::from(**game, {}, ConfigSource::Overrides) : game.error();
    if (!rules)
        return rules.error();
    return okWith([&](Encoder &out) {
        // The rules are compiled in, so a reload finds what was there.
        if (call.request.method == "POST")
            out("success", true);
        out("config", rules->config());
    });
}

Answer help(const Call &call)
{
    const QString &key = call.wildcards[0];
    if (const auto game = findGame(call.lobby.games(), key); !game)
        return game.error();
    return okWith([&](Encoder &out) {
        out("gameType", key);
        out("content", manualPage(key));
    });
}

Answer engineStatus(const Call &call)
{
    const auto game = findGame(call.lobby.games(), call.wildcards[0]);
    if (!game)
        return game.error();
    const auto program = findEngine(**game, call.lobby.pace().chosenEngine());
    return okWith([&](Encoder &out) { out("available", bool(program)); });
}

Answer createdAnswer(const Call &call, const Result<TablePtr> &table)
{
    if (!table)
        return table.error();
    return (*table)->guarded([&]() -> Answer {
        return HttpResponse{201, encodeObject([&](Encoder &out) {
                                out("gameId", (*table)->info().id);
                                out("state", stateFor(call, **table));
                            })};
    });
}

void readGameChoice(Decoder &in, NewTable &wanted)
{
    std::optional<QJsonObject> overrides;
    in.defaulted("gameType", wanted.gameType);
    in("configOverrides", overrides);
    wanted.overrides = overrides.value_or(QJsonObject());
}

Answer create(const Call &call)
{
    NewTable wanted{.gameType = defaultGame};
    const auto read = readBody(call.request, [&](Decoder &in) {
        in("name", wanted.name);
        in.defaulted("private", wanted.isPrivate);
        readGameChoice(in, wanted);
    });
    return createdAnswer(call, read ? call.lobby.create(call.caller, wanted) : read.error());
}

Answer playOn(const Call &call, Table &table)
{
    NewTable wanted;
    const auto read = readBody(call.request, [&](Decoder &in) {
        in.defaulted("name", wanted.name);
        readGameChoice(in, wanted);
    });
    return createdAnswer(call, read ? call.lobby.playOn(call.caller, table, wanted) : read.error());
}

Answer addBot(const Call &call, Table &table)
{
    Level level = Level::Medium;
    const auto read = readBody(call.request, [&](Decoder &in) { in("level", level); });
    return stateIf(read ? table.addBot(call.caller, level) : read, call, table);
}

Answer giveSeat(const Call &call, Table &table)
{
    std::optional<Level> level;
    std::optional<QString> newcomer;
    const auto read = readBody(call.request, [&](Decoder &in) {
        in("level", level);
        in("userId", newcomer);
    });
    if (!read)
        return read.error();
    if (level.has_value() == newcomer.has_value())
        return Error{"bad-field",
                     QCoreApplication::translate("Routes", "Give either \"level\" or \"userId\".")};
    const QString &from = call.wildcards[1];
    return stateIf(level ? table.giveSeatToBot(call.caller, from, *level)
                         : table.giveSeatToSpectator(call.caller, from, *newcomer),
                   call, table);
}

/// Finds the table that the first wildcard names.
auto atTable(Answer (*answer)(const Call &, Table &))
{
    return [answer](const Call &call) {
        const auto table = call.lobby.findFor(call.caller.id, call.wildcards[0], call.reach);
        if (!table)
            return Answer(table.error());
        (*table)->notePoll();
        return (*table)->guarded([&] { return answer(call, **table); });
    };
}

} // namespace

Viewer Call::viewerAt(const Table &table) const
{
    return request.query.queryItemValue("as") == "spectator" ? Viewer{} : table.viewerOf(caller.id);
}

const std::vector<GameRoute> &gameRoutes()
{
    static const std::vector<GameRoute> routes{
        {"GET", "/api/games",
         [](const Call &call) { return listOf(call.lobby.unfinished(call.caller.id)); }},
        {"GET", "/api/games/mine", listRunning},
        {"GET", "/api/games/saved",
         [](const Call &call) { return listOf(call.lobby.saved(call.caller.id)); }},
        {"GET", "/api/games/types", listTypes},
        {"GET", "/api/games/config/default", defaultConfig},
        {"GET", "/api/games/types/*/config", defaultConfig},
        {"POST", "/api/games/types/*/config/reload", defaultConfig},
        {"GET", "/api/games/types/*/help", help},
        {"GET", "/api/games/types/*/engine", engineStatus},
        {"POST", "/api/games", create},
        {"GET", "/api/games/*",
         atTable([](const Call &call, Table &table) { return stateIf({}, call, table); })},
        {"DELETE", "/api/games/*", atTable([](const Call &call, Table &table) {
             return successIf(call.lobby.remove(call.caller, table));
         })},
        {"POST", "/api/games/*/join", atTable([](const Call &call, Table &table) {
             return stateIf(table.seat(call.caller), call, table);
         })},
        {"POST", "/api/games/*/start", atTable([](const Call &call, Table &table) {
             return stateIf(table.start(call.caller), call, table);
         })},
        {"POST", "/api/games/*/save", atTable([](const Call &call, Table &table) {
             return successIf(table.pause(call.caller));
         })},
        {"GET", "/api/games/*/spectators", atTable([](const Call &, Table &table) -> Answer {
             return okWith([&](Encoder &out) { out("spectators", table.info().spectators); });
         })},
        {"POST", "/api/games/*/bots", atTable(addBot)},
        {"DELETE", "/api/games/*/players/*", atTable([](const Call &call, Table &table) {
             return stateIf(table.unseat(call.caller, call.wildcards[1]), call, table);
         })},
        {"POST", "/api/games/*/players/*/give", atTable(giveSeat)},
        {"POST", "/api/games/*/undo", atTable([](const Call &call, Table &table) {
             return stateIf(table.undo(call.caller), call, table);
         })},
        {"POST", "/api/games/*/next", atTable(playOn)},
        {"GET", "/api/games/*/evening", atTable(answerEvening)},
        {"GET", "/api/games/*/history", atTable(answerHistory)},
        {"GET", "/api/games/*/export", atTable(answerExport)},
    };
    return routes;
}

} // namespace lan
