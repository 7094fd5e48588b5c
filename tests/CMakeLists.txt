# The C++ suites share one executable, and are one test each.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/Test*.h")
set(runners "${CMAKE_CURRENT_BINARY_DIR}/Root.cpp")
set(generate "${CxxTest_GENERATOR}" --error-printer --have-eh --have-std)
add_custom_command(OUTPUT "${runners}" COMMAND ${generate} --root -o "${runners}")
foreach(suite IN LISTS suites)
	get_filename_component(name "${suite}" NAME_WE)
	set(runner "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
	add_custom_command(OUTPUT "${runner}" COMMAND ${generate} --part -o "${runner}" "${suite}" DEPENDS "${suite}")
	list(APPEND runners "${runner}")
	add_test(NAME "unit.${name}" COMMAND maniple_tests "${name}")
endforeach()
add_custom_target(maniple_test_sources DEPENDS ${runners})
add_executable(maniple_tests ${runners})
add_dependencies(maniple_tests maniple_test_sources)
# The suites take far longer to compile than to run, so they are joined in batches, and optimised less.
target_compile_options(maniple_tests PRIVATE $<$<CONFIG:Release>:-O1>)
if(NOT DEFINED CMAKE_UNITY_BUILD)
	set_target_properties(maniple_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)
endif()
target_include_directories(maniple_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(maniple_tests PRIVATE MANIPLE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(maniple_tests PRIVATE maniple_app maniple_mass maniple_zeroad maniple_presentation PkgConfig::SDL PkgConfig::Graphics RapidCheck::RapidCheck)

# It is loaded before any sanitizer has started.
add_library(maniple_probe MODULE sandbox/Probe.cpp)
target_link_libraries(maniple_probe PRIVATE maniple_options ${CMAKE_DL_LIBS})
target_compile_options(maniple_probe PRIVATE -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_options(maniple_probe PRIVATE -fno-sanitize=all)

include(fuzz/Fuzz.cmake)

file(GLOB scripts CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/e2e/test_*.py")
foreach(script IN LISTS scripts)
	get_filename_component(name "${script}" NAME_WE)
	string(REPLACE "test_" "e2e." label "${name}")
	add_test(NAME "${label}" COMMAND Python3::Interpreter -B -m unittest -v "${name}"
		WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/e2e")
	set_tests_properties("${label}" PROPERTIES TIMEOUT 900
		ENVIRONMENT "MANIPLE=$<TARGET_FILE:maniple>;MANIPLE_PROBE=$<TARGET_FILE:maniple_probe>;MANIPLE_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
# These press keys at a person's pace, which needs a machine that is not busy.
set_tests_properties(e2e.window e2e.rts_window e2e.together PROPERTIES RUN_SERIAL ON)
set_tests_properties(e2e.0ad PROPERTIES SKIP_REGULAR_EXPRESSION "0 A.D. 0.0.26 is not installed")
if(NOT MANIPLE_INSTALL)
	set_tests_properties(e2e.install PROPERTIES DISABLED ON)
endif()
