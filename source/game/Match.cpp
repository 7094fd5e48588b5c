#include "game/Match.h"

#include "core/Text.h"
#include "simulation/WorldState.h"

namespace maniple
{

Match::Match(WorldSetup chosen, const FileSystem& files, const json::object& attributes) :
	setup(std::move(chosen)), firstFiles(files),
	world(std::make_unique<World>(setup, std::make_shared<Rules>(files, setup.log)))
{
	start.attributes = attributes;
	world->Start(attributes);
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

void Match::Record(const std::filesystem::path& path)
{
	start.mods = GetStamps();
	start.keepGoing = setup.keepGoing;
	start.save = loaded ? EncodeSave(*loaded) : "";
	start.tick = GetTick();
	start.hash = GetHash().low;
	recording = std::make_unique<ReplayWriter>(path, std::exchange(start, {}));
	recording->AddOriginals(firstFiles.GetChanges());
}

void Match::FinishRecording()
{
	if (const std::unique_ptr<ReplayWriter> finished = std::move(recording))
		finished->Finish();
}

void Match::Step(std::span<const Command> commands)
{
	loaded.reset();
	hash.reset();
	try
	{
		world->Step(commands);
		if (recording)
			GetHash();
	}
	catch (const Error&)
	{
		if (recording)
			recording->AddTick(commands, std::nullopt);
		throw;
	}
	if (!recording)
		return;
	recording->AddTick(commands, GetHash().low);
	if (GetTick() % KeyframeInterval == 0)
		recording->AddKeyframe(Save());
}

void Match::Reload(const FileChanges& changes, const std::function<void(World&)>& check)
{
	KeepOriginals(changes);
	WorldSetup strict = setup;
	strict.strictLoad = true;
	auto rules = std::make_shared<Rules>(GetFiles().With(changes), setup.log, world->GetRules().schemas);
	rules->reportedLacking = world->GetRules().reportedLacking;
	std::unique_ptr<World> next = LoadWorld(strict, std::move(rules), SaveWorld(*world), true);
	next->Enter([&] { next->GetMessenger().Broadcast(Hotloaded{}); });
	if (check)
		check(*next);
	if (recording)
		recording->AddReload(changes);
	world = std::move(next);
	hash.reset();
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
	if (hash)
		return *hash;
	const Stopwatch watch;
	hash = HashWorld(*world).hash;
	if (setup.profile)
		setup.profile->Add("hash", watch.Seconds());
	return *hash;
}

SaveGame Match::Save()
{
	SaveGame save{.mods = GetStamps(), .tick = GetTick(), .reloaded = GetFiles().GetChanges()};
	const Stopwatch watch;
	save.state = SaveWorld(*world);
	if (setup.profile)
		setup.profile->Add("snapshot", watch.Seconds());
	return save;
}

const std::vector<ModStamp>& Match::GetStamps()
{
	if (stamps.empty())
		stamps = StampMods(firstFiles);
	return stamps;
}

} // namespace maniple
