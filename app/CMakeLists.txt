set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

lan_library(lan-app common Qt6::Core)
target_compile_definitions(lan-app PUBLIC LAN_GAMES_VERSION="${PROJECT_VERSION}")

lan_sources(cli_sources cli)
add_executable(lan-games-cli ${cli_sources})
target_link_libraries(lan-games-cli PRIVATE lan-app lan-server lan-games-catalogue lan-translations)
set_property(GLOBAL APPEND PROPERTY LAN_LAYERS lan-games-cli)

if(NOT LAN_WINDOW)
    return()
endif()
lan_library(lan-desktop desktop lan-app lan-shell lan-server lan-games-catalogue lan-ui-catalogue
            lan-translations)
add_executable(lan-games WIN32 MACOSX_BUNDLE desktop/main/Main.cpp)
target_link_libraries(lan-games PRIVATE lan-desktop)
