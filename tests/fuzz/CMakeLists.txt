lan_library(lan-fuzz-targets . lan-notation lan-saved lan-games-catalogue)
target_link_libraries(lan-fuzz-targets PUBLIC lan-server)
foreach(game IN LISTS LAN_GAMES)
    string(REPLACE "-" "" space ${game})
    string(APPEND INCLUDES "#include \"core/games/${game}/Module.h\"\n")
    string(APPEND CALLS "    if (update.table.gameType == u\"${game}\")\n"
                        "        readViewOf<${space}::Module>(update);\n")
endforeach()
configure_file(Views.cpp.in Views.cpp @ONLY)
set(views "${CMAKE_CURRENT_BINARY_DIR}/Views.cpp")
target_sources(lan-fuzz-targets PRIVATE "${views}")
set_source_files_properties("${views}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_AUTOMOC ON)
# At -O1, GCC takes a variant that has been moved from for uninitialised.
target_compile_options(lan-fuzz-targets PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
lan_test(fuzz replay lan-fuzz-targets)

# Always compiled, so that it cannot rot; linked only where libFuzzer is.
lan_library(lan-fuzz-driver driver lan-fuzz-targets)
if(LAN_LIBFUZZER)
    add_executable(fuzzer driver/Driver.cpp)
    target_link_libraries(fuzzer PRIVATE lan-fuzz-targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
