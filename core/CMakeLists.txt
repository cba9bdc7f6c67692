find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)

lan_library(lan-rules rules)
lan_library(lan-search search lan-rules)
set_target_properties(lan-rules lan-search PROPERTIES AUTOMOC OFF)

lan_library(lan-base "base;i18n;json" lan-rules Qt6::Core)
target_include_directories(lan-base SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
if(MINGW)
    add_library(no-regex-jit OBJECT "${PROJECT_SOURCE_DIR}/packaging/windows/NoRegexJit.cpp")
    target_link_libraries(no-regex-jit PRIVATE Qt6::Core)
    set_target_properties(no-regex-jit PROPERTIES AUTOMOC OFF)
    target_link_libraries(lan-base INTERFACE $<TARGET_OBJECTS:no-regex-jit>)
endif()
lan_library(lan-match "match;table" lan-base)

find_package(Iconv REQUIRED)
include("${PROJECT_SOURCE_DIR}/packaging/cmake/Uchardet.cmake")
lan_library(lan-notation notation lan-match)
target_link_libraries(lan-notation PRIVATE Iconv::Iconv uchardet)
set_target_properties(lan-notation PROPERTIES AUTOMOC OFF)

foreach(game IN LISTS LAN_GAMES)
    lan_library(lan-game-${game} games/${game} lan-match lan-search)
    lan_resources(lan-game-${game} manual/${game}.md)
    set_target_properties(lan-game-${game} PROPERTIES AUTOMOC OFF)
    # For a game that has build steps of its own.
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/games/${game}/CMakeLists.txt")
        add_subdirectory(games/${game})
    endif()
endforeach()
lan_catalogue(lan-games-catalogue GameModule gameModule allGames core/match/Catalogue.h
              lan-game- lan-match)

find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
lan_library(lan-store store lan-match Qt6::Sql)
target_include_directories(lan-store SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
target_link_libraries(lan-store PRIVATE "${ZSTD_LIBRARY}")

find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
lan_library(lan-net net lan-match Qt6::Network)
target_link_libraries(lan-net PRIVATE OpenSSL::Crypto)

lan_library(lan-host host lan-store lan-net)
lan_library(lan-saved saved lan-host)
target_include_directories(lan-saved SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
target_link_libraries(lan-saved PRIVATE "${ZSTD_LIBRARY}")
lan_library(lan-review review lan-saved lan-notation)
lan_library(lan-wire wire/common lan-match)
lan_library(lan-wire-lan wire/lan lan-wire lan-host lan-saved lan-notation lan-review)
lan_library(lan-wire-risk wire/risk lan-wire lan-host lan-game-risk)
lan_library(lan-wire-chess wire/chess lan-wire lan-host lan-game-chess)

find_path(BOOST_INCLUDE_DIR boost/beast/http/parser.hpp REQUIRED)
# conda-forge's headers come without Boost's CMake package, which would check this.
file(STRINGS "${BOOST_INCLUDE_DIR}/boost/version.hpp" boost_version REGEX "^#define BOOST_VERSION ")
string(REGEX MATCH "[0-9]+" boost_version "${boost_version}")
if(NOT boost_version GREATER_EQUAL 107400)
    message(FATAL_ERROR "Boost 1.74 or later is needed, and ${BOOST_INCLUDE_DIR} has an older one.")
endif()
lan_library(lan-server server lan-wire-lan lan-wire-risk lan-wire-chess lan-net Qt6::WebSockets)
target_include_directories(lan-server SYSTEM PRIVATE "${BOOST_INCLUDE_DIR}")
# Beast takes long to compile, and this file seldom changes.
set_source_files_properties(server/http/RequestParser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
    target_link_libraries(lan-server PRIVATE ws2_32)
    # Windows' macros must not reach the other files.
    set_source_files_properties(server/http/Listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

lan_library(lan-client client lan-wire lan-net lan-notation Qt6::WebSockets)
lan_library(lan-handover handover lan-client lan-saved)
