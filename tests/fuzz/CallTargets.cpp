// What a script can ask of the engine. The mod `meddler` turns the input into calls.

#include "Targets.h"
#include "serialization/StateDiff.h"

#include <random>

namespace maniple::fuzz
{
namespace
{

/// Whatever the calls did, a save of the match must open, and go on as the match does.
void MakeCalls(std::string_view input)
{
	static const FileSystem mods = FileSystem(GetContext().finder.Resolve({"meddler"})).Frozen();
	json::array bytes;
	for (const char byte : input)
		bytes.emplace_back(static_cast<std::uint8_t>(byte));
	const FileSystem files = mods.With({{"simulation/data/calls.json",
		json::serialize(json::object{{"bytes", bytes}, {"explains", IsExplaining()}})}});
	WorldSetup setup = GetContext().setup;
	setup.keepGoing = true;
	const std::unique_ptr<Match> match = std::make_unique<Match>(setup, files, MakeAttributes());
	for (int tick = 0; tick < 4; ++tick)
		match->Step({});
	std::vector<Snapshot> saves{match->TakeSnapshot()};
	for (int tick = 0; tick < 3; ++tick)
	{
		match->Step({});
		saves.push_back(match->TakeSnapshot());
	}
	try
	{
		Match loaded(setup, files, saves.front());
		for (const Snapshot& expected : saves)
		{
			if (loaded.GetTick() < expected.tick)
				loaded.Step({});
			const std::string state = loaded.TakeSnapshot().state.Join();
			const std::string wanted = expected.state.Join();
			for (const StateDifference& each : DiffStates(StateGraph(wanted), StateGraph(state)))
				throw Error("at tick {}, {}", expected.tick, each.ToString("the match", "the save"));
		}
	}
	catch (const Error& error)
	{
		throw std::logic_error(fmt::format("a save does not go on as its match did: {}", error.what()));
	}
}

std::vector<std::string> MakeCallSeeds()
{
	std::vector<std::string> seeds(200, std::string(2000, '\0'));
	std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the seeds should be the same in each run.
	for (std::string& seed : seeds)
		std::ranges::generate(seed, [&] { return static_cast<char>(random()); });
	return seeds;
}

} // namespace

std::vector<Target> ListCallTargets()
{
	return {{"calls", &MakeCalls, &MakeCallSeeds}};
}

} // namespace maniple::fuzz
