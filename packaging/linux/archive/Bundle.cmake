# Runs at install time: puts Qt, the libraries that it needs, and the font beside the programs.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/Licences.cmake")
find_program(PATCHELF patchelf REQUIRED)
get_filename_component(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ABSOLUTE)

set(plugins
    iconengines/libqsvgicon.so
    imageformats/libqsvg.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqoffscreen.so
    platforms/libqwayland-generic.so
    platforms/libqxcb.so
    sqldrivers/libqsqlite.so
    tls/libqcertonlybackend.so
    tls/libqopensslbackend.so
    wayland-decoration-client/libbradient.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    wayland-shell-integration/libxdg-shell.so)

set(c_library "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
# A desktop's own must be used, as they match its settings, servers and drivers. The archive's
# copies are in lib/fallback, for a system that lacks one.
set(desktop_libraries
    "^lib(gcc_s|stdc\\+\\+|z)\\.so"
    "^lib(X11|X11-xcb|xcb|wayland-[a-z]+|dbus-1|glib-2\\.0)\\.so"
    "^lib(fontconfig|freetype|harfbuzz|png16|brotlidec)\\.so")

# Copies FILE, or what it links to, into the archive's FOLDER, and notes it for the licences.
function(bundle file folder)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH "${file}" original)
    file(MAKE_DIRECTORY "${root}/${folder}")
    file(COPY_FILE "${original}" "${root}/${folder}/${name}")
    set(originals ${originals} "${original}" PARENT_SCOPE)
endfunction()

# The FILEs look for libraries in LIB, then among the system's, and then in LIB/fallback.
function(look_for_libraries_in lib)
    foreach(file IN LISTS ARGN)
        execute_process(COMMAND "${PATCHELF}" --set-rpath "${lib}:/usr/$LIB:${lib}/fallback" "${file}"
                        COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
endfunction()

set(originals "")
set(programs "${root}/lib/lan-games" "${root}/lib/lan-games-cli")
list(TRANSFORM plugins PREPEND "${QT_PLUGINS}/" OUTPUT_VARIABLE modules)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules}
     PRE_EXCLUDE_REGEXES ${c_library} ${desktop_libraries} RESOLVED_DEPENDENCIES_VAR libraries)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules}
     PRE_EXCLUDE_REGEXES ${c_library} RESOLVED_DEPENDENCIES_VAR fallbacks)
list(REMOVE_ITEM fallbacks ${libraries})

# Qt loads it while it runs, and it must match the libcrypto that is linked.
find_library(ssl libssl.so.3 PATHS "${QT_PLUGINS}/../.." REQUIRED)
foreach(library IN LISTS libraries ssl)
    bundle("${library}" lib)
endforeach()
foreach(library IN LISTS fallbacks)
    bundle("${library}" lib/fallback)
endforeach()
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle("${QT_PLUGINS}/${plugin}" lib/plugins/${kind})
endforeach()
foreach(language de es fr)
    bundle("${QT_TRANSLATIONS}/qtbase_${language}.qm" lib/translations)
endforeach()
foreach(style Regular Italic Medium MediumItalic SemiBold SemiBoldItalic Bold BoldItalic
              ExtraBold Black)
    find_file(font_${style} Inter-${style}.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
    bundle("${font_${style}}" lib/fonts)
endforeach()

file(GLOB bundled_libraries "${root}/lib/*.so*")
file(GLOB bundled_fallbacks "${root}/lib/fallback/*")
file(GLOB_RECURSE bundled_plugins "${root}/lib/plugins/*")
look_for_libraries_in("$ORIGIN" ${programs} ${bundled_libraries})
look_for_libraries_in("$ORIGIN/.." ${bundled_fallbacks})
look_for_libraries_in("$ORIGIN/../.." ${bundled_plugins})

# The launcher has the C library's code in it.
find_library(static_c libc.a PATHS "${QT_PLUGINS}/../.." REQUIRED)
file(REAL_PATH "${static_c}" static_c)
list(APPEND originals "${static_c}")
gather_licences("${root}/licences" ${originals})
