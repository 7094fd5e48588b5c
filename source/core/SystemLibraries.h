#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

/// Finds the shared libraries that a program needs, and the system packages that they come from.
namespace maniple::platform
{

/// The shared libraries that a program loads at its start, by the names that it asks for. The C library's own are
/// left out, because they only work with the system's loader. Throws if one is missing.
std::map<std::string, std::filesystem::path> ListSharedLibraries(const std::filesystem::path& program);

/// Such as "2.36".
std::string CLibraryVersion();

/// Such as "linux-x86_64".
std::string PlatformName();

struct SystemPackage
{
	std::string name;
	std::string source; ///< The package of its source code, as `NAME=VERSION`.
	std::filesystem::path copyright; ///< The file with its licences.
	std::vector<std::filesystem::path> files; ///< Which of the files given to `FindPackages` it holds.
};

/// The packages that hold some files, sorted by name. A file may be in none.
std::vector<SystemPackage> FindPackages(const std::vector<std::filesystem::path>& files);

/// The licences that the packages' copyright files refer to.
std::filesystem::path CommonLicencesFolder();

} // namespace maniple::platform
