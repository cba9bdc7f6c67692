# These steps have never run on macOS.
set_target_properties(lan-games PROPERTIES
                      MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_LIST_DIR}/Info.plist.in"
                      MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")

lan_icon(icon 512 png)
set(icns "${PROJECT_BINARY_DIR}/icons/lan-games.icns")
add_custom_target(bundle-icon COMMAND sips -s format icns "${icon}" --out "${icns}" VERBATIM)
add_dependencies(bundle-icon icon-512-png)
add_dependencies(lan-games bundle-icon)

# Qt only loads libssl while it runs. Linked, it is among what macdeployqt brings.
find_package(OpenSSL 3 REQUIRED COMPONENTS SSL)
target_link_libraries(lan-games PRIVATE OpenSSL::SSL)
target_link_libraries(lan-games-cli PRIVATE OpenSSL::SSL)
set_target_properties(lan-games lan-games-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(contents lan-games.app/Contents)
install(TARGETS lan-games BUNDLE DESTINATION .)
install(TARGETS lan-games-cli DESTINATION ${contents}/MacOS)
install(FILES "${LAN_COPYRIGHT}" DESTINATION ${contents}/Resources/licences RENAME lan-games.txt)
install(FILES "${LAN_UCHARDET_LICENCE}" DESTINATION ${contents}/Resources/licences RENAME uchardet.txt)
foreach(language de es fr)
    install(FILES "${LAN_QT_TRANSLATIONS}/qtbase_${language}.qm"
            DESTINATION ${contents}/Resources/translations)
endforeach()
install(FILES "${icns}" "${CMAKE_CURRENT_LIST_DIR}/qt.conf" DESTINATION ${contents}/Resources)

cmake_path(GET OPENSSL_INCLUDE_DIR PARENT_PATH libraries)
install(CODE "set(DEPLOY [[$<TARGET_FILE:Qt6::macdeployqt>]])
              set(QT_PLUGINS [[${LAN_QT_PLUGINS}]])
              set(LIBRARIES [[${libraries}]])")
install(SCRIPT "${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "LAN Games")
