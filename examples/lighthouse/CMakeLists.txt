cmake_minimum_required(VERSION 3.25)
project(Lighthouse VERSION 1.0.0 LANGUAGES CXX)

set(ENGINE_URL "" CACHE STRING "A git URL to fetch Maniple from; with none, the installed engine is used")
set(ENGINE_COMMIT main CACHE STRING "The commit, tag or branch to fetch")

if(ENGINE_URL)
	include(FetchContent)
	FetchContent_Declare(Maniple GIT_REPOSITORY "${ENGINE_URL}" GIT_TAG "${ENGINE_COMMIT}")
	FetchContent_MakeAvailable(Maniple)
else()
	find_package(Maniple 0.1 REQUIRED)
endif()

maniple_add_game(lighthouse
	TITLE "Lighthouse"
	SUMMARY "Warn ships off the rocks"
	SOURCES Lamp.cpp
	MODS mods/lighthouse)
