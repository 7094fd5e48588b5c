# One target a folder. A folder includes only those above it here.
maniple_folder(core fmt::fmt PkgConfig::xxHash Threads::Threads)
target_link_libraries(maniple_core PRIVATE TBB::tbb)
set_source_files_properties(core/TaskSplit.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread SKIP_UNITY_BUILD_INCLUSION ON)
maniple_folder(maths maniple_core Boost::headers)
maniple_folder(files maniple_maths Boost::json LibXml2::LibXml2 PkgConfig::Zip PNG::PNG)
maniple_folder(serialization maniple_files PkgConfig::Zstd)

maniple_folder(script maniple_serialization)
target_link_libraries(maniple_script PRIVATE PkgConfig::SpiderMonkey)
# GCC 12 takes SpiderMonkey's list of roots on the stack for dangling pointers.
target_compile_options(maniple_script PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-pointer>)

maniple_folder(simulation maniple_script)
set(manager_files Table Generate NativeClass Types Query Dispatch Inspect Main)
list(TRANSFORM manager_files REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/simulation/js/\\0.js")
maniple_embed(maniple_simulation ManagerScript ${manager_files})

maniple_folder(components maniple_simulation)
target_link_libraries(maniple_components PRIVATE PkgConfig::Highway)
# Highway includes this file again for each instruction set.
set_source_files_properties(components/mass/Kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

maniple_folder(game maniple_components)
target_compile_definitions(maniple_game PUBLIC MANIPLE_VERSION="${PROJECT_VERSION}")

maniple_folder(network maniple_game)
target_link_libraries(maniple_network PRIVATE PkgConfig::ENet PkgConfig::Sodium)

maniple_folder(tools maniple_network)

maniple_folder(app maniple_tools Boost::program_options)
if(EnTT_FOUND)
	target_link_libraries(maniple_app PRIVATE $<BUILD_INTERFACE:EnTT::EnTT>)
endif()
add_executable(maniple app/Main.cpp app/WindowLauncher.cpp)
target_link_libraries(maniple PRIVATE maniple_app)
set_target_properties(maniple PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${MANIPLE_OUTPUT_FOLDER}")

if(MANIPLE_WINDOW)
	maniple_folder(presentation maniple_network)
	target_link_libraries(maniple_presentation PRIVATE PkgConfig::SDL PkgConfig::ImGui)
	add_executable(maniple-window app/Main.cpp)
	target_link_libraries(maniple-window PRIVATE maniple_app maniple_presentation)
	set_target_properties(maniple-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${MANIPLE_OUTPUT_FOLDER}")
	add_dependencies(maniple maniple-window)
endif()

# The executable looks for the bundled mods in ../data.
get_filename_component(beside "${MANIPLE_OUTPUT_FOLDER}" DIRECTORY)
if(NOT EXISTS "${beside}/data")
	file(CREATE_LINK "${PROJECT_SOURCE_DIR}/binaries/data" "${beside}/data" SYMBOLIC)
endif()
