#include "simulation/messages/MessageBus.h"

namespace maniple
{

void MessageBus::Connect()
{
	for (const ComponentType& type : registry.GetTypes())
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
		AddScriptHandlers(type);
	}
}

void MessageBus::AddScriptHandlers(const ComponentType& type)
{
	for (const ComponentType::Subscription& subscription : type.subscriptions)
		if (subscription.message < routes.size())
		{
			Route& route = routes[subscription.message];
			route.scripts |= subscription.global ? Global : Local;
			route.post = route.broadcast = {};
		}
}

void MessageBus::ForgetDispatchers()
{
	for (Route& route : routes)
		route.post = route.broadcast = {};
}

void MessageBus::Post(EntityId entity, MessageId type, const void* message)
{
	const Route& route = routes[type];
	Observe(route, message);
	for (const Subscriber& subscriber : route.local)
		Call(subscriber, entity, message);
	// What happens to a local entity must not reach the shared state, which scripts keep.
	Finish(entity, type, message, route.scripts & (IsLocal(entity) ? Local : Local | Global));
}

void MessageBus::Broadcast(MessageId type, const void* message)
{
	Observe(routes[type], message);
	CallEach(routes[type].local, message);
	Finish(std::nullopt, type, message, routes[type].scripts);
}

void MessageBus::Observe(const Route& route, const void* message)
{
	for (const auto& [type, handler, method] : route.observers)
		if (void* component = type->pool->Find(SystemEntity))
			handler->call(component, message, {world, SystemEntity});
}

void MessageBus::Finish(std::optional<EntityId> entity, MessageId type, const void* message, unsigned scripts)
{
	if (routes[type].global.empty())
		return CallScripts(entity, type, message, scripts);
	CallScripts(entity, type, message, scripts & Local);
	CallEach(routes[type].global, message);
	CallScripts(entity, type, message, scripts & Global);
}

void MessageBus::Call(const Subscriber& subscriber, EntityId entity, const void* message)
{
	void* component = subscriber.type->pool->Find(entity);
	if (!component)
		return;
	const NativeType::Handler& handler = *subscriber.handler;
	const auto call = [&] { handler.call(component, message, {world, entity}); };
	if (guard.GetObserver())
		guard.RunHandler(entity, subscriber.type->name, subscriber.method, call);
	else
		guard.Run(entity, call);
}

void MessageBus::CallEach(const std::vector<Subscriber>& subscribers, const void* message)
{
	for (const Subscriber& subscriber : subscribers)
		for (EntityId entity = subscriber.type->pool->Next(InvalidEntity); entity != InvalidEntity;
			 entity = subscriber.type->pool->Next(entity))
			Call(subscriber, entity, message);
}

void MessageBus::CallScripts(std::optional<EntityId> entity, MessageId type, const void* message, unsigned scripts)
{
	if (scripts == 0)
		return;
	ScriptValue& dispatcher = entity ? routes[type].post : routes[type].broadcast;
	if (dispatcher.IsUndefined())
		dispatcher = tables.MakeDispatcher(type, entity.has_value());
	std::array<ScriptValue, 2 + MessageType::MaxFields> arguments{
		ScriptValue::Number(scripts), ScriptValue::Number(entity.value_or(InvalidEntity))};
	const std::size_t count = 2 + GetMessageTypes()[type - 1].toScript(realm, message, std::span(arguments).subspan(2));
	guard.Run(entity.value_or(InvalidEntity), [&] { dispatcher.Apply({}, std::span(arguments).first(count)); });
}

} // namespace maniple
