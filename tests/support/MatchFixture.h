#pragma once

#include "components/Catalog.h"
#include "files/Disk.h"
#include "game/match/Match.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"
#include "support/Engine.h"

namespace maniple::test
{

/// Starts matches of a copy of the mod tests/game/counter, which the test may edit. It must outlive them.
class MatchFixture
{
public:
	static constexpr const char* ConfigPath = "simulation/data/counter.json";

	/// `modules` add to the engine what a game's `DescribeGame` would.
	explicit MatchFixture(const std::vector<Module>& modules = {}) : natives(MakeCatalog(modules))
	{
		std::filesystem::copy(MANIPLE_TESTS "/game/counter", mod, std::filesystem::copy_options::recursive);
	}

	/// Adds or replaces a file of the mod.
	void Write(const std::string& path, const std::string& text) const { disk.Write("counter", {{path, text}}); }

	/// Copies a script of tests/game/scripts into a folder of the mod.
	void Install(const std::string& script, const std::string& folder) const
	{
		Write(folder + "/" + script, ReadFile(MANIPLE_TESTS "/game/scripts/" + script));
	}

	/// Sets what the component `Counter` does; Counter.js lists the keys.
	void Configure(const json::object& config) const { Write(ConfigPath, SerializeJson(config)); }

	/// The mod's files as they are now.
	FileSystem Open() const { return FileSystem(finder.Resolve({mod.string()})).Frozen(); }

	Match Start(const json::object& attributes = {}) const { return {setup, Open(), attributes}; }
	Match Load(const Snapshot& snapshot) const { return {setup, Open(), snapshot}; }

	/// Attributes that give some seats to computer players.
	static json::object WithComputers(const ComputerSeats& seats, int seed = 0)
	{
		json::object attributes;
		SettingsOf(attributes)["Seed"] = seed;
		for (const auto& [player, name] : seats)
			PlayerDataOf(attributes, player)["AI"] = name;
		return attributes;
	}

	/// An order that adds `PLAYER:NAME` to the `orders` of `Counter`.
	static Command Order(PlayerId player, const char* name)
	{
		return {player, SerializeJson(json::object{{"name", name}})};
	}

	/// Steps with no orders but those of the computer players.
	static void Run(Match& match, int ticks)
	{
		for (int i = 0; i < ticks; ++i)
			match.Step(match.Decide());
	}

	/// A field of the component `Counter`, as text.
	static std::string Read(const Match& match, const char* field)
	{
		ComponentManager& manager = match.GetWorld().GetComponentManager();
		const InterfaceId counter = manager.GetRegistry().interfaces.Find("Counter").value_or(0);
		return manager.QueryScriptInterface(SystemEntity, counter).Get(field).ToText();
	}

	const DiskFixture disk;
	const std::filesystem::path mod = disk.root / "counter";
	const ModFinder finder{disk.root};
	const NativeCatalog natives;
	std::string logged; ///< Each diagnostic so far, one a line.
	std::string printed; ///< All that scripts have printed.
	const Log log{[this](const Diagnostic& each) { logged += each.ToString() + "\n"; },
		[this](std::string_view text) { printed += text; }};
	const WorldSetup setup{.engine = SharedEngine(), .natives = natives, .log = log};
};

} // namespace maniple::test
