find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)

lan_library(lan-rules rules)
lan_library(lan-search search lan-rules)
set_target_properties(lan-rules lan-search PROPERTIES AUTOMOC OFF)

lan_library(lan-match match lan-rules Qt6::Core)
target_include_directories(lan-match SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")

foreach(game IN LISTS LAN_GAMES)
    lan_library(lan-game-${game} games/${game} lan-match lan-search)
    lan_resources(lan-game-${game} manual/${game}.md)
    set_target_properties(lan-game-${game} PROPERTIES AUTOMOC OFF)
endforeach()
lan_catalogue(lan-games-catalogue GameModule gameModule allGames core/match/Catalogue.h
              lan-game- lan-match)
