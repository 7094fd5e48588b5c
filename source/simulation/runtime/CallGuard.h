#pragma once

#include "simulation/runtime/WorldSetup.h"
#include "simulation/runtime/WorldState.h"

namespace maniple
{

class FileSystem;

/// Is told of each call that the engine makes into a component: for traces and profiles.
class HandlerObserver
{
public:
	virtual ~HandlerObserver() = default;

	/// While the world lives, the address of `method` stands for that method of that type.
	virtual void Enter(EntityId entity, const std::string& type, const std::string& method) = 0;
	virtual void Leave() = 0;
};

/// A failure that has ended the match, described with its entity and tick. The world cannot be used any more.
class MatchFailure : public FatalError
{
public:
	using FatalError::FatalError;
};

/// Surrounds each call into a component. It knows whose code is running, and so can name the entity, the tick and the
/// command in an error, and it decides whether that error ends the match.
class CallGuard
{
public:
	using DescribeEntity = std::function<std::string(EntityId)>;

	CallGuard(const WorldSetup& chosen, const WorldState& worldState, const FileSystem& mods, Realm& scriptRealm,
		DescribeEntity describer) :
		setup(chosen),
		state(worldState), files(mods), realm(scriptRealm), describe(std::move(describer))
	{
	}

	/// Logs the failure if the world keeps going, and else throws `MatchFailure`.
	void Fail(Diagnostic diagnostic);

	/// Runs a component's code. An `Error` in it is a failure of that entity.
	template<class Action>
	void Run(EntityId entity, const Action& action)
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

	/// As `Run`, and tells the observer.
	void RunHandler(
		EntityId entity, const std::string& type, const std::string& method, const std::function<void()>& action);

	/// Runs the engine's code for a script. An `Error` in it is a failure, shown with the script's stack.
	void RunForScript(const std::function<void()>& action);

	/// Runs the promise jobs that scripts have queued.
	void RunJobs();

	/// Runs a piece of work from outside the world, as one stretch against the time limit.
	void Enter(const std::function<void()>& action);

	/// Holds the entity whose code is running. The dispatchers in JS write to it too.
	const std::shared_ptr<EntityId>& GetCurrentEntityCell() const { return current; }

	/// The player whose command is running, or in whose command the match has failed.
	std::optional<PlayerId> GetSender() const { return sender; }
	void SetSender(std::optional<PlayerId> player) { sender = player; }

	HandlerObserver* GetObserver() const { return observer; }
	void SetObserver(HandlerObserver* chosen) { observer = chosen; }

private:
	void AddContext(Diagnostic& diagnostic) const;

	const WorldSetup& setup;
	const WorldState& state;
	const FileSystem& files;
	Realm& realm;
	const DescribeEntity describe;
	const std::shared_ptr<EntityId> current = std::make_shared<EntityId>(InvalidEntity);
	std::optional<PlayerId> sender;
	HandlerObserver* observer = nullptr;
};

} // namespace maniple
