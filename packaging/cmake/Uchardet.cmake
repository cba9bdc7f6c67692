# The target uchardet: the system's library, or on Windows and macOS a static one from its source.
if(NOT WIN32 AND NOT APPLE)
    find_path(UCHARDET_INCLUDE_DIR uchardet/uchardet.h REQUIRED)
    find_library(UCHARDET_LIBRARY uchardet REQUIRED)
    add_library(uchardet INTERFACE)
    target_include_directories(uchardet SYSTEM INTERFACE "${UCHARDET_INCLUDE_DIR}/uchardet")
    target_link_libraries(uchardet INTERFACE "${UCHARDET_LIBRARY}")
    return()
endif()

# Without Internet access, set LAN_UCHARDET_URL to a copy of the file.
set(LAN_UCHARDET_URL "https://www.freedesktop.org/software/uchardet/releases/uchardet-0.0.8.tar.xz"
    CACHE STRING "uchardet's source")
include(FetchContent)
# Its own CMakeLists.txt is too old for CMake 4, so a folder that has none is named.
FetchContent_Declare(uchardet URL "${LAN_UCHARDET_URL}" SOURCE_SUBDIR script
    URL_HASH SHA256=e97a60cfc00a1c147a674b097bb1422abd9fa78a2d9ce3f3fdcc2e78a34ac5f0)
FetchContent_MakeAvailable(uchardet)

file(GLOB sources "${uchardet_SOURCE_DIR}/src/*.cpp" "${uchardet_SOURCE_DIR}/src/LangModels/*.cpp")
add_library(uchardet STATIC ${sources})
target_include_directories(uchardet SYSTEM PUBLIC "${uchardet_SOURCE_DIR}/src")
target_compile_options(uchardet PRIVATE -w)
set_target_properties(uchardet PROPERTIES AUTOMOC OFF UNITY_BUILD OFF CXX_EXTENSIONS ON
                      COMPILE_WARNING_AS_ERROR OFF)
set(LAN_UCHARDET_LICENCE "${uchardet_SOURCE_DIR}/COPYING" CACHE INTERNAL "")
