#pragma once

#include "simulation/types/Registry.h"

namespace maniple
{

/// How one entity differs from its template, through `AddComponent` and `RemoveComponent`.
struct TemplateOverrides
{
	struct Added
	{
		std::string type;
		std::string parameters; ///< JSON.
	};

	std::vector<Added> added;
	std::vector<std::string> removed;
};
MANIPLE_FIELDS(TemplateOverrides::Added, type, parameters);
MANIPLE_FIELDS(TemplateOverrides, added, removed);

struct PackedPlan;

/// A checked template, ready to build entities from.
struct CompiledTemplate
{
	/// One component, with its node of the template.
	struct Part
	{
		const ComponentType* type = nullptr;
		std::shared_ptr<const ParamNode> params;
		ScriptValue scriptParams; ///< `this.template`.
	};

	/// One native part, or a run of script parts that one call makes.
	struct Step
	{
		std::size_t nativePart = 0;
		ScriptValue scriptRun;
	};

	/// Null if it has no component of that type.
	const Part* FindPart(const ComponentType* type) const
	{
		const auto found = std::ranges::find(parts, type, &Part::type);
		return found == parts.end() ? nullptr : &*found;
	}

	/// Null if it has no component with that interface.
	const Part* FindPart(InterfaceId interface) const
	{
		const auto found =
			std::ranges::find_if(parts, [&](const Part& part) { return part.type->interface == interface; });
		return found == parts.end() ? nullptr : &*found;
	}

	bool Has(InterfaceId interface) const { return interface < interfaces.size() && interfaces[interface] != 0; }

	std::string name;
	TemplateOverrides overrides;
	std::vector<Part> parts; ///< In order of creation.
	std::vector<Step> steps;
	std::vector<const ComponentType*> natives; ///< In order of removal.
	ScriptValue allTypes; ///< For `ScriptTables::RemoveAll`, in order of removal.
	std::vector<std::uint8_t> interfaces; ///< By interface id: 1 if it has that interface.
	std::shared_ptr<const PackedPlan> packed; ///< Null if no part is packed.

	/// Every part is packed, and there are no overrides. Such entities are made and destroyed a page at a time.
	bool isAllPacked = false;
};

} // namespace maniple
