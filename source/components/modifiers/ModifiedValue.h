#pragma once

#include "simulation/Natives.h"

namespace maniple
{

/// Passes a template's value through the mod's ValueModificationManager. Without a manager, returns `value`.
double ApplyModifications(const char* path, double value, Entity self);
bool ApplyModifications(const char* path, bool value, Entity self);

/// Whether `message` says that the values of this entity's `component` may have changed.
bool AffectsComponent(const ValueModification& message, std::string_view component, EntityId entity);

/// A number from a template, with the modifiers of technologies and auras applied.
struct ModifiedValue
{
	Fixed value;
	Fixed basis; ///< The template's value when `value` was computed.
	Derived<Fixed> templateValue;

	void Init(Fixed fromTemplate) { value = basis = *(templateValue = fromTemplate); }

	/// Whether the template has been edited since `value` was computed.
	bool IsOutdated() const { return basis != *templateValue; }

	/// Recomputes `value`, which is never negative.
	void Refresh(const char* path, Entity self);
};
MANIPLE_FIELDS(ModifiedValue, value, basis);

/// A base that calls `Type::Refresh(Entity)` whenever the entity's modifiers may have changed.
template<class Type>
struct RefreshOnModification
{
	void On(const Hotloaded&, Entity self) { static_cast<Type*>(this)->Refresh(self); }

	void On(const OwnershipChanged& message, Entity self)
	{
		if (message.to != InvalidPlayer)
			static_cast<Type*>(this)->Refresh(self);
	}

	void On(const ValueModification& message, Entity self)
	{
		if (AffectsComponent(message, NeedOf<Type>().name, self.id))
			static_cast<Type*>(this)->Refresh(self);
	}
};

} // namespace maniple
