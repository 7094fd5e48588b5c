# The component Runtime is the program, its data and its manual. Development is what find_package(Maniple) needs.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

maniple_install_program(maniple "${PROJECT_SOURCE_DIR}/binaries/data/icon.svg")
maniple_install_data(maniple "${PROJECT_SOURCE_DIR}/binaries/data" "")
set(manual "${CMAKE_INSTALL_DATADIR}/doc/maniple")
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION "${manual}" COMPONENT Runtime)
install(FILES LICENSE RENAME copyright DESTINATION "${manual}" COMPONENT Runtime)
install(DIRECTORY docs DESTINATION "${manual}" COMPONENT Runtime)
install(FILES build/server/example.conf DESTINATION "${manual}" COMPONENT Runtime)
install(FILES build/server/maniple@.service DESTINATION lib/systemd/system COMPONENT Runtime)
install(FILES libraries/README.md DESTINATION "${manual}/libraries" COMPONENT Runtime)
install(DIRECTORY libraries/licences DESTINATION "${manual}/libraries" COMPONENT Runtime)

get_property(libraries GLOBAL PROPERTY MANIPLE_FOLDERS)
list(APPEND libraries launcher options)
list(TRANSFORM libraries PREPEND maniple_)
install(TARGETS ${libraries} EXPORT Maniple
	ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/maniple" COMPONENT Development
	INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/maniple")
install(DIRECTORY source/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/maniple" COMPONENT Development
	FILES_MATCHING PATTERN "*.h" PATTERN js EXCLUDE)
install(DIRECTORY examples DESTINATION "${manual}" COMPONENT Development PATTERN out EXCLUDE)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Maniple")
install(EXPORT Maniple NAMESPACE Maniple:: FILE ManipleTargets.cmake DESTINATION "${package}" COMPONENT Development)
configure_package_config_file(build/cmake/ManipleConfig.cmake.in ManipleConfig.cmake INSTALL_DESTINATION "${package}"
	PATH_VARS CMAKE_INSTALL_DATADIR)
write_basic_package_version_file(ManipleConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/ManipleConfig.cmake" "${PROJECT_BINARY_DIR}/ManipleConfigVersion.cmake"
	libraries/Dependencies.cmake build/cmake/Games.cmake DESTINATION "${package}" COMPONENT Development)
