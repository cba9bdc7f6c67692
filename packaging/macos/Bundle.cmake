# Runs at install time: brings Qt and the other libraries into the bundle, for both programs.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CondaLicences.cmake")
get_filename_component(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lan-games.app" ABSOLUTE)

execute_process(COMMAND "${DEPLOY}" "${bundle}" "-executable=${bundle}/Contents/MacOS/lan-games-cli"
                        "-libpath=${LIBRARIES}/lib" COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE libraries "${bundle}/*.dylib")
gather_conda_licences("${bundle}/Contents/Resources/licences" "${LIBRARIES}" ${libraries})

# Apple's processors run no unsigned code. This signature names nobody, so macOS still asks.
execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
