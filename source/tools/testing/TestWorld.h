#pragma once

#include "game/match/Match.h"

namespace maniple
{

/// A match that a test drives from inside its own realm.
class TestWorld
{
public:
	/// Checks the argument of `StartWorld`, and converts it to the constructor's `options`.
	static json::object ReadOptions(const ScriptValue& options);

	TestWorld(const WorldSetup& setup, const FileSystem& files, const json::object& options);

	World& GetWorld() const { return match->GetWorld(); }

	/// The functions behind what `StartWorld` returns. js/WorldHandle.js checks their arguments.
	ScriptValue MakeApi();

private:
	void RequireBetweenTicks() const;
	void Step();
	void CollectEvents();

	const bool verifies;
	const std::uint32_t maxTicks;
	const std::unique_ptr<Match> match;
	std::vector<Command> commands;
	std::vector<Event> events;
	std::size_t collected = 0; ///< How many of the last tick's events have been copied to `events`.
	bool isStepping = false;
};

} // namespace maniple
