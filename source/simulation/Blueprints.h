#pragma once

#include "script/ScriptState.h"
#include "simulation/Registry.h"
#include "simulation/Rules.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// How an entity differs from its template, through `AddComponent` and `RemoveComponent`.
struct Amendments
{
	struct Added
	{
		std::string type;
		std::string parameters; ///< JSON.
	};

	std::vector<Added> added;
	std::vector<std::string> removed;
};
MANIPLE_FIELDS(Amendments::Added, type, parameters);
MANIPLE_FIELDS(Amendments, added, removed);

struct PackedPlan;

/// A checked template, ready to build entities from.
struct Blueprint
{
	struct Part
	{
		const ComponentType* type = nullptr;
		std::shared_ptr<const ParamNode> params;
		ScriptValue scriptParams;
	};

	/// One native part, or a run of script parts that one call makes.
	struct Step
	{
		std::size_t nativePart = 0;
		ScriptValue scriptRun;
	};

	const Part* FindPart(const ComponentType* type) const;
	const Part* FindPart(InterfaceId interface) const;

	bool Has(InterfaceId interface) const { return interface < interfaces.size() && interfaces[interface] != 0; }

	std::string name;
	Amendments amendments;
	std::vector<Part> parts; ///< In order of creation.
	std::vector<Step> steps;
	std::vector<const ComponentType*> natives; ///< In order of removal, as is the next.
	ScriptValue allTypes;
	std::vector<std::uint8_t> interfaces; ///< 1 for each that it has, by number.
	std::shared_ptr<const PackedPlan> packed; ///< Null if no part is packed.
	bool isMass = false; ///< Every part is packed, and none is amended: such entities come and go a page at a time.
};

/// Checks templates against one world's component types, and turns them into blueprints.
class Blueprints
{
public:
	explicit Blueprints(World& owner) : world(owner) {}

	/// Throws if the template is missing or wrong. The result lives as long as the world.
	const Blueprint& Get(const std::string& name);

	/// For the system entity: every system type, in order of registration.
	const Blueprint& GetSystem();

	/// A template's blueprint with components added and removed. Throws if that gives an interface twice.
	std::unique_ptr<Blueprint> Amend(const std::string& name, Amendments amendments);

	/// The frozen root that scripts see; the same object each time.
	ScriptValue GetScriptTemplate(const std::string& name);

	/// For `ScriptState`: what each component that a script added has as its template, and that or a template by name.
	ScriptState::Named ListAddedParams() const;
	ScriptValue FindConstant(const std::string& name);

	/// All that is wrong with a resolved template.
	std::vector<SchemaProblem> Validate(const ParamNode& root);

	/// Throws if the type's schema is no valid RELAX NG.
	const Schema& GetSchema(const ComponentType& type);

	/// The names that `Get` has built.
	std::vector<std::string> ListBuilt() const;

private:
	void Plan(Blueprint& blueprint);
	SchemaProblem DescribeUnknown(const ParamNode& node) const;

	World& world;
	std::unique_ptr<Blueprint> system;
	boost::unordered_flat_map<std::string, std::unique_ptr<Blueprint>> built;
	const Blueprint* latest = nullptr; ///< Entities mostly come in runs of one template.
	std::map<std::string, ScriptValue> scriptTemplates;
	std::map<const ComponentType*, const Schema*> schemas;
};

} // namespace maniple
