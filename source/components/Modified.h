#pragma once

#include "simulation/Natives.h"

namespace maniple
{

/// What the mod's ValueModificationManager makes of a template's value for this entity; the value itself without one.
double ApplyModifications(const char* path, double value, Entity self);
bool ApplyModifications(const char* path, bool value, Entity self);

/// Whether a message says that this entity's values of a component may have changed.
bool Concerns(const ValueModification& message, std::string_view component, EntityId entity);

/// A template's number, as technologies and auras have changed it.
struct Modified
{
	Fixed value;
	Fixed basis; ///< What `value` was made from. It differs from the next after the template has been edited.
	Derived<Fixed> written;

	void Init(Fixed fromTemplate) { value = basis = *(written = fromTemplate); }
	bool IsOutdated() const { return basis != *written; }

	/// The result is never negative.
	void Refresh(const char* path, Entity self);
};
MANIPLE_FIELDS(Modified, value, basis);

/// For a type with `Refresh(Entity)`: calls that whenever modifications may have changed.
template<class Type>
struct FollowsModifications
{
	void On(const Hotloaded&, Entity self) { static_cast<Type*>(this)->Refresh(self); }

	void On(const OwnershipChanged& message, Entity self)
	{
		if (message.to != InvalidPlayer)
			static_cast<Type*>(this)->Refresh(self);
	}

	void On(const ValueModification& message, Entity self)
	{
		if (Concerns(message, NeedOf<Type>().name, self.id))
			static_cast<Type*>(this)->Refresh(self);
	}
};

} // namespace maniple
