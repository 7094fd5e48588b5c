# What only the engine's own benchmarks and tests need.

# Only the peer of `bench entities`.
find_package(EnTT QUIET CONFIG)

if(MANIPLE_TESTS)
	find_package(Python3 REQUIRED COMPONENTS Interpreter)
	find_program(CxxTest_GENERATOR cxxtestgen REQUIRED)
	find_library(RapidCheck_LIBRARY rapidcheck REQUIRED)
	add_library(RapidCheck::RapidCheck UNKNOWN IMPORTED)
	set_target_properties(RapidCheck::RapidCheck PROPERTIES IMPORTED_LOCATION "${RapidCheck_LIBRARY}")
endif()
