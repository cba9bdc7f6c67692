# UNTESTED: these steps have never run on macOS. The bundle is neither signed nor notarised.
set_target_properties(lan-games PROPERTIES
                      MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_LIST_DIR}/Info.plist.in"
                      MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")

lan_icon(icon 512 png)
set(resources "$<TARGET_BUNDLE_CONTENT_DIR:lan-games>/Resources")
add_custom_target(bundle-icon ALL
                  COMMAND "${CMAKE_COMMAND}" -E make_directory "${resources}"
                  COMMAND sips -s format icns "${icon}" --out "${resources}/lan-games.icns" VERBATIM)
add_dependencies(bundle-icon lan-games)

install(TARGETS lan-games BUNDLE DESTINATION .)
install(TARGETS lan-games-cli DESTINATION lan-games.app/Contents/MacOS)
install(FILES "${LAN_COPYRIGHT}" DESTINATION lan-games.app/Contents/Resources)

# macdeployqt brings Qt, its plugins and Zstandard into the bundle, for both programs.
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/DeployQt.cmake" CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE lan-games.app
                               ADDITIONAL_EXECUTABLES lan-games.app/Contents/MacOS/lan-games-cli)
")
install(SCRIPT "${PROJECT_BINARY_DIR}/DeployQt.cmake")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "LAN Games")
