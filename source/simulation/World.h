#pragma once

#include "core/Profile.h"
#include "script/ValueWriter.h"
#include "simulation/Entities.h"
#include "simulation/Messenger.h"
#include "simulation/Readers.h"
#include "simulation/Scheduler.h"
#include "simulation/ScriptManager.h"

namespace maniple
{

class StateGraph;
class WorldWatcher;

/// Is told of each call that the engine makes into a component: for traces and profiles.
class HandlerObserver
{
public:
	virtual ~HandlerObserver() = default;

	/// While the world lives, the address of `method` stands for that method of that type.
	virtual void Enter(EntityId entity, const std::string& type, const std::string& method) = 0;
	virtual void Leave() = 0;
};

/// What a world needs from the program around it. None of it changes what the simulation computes.
struct WorldSetup
{
	ScriptEngine& engine;
	const NativeCatalog& natives;
	Log log;
	bool keepGoing = false; ///< Log a failed handler or template, instead of ending the match.
	bool strictLoad = false; ///< `keepGoing` counts only from the first tick on.
	ObjectAccess access = ObjectAccess::Direct;
	Profile* profile = nullptr; ///< Gets the time of each phase.
	TaskPool* tasks = nullptr; ///< Without one, systems run on the calling thread.
	WorldWatcher* watcher = nullptr;

	/// For a replay of format 1, which knew no native type that yields: templates skip those, and scripts find none.
	/// This and the next alone do change what is computed.
	bool firstNativesOnly = false;

	/// For a replay of format 1 or 2: local entities are no readers, a reload carries only the components' fields, and
	/// a map does not complete `beforeLobby`.
	bool hasEarlyRules = false;
};

/// Runs a phase of a tick, or other work of a match, under that name for the profile and the watcher.
void RunSection(const WorldSetup& setup, std::string_view name, const std::function<void()>& action);

/// The sender of a developer's command, which the engine runs itself: see DeveloperCommands.h.
constexpr PlayerId Developer = INT32_MIN;

/// An order from a person, a computer player or a tool.
struct Command
{
	PlayerId player = InvalidPlayer;
	std::string json;
};

/// Something that a script tells the world outside, such as a sound to play. It is no part of the state.
struct Event
{
	std::string type;
	std::string json;
};

/// A failure that has ended the match, described with its entity and tick. The world cannot be used any more.
class MatchFailure : public FatalError
{
public:
	using FatalError::FatalError;
};

/// All of one simulation. Several can live in one process.
class World
{
public:
	/// Runs the scripts, and makes no entity. `saved` is the state that will be loaded into it, if any.
	World(WorldSetup chosen, std::shared_ptr<Rules> source, PinnedNames pinned = {}, const StateGraph* saved = nullptr);
	World(const World&) = delete;
	World& operator=(const World&) = delete;
	~World();

	/// Makes the system components. Scripts then see `attributes` as `InitAttributes`; its `settings.Seed` is the seed.
	void Start(const json::object& initAttributes);

	/// Runs the next tick.
	void Step(std::span<const Command> commands = {});

	/// Within a tick.
	void RunCommands(std::span<const Command> commands);

	/// Of the command that is running, or in which the match has failed.
	std::optional<PlayerId> GetSender() const { return sender; }

	/// Brings the services up to date with changes made outside a tick, as the end of each tick does.
	void Settle();

	/// Runs `settings.TriggerScripts` from `maps/`, and `mapScript`, if the attributes name a map.
	void RunMapScripts();
	bool HasMapScripts() const { return !mapScripts.empty(); }

	/// Whether a script has called `Engine.EndMatch` since this world was made or loaded.
	bool hasEnded = false;

	bool isLoading = false; ///< Saved state is being put back, so `Attach` and `Track` must change none.
	bool isMuted = false; ///< What scripts print and warn of is dropped.

	/// Ticks are numbered from 1; this is the one running or last run.
	std::uint32_t GetTick() const { return tick; }

	/// Seconds.
	Fixed GetTickLength() const { return tickLength; }

	/// Those of the tick running or last run.
	const std::vector<Event>& GetEvents() const { return events; }
	void Emit(Event event) { events.push_back(std::move(event)); }

	/// Between ticks. While there is one, each handler costs two calls into C++.
	void SetObserver(HandlerObserver* chosen);
	HandlerObserver* GetObserver() const { return observer; }

	/// Logs the failure if the world keeps going, and else throws `MatchFailure`.
	void Fail(Diagnostic diagnostic);

	/// Runs a component's code. An `Error` in it is a failure of that entity.
	template<class Action>
	void Guard(EntityId entity, const Action& action)
	{
		const EntityId outer = std::exchange(*current, entity);
		try
		{
			action();
		}
		catch (const FatalError&)
		{
			throw;
		}
		catch (const Error& error)
		{
			Fail(error.GetDiagnostic());
		}
		*current = outer;
	}

	/// As `Guard`, and tells the observer.
	void GuardHandler(
		EntityId entity, const ComponentType& type, const std::string& method, const std::function<void()>& action);

	/// Runs the engine's code for a script. An `Error` in it is a failure, shown with the script's stack.
	void GuardNative(const std::function<void()>& action);

	/// Runs a piece of work from outside the world, as one stretch against the time limit.
	void Enter(const std::function<void()>& action);

	const WorldSetup& GetSetup() const { return setup; }
	const Log& GetLog() const { return setup.log; }
	Rules& GetRules() const { return *rules; }
	const std::shared_ptr<Rules>& ShareRules() const { return rules; }
	Random& GetRandom() { return random; }
	Realm& GetRealm() { return realm; }
	Registry& GetRegistry() { return registry; }
	Blueprints& GetBlueprints() { return blueprints; }
	Entities& GetEntities() { return entities; }
	const Entities& GetEntities() const { return entities; }
	Messenger& GetMessenger() { return messenger; }
	const Scheduler& GetScheduler() const { return scheduler; }
	ScriptManager& GetScripts() { return scripts; }
	Readers& GetReaders() { return readers; }

	/// What scripts keep outside components.
	ScriptState& GetScriptState() { return scriptState; }

	/// Holds the entity whose code is running, for error messages. Dispatchers in JS write to it too.
	const std::shared_ptr<EntityId>& GetCurrentEntityCell() const { return current; }

	/// As JSON.
	const std::string& GetAttributes() const { return attributes; }

	/// The same, unless they hold `beforeLobby`. A lobby adds names and seats, and a mod that ignores those should have
	/// the hash that it has offline.
	const std::string& GetHashedAttributes() const { return hashedAttributes; }

	/// For loading, and for a map's set-up, which completes the attributes.
	void Restore(std::uint32_t savedTick, std::string savedAttributes);

private:
	/// Returns whether every script ran to its end.
	bool RunScripts();
	void RunPhase(std::string_view name, const std::function<void()>& action);
	void AddContext(Diagnostic& diagnostic) const;

	const WorldSetup setup;
	const std::shared_ptr<Rules> rules;
	const Fixed tickLength;
	const std::shared_ptr<EntityId> current = std::make_shared<EntityId>(InvalidEntity);
	std::uint32_t tick = 0;
	bool hasStepped = false;
	std::optional<PlayerId> sender;
	HandlerObserver* observer = nullptr;
	std::string attributes;
	std::string hashedAttributes;
	std::vector<std::pair<std::string, std::optional<std::string>>> mapScripts; ///< Paths, with any inline text.
	std::vector<Event> events;
	const Log scriptLog;
	Random random = Random::FromSeed(1);

	// All below holds script values, so it must come after the realm.
	Realm realm;
	ScriptState scriptState;
	Readers readers;
	Registry registry;
	Blueprints blueprints;
	Entities entities;
	Messenger messenger;
	ScriptValue engineObject;
	ScriptManager scripts;
	Scheduler scheduler;
};

} // namespace maniple
