#include "game/storage/MatchSaves.h"

#include <random>
#include <regex>

namespace maniple
{

MatchSaves::MatchSaves(const UserFiles& folder, std::string gameName) :
	files(folder), game(std::move(gameName)),
	// Two matches may start in the same second.
	stem(fmt::format("{}-{:04x}", UserFiles::AddDate(game), std::random_device()() & 0xFFFF))
{
}

std::filesystem::path MatchSaves::NextInRotation(std::string_view kind, unsigned& count) const
{
	return files.PathOf("saves", fmt::format("{}-{}{}.save", stem, kind, count++ % RotationSize + 1));
}

std::filesystem::path MatchSaves::NewSave(const std::string& name) const
{
	return name.empty() ? files.NewPath("saves", game, ".save")
						: files.FreePath("saves", fmt::format("{}-{}", game, name), ".save");
}

std::filesystem::path MatchSaves::FindQuickSave() const
{
	if (std::error_code ignored; std::filesystem::exists(lastQuickSave, ignored))
		return lastQuickSave;
	const std::string start = files.PathOf("saves", game + "-").string();
	const std::regex rest(R"((\d{8}-\d{6}-\w{4}-)?quick\d?\.save)");
	for (const UserFiles::Entry& entry : files.List("saves", ".save"))
		if (const std::string path = entry.path.string();
			path.starts_with(start) && std::regex_match(path.substr(start.size()), rest))
			return entry.path;
	throw Error("this game has no quick save yet");
}

} // namespace maniple
