#include "tools/analysis/MapTrials.h"

#include "files/PlainText.h"
#include "game/maps/MapSetup.h"

namespace maniple
{
namespace
{

/// The line of a map on which the last text that a message has in quotes, of those that the map has too, first occurs.
std::optional<std::uint32_t> FindQuotedLine(std::string_view map, std::string_view message)
{
	std::optional<std::uint32_t> line;
	for (std::size_t open = 0, close = 0; (open = message.find('"')) != std::string_view::npos &&
		 (close = message.find('"', open + 1)) != std::string_view::npos;
		 message.remove_prefix(close + 1))
		if (const std::size_t at = map.find(message.substr(open, close + 1 - open)); at != std::string_view::npos)
			line = PositionAfter(map.substr(0, at), {}).line;
	return line;
}

/// An error that a script throws is placed in that script. It is the map that must be mended if the message quotes
/// something from it, or if the script belongs to a dependency.
Diagnostic Blame(const FileSystem& files, const std::string& path, Diagnostic fault)
{
	const Mod* owner = files.FindOwner(fault.where.file);
	const std::string_view firstLine = std::string_view(fault.message).substr(0, fault.message.find('\n'));
	const std::optional<std::uint32_t> line = FindQuotedLine(files.Read(path), firstLine);
	if (fault.where.file.empty() || (fault.where.file.ends_with(".js") && (line || !owner || !owner->requested)))
		return {Severity::Error, {path, line.value_or(0)}, fault.message,
			fault.where.file.empty()
				? ""
				: fmt::format("\n  says {}, as a match is set up on this map", fault.where.ToString())};
	fault.details += fmt::format("\n  as a match is set up on {}", path);
	return fault;
}

} // namespace

bool DeservesTrial(const FileSystem& files, const std::string& path, std::span<const std::string> allMaps)
{
	constexpr std::ptrdiff_t MaxArchivedMaps = 50;
	const Mod* owner = files.FindOwner(path);
	if (!owner || !owner->requested)
		return false;
	std::error_code ignored;
	return std::filesystem::is_regular_file(owner->path / path, ignored) ||
		std::ranges::count(allMaps, owner, [&](const std::string& each) { return files.FindOwner(each); }) <=
		MaxArchivedMaps;
}

std::optional<Diagnostic> TryMap(
	const WorldSetup& setup, const std::shared_ptr<GameData>& data, const std::string& path)
{
	WorldSetup strict = setup;
	strict.keepGoing = false;
	const Log::Mute mute(strict.log, Log::Mute::Level::Scripts);
	try
	{
		World world(strict, data);
		StartWorld(world, {{"map", path}, {"settings", json::object()}});
	}
	catch (const Error& error)
	{
		return Blame(data->files, path, error.GetDiagnostic());
	}
	return std::nullopt;
}

} // namespace maniple
