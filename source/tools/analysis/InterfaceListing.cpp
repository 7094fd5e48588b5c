#include "tools/analysis/InterfaceListing.h"

#include "core/Text.h"
#include "game/view/WorldView.h"
#include "tools/analysis/Analyser.h"

namespace maniple
{
namespace
{

/// An `ApiObject` of js/globals.d.ts.
json::object ReadApiObject(const std::string& name, const ScriptValue& object)
{
	const auto read = [](const ScriptValue& holder, const char* key) {
		return holder.Get(key).IsString() ? std::string(Trim(holder.Get(key).ToText())) : "";
	};
	json::array functions;
	for (const std::string& key : object.Keys())
		if (const ScriptValue member = object.Get(key); member.IsFunction())
		{
			if (read(member, "signature").empty() || read(member, "help").empty())
				throw Error("{}.{} has no signature or no help; define it with DefineApi, and give both", name, key);
			functions.push_back(
				{{"name", key}, {"signature", read(member, "signature")}, {"help", read(member, "help")}});
		}
	return {{"name", name}, {"help", read(object, "help")}, {"types", read(object, "types")},
		{"fields", read(object, "fields")}, {"functions", std::move(functions)}};
}

/// Calls a writer of js/InterfaceListing.js with the objects that `define` adds, after `World` if `withWorld`.
std::string WriteApiListing(const WorldSetup& setup, const char* writer, bool withWorld, const ApiDefiner& define,
	const std::vector<std::string>& references)
{
	Random random = Random::FromSeed(1);
	Realm realm(setup.engine, setup.log, random);
	const std::vector<std::string> builtIn = realm.Global().Keys();
	std::optional<WorldView> view;
	if (withWorld)
		view.emplace(realm);
	define(realm);
	json::array objects;
	for (const std::string& name : realm.Global().Keys())
		if (std::ranges::count(builtIn, name) == 0)
			objects.push_back(ReadApiObject(name, realm.Global().Get(name)));

	World empty(setup, std::make_shared<GameData>(FileSystem(std::vector<Mod>()), setup.log));
	return Analyser(empty).CallForText(
		writer, {{"objects", objects}, {"references", json::array(references.begin(), references.end())}});
}

} // namespace

std::string WriteApiDeclarations(
	const WorldSetup& setup, const ApiDefiner& define, const std::vector<std::string>& references)
{
	return WriteApiListing(setup, "writeApiDeclarations", false, define, references);
}

std::string WriteViewerDeclarations(const WorldSetup& setup)
{
	return WriteApiListing(setup, "writeApiDeclarations", true, [](Realm&) {}, {"basics.d.ts", "computer.d.ts"});
}

std::string WriteInterfaceManual(const WorldSetup& setup, const ApiDefiner& define)
{
	return WriteApiListing(setup, "writeInterfaceManual", true, define, {});
}

} // namespace maniple
