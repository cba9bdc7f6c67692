# gather_licences(FOLDER FILE...): copies the licence of each file's Debian package into FOLDER,
# and lists the packages' sources there. A file that no package owns is an error.
function(gather_licences folder)
    # dpkg may know a library by /lib or by /usr/lib.
    list(TRANSFORM ARGN REPLACE "^(/usr)?/" "*/" OUTPUT_VARIABLE patterns)
    execute_process(COMMAND dpkg-query --search ${patterns} OUTPUT_VARIABLE owners
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE ": [^\n]*" "" owners "${owners}")
    string(REPLACE "\n" ";" packages "${owners}")
    list(REMOVE_DUPLICATES packages)

    foreach(package IN LISTS packages)
        string(REGEX REPLACE ":.*" "" name "${package}")
        file(COPY_FILE "/usr/share/doc/${name}/copyright" "${folder}/${name}.txt")
    endforeach()
    # Those files refer to these for the full texts.
    file(COPY /usr/share/common-licenses DESTINATION "${folder}")

    execute_process(COMMAND dpkg-query --show
                            "--showformat=\${Package}: \${source:Package} \${source:Version}\n"
                            ${packages}
                    OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE "${folder}/SOURCES.txt"
         "The libraries, plugins, fonts and Qt's translations come from these packages. Only the\n"
         "path in which a library looks for others is changed. Each line names a package, whose\n"
         "licence is in this folder, and its source package and version. Debian keeps the sources\n"
         "at https://snapshot.debian.org.\n\n${sources}")
endfunction()
