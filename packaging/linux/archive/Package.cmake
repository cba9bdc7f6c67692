# The relocatable archive is the component `archive`, which a plain install leaves out.
set(archive COMPONENT archive EXCLUDE_FROM_ALL)
target_sources(lan-games PRIVATE "${CMAKE_CURRENT_LIST_DIR}/BundledFonts.cpp")

install(TARGETS lan-games lan-games-cli DESTINATION . ${archive})
install(FILES "${CMAKE_CURRENT_LIST_DIR}/qt.conf" "${CMAKE_CURRENT_LIST_DIR}/README.txt"
        DESTINATION . ${archive})
install(FILES "${LAN_COPYRIGHT}" DESTINATION licences RENAME lan-games.txt ${archive})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/manual" DESTINATION . ${archive})

cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}"
           OUTPUT_VARIABLE plugins)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}"
           OUTPUT_VARIABLE translations)
install(CODE "set(QT_PLUGINS \"${plugins}\")
              set(QT_TRANSLATIONS \"${translations}\")" ${archive})
install(SCRIPT "${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake" ${archive})
