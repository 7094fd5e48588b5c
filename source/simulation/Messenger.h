#pragma once

#include "simulation/Registry.h"

namespace maniple
{

/// Delivers the engine's message types: to observers, then local handlers, then global ones; C++ before scripts.
/// Messages that scripts define never come here.
class Messenger
{
public:
	explicit Messenger(World& owner) : world(owner), routes(GetMessageTypes().size() + 1) {}

	/// Once every type is registered.
	void Connect();

	/// After the scripts' side has been told to generate them another way.
	void ForgetDispatchers();

	/// Whether any component hears this message when it is posted to another entity.
	bool HasGlobalHandlers(MessageId type) const
	{
		return !routes[type].global.empty() || (routes[type].scripts & Global);
	}

	void Post(EntityId entity, MessageId type, const void* message);
	void Broadcast(MessageId type, const void* message);

	template<class Message>
	void Broadcast(const Message& message)
	{
		Broadcast(MessageIdOf<Message>, &message);
	}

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
		unsigned scripts = 0;
		ScriptValue post; ///< Made on first use, as is the next.
		ScriptValue broadcast;
	};

	void Observe(const Route& route, const void* message);
	void Call(const Subscriber& subscriber, EntityId entity, const void* message);
	void CallEach(const std::vector<Subscriber>& subscribers, const void* message);
	void Finish(std::optional<EntityId> entity, MessageId type, const void* message, unsigned scripts);
	void CallScripts(std::optional<EntityId> entity, MessageId type, const void* message, unsigned scripts);

	World& world;
	std::vector<Route> routes; ///< By message.
};

} // namespace maniple
