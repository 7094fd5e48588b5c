#include "game/match/Match.h"

#include "components/transitions/Levels.h"
#include "game/maps/MapSetup.h"
#include "game/maps/TiledMap.h"
#include "game/match/LevelChange.h"
#include "simulation/World.h"

namespace maniple
{
namespace
{

/// Whether a snapshot carries a hotloaded file that the mods no longer have.
bool HasDeletedFiles(const Snapshot& snapshot, const FileSystem& files)
{
	return std::ranges::any_of(
		snapshot.reloaded, [&](const auto& change) { return change.second && !files.Exists(change.first); });
}

} // namespace

Match::Match(WorldSetup chosen, const FileSystem& files, const json::object& attributes, ComputerPlayers::Mode mode) :
	setup(std::move(chosen)), firstFiles(files),
	world(std::make_unique<World>(setup, std::make_shared<GameData>(files.Tracked(), setup.log))),
	startAttributes(std::make_shared<const json::object>(attributes))
{
	start.attributes = attributes;
	StartWorld(*world, attributes);
	setUpFiles = GetFiles().ListTracked();
	computers = std::make_unique<ComputerPlayers>(*world, SavedComputers{ComputerPlayers::FindSeats(*world), {}}, mode);
	if (world->HasEnded())
		result = FindResult(*world);
}

Match::Match(WorldSetup chosen, const FileSystem& files, const Snapshot& snapshot, const LoadOptions& options) :
	setup(std::move(chosen)), firstFiles(files), result(snapshot.result), holders(snapshot.holders),
	startAttributes(snapshot.attributes), slots(snapshot.slots)
{
	try
	{
		Load(snapshot, snapshot.reloaded, options.dataChanged);
	}
	catch (const Error& error)
	{
		// A file that has since been deleted or renamed may not fit with the rest any more.
		if (options.dataChanged || !HasDeletedFiles(snapshot, files))
			throw;
		setup.log.Warn(error.GetDiagnostic().where,
			error.GetDiagnostic().message + "; so the files on disk are used, and not those that the save carries");
		Load(snapshot, {}, {});
	}
	if (!startAttributes)
		startAttributes = std::make_shared<const json::object>(ParseJson(world->GetAttributes(), {}).as_object());
	computers = std::make_unique<ComputerPlayers>(*world, snapshot.computers, options.computers, options.moreComputers);
	if (!result && world->HasEnded())
		result = FindResult(*world);
}

void Match::Load(const Snapshot& snapshot, const FileChanges& reloaded, std::optional<bool> dataChanged)
{
	const FileSystem files = firstFiles.With(reloaded);
	if (!dataChanged)
	{
		// The saved state includes the map, so only the files that the simulation can read later matter.
		const std::string changes =
			DescribeChanges(snapshot.mods, snapshot.manifest.get(), "in the save", files, &IsRuleFile);
		dataChanged = !changes.empty();
		if (*dataChanged)
			setup.log.Note("changed since this game was saved: " + changes);
		for (const auto& [path, text] : reloaded)
			if (firstFiles.TryReadUnpatched(path) != text)
				setup.log.Report({Severity::Note, {path},
					"the save carries its own, reloaded text of this file, which is used in place of that on disk",
					{}});
	}
	world = World::Load(setup, std::make_shared<GameData>(files, setup.log), snapshot.state.Join(), *dataChanged);
	start.dataChanged = *dataChanged;
	start.save.emplace(snapshot).reloaded = reloaded;
}

std::uint32_t Match::GetTick() const
{
	return GetMatchTick(*world);
}

MatchStart Match::DescribeStart()
{
	MatchStart described = start;
	described.fingerprint = GetFingerprint(setup.engine);
	described.mods = GetModReferences();
	described.manifest = GetManifest();
	described.computers = GetComputerSeats();
	described.keepGoing = setup.keepGoing;
	described.tick = GetTick();
	described.hash = GetHash().low;
	return described;
}

void Match::SetRecorder(std::unique_ptr<Recorder> chosen)
{
	recorder = std::move(chosen);
	recorder->AddOriginals(firstFiles.GetChanges());
	// With a keyframe of tick 0, the recording can still be shown after its map has been changed.
	if (!start.save)
		KeepKeyframe();
}

void Match::FinishRecording()
{
	if (const std::unique_ptr<Recorder> finished = std::move(recorder))
		finished->Finish();
}

void Match::KeepHistory(std::uint32_t ticks)
{
	history.emplace(ticks);
	AddCheckpoint(TakeKeyframe());
}

void Match::AddCheckpoint(const Snapshot& snapshot)
{
	history->AddCheckpoint(
		snapshot.tick,
		[data = world->ShareData(), state = snapshot.state](
			const WorldSetup& chosen) { return World::Load(chosen, data, state.Join(), false); },
		snapshot.computers);
}

void Match::KeepKeyframe()
{
	const bool isRecorded =
		recorder && (GetTick() % (KeyframeInterval * (1 + world->GetEntities().Count() / KeyframeEntities)) == 0);
	if (!isRecorded && !history)
		return;
	std::optional<Snapshot> snapshot;
	try
	{
		snapshot = TakeKeyframe();
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error& error)
	{
		// This is no reason to stop: nobody asked for a save, and the commands since the last keyframe still rebuild
		// this tick.
		if (!std::exchange(hasMissedKeyframe, true))
			setup.log.Warn(error.GetDiagnostic().where,
				error.GetDiagnostic().message + "; the match goes on, but cannot be saved while that is so");
		return;
	}
	if (history)
		AddCheckpoint(*snapshot);
	if (isRecorded)
		recorder->AddKeyframe(*snapshot);
}

TickInput Match::Decide(std::vector<Command> orders)
{
	std::ranges::move(computers->GetOrders(), std::back_inserter(orders));
	std::ranges::stable_sort(orders, {}, &Command::player);
	return {reloads, std::move(orders)};
}

void Match::Step(const TickInput& input, const std::function<void(World&)>& beforeHash)
{
	// On the machine that decided this input, the reloads have been made already. Any other machine makes them now.
	while (reloads.size() < input.reloads.size())
		Reload(input.reloads[reloads.size()]);
	// Computer players must think in each tick to keep their state, even where the input was decided without them.
	computers->GetOrders();
	start.save.reset();
	hash.reset();
	std::optional<LevelChange> change;
	std::unique_ptr<ComputerPlayers> nextComputers;
	try
	{
		world->Step(input.commands);
		if (beforeHash)
			beforeHash(*world);
		if (HasLevelRequests(*world))
			change = PrepareLevelChange(nextComputers);
		if (recorder && !nextComputers)
			GetHash();
	}
	catch (const Error&)
	{
		if (recorder)
			recorder->AddTick(input.commands, std::nullopt);
		throw;
	}
	reloads.clear();
	const bool isNewWorld = nextComputers != nullptr;
	const std::vector<std::string> newSlots = change ? change->newSlots : std::vector<std::string>();
	if (change)
		CommitLevelChange(std::move(*change), std::move(nextComputers));
	if (recorder)
		recorder->AddTick(input.commands, GetHash().low);
	if (history)
		history->AddTick(input.commands);
	if (ComputerStates sent = std::exchange(expectedStates, {}); !isNewWorld)
		computers->AfterTick(std::move(sent));
	for (const std::string& name : newSlots)
	{
		auto whole = std::make_shared<Snapshot>(*slots.at(name));
		whole->computers = computers->Save();
		slots.at(name) = std::move(whole);
	}
	if (!result)
		result = FindResult(*world);
	// The history runs ticks again with no level change, so each needs a checkpoint.
	if (change || GetTick() % KeyframeInterval == 0)
		KeepKeyframe();
}

LevelChange Match::PrepareLevelChange(std::unique_ptr<ComputerPlayers>& nextComputers)
{
	hash.reset();
	LevelChange change{startAttributes, slots, {GetComputerSeats(), {}}, keepsWorld};
	RunSection(setup, "level change", [&] { change.CarryOut(*world); });
	if (change.world && computers->GetMode() == ComputerPlayers::Mode::External)
		change.computers.states = expectedStates;
	if (change.world)
		nextComputers = std::make_unique<ComputerPlayers>(*change.world, change.computers, computers->GetMode());
	return change;
}

void Match::CommitLevelChange(LevelChange change, std::unique_ptr<ComputerPlayers> nextComputers)
{
	startAttributes = std::move(change.attributes);
	slots = std::move(change.slots);
	if (!change.world)
		return;
	// The old computer players must be destroyed while their world still exists.
	computers = std::move(nextComputers);
	world = std::move(change.world);
	result.reset();
}

void Match::Undo()
{
	const Log::Mute mute(setup.log, Log::Mute::Level::Scripts);
	std::unique_ptr<World> next = history.value().RebuildWorld(setup);
	computers->MoveTo(*next);
	world = std::move(next);
	hash.reset();
}

void Match::Reload(const FileChanges& changes, const std::function<void(World&)>& check)
{
	const ScriptEngine::GrowthScope growth(setup.engine);
	KeepOriginals(changes);
	setup.log.ForgetRepeats();
	WorldSetup strict = setup;
	strict.strictLoad = true;
	auto data = std::make_shared<GameData>(GetFiles().With(changes), setup.log, world->GetData().schemas);
	std::unique_ptr<World> next =
		World::Load(strict, std::move(data), world->GetComponentManager().Save(), true, world.get());
	next->Enter([&] { next->GetComponentManager().BroadcastMessage(Hotloaded{}); });
	next->Settle();
	if (check)
		check(*next);
	auto nextComputers = std::make_unique<ComputerPlayers>(*next, computers->Save(), computers->GetMode());
	const StateSnapshot state = history ? next->GetComponentManager().Snapshot() : StateSnapshot();
	if (recorder)
		recorder->AddReload(changes);
	reloads.push_back(changes);
	// The old computer players must be destroyed while their world still exists.
	computers = std::move(nextComputers);
	world = std::move(next);
	hash.reset();
	manifest.reset();
	if (history)
		AddCheckpoint({.tick = GetTick(), .state = state, .computers = computers->Save()});
}

void Match::SetComputerSeats(const ComputerSeats& seats)
{
	if (seats == GetComputerSeats())
		return;
	auto next = std::make_unique<ComputerPlayers>(*world, computers->SaveFor(seats), computers->GetMode());
	const StateSnapshot state = history ? world->GetComponentManager().Snapshot() : StateSnapshot();
	computers = std::move(next);
	if (history)
		AddCheckpoint({.tick = GetTick(), .state = state, .computers = computers->Save()});
}

void Match::KeepOriginals(const FileChanges& changes)
{
	if (!recorder)
		return;
	FileChanges originals;
	for (const auto& [path, text] : changes)
		originals.emplace(path, firstFiles.TryReadUnpatched(path));
	recorder->AddOriginals(originals);
}

void Match::SettleChanges()
{
	hash.reset();
	world->Settle();
}

const Digest& Match::GetHash()
{
	if (!hash)
		RunSection(setup, "hash", [&] { hash = world->GetComponentManager().Hash().hash; });
	return *hash;
}

Snapshot Match::TakeWorldSnapshot()
{
	Snapshot snapshot{.mods = GetModReferences(),
		.manifest = GetManifest(),
		.tick = GetTick(),
		.reloaded = GetFiles().GetChanges(),
		.computers = {GetComputerSeats(), {}},
		.holders = holders,
		.result = result,
		.attributes = startAttributes,
		.slots = slots};
	RunSection(setup, "snapshot", [&] { snapshot.state = world->GetComponentManager().Snapshot(); });
	return snapshot;
}

Snapshot Match::TakeKeyframe()
{
	Snapshot snapshot = TakeWorldSnapshot();
	snapshot.computers = computers->Save();
	return snapshot;
}

Snapshot Match::TakeSnapshot()
{
	return HasComputerStates() ? TakeKeyframe() : CompleteSnapshot(TakeWorldSnapshot());
}

ComputerStates Match::GetStatesToShare() const
{
	const SavedComputers* saved = history ? history->FindComputers(GetTick()) : nullptr;
	return saved ? saved->states : ComputerStates();
}

Snapshot Match::CompleteSnapshot(Snapshot past)
{
	if (GetComputerSeats().empty() || !history)
		return past;
	try
	{
		const Log::Mute mute(setup.log, Log::Mute::Level::All);
		past.computers = history->RebuildComputers(setup.WithoutTools(), past.tick).value_or(past.computers);
	}
	catch (const Error& error)
	{
		setup.log.Warn(error.GetDiagnostic().where,
			error.GetDiagnostic().message + "; in this save, the computer players start afresh");
	}
	return past;
}

const std::vector<ModReference>& Match::GetModReferences()
{
	if (modReferences.empty())
		modReferences = ListModReferences(firstFiles);
	return modReferences;
}

const std::shared_ptr<const Manifest>& Match::GetManifest()
{
	if (!manifest)
	{
		FileDigests others = DigestOtherTiledFiles(GetFiles());
		others.insert(setUpFiles.begin(), setUpFiles.end());
		manifest = std::make_shared<const Manifest>(Manifest::Of(GetFiles(), others));
	}
	return manifest;
}

} // namespace maniple
