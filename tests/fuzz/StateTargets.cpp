// Saves and replays. Checksums are made to fit, as anyone who alters a file can do.

#include "Targets.h"
#include "game/session/ReplayPlayer.h"
#include "game/storage/FileFormat.h"
#include "game/storage/ReplayWriter.h"
#include "game/storage/SaveFile.h"
#include "serialization/StateCopy.h"
#include "serialization/StateDiff.h"
#include "serialization/StateText.h"

namespace maniple::fuzz
{
namespace
{

Snapshot SaveAfter(int ticks)
{
	Match match(GetContext().setup, GetGame(), MakeAttributes());
	while (ticks-- > 0)
		match.Step({});
	return match.TakeSnapshot();
}

std::vector<std::string> MakeStates()
{
	return {SaveAfter(1).state.Join(), SaveAfter(6).state.Join()};
}

/// What `dump`, `diff` and a desync report do.
void InspectState(std::string_view input)
{
	static const std::string sound = SaveAfter(1).state.Join();
	static const StateGraph other(sound);
	const StateGraph graph(input);
	DumpState(graph, std::nullopt, std::nullopt);
	DiffStates(graph, other);
	HashState(graph);
}

void PlayOn(const Snapshot& save)
{
	Match match(GetContext().setup, GetGame(), save);
	for (int tick = 0; tick < 3; ++tick)
		match.Step(match.Decide());
	match.GetHash();
	match.TakeSnapshot();
}

void LoadState(std::string_view input)
{
	const StateGraph refusesQuickly(input);
	static const std::vector<ModReference> mods = ListModReferences(GetGame());
	Snapshot save{.mods = mods};
	save.state = StateSnapshot(std::string(input));
	PlayOn(save);
}

/// The input is the version, as a byte, and all that follows the checksum.
void LoadSaveFile(std::string_view input)
{
	ByteReader in(input);
	ByteWriter out;
	out.PutBytes(SaveFormat.magic);
	out.Put<std::uint32_t>(in.Get<std::uint8_t>());
	out.Put<std::uint64_t>(in.Rest().size());
	out.Put(Digest::Of(in.Rest()));
	out.PutBytes(in.Rest());
	PlayOn(DecodeSave(out.View()));
}

std::vector<std::string> MakeSaveFiles()
{
	Snapshot save = SaveAfter(2);
	save.reloaded = {{"simulation/data/a.json", "1"}, {"simulation/data/b.json", std::nullopt}};
	save.thumbnail = "picture";
	const std::size_t checksumEnd =
		SaveFormat.magic.size() + sizeof SaveFormat.version + sizeof(std::uint64_t) + sizeof(Digest);
	return {static_cast<char>(SaveFormat.version) + EncodeSave(save).substr(checksumEnd)};
}

/// Each part is a chunk: its kind, as a byte, and its payload.
void PlayReplay(std::string_view input)
{
	constexpr std::uint32_t MaxTicks = 5;
	ByteWriter out;
	WritePreamble(out, ReplayFormat);
	std::uint32_t chain = 0;
	for (const std::string_view part : SplitParts(input))
		out.PutBytes(part.empty() ? "?" : MakeReplayChunk(chain, static_cast<ReplayChunk>(part[0]), part.substr(1)));
	ReplayPlayer player(GetContext().setup, GetGame(), DecodeReplay(out.View()));
	const std::uint32_t first = player.GetReplay().start.tick;
	player.DescribeChanges();
	player.Seek(first + std::min(MaxTicks, UINT32_MAX - first));
	player.MatchesRecording();
}

std::vector<std::string> MakeReplays()
{
	std::vector<std::string> seeds;
	for (const bool hasKeyframe : {false, true})
	{
		const std::filesystem::path path = GetScratchFolder() / "seed.replay";
		const FileChanges changes{{"simulation/data/a.json", "1"}};
		ReplayWriter writer(
			path, Match(GetContext().setup, GetGame(), MakeAttributes()).DescribeStart(), [](const Diagnostic&) {});
		writer.AddOriginals(changes);
		writer.AddTick(std::vector<Command>{{1, R"({"entity": 2, "x": 30, "z": 9})"}}, 1);
		writer.AddTick({}, std::nullopt);
		writer.AddTick(
			std::vector<Command>{{Developer, R"({"entity": 2, "field": "Ownership.owner", "value": "2"})"}}, 2);
		hasKeyframe ? writer.AddKeyframe(SaveAfter(2)) : writer.AddReload(changes);
		writer.AddTick({}, 3);
		writer.Finish();
		const std::string bytes = ReadFile(path);
		ByteReader in(bytes);
		ReadPreamble(in, ReplayFormat);
		std::vector<std::string> parts;
		for (; !in.Rest().empty(); in.Get<std::uint32_t>())
		{
			const char kind = in.Get<char>();
			parts.push_back(kind + std::string(in.GetText()));
		}
		seeds.push_back(JoinParts(parts));
	}
	return seeds;
}

} // namespace

std::vector<Target> ListStateTargets()
{
	return {{"replay", &PlayReplay, &MakeReplays}, {"save", &LoadSaveFile, &MakeSaveFiles},
		{"state", &InspectState, &MakeStates}, {"world", &LoadState, &MakeStates}};
}

} // namespace maniple::fuzz
