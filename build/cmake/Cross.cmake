# The toolchain for another Debian architecture, with the libraries that build/sysroot has unpacked.
# MANIPLE_ARCHITECTURE is Debian's name for it, MANIPLE_PROCESSOR its compiler's, and MANIPLE_TRIPLET that of its folders.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MANIPLE_ARCHITECTURE MANIPLE_PROCESSOR MANIPLE_TRIPLET)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR ${MANIPLE_PROCESSOR})
set(CMAKE_CXX_COMPILER ${MANIPLE_PROCESSOR}-linux-gnu-g++)
cmake_path(SET CMAKE_SYSROOT NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../out/sysroots/${MANIPLE_ARCHITECTURE}")
set(CMAKE_LIBRARY_ARCHITECTURE ${MANIPLE_TRIPLET})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(libraries "${CMAKE_SYSROOT}/usr/lib/${MANIPLE_TRIPLET}:${CMAKE_SYSROOT}/lib/${MANIPLE_TRIPLET}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-rpath-link,${libraries}")
if(MANIPLE_ARCHITECTURE STREQUAL "i386")
	# An x86-64 kernel runs the program itself, once that knows where its loader and libraries are.
	string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT
		" -Wl,--dynamic-linker,${CMAKE_SYSROOT}/lib/ld-linux.so.2,--disable-new-dtags,-rpath,${libraries}")
endif()
set(ENV{PKG_CONFIG_LIBDIR} "${CMAKE_SYSROOT}/usr/lib/${MANIPLE_TRIPLET}/pkgconfig:${CMAKE_SYSROOT}/usr/share/pkgconfig")
set(ENV{PKG_CONFIG_SYSROOT_DIR} "${CMAKE_SYSROOT}")
