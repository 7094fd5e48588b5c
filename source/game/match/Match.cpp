#include "game/match/Match.h"

#include "core/Text.h"
#include "game/maps/MapSetup.h"
#include "simulation/WorldState.h"

namespace maniple
{
namespace
{

constexpr std::string_view ComputerPrefix = "ai:";
constexpr const char* BotsKey = "bots";

} // namespace

Match::Match(WorldSetup chosen, const FileSystem& files, const json::object& attributes) :
	setup(std::move(chosen)), firstFiles(files),
	world(std::make_unique<World>(setup, std::make_shared<Rules>(files, setup.log)))
{
	start.attributes = attributes;
	StartWorld(*world, attributes);
}

Match::Match(WorldSetup chosen, const FileSystem& files, const SaveGame& save, std::optional<bool> rulesChanged) :
	setup(std::move(chosen)), firstFiles(files), loaded(save)
{
	if (!rulesChanged)
	{
		const std::vector<std::string> changed = ListChangedMods(save.mods, GetStamps());
		rulesChanged = !changed.empty();
		if (*rulesChanged)
			setup.log.Note(fmt::format("changed since this game was saved: {}", Join(changed, ", ")));
		for (const auto& [path, text] : save.reloaded)
			if (files.TryRead(path) != text)
				setup.log.report({Severity::Note, {path},
					"the save carries its own, reloaded text of this file, which is used in place of that on disk",
					{}});
	}
	start.rulesChanged = *rulesChanged;
	world = LoadWorld(setup, std::make_shared<Rules>(files.With(save.reloaded), setup.log), save.state, *rulesChanged);
}

void Match::Record(const std::filesystem::path& path, bool isOptional)
{
	start.mods = GetStamps();
	start.keepGoing = setup.keepGoing;
	start.save = loaded ? EncodeSave(*loaded) : "";
	start.tick = GetTick();
	start.hash = GetHash().low;
	recording = std::make_unique<ReplayWriter>(
		path, std::exchange(start, {}), isOptional ? std::optional(setup.log) : std::nullopt);
	recording->AddOriginals(firstFiles.GetChanges());
}

void Match::CopyRecording(const std::filesystem::path& path) const
{
	if (recording)
		recording->CopyTo(path);
}

void Match::FinishRecording()
{
	if (const std::unique_ptr<ReplayWriter> finished = std::move(recording))
		finished->Finish();
}

void Match::AddComputer(PlayerId player, const std::string& name, std::string_view saved)
{
	computers[player] = std::make_unique<ComputerPlayer>(setup, GetFiles(), player, name, saved);
}

void Match::AddComputers(const SaveGame& save)
{
	for (const auto& [key, bytes] : save.attachments)
		if (key.starts_with(ComputerPrefix))
			AddComputer(std::atoi(key.c_str() + ComputerPrefix.size()), ComputerPlayer::NameIn(bytes), bytes);
	AddBots(save.attachments.contains(BotsKey) ? std::string_view(save.attachments.at(BotsKey)) : "");
}

std::vector<Command> Match::AskComputers()
{
	std::vector<Command> commands = bots ? bots->TakeCommands() : std::vector<Command>();
	if (!computers.empty())
		RunSection(setup, "computers", [&] {
			for (const auto& [player, computer] : computers)
				computer->Think(*world, commands);
		});
	return commands;
}

void Match::Rebuild(std::string_view state, std::span<const std::vector<Command>> ticks)
{
	// What these ticks printed has been seen.
	auto muted = std::make_shared<bool>(true);
	WorldSetup quiet = setup;
	quiet.log.print = [muted, print = setup.log.print](std::string_view text) { print(*muted ? "" : text); };
	std::unique_ptr<World> next = LoadWorld(quiet, world->ShareRules(), state, false);
	for (const std::vector<Command>& commands : ticks)
		next->Step(commands);
	*muted = false;
	std::unique_ptr<BotHost> nextBots = MoveBots(*next);
	Replace(std::move(next), std::move(nextBots));
}

void Match::Replace(std::unique_ptr<World> next, std::unique_ptr<BotHost> nextBots)
{
	// The old bots go first, while their world is still there.
	bots = std::move(nextBots);
	world = std::move(next);
	hash.reset();
}

void Match::Step(std::span<const Command> commands, const std::function<void(World&)>& meddle)
{
	loaded.reset();
	hash.reset();
	try
	{
		world->Step(commands);
		if (meddle)
			meddle(*world);
		if (recording)
			GetHash();
	}
	catch (const Error&)
	{
		if (recording)
			recording->AddTick(commands, std::nullopt);
		throw;
	}
	for (const auto& [player, computer] : computers)
		computer->Tell(world->GetEvents());
	if (recording)
		recording->AddTick(commands, GetHash().low);
	if (bots)
		RunSection(setup, "bots", [&] { bots->Think(); });
	if (recording && GetTick() % (KeyframeInterval * (1 + world->GetEntities().Count() / KeyframeEntities)) == 0)
		recording->AddKeyframe(Snapshot());
}

void Match::Reload(const FileChanges& changes, const std::function<void(World&)>& check)
{
	KeepOriginals(changes);
	WorldSetup strict = setup;
	strict.strictLoad = true;
	auto rules = std::make_shared<Rules>(GetFiles().With(changes), setup.log, world->GetRules().schemas);
	std::unique_ptr<World> next = LoadWorld(strict, std::move(rules), SaveWorld(*world), true);
	next->Enter([&] { next->GetMessenger().Broadcast(Hotloaded{}); });
	next->Settle();
	if (check)
		check(*next);
	decltype(computers) nextComputers;
	for (const auto& [player, computer] : computers)
	{
		const std::string saved = computer->Save();
		nextComputers[player] = std::make_unique<ComputerPlayer>(
			setup, next->GetRules().files, player, ComputerPlayer::NameIn(saved), saved);
	}
	std::unique_ptr<BotHost> nextBots = MoveBots(*next);
	if (recording)
		recording->AddReload(changes);
	computers = std::move(nextComputers);
	Replace(std::move(next), std::move(nextBots));
}

void Match::KeepOriginals(const FileChanges& changes)
{
	if (!recording)
		return;
	FileChanges originals;
	for (const auto& [path, text] : changes)
		originals.emplace(path, firstFiles.TryRead(path));
	recording->AddOriginals(originals);
}

const Digest& Match::GetHash()
{
	if (!hash)
		RunSection(setup, "hash", [&] { hash = HashWorld(*world).hash; });
	return *hash;
}

SaveGame Match::Save()
{
	SaveGame save = Snapshot();
	save.state = std::exchange(save.snapshot, {}).Join();
	return save;
}

SaveGame Match::Snapshot()
{
	SaveGame save{.mods = GetStamps(), .tick = GetTick(), .reloaded = GetFiles().GetChanges()};
	RunSection(setup, "snapshot", [&] {
		save.snapshot = SnapshotWorld(*world);
		for (const auto& [player, computer] : computers)
			save.attachments[fmt::format("{}{}", ComputerPrefix, player)] = computer->Save();
		if (bots)
			save.attachments[BotsKey] = bots->Save();
	});
	return save;
}

const std::vector<ModStamp>& Match::GetStamps()
{
	if (stamps.empty())
		stamps = StampMods(firstFiles);
	return stamps;
}

} // namespace maniple
