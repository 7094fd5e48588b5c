#pragma once

#include "simulation/runtime/CallGuard.h"
#include "simulation/runtime/ScriptTables.h"

namespace maniple
{

/// Delivers the engine's message types: to observers, then local handlers, then global ones; C++ before scripts.
/// Messages that scripts define never come here.
class MessageBus
{
public:
	/// `owner` is only passed on, in the `Entity` that a native handler gets.
	MessageBus(
		World& owner, const Registry& types, Realm& scriptRealm, const ScriptTables& scriptTables, CallGuard& calls) :
		world(owner),
		registry(types), realm(scriptRealm), tables(scriptTables), guard(calls), routes(GetMessageTypes().size() + 1)
	{
	}

	/// Collects the subscriptions, once every type is registered.
	void Connect();

	/// Takes up the subscriptions that a script type has now.
	void AddScriptHandlers(const ComponentType& type);

	/// Has js/Dispatch.js generate its dispatchers anew, as it must when an observer comes or goes.
	void ForgetDispatchers();

	/// Whether any component hears this message when it is posted to another entity.
	bool HasGlobalHandlers(MessageId type) const
	{
		return !routes[type].global.empty() || (routes[type].scripts & Global);
	}

	void Post(EntityId entity, MessageId type, const void* message);
	void Broadcast(MessageId type, const void* message);

private:
	/// Which script handlers one call reaches. js/Dispatch.js has the same numbers.
	static constexpr unsigned Local = 1;
	static constexpr unsigned Global = 2;

	struct Subscriber
	{
		const ComponentType* type = nullptr;
		const NativeType::Handler* handler = nullptr;
		std::string method; ///< What an observer is told.
	};

	struct Route
	{
		std::vector<Subscriber> observers;
		std::vector<Subscriber> local;
		std::vector<Subscriber> global;
		unsigned scripts = 0; ///< `Local` and `Global`, for the kinds of handler that scripts have.

		// The dispatchers in JS, made on first use.
		ScriptValue post;
		ScriptValue broadcast;
	};

	void Observe(const Route& route, const void* message);
	void Call(const Subscriber& subscriber, EntityId entity, const void* message);
	void CallEach(const std::vector<Subscriber>& subscribers, const void* message);
	void Finish(std::optional<EntityId> entity, MessageId type, const void* message, unsigned scripts);
	void CallScripts(std::optional<EntityId> entity, MessageId type, const void* message, unsigned scripts);

	World& world;
	const Registry& registry;
	Realm& realm;
	const ScriptTables& tables;
	CallGuard& guard;
	std::vector<Route> routes; ///< By message.
};

} // namespace maniple
