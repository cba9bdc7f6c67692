set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOMOC_PATH_PREFIX ON)
# The moc of Qt 6.4 cannot parse <concepts> unless Qt's own header came before it.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/moc-prelude.h" CONTENT "#include <QtGlobal>\n")
set(CMAKE_AUTOMOC_MOC_OPTIONS --include "${PROJECT_BINARY_DIR}/moc-prelude.h")

add_compile_definitions(QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_NO_FOREACH
                        QT_DISABLE_DEPRECATED_BEFORE=0x060400)

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    # Every thread gets this stack. The default of 1 MB is an eighth of Linux's.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

if(MSVC)
    # The games' tables are filled while compiling, in more steps than MSVC allows by default.
    add_compile_options(/W4 /utf-8 /permissive- /bigobj /Zc:preprocessor /constexpr:steps10000000)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# GCC 12 reports an overlapping copy in every `"text" + std::string` (GCC bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()
