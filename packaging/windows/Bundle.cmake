# Runs at install time: puts Qt's plugins, and every DLL that Windows lacks, beside the programs.
cmake_policy(VERSION 3.25)
if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CondaLicences.cmake")
get_filename_component(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ABSOLUTE)

set(modules "")
foreach(plugin iconengines/qsvgicon imageformats/qsvg platforms/qwindows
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
foreach(folder IN LISTS DLL_FOLDERS COMPILER_FOLDERS)
    file(GLOB files "${folder}/*.dll" "${folder}/lib*.a")
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        string(TOLOWER "${name}" name)
        list(APPEND "paths_of_${name}" "${file}")
    endforeach()
endforeach()

# On Linux, CMake finds no DLL that has capitals in its name, so those take another round.
set(dlls "${ssl}")
set(pending "${root}/lan-games.exe" "${root}/lan-games-cli.exe" ${modules} "${ssl}")
while(pending)
    file(GET_RUNTIME_DEPENDENCIES MODULES ${pending} DIRECTORIES ${DLL_FOLDERS} ${COMPILER_FOLDERS}
         PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
         RESOLVED_DEPENDENCIES_VAR resolved UNRESOLVED_DEPENDENCIES_VAR unresolved)
    list(APPEND dlls ${resolved})
    set(pending "")
    list(TRANSFORM unresolved TOLOWER)
    foreach(name IN LISTS unresolved)
        cmake_path(GET name STEM stem)
        if(DEFINED "paths_of_${name}")
            list(GET "paths_of_${name}" 0 path)
            if(NOT path IN_LIST dlls)
                list(APPEND dlls "${path}")
                list(APPEND pending "${path}")
            endif()
        # A cross build has none of Windows' own DLLs, but MinGW has an import library for each.
        elseif(NOT DEFINED "paths_of_lib${stem}.a")
            message(FATAL_ERROR "${name} is needed, and was not found in ${DLL_FOLDERS}.")
        endif()
    endforeach()
endwhile()
list(REMOVE_DUPLICATES dlls)
file(COPY ${dlls} DESTINATION "${root}")

# On Windows, a conda environment has its libraries in the subfolder Library.
gather_conda_licences("${root}/licences" "${LIBRARIES}/.." ${dlls} ${modules})
