#include "core/Text.h"
#include "script/TypedArrays.h"
#include "simulation/bindings/WorldApi.h"
#include "simulation/packed/BulkQuery.h"

namespace maniple
{

namespace
{

void RequirePackedName(const std::string& name)
{
	const auto isLetter = [](char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); };
	if (name.empty() || !isLetter(name.front()) || name == "entity" || name == "template" ||
		!std::ranges::all_of(
			name, [&](char each) { return isLetter(each) || each == '_' || (each >= '0' && each <= '9'); }))
		throw Error("{} is no name here; use a letter and then letters, digits and _, and neither entity nor template",
			Quote(name));
}

void RequireKnownKeys(const ScriptValue& object, const std::string& what, const std::vector<std::string>& known)
{
	if (!object.IsObject())
		throw Error("{} must be an object, not {}", what, object.Describe());
	for (const std::string& key : object.Keys())
		if (std::ranges::find(known, key) == known.end())
			throw Error("{} has the key {}; it can have {}", what, Quote(key), Join(known, ", "));
}

PackedSetting ReadSettingDescription(const std::string& name, const ScriptValue& given)
{
	RequireKnownKeys(given, "the setting " + name, {"min", "max", "default", "whole"});
	const auto number = [&](const char* key) {
		return FromScript<std::optional<double>>(given.Get(key), fmt::format("the {} of {}", key, name));
	};
	const PackedSetting widest;
	PackedSetting setting{name, number("min").value_or(widest.minimum), number("max").value_or(widest.maximum),
		number("default"), given.Get("whole").IsTruthy()};
	const double inside = setting.fallback.value_or(setting.minimum);
	const std::array rising{widest.minimum, setting.minimum, inside, setting.maximum, widest.maximum};
	if (!std::ranges::is_sorted(rising) ||
		(setting.isWhole && std::ranges::any_of(rising, [](double each) { return each != std::trunc(each); })))
		throw Error(
			"the min, default and max of {} must rise, lie within a billion of zero, and be whole if it is", name);
	return setting;
}

void ReadFieldDescription(PackedLayout& layout, const std::string& name, const ScriptValue& given)
{
	if (!given.IsString())
		RequireKnownKeys(given, "the field " + name, {"type", "initial"});
	const std::string type = (given.IsString() ? given : given.Get("type")).ToText();
	const auto* const found = std::ranges::find(ColumnTypeNames, type);
	if (found == ColumnTypeNames.end())
		throw Error("the field {} cannot be of the type {}; choose from {}", name, Quote(type),
			Join({ColumnTypeNames.begin(), ColumnTypeNames.end()}, ", "));
	const ScriptValue initial = given.IsString() ? ScriptValue() : given.Get("initial");
	if (layout.FindSetting(name))
		throw Error("{} is both a field and a setting; rename one", name);
	if (initial.IsString() && !layout.FindSetting(initial.ToText()))
		throw Error("the field {} starts from {}, which is not among the settings", name, Quote(initial.ToText()));
	layout.AddField(name, static_cast<ColumnType>(found - ColumnTypeNames.begin()),
		initial.IsString()
			? PackedLayout::Initial{initial.ToText()}
			: PackedLayout::Initial{
				  {}, FromScript<std::optional<double>>(initial, "the initial value of " + name).value_or(0)});
	if (!layout.columns.fields.back().Fits(layout.initials.back().number))
		throw Error("the initial value of {} does not fit the type {}", name, type);
}

PackedLayout ReadPackedDescription(const std::string& name, const ScriptValue& description)
{
	constexpr std::size_t MaxNames = 64;
	RequireKnownKeys(description, "the description of " + name, {"fields", "settings"});
	const auto keysOf = [&](const char* part) {
		std::vector<std::string> keys =
			description.Get(part).IsUndefined() ? std::vector<std::string>() : description.Get(part).Keys();
		if (keys.size() > MaxNames)
			throw Error("{} has {} {}, and the limit is {}; split it", name, keys.size(), part, MaxNames);
		std::ranges::for_each(keys, &RequirePackedName);
		return keys;
	};
	PackedLayout layout{name};
	for (const std::string& key : keysOf("settings"))
		layout.settings.push_back(ReadSettingDescription(key, description.Get("settings").Get(key)));
	for (const std::string& key : keysOf("fields"))
		ReadFieldDescription(layout, key, description.Get("fields").Get(key));
	return layout;
}

PackedLayout FindEngineLayout(const NativeCatalog& catalog, const std::string& name)
{
	std::vector<std::string> names;
	for (const std::shared_ptr<const PackedLayout>& layout : catalog.packed)
		if (names.emplace_back(layout->name) == name)
			return *layout;
	throw Error("{} needs a description of its fields; only the engine's own go without: {}", name,
		names.empty() ? "it was built with none" : Join(names, ", "));
}

void RegisterPacked(
	const ApiContext& context, InterfaceId interface, const std::string& name, const ScriptValue& description)
{
	ComponentManager& manager = context.manager;
	Registry& registry = manager.GetRegistry();
	if (manager.GetScripts().IsSealed())
		throw Error(
			"the component type {} comes too late: a loaded game would not have it; register it while its script loads",
			name);
	RequirePackedName(name);
	if (interface < NameTable::FirstScriptNumber || registry.interfaces.NameOf(interface).empty())
		throw Error(
			"{} needs an interface from Engine.RegisterInterface, since a packed component has no methods", name);
	PackedLayout layout = description.IsUndefined() ? FindEngineLayout(context.setup.natives, name)
													: ReadPackedDescription(name, description);
	Realm& realm = context.realm;
	ComponentType& type = registry.AddType(name, interface);
	type.schema = layout.MakeSchema();
	type.registeredAt = realm.DescribeHere({}).where;
	type.packed = &manager.GetEntities().GetPacked().AddPool(std::move(layout));
	registry.AddPacked(type);

	const std::vector<std::string> names = type.packed->GetLayout().ListNames();
	std::vector<PackedField> fields;
	for (const std::string& each : names)
		fields.push_back(PackedField::Find(registry, fmt::format("{}.{}", name, each)));
	const auto require = [&manager, &type](EntityId entity) {
		if (!type.packed->Has(entity))
			RefuseStaleComponent(manager, type, entity);
	};
	const ScriptValue access = realm.NewObject();
	DefineFunction(realm, access, "read", [&manager, fields, require](EntityId entity, std::uint32_t field) {
		require(entity);
		return fields.at(field).Read(manager.GetEntities().GetPacked(), entity);
	});
	DefineFunction(realm, access, "write",
		[&manager, fields, require](EntityId entity, std::uint32_t field, const ScriptValue& value) {
			require(entity);
			if (manager.GetReadOnlyMode().IsReading())
				throw Error("Serialize, and a method that World.Ask calls, must not change a packed field");
			fields.at(field).Write(entity, value);
		});
	type.constructor =
		manager.GetScripts().Call("makePackedClass", {realm.NewString(name), ToScript(realm, names), access});
}

} // namespace

void DefinePackedApi(const ApiContext& context)
{
	const ScriptValue& engine = context.engine;
	Realm& realm = context.realm;
	EntityStore& entities = context.manager.GetEntities();
	DescribeApi(realm, engine, "DeclareBulk",
		{"<R extends string = never, W extends string = never>(fields: { reads?: Record<R, string>, writes?: Record<W, string> }): Bulk<R | W>",
			"Names packed fields, which `ForEach` then gives as typed arrays. Call it while the script loads."});
	DefineApi(realm, engine, "RegisterPackedComponentType",
		{"(iid: number, name: string, description?: PackedDescription): void",
			"A type held as one column a field. With no description, the engine's own of that name."},
		[&context](InterfaceId interface, const std::string& name, const ScriptValue& description) {
			RegisterPacked(context, interface, name, description);
		});
	DefineApi(realm, engine, "AddEntities",
		{"(template: string, count: number): number", "Makes many with consecutive ids, and gives the first."},
		[&entities](const std::string& name, std::uint32_t count) { return entities.AddMany(name, count); });
	DefineApi(realm, engine, "DestroyEntities",
		{"(first: number, count: number): void", "Queues those of a run of ids that live."},
		[&entities](EntityId first, std::uint32_t count) { entities.DestroyMany(first, count); });
	DefineApi(realm, engine, "RequireRoom",
		{"(count: number): void",
			"Ends the match unless this many more entities fit the limit and the machine's memory."},
		[&entities](double count) { entities.RequireRoom(count); });
}

void DefinePackedHost(const ApiContext& context, const ScriptValue& host)
{
	ComponentManager& manager = context.manager;
	struct Visit
	{
		BulkQuery query;
		BulkQuery::Reach left;
	};
	Realm& realm = context.realm;
	host.Define("batchRows", ScriptValue::Number(BulkQuery::BatchRows));
	DefineFunction(realm, host, "isSealed", [&manager] { return manager.GetScripts().IsSealed(); });
	DefineFunction(realm, host, "openBulk",
		[&manager, &realm, &clock = context.state.clock](
			const std::vector<std::string>& reads, const std::vector<std::string>& writes) {
			const auto visit = std::make_shared<Visit>(Visit{BulkQuery(manager.GetRegistry(), reads, writes)});
			const auto view = [&realm](const ScriptValue& scratch) {
				return ViewTypedArray<std::uint8_t>(realm, scratch, "the scratch space");
			};
			ScriptValue handle = realm.NewObject();
			handle.Define("types", ToScript(realm, visit->query.ListTypes()));
			DefineFunction(realm, handle, "begin",
				[&manager, &clock, visit](
					const ScriptValue& first, const ScriptValue& count, const ScriptValue& parts) {
					if (manager.GetReadOnlyMode().IsReading() && visit->query.Writes())
						throw Error(
							"Serialize, and a method that World.Ask calls, must not run a bulk rule that writes");
					const EntityId start = std::min(FromScript<EntityId>(first, "first"), FirstLocalEntity);
					const std::uint32_t share = std::max(FromScript<std::uint32_t>(parts, "share"), 1U);
					visit->left = {start, start + std::min(FromScript<EntityId>(count, "count"), FirstLocalEntity),
						share, clock.tick % share};
				});
			DefineFunction(realm, handle, "load", [&manager, visit, view](const ScriptValue& scratch) {
				return visit->query.Load(manager.GetEntities().GetPacked(), visit->left, view(scratch));
			});
			DefineFunction(realm, handle, "store",
				[visit, view](const ScriptValue& scratch) { visit->query.Store(view(scratch)); });
			return handle;
		});
}

} // namespace maniple
