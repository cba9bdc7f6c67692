lan_library(lan-fuzz-targets . lan-notation lan-saved lan-games-catalogue)
lan_test(fuzz replay lan-fuzz-targets)

# Always compiled, so that it cannot rot; linked only where libFuzzer is.
lan_library(lan-fuzz-driver driver lan-fuzz-targets)
if(LAN_LIBFUZZER)
    add_executable(fuzzer driver/Driver.cpp)
    target_link_libraries(fuzzer PRIVATE lan-fuzz-targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
