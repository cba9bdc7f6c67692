find_package(Qt6 REQUIRED COMPONENTS Test)

# The benchmarks' scripts use Linux's tools.
if(LAN_WINDOW AND LINUX)
    add_subdirectory(bench)
endif()

# Tests spend their time in the product's code, so their own need not be fast.
if(NOT MSVC)
    add_compile_options(-O1)
endif()

lan_library(lan-test-support support lan-review Qt6::Test)
target_compile_definitions(lan-test-support PUBLIC LAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Apart, so that a benchmark with a main() of its own can use the rest.
set_source_files_properties(support/Main.cpp ui/support/Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Without the last, Qt Test on Windows would report only to a debugger.
set(english LC_ALL=C.UTF-8 LANGUAGE=en QT_ASSUME_STDERR_HAS_CONSOLE=1)

# lan_test(NAME FOLDERS [LIBRARY...]): one program for the test classes in the list FOLDERS. One
# that needs a window names lan-ui-test-support first, for its main().
function(lan_test name folders)
    lan_sources(sources ${folders})
    # The bots' long games and searches would take most of a run with sanitizers.
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        list(FILTER sources EXCLUDE REGEX "/games/.*(Bot|Solver)[A-Za-z]*Test\\.cpp$")
    endif()
    add_executable(test-${name} ${sources})
    target_link_libraries(test-${name} PRIVATE ${ARGN} lan-test-support)
    set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    # Only Linux's Qt finds fonts without a display.
    if(name STREQUAL "e2e" AND XVFB_RUN AND LINUX)
        set(display "${XVFB_RUN}" --auto-servernum "--server-args=-screen 0 2600x1200x24 -nolisten tcp")
        set(platform QT_QPA_PLATFORM=xcb)
    elseif(LINUX)
        set(platform QT_QPA_PLATFORM=offscreen)
    endif()
    add_test(NAME ${name} COMMAND ${display} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:test-${name}>)
    set(environment ${english} ${platform})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
    if(NOT LINUX AND "lan-ui-test-support" IN_LIST ARGN)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK desktop)
    endif()
endfunction()

lan_test(search core/search lan-search)
lan_test(notation core/notation lan-notation lan-games-catalogue)
lan_test(core "core/client;core/host;core/json;core/net;core/review;core/saved;core/server;core/store;core/support;core/wire"
         lan-server lan-client lan-games-catalogue)
lan_test(handover core/handover lan-server lan-handover lan-games-catalogue)
add_subdirectory(fuzz)
add_subdirectory(mutation)

if(NOT LAN_WINDOW)
    foreach(game IN LISTS LAN_GAMES)
        lan_test(${game} core/games/${game} lan-game-${game} lan-notation)
    endforeach()
    list(TRANSFORM LAN_GAMES PREPEND test- OUTPUT_VARIABLE game_tests)
    add_custom_target(core-tests DEPENDS test-search test-notation test-core test-handover test-fuzz
                       ${game_tests})
    return()
endif()

add_executable(echo-engine system/main/EchoEngine.cpp)
lan_test(system system lan-game-chess Qt6::Network)
add_dependencies(test-system echo-engine lan-games-cli)
target_compile_definitions(test-system PRIVATE LAN_CLI="$<TARGET_FILE:lan-games-cli>"
                           LAN_ECHO_ENGINE="$<TARGET_FILE:echo-engine>")

lan_library(lan-ui-test-support ui/support lan-test-support lan-kit)
lan_test(kit "ui/kit;ui/sound" lan-ui-test-support lan-board-connect-four)
# At -O1, GCC takes a variant that has been moved from for uninitialised.
target_compile_options(test-kit PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
foreach(game IN LISTS LAN_GAMES)
    lan_test(${game} "core/games/${game};ui/games/${game}" lan-ui-test-support lan-board-${game}
             lan-notation)
endforeach()
add_subdirectory(contract)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
lan_test(translations translations lan-translations lan-base)
target_compile_definitions(test-translations PRIVATE LAN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# Real windows on a real X server, where there is one.
find_program(XVFB_RUN xvfb-run)
lan_test(e2e e2e lan-ui-test-support lan-desktop)
# Alone, because every host on loopback shows up on Home.
set_tests_properties(e2e PROPERTIES RUN_SERIAL ON TIMEOUT 1200)
# Of Linux's desktops, only GNOME's colours can be switched by a program.
if(LINUX AND XVFB_RUN AND Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    add_test(NAME dark-mode COMMAND "${XVFB_RUN}" --auto-servernum $<TARGET_FILE:test-e2e> PlatformTest
                                    theColoursFollowTheSystemUnlessOneIsChosen)
    set_tests_properties(dark-mode PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP " TIMEOUT 600
                         ENVIRONMENT "QT_QPA_PLATFORM=xcb;XDG_CURRENT_DESKTOP=GNOME;${english}")
endif()

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -D "ROOT=${PROJECT_SOURCE_DIR}"
         -D "LAYERS=${CMAKE_CURRENT_SOURCE_DIR}/packaging/WrongLayers.cmake"
         -P "${PROJECT_SOURCE_DIR}/packaging/cmake/CheckLayers.cmake")
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "SoundCue.h includes ui/sound/Sound.h")

# The scripts use Linux's signals, namespaces and tools.
if(NOT LINUX)
    return()
endif()
add_library(sync-shim MODULE disk/SyncShim.cpp)
set_target_properties(sync-shim PROPERTIES AUTOMOC OFF)

# Not required here, so that the application builds without it.
find_program(NODE node)
file(GLOB interop_tests CONFIGURE_DEPENDS interop/*.test.mjs)
foreach(script IN LISTS interop_tests)
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME interop-${name} COMMAND "${NODE}" "${script}")
    set_tests_properties(interop-${name} PROPERTIES TIMEOUT 600
                         ENVIRONMENT "LAN_GAMES_CLI=$<TARGET_FILE:lan-games-cli>;${english}")
endforeach()
add_test(NAME interop-faults-tls COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/interop/faults.test.mjs")
set_tests_properties(interop-faults-tls PROPERTIES TIMEOUT 600
                     ENVIRONMENT "LAN_GAMES_CLI=$<TARGET_FILE:lan-games-cli>;LAN_TLS=1;${english}")
