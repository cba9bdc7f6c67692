file(GLOB_RECURSE pages "${CPACK_TEMPORARY_DIRECTORY}/*.6")
execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
