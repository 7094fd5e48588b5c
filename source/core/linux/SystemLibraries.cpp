#include "core/SystemLibraries.h"

#include "core/Error.h"
#include "core/Platform.h"
#include "core/Text.h"

#include <algorithm>
#include <array>
#include <gnu/libc-version.h>
#include <sstream>
#include <sys/auxv.h>

namespace maniple::platform
{
namespace
{

bool IsOfCLibrary(const std::string& name)
{
	constexpr std::array Parts{"libc.so.*", "libm.so.*", "libmvec.so.*", "libpthread.so.*", "libdl.so.*", "librt.so.*",
		"libresolv.so.*", "libutil.so.*", "libanl.so.*", "*ld-linux*"};
	return std::ranges::any_of(Parts, [&](const char* pattern) { return MatchesWildcard(name, pattern); });
}

/// The lines that dpkg-query prints. It fails if it does not know one of its arguments, but still lists the rest.
std::istringstream QueryPackages(const std::vector<std::string>& arguments)
{
	std::vector<std::string> command{"/bin/sh", "-c", R"(LC_ALL=C dpkg-query "$@" 2>/dev/null || true)", "sh"};
	command.insert(command.end(), arguments.begin(), arguments.end());
	return std::istringstream(RunProgram(command));
}

/// A package may list as /lib/NAME what lies at /usr/lib/NAME.
std::string WithoutUsr(const std::string& path)
{
	constexpr std::string_view Usr = "/usr";
	return path.starts_with("/usr/") ? path.substr(Usr.size()) : path;
}

} // namespace

std::map<std::string, std::filesystem::path> ListSharedLibraries(const std::filesystem::path& program)
{
	constexpr std::string_view Arrow = " => ";
	std::map<std::string, std::filesystem::path> libraries;
	std::istringstream lines(RunProgram({"/usr/bin/env", "--unset=LD_PRELOAD", "LC_ALL=C", "ldd", program.string()}));
	for (std::string line; std::getline(lines, line);)
	{
		const std::size_t arrow = line.find(Arrow);
		const std::string name(Trim(std::string_view(line).substr(0, arrow)));
		if (arrow == std::string::npos || IsOfCLibrary(name))
			continue;
		const std::string place = line.substr(arrow + Arrow.size());
		if (place == "not found")
			throw Error({program.string()}, "this program needs the library {}, which is missing; install it", name);
		libraries[name] = place.substr(0, place.rfind(" (0x"));
	}
	return libraries;
}

std::string CLibraryVersion()
{
	return gnu_get_libc_version();
}

std::string PlatformName()
{
	// Unlike uname, this names the program's own processor where a 64-bit kernel runs a 32-bit one.
	const auto* processor = reinterpret_cast<const char*>(getauxval(AT_PLATFORM)); // NOLINT(performance-no-int-to-ptr)
	return processor ? fmt::format("linux-{}", processor) : "linux";
}

std::vector<SystemPackage> FindPackages(const std::vector<std::filesystem::path>& files)
{
	std::map<std::string, std::filesystem::path> filesByPlace;
	std::vector<std::string> search{"--search"};
	for (const std::filesystem::path& file : files)
	{
		const std::string place = WithoutUsr(std::filesystem::canonical(file).string());
		filesByPlace[place] = file;
		search.insert(search.end(), {place, "/usr" + place});
	}

	std::map<std::string, SystemPackage> packages;
	std::vector<std::string> show{"--show", "--showformat=${Package} ${source:Package}=${source:Version}\\n"};
	std::istringstream owners = QueryPackages(search);
	// Each line is `NAME[:ARCHITECTURE]: PATH`, or tells of a diversion in several words.
	for (std::string owner, path; owners >> owner && std::getline(owners >> std::ws, path);)
		if (const auto file = filesByPlace.find(WithoutUsr(path)); file != filesByPlace.end())
		{
			packages[owner.substr(0, owner.find(':'))].files.push_back(file->second);
			show.push_back(owner.substr(0, owner.size() - 1));
		}

	std::istringstream sources = QueryPackages(show);
	for (std::string name, source; sources >> name >> source;)
		if (packages.contains(name))
			packages[name].source = source;
	std::vector<SystemPackage> found;
	for (auto& [name, package] : packages)
	{
		package.name = name;
		package.copyright = std::filesystem::path("/usr/share/doc") / name / "copyright";
		found.push_back(std::move(package));
	}
	return found;
}

std::filesystem::path CommonLicencesFolder()
{
	return "/usr/share/common-licenses";
}

} // namespace maniple::platform
