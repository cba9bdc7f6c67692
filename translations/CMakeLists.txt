find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS lan-games_*.ts)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name "${catalogue}" NAME_WE)
    add_custom_command(OUTPUT ${name}.qm DEPENDS "${catalogue}" VERBATIM
                       COMMAND Qt6::lrelease -silent -nounfinished "${catalogue}" -qm ${name}.qm)
    list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
endforeach()

# Compiled in, so that they cannot go missing, and unpacked, so that Qt reads them in place.
add_library(lan-translations STATIC)
set_target_properties(lan-translations PROPERTIES AUTOMOC OFF)
target_link_libraries(lan-translations PUBLIC Qt6::Core)
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
target_sources(lan-translations PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp")
qt_add_resources(lan-translations translations PREFIX /translations OPTIONS --no-compress
                 BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

add_custom_target(update-translations WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM
                  COMMAND Qt6::lupdate -locations none -no-obsolete -disable-heuristic sametext
                          -disable-heuristic similartext -I . app core ui -ts ${catalogues})
