# The parsers under libFuzzer. It links only in a Clang build with -fsanitize=fuzzer-no-link: see tests/fuzz/run.
file(GLOB fuzz_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
add_executable(maniple_fuzz EXCLUDE_FROM_ALL ${fuzz_sources})
target_compile_definitions(maniple_fuzz PRIVATE MANIPLE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(maniple_fuzz PRIVATE maniple_mass maniple_zeroad)
target_link_options(maniple_fuzz PRIVATE -fsanitize=fuzzer)
