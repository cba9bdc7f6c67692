# CPack reads this once for each package that it makes.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/debian/Documents.cmake")
else()
    # The list is the build folder, the project, the component and a destination.
    list(TRANSFORM CPACK_INSTALL_CMAKE_PROJECTS REPLACE "^ALL$" archive AT 2)
endif()
