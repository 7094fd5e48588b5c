#include "game/match/Verify.h"

#include "serialization/StateDiff.h"
#include "simulation/WorldState.h"

namespace maniple
{
namespace
{

constexpr std::string_view LikelyCause = "Serialize leaves out a field, or shared code depends on a local entity";

void Compare(Match& match, World& twin, std::string_view what, std::string_view advice)
{
	if (HashWorld(twin).hash == match.GetHash())
		return;
	throw Error(Diagnostic{Severity::Error, {}, fmt::format("tick {}: {}", match.GetTick(), what),
		fmt::format("{}\n  {}",
			DescribeDifferences(SaveWorld(match.GetWorld()), "the running game", SaveWorld(twin), "the loaded one"),
			advice)});
}

} // namespace

std::string DescribeDifferences(
	std::string_view first, std::string_view firstName, std::string_view second, std::string_view secondName)
{
	constexpr std::size_t MostShown = 10;
	const std::vector<StateDifference> differences = DiffStates(StateGraph(first), StateGraph(second));
	std::string lines;
	for (std::size_t i = 0; i < std::min(differences.size(), MostShown); ++i)
		lines += "\n  " + differences[i].ToString(firstName, secondName);
	if (differences.size() > MostShown)
		lines += fmt::format("\n  and {} more", differences.size() - MostShown);
	return lines;
}

void StepAndVerify(Match& match, const TickInput& input)
{
	World& world = match.GetWorld();
	const WorldSetup muted{.engine = world.GetSetup().engine,
		.natives = world.GetSetup().natives,
		.keepGoing = world.GetSetup().keepGoing,
		.tasks = world.GetSetup().tasks};
	const std::unique_ptr<World> twin = LoadWorld(muted, world.ShareRules(), SaveWorld(world), false);
	Compare(match, *twin, "the game changes when it is saved and loaded",
		"Deserialize must restore all that Serialize gives, and OnDeserialized must change no saved field");
	match.Step(input);
	try
	{
		twin->Step(input.commands);
	}
	catch (const Error& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		diagnostic.details += fmt::format("\n  this fails only in a loaded game: {}", LikelyCause);
		throw Error(std::move(diagnostic));
	}
	Compare(match, *twin, "a loaded game goes another way", LikelyCause);
}

} // namespace maniple
