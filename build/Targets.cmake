# The flags of every target in this project.
add_library(maniple_options INTERFACE)
target_include_directories(maniple_options INTERFACE "${PROJECT_SOURCE_DIR}/source")
target_compile_options(maniple_options INTERFACE
	-Wall -Wextra -Wshadow -Wno-missing-field-initializers
	# A fused multiply-add rounds once where the source rounds twice, so results would depend on the CPU.
	-ffp-contract=off
	# GCC takes a file that a batch includes for a header.
	$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
	$<$<BOOL:${MANIPLE_WERROR}>:-Werror>)

# maniple_folder(NAME LIBRARY...): the static library maniple_NAME, from the sources in source/NAME.
# A script js/FOO.js below it is embedded as FOOScript, unless that folder has a Main.js.
function(maniple_folder name)
	file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/source/${name}/*.cpp")
	list(FILTER sources EXCLUDE REGEX "/(Main|WindowLauncher)\\.cpp$")
	add_library(maniple_${name} STATIC ${sources})
	target_link_libraries(maniple_${name} PUBLIC maniple_options ${ARGN})
	# Most of a file's time goes to the headers that all share, so files are compiled in batches.
	if(NOT DEFINED CMAKE_UNITY_BUILD)
		set_target_properties(maniple_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
	endif()
	file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/source/${name}/*.js")
	foreach(script IN LISTS scripts)
		get_filename_component(folder "${script}" DIRECTORY)
		get_filename_component(stem "${script}" NAME_WE)
		if(NOT EXISTS "${folder}/Main.js")
			maniple_embed(maniple_${name} ${stem}Script "${script}")
		endif()
	endforeach()
endfunction()

# maniple_embed(TARGET SYMBOL FILE...): defines `const char* const maniple::SYMBOL` as the files' joined text.
function(maniple_embed target symbol)
	set(text "")
	foreach(path IN LISTS ARGN)
		file(READ "${path}" part)
		string(APPEND text "${part}")
		set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
	endforeach()
	set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cpp")
	file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT
		"namespace maniple { extern const char* const @symbol@ = R\"embedded(@text@)embedded\"; }\n")
	target_sources(${target} PRIVATE "${output}")
	set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
