# Without the test support, which needs the window, so that a build with sanitizers is small.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(test-mutation ${sources})
target_link_libraries(test-mutation PRIVATE lan-saved lan-games-catalogue Qt6::Test)
set_target_properties(test-mutation PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_test(NAME mutation COMMAND test-mutation)
set_tests_properties(mutation PROPERTIES TIMEOUT 600 ENVIRONMENT "${english}")
