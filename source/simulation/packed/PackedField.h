#pragma once

#include "simulation/packed/PackedStore.h"
#include "simulation/types/Registry.h"

namespace maniple
{

/// A field or a setting of a packed type, as scripts name it.
struct PackedField
{
	/// From "Type.name". Throws if there is none.
	static PackedField Find(const Registry& registry, const std::string& path);

	/// The entity must have the component.
	double Read(const PackedStore& store, EntityId entity) const;

	/// The entity must have the component. Throws for a setting, or a value that does not fit.
	void Write(EntityId entity, const ScriptValue& value) const;

	const std::string& GetName() const { return column ? column->name : pool->GetLayout().settings[setting].name; }

	/// Whether its values are integers.
	bool IsWhole() const
	{
		return column ? column->type != ColumnType::Float32 : pool->GetLayout().settings[setting].isWhole;
	}

	PackedPool* pool = nullptr;
	const ColumnField* column = nullptr; ///< Null for a setting.
	std::size_t setting = 0;
};

} // namespace maniple
