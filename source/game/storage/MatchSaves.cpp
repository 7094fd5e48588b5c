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

std::filesystem::path MatchSaves::PathOfSlot(const std::string& name)
{
	constexpr std::size_t MaxSlotFiles = 100;
	if (!slotNames.contains(name) && slotNames.size() >= MaxSlotFiles)
		throw Error(
			"a match writes files for at most {} names of saved games, so \"{}\" gets none", MaxSlotFiles, name);
	slotNames.insert(name);
	return files.PathOf("saves", fmt::format("{}-slot-{}.save", stem, name));
}

std::vector<std::pair<std::string, UserFiles::Entry>> MatchSaves::ListSlots() const
{
	const std::string start = files.PathOf("saves", game + "-").string();
	const std::regex rest(R"(\d{8}-\d{6}-\w{4}-slot-(.+)\.save)");
	std::vector<std::pair<std::string, UserFiles::Entry>> slots;
	std::set<std::string> seen;
	for (const UserFiles::Entry& entry : files.List("saves", ".save"))
	{
		const std::string path = entry.path.string();
		const std::string end = path.starts_with(start) ? path.substr(start.size()) : "";
		if (std::smatch found; std::regex_match(end, found, rest) && seen.insert(found[1]).second)
			slots.emplace_back(found[1], entry);
	}
	return slots;
}

std::optional<std::filesystem::path> MatchSaves::FindSlot(const std::string& name) const
{
	for (const auto& [slot, file] : ListSlots())
		if (slot == name)
			return file.path;
	return std::nullopt;
}

} // namespace maniple
