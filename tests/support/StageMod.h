#pragma once

#include "files/ModFinder.h"
#include "support/LampsMod.h"

namespace maniple::test
{

/// The mod in presentation/stage, over the game of `maniple new --3d`. Its map has a hill, a pond and three scouts.
struct StageMod : LampsMod
{
	StageMod()
	{
		files = FileSystem(
			ModFinder(MANIPLE_TESTS "/../binaries/data/mods")
				.Resolve({MANIPLE_TESTS "/../binaries/data/starters/3d", MANIPLE_TESTS "/presentation/stage"}));
	}

	/// The diagnostics since the last call, one a line.
	std::string TakeLog()
	{
		std::string text;
		for (const Diagnostic& each : std::exchange(logged, {}))
			text += each.ToString() + "\n";
		return text;
	}

	/// Runs a tick in which a player sends all of its scouts to a place.
	static void Walk(Match& match, PlayerId player, int x, int z)
	{
		json::array entities;
		for (EntityId entity = SystemEntity; entity < match.GetWorld().GetEntities().GetNextId(); ++entity)
			entities.push_back(entity);
		const json::object order{{"type", "walk"}, {"entities", entities}, {"x", x}, {"z", z}};
		match.Step(match.Decide({{player, SerializeJson(order)}}));
	}
};

} // namespace maniple::test
