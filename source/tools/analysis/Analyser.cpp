#include "tools/analysis/Analyser.h"

#include "core/Text.h"
#include "script/ScriptLoader.h"
#include "script/SyntaxTrees.h"
#include "simulation/bindings/EngineApi.h"
#include "simulation/packed/PackedPool.h"

namespace maniple
{

extern const char* const SourcesScript;
extern const char* const ImportsScript;
extern const char* const ProgramScript;
extern const char* const ShapesScript;
extern const char* const FindingsScript;
extern const char* const NameChecksScript;
extern const char* const StateChecksScript;
extern const char* const NeedChecksScript;
extern const char* const ReferenceChecksScript;
extern const char* const EngineDeclarationsScript;
extern const char* const ModDeclarationsScript;
extern const char* const TemplateGrammarScript;
extern const char* const ApiManualScript;
extern const char* const InterfaceListingScript;
extern const char* const AnalysisScript;

namespace
{

json::object XmlToJson(const XmlElement& element)
{
	json::object attributes;
	for (const auto& [name, value] : element.attributes)
		attributes[name] = value;
	json::array children;
	for (const XmlElement& child : element.children)
		children.push_back(XmlToJson(child));
	return {{"name", element.name}, {"text", element.text}, {"attributes", std::move(attributes)},
		{"children", std::move(children)}};
}

json::array WordsToJson(const std::vector<std::string>& words)
{
	return json::array(words.begin(), words.end());
}

json::object DescribeType(World& world, const ComponentType& type)
{
	json::object entry{{"name", type.name}, {"alias", type.native ? type.native->alias : ""},
		{"interface", world.GetComponentManager().GetRegistry().interfaces.NameOf(type.interface)},
		{"system", type.system}, {"grammar", nullptr}};
	try
	{
		world.GetComponentManager().GetTemplates().GetSchema(type);
		entry["grammar"] = XmlToJson(ParseXml(WrapInGrammar(type.schema), ""));
	}
	catch (const Error& error)
	{
		world.GetLog().Report(error.GetDiagnostic());
	}
	if (type.packed)
	{
		const PackedLayout& layout = type.packed->GetLayout();
		entry["packed"] = {{"names", WordsToJson(layout.ListNames())}, {"fields", layout.initials.size()}};
	}
	if (!type.native)
	{
		entry["file"] = type.registeredAt.file;
		json::array& handlers = entry["handlers"].emplace_array();
		for (const ComponentType::Subscription& subscription : type.subscriptions)
			handlers.emplace_back(subscription.method);
		return entry;
	}
	entry["needs"] = WordsToJson(SplitWords(type.native->needs));
	json::array& methods = entry["methods"].emplace_array();
	for (const NativeMethod& method : type.native->scriptMethods)
	{
		json::array types;
		for (const auto describe : method.types)
			types.emplace_back(describe());
		methods.push_back(json::object{
			{"name", method.name}, {"source", method.source}, {"help", method.help}, {"types", std::move(types)}});
	}
	return entry;
}

/// The defined names, sorted by their numbers.
std::map<std::uint32_t, std::string> SortNames(const NameTable& table)
{
	std::map<std::uint32_t, std::string> names;
	for (const auto& [name, number] : table.GetDefined())
		names[number] = name;
	return names;
}

/// The members of `host` in js/globals.d.ts that are plain data.
json::object TakeInventory(World& world)
{
	const Registry& registry = world.GetComponentManager().GetRegistry();
	json::array interfaces;
	for (const auto& [id, name] : SortNames(registry.interfaces))
		interfaces.push_back(json::object{{"name", name}, {"id", id}});
	json::array messages;
	for (const auto& [id, name] : SortNames(registry.messages))
	{
		json::object entry{{"name", name}};
		if (const MessageType* type = id <= GetMessageTypes().size() ? &GetMessageTypes()[id - 1] : nullptr)
			entry.insert({{"help", type->help}, {"type", type->scriptType()}, {"converts", type->convertsWhole},
				{"fields", WordsToJson(type->fields)}});
		messages.push_back(std::move(entry));
	}
	json::array types;
	for (const ComponentType& type : registry.GetTypes())
		if (type.interface != 0)
			types.push_back(DescribeType(world, type));
	json::array scripts;
	const FileSystem& files = world.GetData().files;
	for (const auto& [folder, scope] : ScriptFolders)
		for (const std::string& path : files.List(folder, ".js", false))
			scripts.push_back(json::object{
				{"path", path}, {"global", scope == ScriptScope::Global}, {"own", IsOwnFile(files, path)}});
	return {{"interfaces", std::move(interfaces)}, {"messages", std::move(messages)}, {"types", std::move(types)},
		{"scripts", std::move(scripts)}, {"templates", WordsToJson(world.GetData().templates.List())}};
}

} // namespace

bool IsOwnFile(const FileSystem& files, std::string_view path)
{
	const Mod* owner = files.FindOwner(path);
	return owner && owner->requested;
}

Analyser::Analyser(World& loaded) :
	targets(loaded.GetData()), world(loaded), realm(world.GetSetup().engine, world.GetLog(), random, &world.GetRealm())
{
	DefineParser(realm);
	functions = realm.RunInternal("analysis",
		Join({SourcesScript, ImportsScript, ProgramScript, ShapesScript, FindingsScript, NameChecksScript,
				 StateChecksScript, NeedChecksScript, ReferenceChecksScript, EngineDeclarationsScript,
				 ModDeclarationsScript, TemplateGrammarScript, ApiManualScript, InterfaceListingScript, AnalysisScript},
			""),
		MakeHost());
}

ScriptValue Analyser::MakeHost()
{
	const FileSystem& files = world.GetData().files;
	ScriptValue host = realm.ParseJson(SerializeJson(TakeInventory(world)));
	host.Define("live", world.GetRealm().Global());
	std::uint32_t next = 0;
	for (const ComponentType& type : world.GetComponentManager().GetRegistry().GetTypes())
		if (type.interface != 0)
			host.Get("types").At(next++).Define("Class", type.constructor);

	DefineFunction(realm, host, "Read", [&files](const std::string& path) {
		try
		{
			return files.Read(path);
		}
		catch (const Error&)
		{
			return std::string(); // Whatever needs the file reports that.
		}
	});
	DefineFunction(realm, host, "List", [&files](const std::string& folder, const std::string& suffix, bool recursive) {
		std::vector<std::string> paths = files.List(folder, suffix, recursive);
		std::erase_if(paths, [&](const std::string& path) { return !IsOwnFile(files, path); });
		return paths;
	});
	DefineFunction(realm, host, "IsOwn", [&files](const std::string& path) { return IsOwnFile(files, path); });
	DefineFunction(realm, host, "Resolve", [](const std::string& importer, const std::string& specifier) {
		return ResolveSpecifier(importer, specifier);
	});
	DefineFunction(realm, host, "Suggest", [](const std::string& word, const std::vector<std::string>& candidates) {
		return Suggest(word, candidates, "", "");
	});
	DefineFunction(
		realm, host, "ExplainTemplate", [this](const std::string& name) { return targets.ExplainTemplate(name); });
	DefineFunction(realm, host, "ExplainFile", [this](const std::string& path) { return targets.ExplainFile(path); });
	return host;
}

ScriptValue Analyser::Invoke(const char* function, const json::value& argument)
{
	// The time limit is meant for one tick, so allow 30 times as long for reading every script.
	const ScriptEngine::TimedScope stretch(world.GetSetup().engine, 30);
	return functions.CallMethod(function, {realm.ParseJson(SerializeJson(argument))});
}

json::value Analyser::Call(const char* function, const json::value& argument)
{
	return ParseJson(Invoke(function, argument).ToJson(), {});
}

std::string Analyser::CallForText(const char* function, const json::value& argument)
{
	return Invoke(function, argument).ToText();
}

} // namespace maniple
