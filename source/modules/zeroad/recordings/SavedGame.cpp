#include "core/Text.h"
#include "modules/zeroad/recordings/Recordings.h"

namespace maniple
{

ForeignFormat DescribeSavedGame()
{
	return {.refusal =
				"this is a saved game of 0 A.D. (.0adsave), which holds the inner state of that game's own engine, so "
				"Maniple cannot open it; to bring the match over, give its commands.txt to `maniple replay`",
		.recognises = [](const std::filesystem::path& path, std::string_view bytes) {
			// It is a zip archive, in which the names of files are not compressed.
			return ToLowerCase(path.extension().string()) == ".0adsave" ||
				(bytes.starts_with("PK") && bytes.find("simulation.dat") != std::string_view::npos);
		}};
}

} // namespace maniple
