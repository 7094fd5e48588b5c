# One target a folder. A folder includes only those above it here, which `maniple_check_order` enforces.
maniple_folder(core fmt::fmt PkgConfig::xxHash Threads::Threads)
target_link_libraries(maniple_core PRIVATE Boost::json TBB::tbb PkgConfig::Seccomp)
set_source_files_properties(core/TaskSplit.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread SKIP_UNITY_BUILD_INCLUSION ON)
maniple_folder(maths maniple_core Boost::headers)
maniple_folder(files maniple_maths Boost::json LibXml2::LibXml2 PkgConfig::ICU PkgConfig::Zip PNG::PNG)
maniple_folder(serialization maniple_files PkgConfig::Zstd)

maniple_folder(script maniple_serialization)
target_link_libraries(maniple_script PRIVATE PkgConfig::SpiderMonkey)
# GCC 12 takes SpiderMonkey's list of roots on the stack for dangling pointers.
target_compile_options(maniple_script PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-pointer>)

maniple_folder(simulation maniple_script)
set(manager_files Table Generate NativeClass Packed Construct Types Query Dispatch ReadOnlyMode Inspect Migrations Main)
list(TRANSFORM manager_files REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/simulation/js/\\0.js")
maniple_embed(maniple_simulation ManagerScript ${manager_files})

maniple_folder(components maniple_simulation)
target_link_libraries(maniple_components PRIVATE PkgConfig::Sodium PkgConfig::Zlib)

maniple_folder(game maniple_components)
target_compile_definitions(maniple_game PUBLIC MANIPLE_VERSION="${PROJECT_VERSION}")

maniple_folder(network maniple_game)
target_link_libraries(maniple_network PRIVATE PkgConfig::Sodium PkgConfig::Quic PkgConfig::MiniUPnP)

maniple_folder(tools maniple_network)
target_link_libraries(maniple_tools PRIVATE PkgConfig::Archive)
# Any program can make a portable archive, wherever it is installed, so it carries what the system cannot give it.
maniple_embed(maniple_tools PortableLauncher "${CMAKE_CURRENT_SOURCE_DIR}/tools/portable/Launcher.sh")
maniple_embed(maniple_tools EngineLicence "${PROJECT_SOURCE_DIR}/LICENSE")
maniple_embed(maniple_tools ImGuiLicence "${PROJECT_SOURCE_DIR}/libraries/licences/ImGui.txt")

if(MANIPLE_WINDOW)
	maniple_folder(presentation maniple_network)
	target_link_libraries(maniple_presentation PRIVATE PkgConfig::SDL PkgConfig::ImGui PkgConfig::Graphics)
	target_link_libraries(maniple_presentation PRIVATE PkgConfig::Sound PkgConfig::Text)
	# Xlib's macros and types take common names.
	set_source_files_properties(presentation/window/X11InputMethod.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

	# The 3D scene is batched by itself, so that no other batch has to parse GLM and tinygltf.
	get_target_property(flat maniple_presentation SOURCES)
	set(scene ${flat})
	list(FILTER scene INCLUDE REGEX "/presentation/(scene/|bindings/SceneApi)")
	list(REMOVE_ITEM flat ${scene})
	add_library(maniple_scene OBJECT ${scene})
	maniple_batch(maniple_scene)
	target_link_libraries(maniple_scene PRIVATE maniple_game PkgConfig::SDL PkgConfig::Graphics PkgConfig::Gltf)
	foreach(shader IN ITEMS Common Decal Dot Ground Model Particle Sky Water)
		maniple_embed(maniple_scene Scene${shader}Shader "${CMAKE_CURRENT_SOURCE_DIR}/presentation/scene/drawing/shaders/${shader}.glsl")
	endforeach()
	set_property(TARGET maniple_presentation PROPERTY SOURCES ${flat} $<TARGET_OBJECTS:maniple_scene>)
	target_link_libraries(maniple_presentation PRIVATE PkgConfig::Gltf)
endif()

if(MANIPLE_MODULE_MASS)
	maniple_folder(modules/mass maniple_tools)
	target_link_libraries(maniple_mass PRIVATE PkgConfig::Highway)
	# Highway includes this file again for each instruction set.
	set_source_files_properties(modules/mass/battle/Kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(MANIPLE_MODULE_ZEROAD)
	maniple_folder(modules/zeroad maniple_game)
endif()

maniple_folder(app maniple_tools Boost::program_options)
set_source_files_properties(app/Modules.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(module IN ITEMS mass zeroad)
	if(TARGET maniple_${module})
		string(TOUPPER "MANIPLE_MODULE_${module}" switch)
		set_property(SOURCE app/Modules.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${switch})
		target_link_libraries(maniple_app PUBLIC maniple_${module})
	endif()
endforeach()
if(EnTT_FOUND)
	target_link_libraries(maniple_app PRIVATE $<BUILD_INTERFACE:EnTT::EnTT>)
endif()
# By itself, so that the linker leaves it out of a program that has its own `main`.
target_sources(maniple_app PRIVATE app/Main.cpp)
set_source_files_properties(app/Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Stands in for presentation in the program that has no window.
add_library(maniple_launcher STATIC app/WindowLauncher.cpp)
add_library(Maniple::launcher ALIAS maniple_launcher)
set_target_properties(maniple_launcher PROPERTIES EXPORT_NAME launcher)
target_link_libraries(maniple_launcher PUBLIC maniple_game)

maniple_add_program(maniple FOLDER "${MANIPLE_OUTPUT_FOLDER}" TITLE Maniple VERSION ${PROJECT_VERSION} SUMMARY "${PROJECT_DESCRIPTION}")
maniple_check_order(maniple core maths files serialization script simulation components game network tools presentation modules app)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT MANIPLE_INSTALL)
	set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()

# The executable looks for the bundled mods in ../data.
get_filename_component(beside "${MANIPLE_OUTPUT_FOLDER}" DIRECTORY)
if(NOT EXISTS "${beside}/data")
	file(CREATE_LINK "${PROJECT_SOURCE_DIR}/binaries/data" "${beside}/data" SYMBOLIC)
endif()
