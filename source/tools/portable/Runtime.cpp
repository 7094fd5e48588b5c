#include "tools/portable/Runtime.h"

#include "core/Platform.h"
#include "core/Product.h"
#include "core/SystemLibraries.h"
#include "core/Text.h"
#include "files/Disk.h"
#include "files/FontFiles.h"
#include "tools/portable/Licences.h"

#include <algorithm>
#include <array>

namespace maniple
{
namespace fs = std::filesystem;

extern const char* const PortableLauncher;

namespace
{

constexpr const char* GlibcFile = "runtime/glibc.txt";

/// Drivers for graphics and sound are loaded into the process, and fail with an older copy of a library that they
/// share with it. So the system's copy of any library wins, except of these, which no driver uses and whose very
/// build decides the game's behaviour, or whose interface changes with no change of name.
bool IsAlwaysBundled(const std::string& library)
{
	constexpr std::array Prefixes{
		"libmozjs", "libSDL2", "libboost_", "libfmt.", "libhwy.", "libngtcp2", "libstb.", "libtbb.", "libzip."};
	return std::ranges::any_of(Prefixes, [&](const char* start) { return library.starts_with(start); });
}

void AddSystemFiles(TarArchive& archive, const std::vector<fs::path>& programs, bool withFonts, const Log& log)
{
	std::map<std::string, fs::path> libraries;
	for (const fs::path& program : programs)
		libraries.merge(platform::ListSharedLibraries(program));
	std::vector<fs::path> files = withFonts ? FindAllFonts() : std::vector<fs::path>();
	for (const fs::path& font : files)
		archive.AddFile(fmt::format("{}/{}", BundledFontFolder, font.filename().string()), font);
	for (const auto& [library, file] : libraries)
	{
		// Each fallback has its own folder, because the launcher can choose only folders for the loader to search.
		const std::string folder = IsAlwaysBundled(library) ? "runtime/lib" : "runtime/fallback/" + library;
		archive.AddFile(fmt::format("{}/{}", folder, library), file);
		files.push_back(file);
	}
	AddLicences(archive, files, log);
}

} // namespace

std::string AddRuntime(TarArchive& archive, const std::string& name, const Log& log)
{
	std::vector<fs::path> programs;
	for (const char* ending : {"", "-window"})
	{
		const fs::path program =
			platform::ExecutablePath().replace_filename(fmt::format("{}{}", GetProduct().name, ending));
		if (!programs.empty() && !fs::exists(program))
		{
			log.Warn({program.string()}, "this program is missing, so the archive cannot open a window");
			break;
		}
		archive.AddFile(fmt::format("system/{}{}", name, ending), program, true);
		programs.push_back(program);
	}
	archive.AddBytes(name, PortableLauncher, true);

	// If this program runs from a portable archive, copy that archive's runtime, and take nothing from the system.
	if (const fs::path root = ProductFolder(); fs::exists(root / GlibcFile))
	{
		for (const char* folder : {"runtime", "licences"})
			archive.AddTree(folder, root / folder);
		return std::string(Trim(ReadFile(root / GlibcFile)));
	}
	AddSystemFiles(archive, programs, programs.size() > 1, log);
	archive.AddBytes(GlibcFile, platform::CLibraryVersion() + "\n");
	return platform::CLibraryVersion();
}

} // namespace maniple
