# lan_library(NAME FOLDER [LIBRARY...]): a static library of the sources in FOLDER.
function(lan_library name folder)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# lan_resources(TARGET PATTERN...): compiles in the matching files of resources/, as :/<path>.
function(lan_resources target)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/resources/")
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    if(files)
        string(MAKE_C_IDENTIFIER "${target}_files" name)
        qt_add_resources(${target} ${name} PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                         FILES ${files})
    endif()
endfunction()

# lan_catalogue(NAME TYPE GETTER LIST HEADER PREFIX): a library with the function LIST, which
# returns what GETTER() gives in each game's namespace. Self-registering statics would vanish
# in static linking.
function(lan_catalogue name TYPE GETTER LIST HEADER prefix)
    set(DECLARATIONS "")
    set(ENTRIES "")
    foreach(game IN LISTS LAN_GAMES)
        string(REPLACE "-" "" space ${game})
        string(APPEND DECLARATIONS "namespace ${space} { const ${TYPE} &${GETTER}(); }\n")
        string(APPEND ENTRIES "&${space}::${GETTER}(), ")
    endforeach()
    configure_file("${PROJECT_SOURCE_DIR}/packaging/cmake/Catalogue.cpp.in" ${name}.cpp @ONLY)
    add_library(${name} STATIC "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    list(TRANSFORM LAN_GAMES PREPEND ${prefix} OUTPUT_VARIABLE libraries)
    target_link_libraries(${name} PUBLIC ${libraries} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
endfunction()
