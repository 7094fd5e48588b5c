#pragma once

#include "components/Catalog.h"
#include "files/ModFinder.h"
#include "game/maps/MapSetup.h"
#include "support/Assertions.h"
#include "support/Engine.h"

#include <fstream>
#include <sstream>

namespace maniple::test
{

struct SceneOptions
{
	std::uint32_t ticks = 1; ///< The scene's `end` runs in this tick.
	json::value argument = nullptr; ///< Passed to the scene's `start` and `end`.
	std::string map = "scenarios/plain"; ///< Empty for none.
	std::vector<std::string> components; ///< More component scripts, by their paths under tests/.
	FileChanges files;
	std::vector<Module> modules;
	std::uint32_t tickMs = 200;
	unsigned threads = 1;
	bool keepGoing = false;

	/// Before each tick, loads a copy of the world from a save, and requires both to have the same hash before and
	/// after the tick.
	bool verify = false;
};

/// A world in this process, on the mod tests/fixtures/field, that plays one scene of a script. ComponentScene.js says
/// what a scene is.
class ComponentWorld
{
public:
	/// `script` is a path under tests/, and `scene` is a key of the `Scenes` that it defines.
	ComponentWorld(const std::string& script, const std::string& scene, SceneOptions chosen) :
		options(std::move(chosen)), natives(MakeCatalog(options.modules)), tasks(options.threads)
	{
		setup.log = Log([this](const Diagnostic& diagnostic) { errors += diagnostic.ToString() + "\n"; },
			[this](std::string_view text) { result += text; });
		setup.keepGoing = options.keepGoing;
		setup.tasks = &tasks;
		std::vector<Mod> mods = ModFinder(MANIPLE_TESTS "/fixtures").Resolve({"field"});
		mods.back().tickMs = options.tickMs;
		mods.back().defaultMap = options.map;
		FileChanges files = options.files;
		files["globalscripts/Scenes.js"] = ReadScript(script);
		files["simulation/components/Scene.js"] = ReadScript("support/ComponentScene.js");
		for (const std::string& path : options.components)
			files["simulation/components/" + std::filesystem::path(path).filename().string()] = ReadScript(path);
		world = std::make_unique<World>(
			setup, std::make_shared<GameData>(FileSystem(std::move(mods)).With(files), setup.log));
		StartWorld(*world,
			{{"scene", scene}, {"ticks", options.ticks}, {"argument", options.argument},
				{"settings", json::object{{"Seed", 0}}}});
	}

	/// Runs all ticks, and returns what the scene's `end` returned, as JSON with numbers rounded to two places.
	std::string Play()
	{
		while (world->GetTick() < options.ticks)
			options.verify ? StepAndVerify() : world->Step();
		return result;
	}

	World& GetWorld() { return *world; }
	Digest Hash() { return world->GetComponentManager().Hash().hash; }

	/// All diagnostics so far, one on each line.
	const std::string& GetErrors() const { return errors; }

private:
	static std::string ReadScript(const std::string& path)
	{
		const std::ifstream file(std::filesystem::path(MANIPLE_TESTS) / path);
		if (!file)
			throw Error("there is no file tests/{}", path);
		std::ostringstream text;
		text << file.rdbuf();
		return text.str();
	}

	void StepAndVerify()
	{
		WorldSetup silent = setup;
		silent.log = Log();
		const std::unique_ptr<World> copy =
			World::Load(silent, world->ShareData(), world->GetComponentManager().Save(), false);
		if (copy->GetComponentManager().Hash().hash != Hash())
			throw Error("after tick {}, the world changes when it is saved and loaded", world->GetTick());
		world->Step();
		copy->Step();
		if (copy->GetComponentManager().Hash().hash != Hash())
			throw Error("in tick {}, a loaded world goes another way", world->GetTick());
	}

	const SceneOptions options;
	const NativeCatalog natives;
	TaskPool tasks;
	std::string result;
	std::string errors;
	WorldSetup setup{SharedEngine(), natives};
	std::unique_ptr<World> world;
};

/// The path and text of a template, for `SceneOptions::files`.
inline FileChanges::value_type TemplateFile(const std::string& name, const std::string& components)
{
	return {"simulation/templates/" + name + ".xml", "<Entity>" + components + "</Entity>"};
}

} // namespace maniple::test
