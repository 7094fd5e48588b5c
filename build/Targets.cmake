# What all code that includes the engine's headers is compiled with, a game's too.
add_library(maniple_options INTERFACE)
set_target_properties(maniple_options PROPERTIES EXPORT_NAME options)
target_include_directories(maniple_options INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/source>")
target_compile_features(maniple_options INTERFACE cxx_std_20)
if(PROJECT_IS_TOP_LEVEL)
	target_compile_options(maniple_options INTERFACE "$<BUILD_INTERFACE:-Wall;-Wextra;-Wshadow;-Wno-missing-field-initializers>")
endif()
target_compile_options(maniple_options INTERFACE
	# A fused multiply-add rounds once where the source rounds twice, so results would depend on the CPU.
	-ffp-contract=off
	# GCC takes a file that a batch includes for a header.
	$<BUILD_INTERFACE:$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>>
	$<BUILD_INTERFACE:$<$<BOOL:${MANIPLE_WERROR}>:-Werror>>)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|x86_64)$")
	# The x87 unit, which is the default here, keeps more bits than a double has.
	target_compile_options(maniple_options INTERFACE -msse2 -mfpmath=sse)
endif()

# maniple_batch(TARGET): most of a file's time goes to the headers that all share, so files are compiled in batches.
function(maniple_batch target)
	if(NOT DEFINED CMAKE_UNITY_BUILD)
		set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
	endif()
endfunction()

# maniple_folder(PATH LIBRARY...): the static library maniple_NAME, from the sources in source/PATH, whose last part is NAME.
# A script js/FOO.js below it is embedded as FOOScript, unless that folder has a Main.js.
function(maniple_folder path)
	cmake_path(GET path FILENAME name)
	file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/source/${path}/*.cpp")
	list(FILTER sources EXCLUDE REGEX "/(Main|WindowLauncher)\\.cpp$")
	add_library(maniple_${name} STATIC ${sources})
	add_library(Maniple::${name} ALIAS maniple_${name})
	set_target_properties(maniple_${name} PROPERTIES EXPORT_NAME ${name})
	set_property(GLOBAL APPEND PROPERTY MANIPLE_FOLDERS ${name})
	target_link_libraries(maniple_${name} PUBLIC maniple_options ${ARGN})
	maniple_batch(maniple_${name})
	file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/source/${path}/*.js")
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

# maniple_check_order(TARGET FOLDER...): TARGET is built only if each folder of source/ includes none after it in the list, no
# two sub-folders include each other, and general code names no module.
function(maniple_check_order target)
	set(stamp "${CMAKE_CURRENT_BINARY_DIR}/order.checked")
	set(source "${PROJECT_SOURCE_DIR}/source")
	file(GLOB_RECURSE files CONFIGURE_DEPENDS "${source}/*.cpp" "${source}/*.h" "${source}/*.js" "${source}/*.ts")
	list(JOIN ARGN "," order)
	set(commands "")
	foreach(check IN ITEMS Order Cycles Modules)
		set(script "${PROJECT_SOURCE_DIR}/build/cmake/Check${check}.cmake")
		list(APPEND files "${script}")
		list(APPEND commands COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${source}" "-DORDER=${order}" -P "${script}")
	endforeach()
	add_custom_command(OUTPUT "${stamp}" DEPENDS ${files} COMMENT "Checking the order of folders" VERBATIM
		${commands} COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}")
	add_custom_target(maniple_order DEPENDS "${stamp}")
	add_dependencies(${target} maniple_order)
endfunction()
