cmake_minimum_required(VERSION 3.25)
project(LanGames VERSION 0.2.0 LANGUAGES CXX)

# A game is its key here and its folders under core/games, ui/games and tests/games.
set(LAN_GAMES
    monopoly
    risk
    chess
    checkers
    connect-four
    tic-tac-toe
    battleship
    yahtzee
    life
)

option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Multimedia Network Sql Svg WebSockets Widgets)
include(packaging/cmake/Compiler.cmake)
include(packaging/cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

include(packaging/cmake/Packages.cmake)
