#include "tools/portable/Licences.h"

#include "core/SystemLibraries.h"
#include "core/Text.h"

#include <set>

namespace maniple
{
namespace fs = std::filesystem;

extern const char* const EngineLicence;
extern const char* const ImGuiLicence;

namespace
{

constexpr std::string_view LicencesIntroduction =
	R"(The programs in system/ hold the Maniple engine (Maniple.txt) and Dear ImGui (ImGui.txt).

The libraries and fonts in runtime/ are unchanged copies from the Debian packages below, and you
may replace any of them with a build of your own. packages/NAME.txt gives each package's authors
and licences. Where it refers to /usr/share/common-licenses, look in common/.

The source code of each, with Debian's changes, is in the source package that is named after it.
`apt-get source NAME=VERSION` fetches that, and Debian's snapshot archive keeps every version.

)";

} // namespace

void AddLicences(TarArchive& archive, const std::vector<fs::path>& files, const Log& log)
{
	archive.AddBytes("licences/Maniple.txt", EngineLicence);
	archive.AddBytes("licences/ImGui.txt", ImGuiLicence);
	if (const fs::path common = platform::CommonLicencesFolder(); fs::is_directory(common))
		archive.AddTree("licences/common", common);

	std::set<std::string> unexplained;
	for (const fs::path& file : files)
		unexplained.insert(file.filename().string());
	std::string index(LicencesIntroduction);
	for (const platform::SystemPackage& package : platform::FindPackages(files))
	{
		if (!fs::exists(package.copyright))
			continue;
		archive.AddFile(fmt::format("licences/packages/{}.txt", package.name), package.copyright);
		index += fmt::format("{}, from the source {}\n", package.name, package.source);
		for (const fs::path& file : package.files)
		{
			index += fmt::format("    {}\n", file.filename().string());
			unexplained.erase(file.filename().string());
		}
	}
	if (!unexplained.empty())
	{
		const std::string names = Join({unexplained.begin(), unexplained.end()}, ", ");
		index += fmt::format("\nThese come from no Debian package, and have no note here: {}\n", names);
		log.Warn({}, fmt::format("no Debian package has a licence note for {}; add theirs with --include", names));
	}
	archive.AddBytes("licences/README.txt", std::move(index));
}

} // namespace maniple
