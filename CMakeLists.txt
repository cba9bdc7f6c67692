cmake_minimum_required(VERSION 3.25)
# As in Info.plist.in. It must be set before project().
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.0 CACHE STRING "The oldest macOS that runs the programs")
project(LanGames VERSION 0.2.0 LANGUAGES CXX)

# A game is its key here and its folders under core/games and ui/games, and their tests.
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
option(LAN_WINDOW "Build the window. Without it there are only the core and lan-games-cli" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql WebSockets)
include(packaging/cmake/Compiler.cmake)
include(packaging/cmake/Layers.cmake)
include(packaging/cmake/Targets.cmake)

add_subdirectory(core)
if(LAN_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Multimedia Svg Widgets)
    add_subdirectory(ui)
endif()
add_subdirectory(translations)
add_subdirectory(app)
lan_check_layers()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

if(LAN_WINDOW)
    include(packaging/cmake/Packages.cmake)
endif()
