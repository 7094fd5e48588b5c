# Two Debian packages, one for each component of Install.cmake. build/package makes them.
if(NOT PROJECT_IS_TOP_LEVEL)
	return()
endif()

# The Debian packages of some groups of build/packages, as a Depends field.
function(maniple_list_packages result)
	set(script "${PROJECT_SOURCE_DIR}/build/packages")
	set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
	execute_process(COMMAND bash "${script}" --list ${ARGN} OUTPUT_VARIABLE names OUTPUT_STRIP_TRAILING_WHITESPACE)
	string(REPLACE "\n" ", " ${result} "${names}")
	return(PROPAGATE ${result})
endfunction()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Maniple project" CACHE STRING "The packages' Maintainer field")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME maniple)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SUGGESTS "0ad-data, maniple-dev")
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION "Maniple builds entities from XML templates out of C++ or JavaScript components.
Saving, replays, hotloading and network play are built in.

This package holds the program, its tools for modders and the bundled games.")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME maniple-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "The static libraries, headers and CMake package with which a game adds
components of its own in C++.")

set(groups libraries)
if(MANIPLE_WINDOW)
	list(APPEND groups window)
	maniple_list_packages(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS opengl fonts)
endif()
maniple_list_packages(needed ${groups})
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "maniple (= ${PROJECT_VERSION}), pkg-config, ${needed}")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_RECOMMENDS "cmake, g++")

set(CPACK_SOURCE_GENERATOR "")
include(CPack)
