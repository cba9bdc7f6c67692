set(CPACK_DEBIAN_PACKAGE_NAME lan-games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps the section "games" for /usr/games, which is not on the PATH of sudo or a service.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
# The field needs an address. The project has none, so this one is in a reserved domain.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR} <nobody@lan-games.invalid>")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"One player hosts, and friends on the same network see the table and join from
their own desktops. Every game also has bots, and every move is saved.

The package also has lan-games-cli, which hosts without a window, and a
systemd service for it, which is off until you enable it.")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

# dpkg-shlibdeps finds what is linked. These are what Qt loads while it runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS stockfish)

set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_LIST_DIR}/postinst"
    "${CMAKE_CURRENT_LIST_DIR}/prerm" "${CMAKE_CURRENT_LIST_DIR}/postrm")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
