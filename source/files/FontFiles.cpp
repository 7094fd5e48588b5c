#include "files/FontFiles.h"

#include "core/Error.h"
#include "core/Platform.h"
#include "core/Product.h"
#include "core/Text.h"

#include <algorithm>
#include <array>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

struct FontFace
{
	std::string_view name;
	std::string_view debianPath; ///< Below a folder of fonts.
};

constexpr std::array<FontFace, 3> FontFaces{{{"text", "truetype/play/Play-Regular.ttf"},
	{"bold", "truetype/play/Play-Bold.ttf"}, {"code", "opentype/b612/B612Mono-Regular.otf"}}};

/// Looks where Debian puts a font, and then by its name, because systems differ in the sub-folder and the format.
fs::path SearchForFont(const fs::path& folder, const fs::path& debianPath)
{
	std::error_code failure;
	if (fs::exists(folder / debianPath, failure))
		return folder / debianPath;
	for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure);
		 !failure && entry != fs::recursive_directory_iterator(); entry.increment(failure))
		if (const fs::path& path = entry->path();
			path.stem() == debianPath.stem() && (path.extension() == ".ttf" || path.extension() == ".otf"))
			return path;
	return {};
}

} // namespace

fs::path FindFont(const std::string& face)
{
	const auto* known = std::ranges::find(FontFaces, face, &FontFace::name);
	if (known == FontFaces.end())
		throw Error(R"(there is no font {}; use "text", "bold" or "code")", Quote(face));
	std::vector<fs::path> folders = platform::SystemFontFolders();
	folders.insert(folders.begin(), ProductFolder() / BundledFontFolder);
	for (const fs::path& folder : folders)
		if (fs::path found = SearchForFont(folder, known->debianPath); !found.empty())
			return found;
	throw FatalError("the font {} is missing; install the packages fonts-play and fonts-b612", known->debianPath);
}

std::vector<fs::path> FindAllFonts()
{
	std::vector<fs::path> fonts;
	for (const FontFace& face : FontFaces)
		fonts.push_back(FindFont(std::string(face.name)));
	return fonts;
}

} // namespace maniple
