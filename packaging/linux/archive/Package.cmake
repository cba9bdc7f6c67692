# The relocatable archive is the component `archive`, which a plain install leaves out.
set(archive COMPONENT archive EXCLUDE_FROM_ALL)
target_sources(lan-games PRIVATE "${CMAKE_CURRENT_LIST_DIR}/BundledFonts.cpp")

# Static, so that it starts on any Linux, if only to say that the programs cannot.
add_executable(archive-launcher "${CMAKE_CURRENT_LIST_DIR}/Launcher.cpp")
set_target_properties(archive-launcher PROPERTIES AUTOMOC OFF)
target_link_options(archive-launcher PRIVATE -static -s LINKER:--gc-sections)

foreach(program lan-games lan-games-cli)
    add_dependencies(${program} archive-launcher)
    install(PROGRAMS $<TARGET_FILE:archive-launcher> DESTINATION . RENAME ${program} ${archive})
endforeach()
install(TARGETS lan-games lan-games-cli DESTINATION lib ${archive})
install(FILES "${PROJECT_SOURCE_DIR}/packaging/qt.conf" DESTINATION lib ${archive})
install(FILES "${CMAKE_CURRENT_LIST_DIR}/README.txt" DESTINATION . ${archive})
install(FILES "${LAN_COPYRIGHT}" DESTINATION licences RENAME lan-games.txt ${archive})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/manual" DESTINATION . ${archive})

install(CODE "set(QT_PLUGINS \"${LAN_QT_PLUGINS}\")
              set(QT_TRANSLATIONS \"${LAN_QT_TRANSLATIONS}\")" ${archive})
install(SCRIPT "${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake" ${archive})
