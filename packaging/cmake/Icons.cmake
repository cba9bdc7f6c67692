set(LAN_LOGO "${PROJECT_SOURCE_DIR}/resources/icons/logo.svg")

add_executable(icon-generator "${PROJECT_SOURCE_DIR}/packaging/icons/Main.cpp")
target_link_libraries(icon-generator PRIVATE Qt6::Svg)
set_target_properties(icon-generator PROPERTIES AUTOMOC OFF)

# lan_icon(VARIABLE PIXELS SUFFIX): paints the logo whenever the application is built, and puts
# the picture's path into VARIABLE.
function(lan_icon variable pixels suffix)
    set(picture "${PROJECT_BINARY_DIR}/icons/${pixels}.${suffix}")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/icons")
    add_custom_command(OUTPUT "${picture}"
                       COMMAND icon-generator "${LAN_LOGO}" ${pixels} "${picture}"
                       DEPENDS icon-generator "${LAN_LOGO}" VERBATIM)
    add_custom_target(icon-${pixels}-${suffix} DEPENDS "${picture}")
    add_dependencies(lan-games icon-${pixels}-${suffix})
    set(${variable} "${picture}" PARENT_SCOPE)
endfunction()
