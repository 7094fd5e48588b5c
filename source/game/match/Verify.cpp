#include "game/match/Verify.h"

#include "components/transitions/Levels.h"
#include "serialization/StateDiff.h"
#include "simulation/World.h"

namespace maniple
{
namespace
{

constexpr std::string_view LikelyCause = "Serialize leaves out a field, or shared code depends on a local entity";

void RequireSameState(Match& match, World& loaded, std::string_view what, std::string_view advice)
{
	const Digest expected = match.GetHash();
	const Log::Mute mute(loaded.GetLog(), Log::Mute::Level::All);
	// The running game's hash is incremental and this one is not, so they check each other too.
	const Digest full = loaded.GetComponentManager().HashAfresh().hash;
	if (full == expected)
		return;
	if (match.GetWorld().GetComponentManager().HashAfresh().hash == full)
		throw Error("tick {}: the incremental hash differs from the full one; this is a fault of the engine, and not "
					"of the mod, so please report it",
			match.GetTick());
	throw Error(Diagnostic{Severity::Error, {}, fmt::format("tick {}: {}", match.GetTick(), what),
		fmt::format("{}\n  {}",
			DescribeDifferences(match.GetWorld().GetComponentManager().Save(), "the running game",
				loaded.GetComponentManager().Save(), "the loaded one"),
			advice)});
}

/// Runs in the loaded world the tick that the match has run, and compares the two.
void StepLoaded(Match& match, World& loaded, const TickInput& input)
{
	try
	{
		const Log::Mute mute(loaded.GetLog(), Log::Mute::Level::All);
		loaded.Step(input.commands);
	}
	catch (const Error& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		diagnostic.details += fmt::format("\n  this fails only in a loaded game: {}", LikelyCause);
		throw Error(std::move(diagnostic));
	}
	RequireSameState(match, loaded, "a loaded game goes another way", LikelyCause);
}

} // namespace

std::string DescribeDifferences(
	std::string_view first, std::string_view firstName, std::string_view second, std::string_view secondName)
{
	constexpr std::size_t MaxShown = 10;
	const std::vector<StateDifference> differences = DiffStates(StateGraph(first), StateGraph(second));
	std::string lines;
	for (std::size_t i = 0; i < std::min(differences.size(), MaxShown); ++i)
		lines += "\n  " + differences[i].ToString(firstName, secondName);
	if (differences.size() > MaxShown)
		lines += fmt::format("\n  and {} more", differences.size() - MaxShown);
	return lines;
}

void StepAndVerify(Match& match, const TickInput& input)
{
	World& world = match.GetWorld();
	const WorldSetup setup = world.GetSetup().WithoutTools();
	const std::string state = world.GetComponentManager().Save();
	std::optional<Log::Mute> mute(std::in_place, setup.log, Log::Mute::Level::All);
	const std::unique_ptr<World> loaded = World::Load(setup, world.ShareData(), state, false);
	mute.reset();
	RequireSameState(match, *loaded, "the game changes when it is saved and loaded",
		"Deserialize must restore all that Serialize gives, and OnDeserialized must change no saved field");
	// The second save rules out a `Serialize` that gives something else each time.
	if (world.GetComponentManager().Snapshot().Join() != state && world.GetComponentManager().Save() == state)
		throw Error(
			"tick {}: a snapshot differs from a whole save; this is a fault of the engine, and not of the mod, so "
			"please report it",
			match.GetTick());
	bool isCompared = false;
	match.Step(input, [&](World& stepped) {
		// The second world has no match to change its level, so it is compared before that happens.
		if ((isCompared = HasLevelRequests(stepped)))
			StepLoaded(match, *loaded, input);
	});
	if (!isCompared)
		StepLoaded(match, *loaded, input);
}

} // namespace maniple
