#include "game/view/WorldView.h"

#include "components/IOwnership.h"
#include "components/IPosition.h"
#include "components/tiles/TileMap.h"
#include "components/transitions/Levels.h"
#include "core/Text.h"

#include <cmath>

namespace maniple
{
namespace
{

constexpr const char* WorldViewTypes = R"(
/** A copy of one component, with some facts about its entity. */
interface Seen
{
	entity: number;
	/** The name of the entity's template. */
	name: string;
	owner: number;
	/** Interpolated between ticks. */
	position: { x: number, z: number, angle: number } | null;
	/** A script component's own fields, as JSON: a Map or Set is an array, and another component is `{entity}`. */
	state: any;
	/** The component's part of the template. */
	template: any;
}

/** What the simulation gave to `Engine.EmitEvent`. */
interface WorldEvent
{
	type: string;
	data: any;
}
)";

} // namespace

WorldView::WorldView(Realm& viewer) : realm(viewer)
{
	const std::string types = Join({WorldViewTypes, GroundViewTypes, PackedViewTypes}, "");
	const ScriptValue api = DefineApiObject(realm, "World",
		{"Copies of the simulation's state, for interface scripts and computer players. It cannot be read while scripts "
		 "load.",
			types.c_str()});
	DefineApi(realm, api, "GetTick", {"(): number", "The number of the last tick that ran in this level."},
		[this] { return viewed.Require().GetTick(); });
	DefineApi(realm, api, "GetTickMs", {"(): number", "The length of a tick, in milliseconds."},
		[this] { return viewed.Require().GetData().GetTickMs(); });
	DefineApi(realm, api, "GetSettings", {"(): Record<string, any>", "The match's `InitAttributes.settings`."},
		[this] { return realm.ParseJson(viewed.Require().GetAttributes()).Get("settings"); });
	DefineApi(realm, api, "GetTemplate", {"(name: string): any", "A template, with all that it inherits."},
		[this](const std::string& name) { return viewed.Require().GetData().templates.Resolve(name).ToScript(realm); });
	DefineApi(realm, api, "Select",
		{"(interfaceName: string): Seen[]", "A copy of each component with that interface, by rising entity."},
		[this](const std::string& name) {
			const InterfaceId interface = FindInterface(name);
			std::vector<EntityId> found;
			const EntityStore& entities = viewed.Require().GetEntities();
			for (EntityId entity = entities.Next(InvalidEntity); entity != InvalidEntity;
				 entity = entities.Next(entity))
				if (interface != 0 && entities.Find(entity)->Has(interface))
					found.push_back(entity);
			return Read(found, interface);
		});
	DefineApi(realm, api, "Get",
		{"(entity: number, interfaceName: string): Seen | null", "A copy of one entity's component, or `null`."},
		[this](EntityId entity, const std::string& name) {
			const InterfaceId interface = FindInterface(name);
			const CompiledTemplate* compiled = viewed.Require().GetEntities().Find(entity);
			return compiled && interface != 0 && compiled->Has(interface) ? Read({entity}, interface).front()
																		  : ScriptValue::Null();
		});
	// A lambda for `DefineApi` has a fixed number of parameters, and `Ask` takes any number.
	api.Define("Ask", realm.NewFunction("Ask", [this](const Arguments& arguments) { return Ask(arguments); }));
	DescribeApi(realm, api, "Ask",
		{"(method: string, ...rest: unknown[]): any",
			"Calls a method of the mod's system component for `IID_GuiInterface`, with JSON both ways. Whatever the "
			"method changes is undone."});
	DefineGroundView(realm, api, viewed);
	DefinePackedView(realm, api, viewed);
	const auto getWorld = [this]() -> World& { return viewed.Require(); };
	DefineTileReaders(realm, api, getWorld);
	DefineLevelReaders(realm, api, getWorld);
}

void WorldView::WithWorld(World& world, double progress, const std::function<void()>& action)
{
	if (gameData != world.ShareData())
		params.clear();
	gameData = world.ShareData();
	viewed = {&world, progress};
	const std::unique_ptr<ViewedWorld, void (*)(ViewedWorld*)> forget(&viewed, [](ViewedWorld* each) { *each = {}; });
	action();
}

ScriptValue WorldView::Ask(const Arguments& arguments)
{
	World& asked = viewed.Require();
	const auto method = FromScript<std::string>(arguments[0], "the method given to World.Ask");
	std::vector<ScriptValue> copies;
	for (unsigned i = 1; i < arguments.Count(); ++i)
		copies.push_back(
			arguments[i].IsUndefined() ? ScriptValue() : asked.GetRealm().ParseJson(arguments[i].ToJson()));
	std::string answer;
	asked.GetComponentManager().GetReadOnlyMode().Run(ReadOnlyMode::Kind::Ask, [&] {
		const ScriptValue answerer =
			asked.GetComponentManager().QueryScriptInterface(SystemEntity, EngineInterfaceId("GuiInterface"));
		if (!answerer.IsObject() || !answerer.Get(method).IsFunction())
			throw Error("the mods have no system component for IID_GuiInterface with a method {}", method);
		answer = answerer.Get(method).Apply(answerer, copies).ToJson();
	});
	return realm.ParseJson(answer);
}

InterfaceId WorldView::FindInterface(const std::string& name)
{
	const NameTable& interfaces = viewed.Require().GetComponentManager().GetRegistry().interfaces;
	const std::optional<InterfaceId> interface = interfaces.Find(name);
	if (!interface && unknownInterfaces.insert(name).second)
		viewed.world->GetLog().Warn(realm.DescribeHere({}).where,
			fmt::format("this world has no interface {}{}", Quote(name), Suggest(name, interfaces.ListDefined())));
	return interface.value_or(0);
}

std::vector<ScriptValue> WorldView::Read(const std::vector<EntityId>& entities, InterfaceId interface)
{
	const ScriptValue states = realm.ParseJson(
		viewed.world->GetComponentManager()
			.GetScripts()
			.Call("copyStates", {ToScript(viewed.world->GetRealm(), entities), ScriptValue::Number(interface)})
			.ToText());
	std::vector<ScriptValue> records;
	for (const EntityId entity : entities)
	{
		const CompiledTemplate& compiled = *viewed.world->GetEntities().Find(entity);
		const std::optional<IOwnership> ownership = Entity{*viewed.world, entity}.Query<IOwnership>();
		const ScriptValue record = realm.NewObject();
		record.Define("entity", ScriptValue::Number(entity));
		record.Define("name", realm.NewAtom(compiled.name));
		// A script in place of a native component is not called, because it could change its state.
		record.Define("owner",
			ScriptValue::Number(ownership && ownership->component.native ? ownership->GetOwner() : InvalidPlayer));
		record.Define("position", ReadPosition(entity));
		record.Define("state", states.At(static_cast<std::uint32_t>(records.size())));
		record.Define("template", ReadParams(compiled, interface));
		records.push_back(record);
	}
	return records;
}

ScriptValue WorldView::ReadPosition(EntityId entity) const
{
	const std::optional<IPosition> position = Entity{*viewed.world, entity}.Query<IPosition>();
	if (!position || !position->component.native || !position->IsInWorld())
		return ScriptValue::Null();
	const Vector2 from = position->GetTickStart();
	const Vector2 to = position->GetPosition2D();
	ScriptValue place = realm.NewObject();
	place.Define("x", ScriptValue::Number(std::lerp(from.x.ToDouble(), to.x.ToDouble(), viewed.progress)));
	place.Define("z", ScriptValue::Number(std::lerp(from.y.ToDouble(), to.y.ToDouble(), viewed.progress)));
	place.Define("angle", ToScript(realm, position->GetRotation().y));
	return place;
}

ScriptValue WorldView::ReadParams(const CompiledTemplate& compiled, InterfaceId interface)
{
	const ParamNode& node = *compiled.FindPart(interface)->params;
	// Only the nodes of templates live as long as the game data.
	if (!node.origin.file)
		return node.ToScript(realm);
	const auto [entry, isNew] = params.try_emplace(&node);
	return isNew ? entry->second = node.ToScript(realm) : entry->second;
}

std::string EventsToJson(std::span<const Event> events)
{
	std::vector<std::string> entries;
	for (const Event& event : events)
		entries.push_back(fmt::format(R"({{"type":{},"data":{}}})", Quote(event.type), event.json));
	return "[" + Join(entries, ",") + "]";
}

} // namespace maniple
