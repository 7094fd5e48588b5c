#include "simulation/GameNatives.h"
#include "simulation/World.h"
#include "simulation/bindings/EngineApi.h"
#include "simulation/types/Component.h"

namespace maniple
{

MANIPLE_INTERFACE(TemplateManager,
	(Script, GetTemplate, ScriptValue(const std::string& name),
		"The checked, frozen template. For an unknown name, a logged error and `undefined`."),
	(Script, GetTemplateWithoutValidation, ScriptValue(const std::string& name),
		"As `GetTemplate`, with no check against the schemas."),
	(Script, TemplateExists, bool(const std::string& name),
		"Whether the part after the last bar is a file at exactly that path."),
	(Script, GetCurrentTemplateName, std::string(EntityId entity),
		"The name that it was made from; empty for an unknown entity."),
	(Script, GetEntitiesUsingTemplate, std::vector<EntityId>(const std::string& name), "Ids, ascending."),
	(Script, FindAllTemplates, std::vector<std::string>(bool withActors),
		"All names but `template_*`, `special/` and `mixins/`."));

/// Gives scripts access to the templates. It has no state of its own.
struct TemplateManager
{
	static constexpr bool IsSystem = true;

	static ScriptValue GetTemplate(const std::string& name, Entity self)
	{
		return self.world.GetComponentManager().GetTemplateForScript(name, true);
	}

	static ScriptValue GetTemplateWithoutValidation(const std::string& name, Entity self)
	{
		return self.world.GetComponentManager().GetTemplateForScript(name, false);
	}

	static bool TemplateExists(const std::string& name, Entity self)
	{
		return self.world.GetData().templates.Exists(name);
	}

	static std::string GetCurrentTemplateName(EntityId entity, Entity self)
	{
		const CompiledTemplate* compiled = self.world.GetEntities().Find(entity);
		return compiled ? compiled->name : "";
	}

	static std::vector<EntityId> GetEntitiesUsingTemplate(const std::string& name, Entity self)
	{
		const EntityStore& entities = self.world.GetEntities();
		std::vector<EntityId> found;
		for (EntityId entity = entities.Next(SystemEntity); entity != InvalidEntity; entity = entities.Next(entity))
			if (entities.Find(entity)->name == name)
				found.push_back(entity);
		return found;
	}

	static std::vector<std::string> FindAllTemplates(bool withActors, Entity self)
	{
		std::vector<std::string> names = self.world.GetData().templates.List();
		std::erase_if(names, [](const std::string& name) {
			return name.starts_with("template_") || name.starts_with("special/") || name.starts_with("mixins/");
		});
		constexpr std::string_view Actors = "art/actors/";
		if (withActors)
			for (const std::string& path : self.world.GetData().files.List(Actors, ".xml", true))
				names.push_back("actor|" + path.substr(Actors.size()));
		return names;
	}
};
MANIPLE_COMPONENT(TemplateManager, ITemplateManager, Saved());

void RegisterTemplateManager(GameNatives& natives)
{
	natives.AddComponent<TemplateManager>();
}

} // namespace maniple
