# What only the engine's own benchmarks and tests need.

# Only the peer of `bench entities`.
find_package(EnTT QUIET CONFIG)

if(MANIPLE_TESTS)
	maniple_find_package("Python 3" Python3 COMPONENTS Interpreter)
	find_program(CxxTest_GENERATOR cxxtestgen)
	if(NOT CxxTest_GENERATOR)
		list(APPEND maniple_missing CxxTest)
	endif()
	find_library(RapidCheck_LIBRARY rapidcheck)
	if(NOT RapidCheck_LIBRARY)
		list(APPEND maniple_missing RapidCheck)
	endif()
	maniple_report_missing()
	add_library(RapidCheck::RapidCheck UNKNOWN IMPORTED)
	set_target_properties(RapidCheck::RapidCheck PROPERTIES IMPORTED_LOCATION "${RapidCheck_LIBRARY}")
endif()
