#include "game/view/WorldView.h"

#include "components/IOwnership.h"
#include "components/IPosition.h"
#include "core/Text.h"
#include "game/view/GroundView.h"
#include "game/view/PackedView.h"

#include <cmath>

namespace maniple
{

WorldView::WorldView(Realm& viewer) : realm(viewer)
{
	const ScriptValue api = realm.NewObject();
	realm.Global().Define("World", api, ScriptValue::Access::ReadOnly);
	DefineFunction(realm, api, "GetTick", [this] { return Require().GetTick(); });
	DefineFunction(realm, api, "GetTickMs", [this] { return Require().GetData().GetTickMs(); });
	DefineGroundView(realm, api, [this] { return std::pair<World&, double>(Require(), progress); });
	DefinePackedView(realm, api, [this]() -> World& { return Require(); });
	api.Define("Ask", realm.NewFunction("Ask", [this](const Arguments& arguments) { return Ask(arguments); }));
	DefineFunction(
		realm, api, "GetSettings", [this] { return realm.ParseJson(Require().GetAttributes()).Get("settings"); });
	DefineFunction(realm, api, "GetTemplate",
		[this](const std::string& name) { return Require().GetData().templates.Resolve(name).ToScript(realm); });
	DefineFunction(realm, api, "Select", [this](const std::string& name) {
		const InterfaceId interface = FindInterface(name);
		std::vector<EntityId> found;
		const EntityStore& entities = world->GetEntities();
		for (EntityId entity = entities.Next(InvalidEntity); entity != InvalidEntity; entity = entities.Next(entity))
			if (interface != 0 && entities.Find(entity)->Has(interface))
				found.push_back(entity);
		return Read(found, interface);
	});
	DefineFunction(realm, api, "Get", [this](EntityId entity, const std::string& name) {
		const InterfaceId interface = FindInterface(name);
		const CompiledTemplate* compiled = world->GetEntities().Find(entity);
		return compiled && interface != 0 && compiled->Has(interface) ? Read({entity}, interface).front()
																	  : ScriptValue::Null();
	});
}

void WorldView::Look(World& seen, double share, const std::function<void()>& action)
{
	if (rules != seen.ShareData())
		params.clear();
	rules = seen.ShareData();
	progress = share;
	const std::unique_ptr<World*, void (*)(World**)> forget(&world, [](World** each) { *each = nullptr; });
	world = &seen;
	action();
}

World& WorldView::Require() const
{
	if (!world)
		throw Error("the world cannot be read while scripts load");
	return *world;
}

ScriptValue WorldView::Ask(const Arguments& arguments)
{
	World& asked = Require();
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
	const NameTable& interfaces = Require().GetComponentManager().GetRegistry().interfaces;
	const std::optional<InterfaceId> interface = interfaces.Find(name);
	if (!interface && unknownInterfaces.insert(name).second)
		world->GetLog().Warn(realm.DescribeHere({}).where,
			fmt::format("this world has no interface {}{}", Quote(name), Suggest(name, interfaces.ListDefined())));
	return interface.value_or(0);
}

std::vector<ScriptValue> WorldView::Read(const std::vector<EntityId>& entities, InterfaceId interface)
{
	const ScriptValue states =
		realm.ParseJson(world->GetComponentManager()
							.GetScripts()
							.Call("copyStates", {ToScript(world->GetRealm(), entities), ScriptValue::Number(interface)})
							.ToText());
	std::vector<ScriptValue> records;
	for (const EntityId entity : entities)
	{
		const CompiledTemplate& compiled = *world->GetEntities().Find(entity);
		const std::optional<IOwnership> ownership = Entity{*world, entity}.Query<IOwnership>();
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
	const std::optional<IPosition> position = Entity{*world, entity}.Query<IPosition>();
	if (!position || !position->component.native || !position->IsInWorld())
		return ScriptValue::Null();
	const Vector2 from = position->GetTickStart();
	const Vector2 to = position->GetPosition2D();
	ScriptValue place = realm.NewObject();
	place.Define("x", ScriptValue::Number(std::lerp(from.x.ToDouble(), to.x.ToDouble(), progress)));
	place.Define("z", ScriptValue::Number(std::lerp(from.y.ToDouble(), to.y.ToDouble(), progress)));
	place.Define("angle", ToScript(realm, position->GetRotation().y));
	return place;
}

ScriptValue WorldView::ReadParams(const CompiledTemplate& compiled, InterfaceId interface)
{
	const ParamNode& node = *compiled.FindPart(interface)->params;
	// Only the nodes of templates live as long as the rules.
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
