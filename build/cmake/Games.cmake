# Programs made of the engine: its own, and a studio's. docs/guides/embedding.md is the manual.
include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

# maniple_add_game(NAME [SOURCES file...] [MODS folder-or-name...] [TITLE text] [VERSION text] [SUMMARY text] [ICON svg])
function(maniple_add_game name)
	cmake_parse_arguments(PARSE_ARGV 1 game "" "TITLE;VERSION;SUMMARY;ICON" "SOURCES;MODS")
	if(DEFINED game_UNPARSED_ARGUMENTS)
		message(FATAL_ERROR "maniple_add_game does not know ${game_UNPARSED_ARGUMENTS}; it takes SOURCES, MODS, TITLE, VERSION, SUMMARY and ICON")
	endif()
	if(NOT name MATCHES "^[A-Za-z0-9][A-Za-z0-9_+-]*$" OR name STREQUAL "maniple")
		message(FATAL_ERROR "A game cannot be named \"${name}\"; use letters, digits and dashes, and a name other than the engine's")
	endif()
	if(NOT DEFINED game_TITLE)
		set(game_TITLE "${name}")
	endif()
	if(NOT DEFINED game_VERSION)
		set(game_VERSION "${PROJECT_VERSION}")
	endif()
	if(NOT DEFINED game_SUMMARY)
		set(game_SUMMARY "A game made with Maniple")
	endif()
	if(DEFINED game_ICON)
		cmake_path(ABSOLUTE_PATH game_ICON)
		if(NOT game_ICON MATCHES "\\.svg$" OR NOT EXISTS "${game_ICON}")
			message(FATAL_ERROR "The ICON of ${name} must be an SVG file that exists, which ${game_ICON} is not")
		endif()
	endif()

	# Each place is a path below the data folder, and its content the file or folder that goes there.
	get_property(data GLOBAL PROPERTY MANIPLE_DATA)
	file(GLOB places RELATIVE "${data}" "${data}/*")
	list(TRANSFORM places REPLACE "^mods$" "mods/core")
	list(REMOVE_ITEM places icon.svg)
	list(TRANSFORM places PREPEND "${data}/" OUTPUT_VARIABLE contents)
	if(DEFINED game_ICON)
		list(APPEND places icon.svg)
		list(APPEND contents "${game_ICON}")
	endif()
	foreach(mod IN LISTS game_MODS)
		get_filename_component(content "${mod}" ABSOLUTE)
		if(NOT EXISTS "${content}/mod.json" AND EXISTS "${data}/mods/${mod}/mod.json")
			set(content "${data}/mods/${mod}")
		elseif(NOT EXISTS "${content}/mod.json")
			message(FATAL_ERROR "${content} has no mod.json, and the engine bundles no mod named \"${mod}\"")
		endif()
		cmake_path(GET content FILENAME folder)
		if("mods/${folder}" IN_LIST places AND NOT content IN_LIST contents)
			message(FATAL_ERROR "${name} already has a mod in a folder named \"${folder}\"; rename ${content}")
		endif()
		list(APPEND places "mods/${folder}")
		list(APPEND contents "${content}")
	endforeach()

	# Links, so that an edit to a mod is hotloaded with no build.
	set(root "${CMAKE_CURRENT_BINARY_DIR}/${name}.game")
	file(GLOB old LIST_DIRECTORIES true "${root}/data/mods/*" "${root}/data/icon.svg")
	foreach(link IN LISTS old)
		if(IS_SYMLINK "${link}")
			file(REMOVE "${link}")
		endif()
	endforeach()
	file(MAKE_DIRECTORY "${root}/data/mods" "${CMAKE_CURRENT_BINARY_DIR}/bin")
	foreach(place content IN ZIP_LISTS places contents)
		file(CREATE_LINK "${content}" "${root}/data/${place}" SYMBOLIC)
	endforeach()
	file(CREATE_LINK "../${name}.game/system/${name}" "${CMAKE_CURRENT_BINARY_DIR}/bin/${name}" SYMBOLIC)

	maniple_add_program(${name} FOLDER "${root}/system" TITLE "${game_TITLE}" VERSION "${game_VERSION}" SUMMARY "${game_SUMMARY}"
		SOURCES ${game_SOURCES})
	maniple_install_program(${name} "${game_ICON}")
	foreach(place content IN ZIP_LISTS places contents)
		maniple_install_data(${name} "${content}" "${place}")
	endforeach()
endfunction()

# The targets NAME and NAME-window, and NAME-code, which holds the sources that the two share.
function(maniple_add_program name)
	cmake_parse_arguments(PARSE_ARGV 1 program "" "FOLDER;TITLE;VERSION;SUMMARY" "SOURCES")
	set(product "${CMAKE_CURRENT_BINARY_DIR}/${name}-product.cpp")
	file(CONFIGURE OUTPUT "${product}" @ONLY ESCAPE_QUOTES CONTENT [[
#include "core/Product.h"

maniple::Product maniple::GetBuiltProduct()
{
	return {"@name@", "@program_TITLE@", "@program_VERSION@", "@program_SUMMARY@"};
}
]])
	add_library(${name}-code OBJECT "${product}" ${program_SOURCES})
	target_link_libraries(${name}-code PUBLIC Maniple::app)

	add_executable(${name})
	target_link_libraries(${name} PRIVATE ${name}-code Maniple::app Maniple::launcher)
	# A generator expression keeps a multi-configuration generator from adding a folder.
	set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${program_FOLDER}>"
		MANIPLE_TITLE "${program_TITLE}" MANIPLE_SUMMARY "${program_SUMMARY}")
	if(TARGET Maniple::presentation)
		add_executable(${name}-window)
		target_link_libraries(${name}-window PRIVATE ${name}-code Maniple::app Maniple::presentation)
		set_target_properties(${name}-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${program_FOLDER}>")
		add_dependencies(${name} ${name}-window)
	endif()
endfunction()

# A program looks for its data in ../data, so it is installed in a folder of its own, with links to and from there.
function(maniple_install_program name icon)
	include(GNUInstallDirs)
	set(home "${CMAKE_INSTALL_LIBEXECDIR}/${name}")
	set(made "${CMAKE_CURRENT_BINARY_DIR}/${name}-install")
	file(MAKE_DIRECTORY "${made}")
	file(RELATIVE_PATH to_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/${name}/system/${name}")
	file(RELATIVE_PATH to_data "${CMAKE_INSTALL_FULL_LIBEXECDIR}/${name}" "${CMAKE_INSTALL_FULL_DATADIR}/${name}")
	file(CREATE_LINK "${to_program}" "${made}/${name}" SYMBOLIC)
	file(CREATE_LINK "${to_data}" "${made}/data" SYMBOLIC)
	install(TARGETS ${name} DESTINATION "${home}/system" COMPONENT Runtime)
	install(FILES "${made}/data" DESTINATION "${home}" COMPONENT Runtime)
	install(FILES "${made}/${name}" TYPE BIN COMPONENT Runtime)

	if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
		add_custom_command(OUTPUT "${made}/${name}.6.gz" DEPENDS ${name} COMMENT "Writing the man page of ${name}" VERBATIM
			COMMAND ${name} --manual > "${made}/${name}.6"
			COMMAND gzip -9 --no-name --force "${made}/${name}.6")
		add_custom_target(${name}-manual ALL DEPENDS "${made}/${name}.6.gz")
		install(FILES "${made}/${name}.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT Runtime)
	endif()

	if(NOT TARGET ${name}-window)
		return()
	endif()
	install(TARGETS ${name}-window DESTINATION "${home}/system" COMPONENT Runtime)
	get_target_property(title ${name} MANIPLE_TITLE)
	get_target_property(summary ${name} MANIPLE_SUMMARY)
	set(icon_name applications-games)
	if(icon)
		set(icon_name ${name})
		install(FILES "${icon}" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME ${name}.svg COMPONENT Runtime)
	endif()
	file(CONFIGURE OUTPUT "${made}/${name}.desktop" @ONLY CONTENT [[
[Desktop Entry]
Type=Application
Name=@title@
Comment=@summary@
Exec=@name@ play
TryExec=@name@
Icon=@icon_name@
Terminal=false
Categories=Game;
StartupWMClass=@name@-window
]])
	install(FILES "${made}/${name}.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT Runtime)
endfunction()

# Installs a file or folder as PLACE in the data of the program NAME.
function(maniple_install_data name content place)
	include(GNUInstallDirs)
	set(target "${CMAKE_INSTALL_DATADIR}/${name}/${place}")
	if(IS_DIRECTORY "${content}")
		install(DIRECTORY "${content}/" DESTINATION "${target}" COMPONENT Runtime
			PATTERN ".git" EXCLUDE PATTERN "node_modules" EXCLUDE PATTERN "*~" EXCLUDE PATTERN ".*.sw?" EXCLUDE)
	else()
		cmake_path(GET target PARENT_PATH folder)
		cmake_path(GET target FILENAME file)
		install(FILES "${content}" DESTINATION "${folder}" RENAME "${file}" COMPONENT Runtime)
	endif()
endfunction()
