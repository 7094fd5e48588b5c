#include "simulation/Messenger.h"

#include "simulation/World.h"

namespace maniple
{

void Messenger::Connect()
{
	for (const ComponentType& type : world.GetRegistry().GetTypes())
	{
		if (type.native)
			for (const NativeType::Handler& handler : type.native->handlers)
			{
				Route& route = routes[handler.message];
				std::array{&route.observers, &route.local, &route.global}
					.at(static_cast<std::size_t>(handler.reach))
					->push_back({&type, &handler,
						fmt::format("On{}{}", handler.reach == NativeType::Reach::Global ? "Global" : "",
							GetMessageTypes()[handler.message - 1].name)});
			}
		for (const ComponentType::Subscription& subscription : type.subscriptions)
			if (subscription.message < routes.size())
				routes[subscription.message].scripts |= subscription.global ? Global : Local;
	}
}

void Messenger::ForgetDispatchers()
{
	for (Route& route : routes)
		route.post = route.broadcast = {};
}

void Messenger::Post(EntityId entity, MessageId type, const void* message)
{
	const Route& route = routes[type];
	Observe(route, message);
	for (const Subscriber& subscriber : route.local)
		Call(subscriber, entity, message);
	// What happens to a local entity must not reach the shared state, which scripts keep.
	Finish(entity, type, message, route.scripts & (IsLocal(entity) ? Local : Local | Global));
}

void Messenger::Broadcast(MessageId type, const void* message)
{
	Observe(routes[type], message);
	CallEach(routes[type].local, message);
	Finish(std::nullopt, type, message, routes[type].scripts);
}

void Messenger::Observe(const Route& route, const void* message)
{
	for (const auto& [type, handler, method] : route.observers)
		if (void* component = type->pool->Find(SystemEntity))
			handler->call(component, message, {world, SystemEntity});
}

void Messenger::Finish(std::optional<EntityId> entity, MessageId type, const void* message, unsigned scripts)
{
	if (routes[type].global.empty())
		return CallScripts(entity, type, message, scripts);
	CallScripts(entity, type, message, scripts & Local);
	CallEach(routes[type].global, message);
	CallScripts(entity, type, message, scripts & Global);
}

void Messenger::Call(const Subscriber& subscriber, EntityId entity, const void* message)
{
	void* component = subscriber.type->pool->Find(entity);
	if (!component)
		return;
	const NativeType::Handler& handler = *subscriber.handler;
	const auto call = [&] { handler.call(component, message, {world, entity}); };
	if (world.GetObserver())
		world.GuardHandler(entity, *subscriber.type, subscriber.method, call);
	else
		world.Guard(entity, call);
}

void Messenger::CallEach(const std::vector<Subscriber>& subscribers, const void* message)
{
	for (const Subscriber& subscriber : subscribers)
		for (EntityId entity = subscriber.type->pool->Next(InvalidEntity); entity != InvalidEntity;
			 entity = subscriber.type->pool->Next(entity))
			Call(subscriber, entity, message);
}

void Messenger::CallScripts(std::optional<EntityId> entity, MessageId type, const void* message, unsigned scripts)
{
	if (scripts == 0)
		return;
	ScriptValue& dispatcher = entity ? routes[type].post : routes[type].broadcast;
	if (dispatcher.IsUndefined())
		dispatcher = world.GetScripts().MakeDispatcher(type, entity.has_value());
	std::array<ScriptValue, 2 + MessageType::MostFields> arguments{
		ScriptValue::Number(scripts), ScriptValue::Number(entity.value_or(InvalidEntity))};
	const std::size_t count =
		2 + GetMessageTypes()[type - 1].toScript(world.GetRealm(), message, std::span(arguments).subspan(2));
	world.Guard(entity.value_or(InvalidEntity), [&] { dispatcher.Apply({}, std::span(arguments).first(count)); });
}

} // namespace maniple
