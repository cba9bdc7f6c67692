# One folder has everything: the ZIP holds it, and the installer puts it into the user's profile.
set(here "${CMAKE_CURRENT_LIST_DIR}")

enable_language(RC)
lan_icon(LAN_ICON 256 ico)
configure_file("${here}/lan-games.rc.in" lan-games.rc @ONLY)
set_source_files_properties("${PROJECT_BINARY_DIR}/lan-games.rc" DIRECTORY app
                            PROPERTIES OBJECT_DEPENDS "${here}/lan-games.manifest")
foreach(program lan-games lan-games-cli)
    target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/lan-games.rc")
    # The resources have the manifest.
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()
add_dependencies(lan-games-cli icon-256-ico)

install(TARGETS lan-games lan-games-cli DESTINATION .)
install(FILES "${LAN_COPYRIGHT}" DESTINATION licences RENAME lan-games.txt)
install(FILES "${LAN_UCHARDET_LICENCE}" DESTINATION licences RENAME uchardet.txt)
install(FILES "${PROJECT_SOURCE_DIR}/packaging/qt.conf" DESTINATION .)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/manual" DESTINATION .)
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
include(InstallRequiredSystemLibraries)

cmake_path(ABSOLUTE_PATH QT6_INSTALL_BINS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}"
           OUTPUT_VARIABLE qt_dlls)
cmake_path(GET OPENSSL_INCLUDE_DIR PARENT_PATH libraries)
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_dlls)
install(CODE "set(QT_PLUGINS [[${LAN_QT_PLUGINS}]])
              set(QT_TRANSLATIONS [[${LAN_QT_TRANSLATIONS}]])
              set(LIBRARIES [[${libraries}]])
              set(COMPILER_FOLDERS [[${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}]])
              set(DLL_FOLDERS [[${qt_dlls};${libraries}/bin;${compiler_dlls}]])")
if(MINGW)
    install(CODE "set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
                  set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
                  set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND [[${CMAKE_OBJDUMP}]])")
endif()
install(SCRIPT "${here}/Bundle.cmake")

# CPack's own NSIS script always asks for an administrator.
set(CPACK_GENERATOR ZIP External)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT "${here}/Installer.cmake")
set(CPACK_LAN_ICON "${LAN_ICON}")
set(CPACK_STRIP_FILES ON)
