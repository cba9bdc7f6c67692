# What `cmake --install` and CPack do. Each platform's folder in packaging/ has its own part.
include(GNUInstallDirs)
include("${CMAKE_CURRENT_LIST_DIR}/Icons.cmake")

file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
file(READ "${PROJECT_SOURCE_DIR}/packaging/credits.txt" credits)
set(LAN_COPYRIGHT "${PROJECT_BINARY_DIR}/copyright.txt")
file(CONFIGURE OUTPUT "${LAN_COPYRIGHT}" CONTENT "@licence@\n@credits@" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE packaging/credits.txt)

set(CPACK_PACKAGE_NAME "LAN Games")
set(CPACK_PACKAGE_VENDOR "The LAN Games authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Board games with friends on the LAN, or against bots")
string(TOLOWER "lan-games-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_RESOURCE_FILE_LICENSE "${LAN_COPYRIGHT}")
set(CPACK_VERBATIM_VARIABLES ON)

cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}"
           OUTPUT_VARIABLE LAN_QT_PLUGINS)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}"
           OUTPUT_VARIABLE LAN_QT_TRANSLATIONS)

if(WIN32)
    include("${PROJECT_SOURCE_DIR}/packaging/windows/Install.cmake")
elseif(APPLE)
    include("${PROJECT_SOURCE_DIR}/packaging/macos/Install.cmake")
else()
    include("${PROJECT_SOURCE_DIR}/packaging/linux/Install.cmake")
endif()
include(CPack)
