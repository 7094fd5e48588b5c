cmake_minimum_required(VERSION 3.25)
project(Maniple VERSION 0.1.0 LANGUAGES CXX)

option(MANIPLE_TESTS "Build the test suites" ON)
option(MANIPLE_WINDOW "Build the window; the test suites need it" ON)
option(MANIPLE_WERROR "Treat compiler warnings as errors" OFF)
set(MANIPLE_OUTPUT_FOLDER "${PROJECT_BINARY_DIR}/system" CACHE PATH "Where the executable goes")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(libraries/Dependencies.cmake)
include(build/Targets.cmake)

add_subdirectory(source)
if(MANIPLE_TESTS)
	enable_testing()
	add_subdirectory(tests)
endif()
