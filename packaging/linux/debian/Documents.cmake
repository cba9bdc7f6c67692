# Debian wants a changelog in its own form, and that and the man pages compressed.
set(changelog "${CPACK_TEMPORARY_DIRECTORY}/usr/share/doc/lan-games/changelog")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${changelog}" "lan-games (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * The changes and the steps to upgrade are in manual/changes.md.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}
")
file(CHMOD "${changelog}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB_RECURSE pages "${CPACK_TEMPORARY_DIRECTORY}/*.6")
execute_process(COMMAND gzip -9 --no-name "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
