# Runs at install time: puts Qt's plugins, and every DLL that Windows lacks, beside the programs.
# Before 3.27, CMake does not find a DLL with capitals in its name on Linux.
cmake_policy(VERSION 3.25)
if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CondaLicences.cmake")
get_filename_component(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ABSOLUTE)

set(modules "")
foreach(plugin iconengines/qsvgicon imageformats/qjpeg imageformats/qsvg platforms/qwindows
               sqldrivers/qsqlite tls/qopensslbackend)
    cmake_path(GET plugin PARENT_PATH kind)
    file(COPY "${QT_PLUGINS}/${plugin}.dll" DESTINATION "${root}/plugins/${kind}")
    list(APPEND modules "${QT_PLUGINS}/${plugin}.dll")
endforeach()
foreach(language de es fr)
    file(COPY "${QT_TRANSLATIONS}/qtbase_${language}.qm" DESTINATION "${root}/translations")
endforeach()

# Qt loads it while it runs.
find_file(ssl NAMES libssl-3-x64.dll libssl-3-arm64.dll PATHS ${DLL_FOLDERS} NO_DEFAULT_PATH REQUIRED)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${root}/lan-games.exe" "${root}/lan-games-cli.exe"
     MODULES ${modules} "${ssl}" DIRECTORIES ${DLL_FOLDERS} ${COMPILER_FOLDERS}
     PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[/\\\\][Ss]ystem32[/\\\\]"
     RESOLVED_DEPENDENCIES_VAR dlls UNRESOLVED_DEPENDENCIES_VAR unresolved
     CONFLICTING_DEPENDENCIES_PREFIX copies_of)
foreach(name IN LISTS copies_of_FILENAMES)
    list(GET copies_of_${name} 0 first)
    list(APPEND dlls "${first}")
endforeach()
file(COPY ${dlls} "${ssl}" DESTINATION "${root}")

# A cross build has none of Windows' own DLLs, but MinGW has an import library for each.
foreach(name IN LISTS unresolved)
    cmake_path(GET name STEM stem)
    string(TOLOWER "${stem}" stem)
    find_file(import_${stem} lib${stem}.a PATHS ${COMPILER_FOLDERS} NO_DEFAULT_PATH)
    if(NOT import_${stem})
        message(FATAL_ERROR "${name} is needed, and was not found in ${DLL_FOLDERS}.")
    endif()
endforeach()

# On Windows, a conda environment has its libraries in the subfolder Library.
gather_conda_licences("${root}/licences" "${LIBRARIES}/.." ${dlls} ${modules} "${ssl}")
