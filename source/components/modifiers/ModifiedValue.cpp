#include "components/modifiers/ModifiedValue.h"

namespace maniple
{

namespace
{

template<class Value>
Value CallModificationManager(const char* path, Value value, Entity self)
{
	// The manager may cache its answers in shared state, which a local entity must not change.
	const ScriptValue manager = IsLocal(self.id) ? ScriptValue()
												 : self.world.GetComponentManager().QueryScriptInterface(
													   SystemEntity, EngineInterfaceId("ValueModificationManager"));
	if (!manager.IsObject())
		return value;
	Realm& realm = self.world.GetRealm();
	self.world.Guard(self.id, [&] {
		const ScriptValue answer = manager.CallMethod(
			"ApplyModifications", {ToScript(realm, path), ToScript(realm, value), ToScript(realm, self.id)});
		value = FromScript<Value>(answer, "what ApplyModifications returns", &realm);
	});
	return value;
}

} // namespace

double ApplyModifications(const char* path, double value, Entity self)
{
	return CallModificationManager(path, value, self);
}

bool ApplyModifications(const char* path, bool value, Entity self)
{
	return CallModificationManager(path, value, self);
}

bool AffectsComponent(const ValueModification& message, std::string_view component, EntityId entity)
{
	return message.component == component && std::ranges::find(message.entities, entity) != message.entities.end();
}

void ModifiedValue::Refresh(const char* path, Entity self)
{
	basis = *templateValue;
	value = Fixed::FromDouble(std::max(ApplyModifications(path, basis.ToDouble(), self), 0.0)).value_or(Fixed::Max());
}

} // namespace maniple
