#include "network/match/Content.h"

#include "files/PatchNames.h"
#include "game/storage/SaveFile.h"
#include "serialization/Compression.h"

#include <set>

namespace maniple
{

protocol::Content DescribeContent(Match& match)
{
	protocol::Content content{.tickMs = match.GetManifest()->tickMs};
	for (const ModReference& mod : match.GetModReferences())
		content.mods.push_back({mod.name, mod.version, mod.hash, mod.mapHash, mod.location});
	for (const auto& [path, digest] : match.GetManifest()->files)
		content.files.push_back({path, digest});
	for (const auto& [path, text] : match.GetFiles().GetChanges())
		content.reloaded.emplace_back(path);
	return content;
}

std::string CompareWithHost(const protocol::Content& content, const FileSystem& own)
{
	Manifest manifest{content.tickMs, {}};
	for (const auto& [path, digest] : content.files)
		manifest.files[path] = digest;
	const std::set<std::string_view> reloaded(content.reloaded.begin(), content.reloaded.end());
	// The text of a reloaded patch comes from the host, but whether it exists decides the order of the others.
	FileChanges patches;
	for (const std::string_view path : reloaded)
		if (ParsePatchId(path))
			patches.emplace(path, manifest.files.contains(path) ? std::optional<std::string>("{}") : std::nullopt);
	return CompareContent(manifest, "on the host", own.With(patches), [&](std::string_view path) {
		// Computer players run on the host alone.
		return !(path.starts_with("simulation/ai/") && path.ends_with(".js")) && !reloaded.contains(path);
	});
}

protocol::Tick MakeTick(std::uint32_t tick, const TickInput& input, const ComputerStates& computers)
{
	ByteWriter written;
	input.Write(written);
	ByteWriter states;
	WriteComputerStates(states, computers);
	return {tick, 0, std::string(written.View()), computers.empty() ? "" : Compress(states.View())};
}

TickInput ReadInput(const protocol::Tick& tick)
{
	ByteReader in(tick.input);
	return TickInput::Read(in);
}

ComputerStates ReadComputers(const protocol::Tick& tick)
{
	if (tick.computers.empty())
		return {};
	const std::string bytes = Decompress(tick.computers);
	ByteReader in(bytes);
	return ReadComputerStates(in);
}

} // namespace maniple
