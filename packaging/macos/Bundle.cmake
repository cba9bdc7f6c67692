# Runs at install time: brings Qt and the other libraries into the bundle, for both programs.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CondaLicences.cmake")
get_filename_component(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lan-games.app" ABSOLUTE)

# Left to choose, macdeployqt would also take FFmpeg, which nothing here needs.
set(users "-executable=${bundle}/Contents/MacOS/lan-games-cli")
foreach(plugin iconengines/libqsvgicon imageformats/libqsvg platforms/libqcocoa sqldrivers/libqsqlite
               tls/libqopensslbackend)
    cmake_path(GET plugin PARENT_PATH kind)
    file(COPY "${QT_PLUGINS}/${plugin}.dylib" DESTINATION "${bundle}/Contents/PlugIns/${kind}")
    list(APPEND users "-executable=${bundle}/Contents/PlugIns/${plugin}.dylib")
endforeach()
execute_process(COMMAND "${DEPLOY}" "${bundle}" -no-plugins ${users} "-libpath=${LIBRARIES}/lib"
                COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE libraries "${bundle}/*.dylib")
gather_conda_licences("${bundle}/Contents/Resources/licences" "${LIBRARIES}" ${libraries})

# Apple's processors run no unsigned code. This signature names nobody, so macOS still asks.
execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)

# Finder shows the folder's name.
cmake_path(REPLACE_FILENAME bundle "LAN Games.app" OUTPUT_VARIABLE shown)
file(REMOVE_RECURSE "${shown}")
file(RENAME "${bundle}" "${shown}")
