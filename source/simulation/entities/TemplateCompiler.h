#pragma once

#include "script/ScriptState.h"
#include "simulation/runtime/ScriptTables.h"
#include "simulation/templates/GameData.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// Checks templates against one world's component types, and compiles them.
class TemplateCompiler
{
public:
	TemplateCompiler(GameData& gameData, const Registry& types, Realm& scriptRealm, ScriptState& globals,
		const ScriptTables& tables) :
		data(gameData),
		registry(types), realm(scriptRealm), scriptState(globals), scripts(tables)
	{
	}

	/// Throws if the template is missing or wrong. The result lives as long as the world.
	const CompiledTemplate& Get(const std::string& name);

	/// For the system entity: every system type, in order of registration.
	const CompiledTemplate& GetSystem();

	/// A template with components added and removed. Throws if that gives an interface twice.
	std::unique_ptr<CompiledTemplate> Override(const std::string& name, TemplateOverrides overrides);

	/// The frozen root that scripts see; the same object each time.
	ScriptValue GetScriptTemplate(const std::string& name);

	/// The script template that `ScriptState` knows by this name; nothing if it is not the name of a template's.
	std::optional<ScriptValue> FindConstant(const std::string& name);

	/// All that is wrong with a resolved template.
	std::vector<SchemaProblem> Validate(const ParamNode& root);

	/// Throws if the type's schema is no valid RELAX NG.
	const Schema& GetSchema(const ComponentType& type);

	/// The names that `Get` has built.
	std::vector<std::string> ListBuilt() const;

private:
	void Plan(CompiledTemplate& compiled);
	SchemaProblem DescribeUnknown(const ParamNode& node) const;

	GameData& data;
	const Registry& registry;
	Realm& realm;
	ScriptState& scriptState;
	const ScriptTables& scripts;
	std::unique_ptr<CompiledTemplate> system;
	boost::unordered_flat_map<std::string, std::unique_ptr<CompiledTemplate>> built;
	const CompiledTemplate* latest = nullptr; ///< Entities mostly come in runs of one template.
	std::map<std::string, ScriptValue> scriptTemplates;
	std::map<const ComponentType*, const Schema*> schemas;
};

} // namespace maniple
