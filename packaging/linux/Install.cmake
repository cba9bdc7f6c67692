set(here "${CMAKE_CURRENT_LIST_DIR}")
set(share "${CMAKE_INSTALL_DATAROOTDIR}")

install(TARGETS lan-games lan-games-cli)
install(FILES "${here}/lan-games.desktop" DESTINATION "${share}/applications")
install(FILES "${here}/mime.xml" DESTINATION "${share}/mime/packages" RENAME lan-games.xml)
install(FILES "${here}/metainfo.xml" DESTINATION "${share}/metainfo"
        RENAME invalid.lan_games.lan_games.metainfo.xml)
install(FILES "${here}/lan-games.6" "${here}/lan-games-cli.6"
        DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
# systemd looks in lib, whatever the platform calls its folder of libraries.
install(FILES "${here}/lan-games.service" DESTINATION lib/systemd/system)
install(FILES "${LAN_COPYRIGHT}" DESTINATION "${share}/doc/lan-games" RENAME copyright)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/manual" DESTINATION "${share}/doc/lan-games")

install(FILES "${LAN_LOGO}" DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME lan-games.svg)
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    foreach(side 16 24 32 48 64 128 256 512)
        lan_icon(icon ${side} png)
        install(FILES "${icon}" DESTINATION "${share}/icons/hicolor/${side}x${side}/apps"
                RENAME lan-games.png)
    endforeach()
endif()

# Both packages draw on Debian's own: for their dependencies, libraries and licences.
if(NOT EXISTS /etc/debian_version OR NOT QT6_INSTALL_PREFIX MATCHES "^/usr/?$"
   OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    return()
endif()
include("${here}/debian/Package.cmake")
include("${here}/archive/Package.cmake")
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE "${here}/PerPackage.cmake")
