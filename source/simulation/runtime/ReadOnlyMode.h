#pragma once

#include "script/ScriptState.h"
#include "simulation/runtime/ScriptTables.h"
#include "simulation/runtime/WorldSetup.h"
#include "simulation/runtime/WorldState.h"

#include <set>

namespace maniple
{

/// Runs the code that may look at a world but must leave no trace in it, because it runs on one machine alone, or not
/// at all after a load.
///
/// Such code has random numbers of its own. Entities cannot come or go, messages are not sent, and native components
/// are not changed. What it does to script components and to the state outside them is undone.
class ReadOnlyMode
{
public:
	enum class Kind
	{
		Ask, ///< A method that `World.Ask` calls, for the window or a computer player.
		Bot,
		LocalEntity, ///< It may make, change and destroy local entities.
		Engine ///< A `Serialize`, or a getter that the engine calls. Nothing is undone before `OpenJournal`.
	};

	/// The mode is on while one lives. A scope that is opened within another does nothing.
	class Scope
	{
	public:
		Scope(ReadOnlyMode& owner, Kind kind);
		Scope(const Scope&) = delete;
		Scope& operator=(const Scope&) = delete;
		~Scope();

		/// Starts to record changes to scripts' state. With no `watch`, it only has scripts' messages refused.
		void OpenJournal(std::optional<ScriptState::Watch> watch);

		/// Undoes the changes, and names each in a warning, once. Ends the match if one cannot be undone.
		/// Returns whether there were any.
		bool Finish();

	private:
		ReadOnlyMode& mode;
		const bool isOutermost;
		const Random random;
		bool isOpen = false;
		bool hasJournal = false;
	};

	ReadOnlyMode(const WorldSetup& chosen, WorldState& worldState, Realm& scriptRealm, ScriptState& globals,
		const ScriptTables& tables) :
		setup(chosen),
		state(worldState), realm(scriptRealm), scriptState(globals), scripts(tables)
	{
	}

	/// Runs an action in a scope with a journal. An error in it is passed on, after its changes are undone.
	void Run(Kind kind, const std::function<void()>& action);

	bool IsReading() const { return current.has_value(); }

	/// Throws if the running code may not make, change or destroy such an entity.
	void RequireWritable(bool isLocal = false) const;

	/// Warns once that the running code has tried something, such as "sent the message Ping", to no effect.
	void Refuse(const std::string& what);

	/// Calls a native method for the running code, unless it would change saved state.
	ScriptValue CallNative(const ComponentType& type, const NativeMethod& method, Entity self, void* component,
		const Arguments& arguments);

	/// Whether the `Serialize` methods of a save or a hash should run under a journal. Each does while that is cheap,
	/// and once a change has been found. Otherwise some are sampled.
	bool ShouldWatchSerialize(bool isSave);
	void NoteSerializeWatched(bool foundChange);

	/// A world that is hashed is recorded or shared, so its bots are watched in every tick.
	void NoteHashed();

private:
	std::string NameCurrent() const;
	std::optional<ScriptState::Watch> ChooseWatch(Kind kind);

	const WorldSetup& setup;
	WorldState& state;
	Realm& realm;
	ScriptState& scriptState;
	const ScriptTables& scripts;
	std::optional<Kind> current;
	std::set<std::string> warned;
	std::uint32_t localRuns = 0;
	std::uint32_t botRuns = 0;
	std::optional<std::uint32_t> lastSavedTick;
	std::optional<std::uint32_t> lastHashedTick;
	bool isWatchingCheap = true;
	bool hasSerializeChanged = false;
};

} // namespace maniple
