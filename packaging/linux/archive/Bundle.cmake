# Runs at install time: puts Qt, the libraries that it needs, and the font beside the programs.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/Licences.cmake")
find_program(PATCHELF patchelf REQUIRED)
get_filename_component(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ABSOLUTE)

# Wayland is left to XWayland: Qt draws a title bar there only through the system's OpenGL driver,
# which cannot be trusted to load beside older libraries.
set(plugins
    iconengines/libqsvgicon.so
    imageformats/libqjpeg.so
    imageformats/libqsvg.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqoffscreen.so
    platforms/libqxcb.so
    sqldrivers/libqsqlite.so
    tls/libqcertonlybackend.so
    tls/libqopensslbackend.so)

# Every desktop has these, and they must match its own settings, servers and one another.
set(left_to_the_system
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+|z)\\.so"
    "^lib(X11|X11-xcb|xcb|dbus-1|glib-2\\.0)\\.so"
    "^lib(fontconfig|freetype|harfbuzz|png16|brotlidec)\\.so")

# Copies FILE, or what it links to, into the archive's FOLDER, and notes it for the licences.
function(bundle file folder)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH "${file}" original)
    file(MAKE_DIRECTORY "${root}/${folder}")
    file(COPY_FILE "${original}" "${root}/${folder}/${name}")
    set(originals ${originals} "${original}" PARENT_SCOPE)
endfunction()

function(look_for_libraries_in folder)
    foreach(file IN LISTS ARGN)
        execute_process(COMMAND "${PATCHELF}" --set-rpath "${folder}" "${file}"
                        COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
endfunction()

set(originals "")
set(programs "${root}/lan-games" "${root}/lan-games-cli")
list(TRANSFORM plugins PREPEND "${QT_PLUGINS}/" OUTPUT_VARIABLE modules)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules}
     PRE_EXCLUDE_REGEXES ${left_to_the_system} RESOLVED_DEPENDENCIES_VAR libraries)

# Qt loads it while it runs, and it must match the libcrypto that is linked.
find_library(ssl libssl.so.3 PATHS "${QT_PLUGINS}/../.." REQUIRED)
foreach(library IN LISTS libraries ssl)
    bundle("${library}" lib)
endforeach()
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle("${QT_PLUGINS}/${plugin}" plugins/${kind})
endforeach()
foreach(language de es fr)
    bundle("${QT_TRANSLATIONS}/qtbase_${language}.qm" translations)
endforeach()
foreach(style Regular Italic Medium MediumItalic SemiBold SemiBoldItalic Bold BoldItalic
              ExtraBold Black)
    find_file(font_${style} Inter-${style}.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
    bundle("${font_${style}}" fonts)
endforeach()

file(GLOB bundled_libraries "${root}/lib/*")
file(GLOB_RECURSE bundled_plugins "${root}/plugins/*")
look_for_libraries_in("$ORIGIN/lib" ${programs})
look_for_libraries_in("$ORIGIN" ${bundled_libraries})
look_for_libraries_in("$ORIGIN/../../lib" ${bundled_plugins})

gather_licences("${root}/licences" ${originals})
