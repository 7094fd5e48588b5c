// A small match for each test: the mod's real scripts, over `StandIns.js` and the data of `Fixtures.js`.

const classes = new Map();
const systems = [];
for (const [method, isSystem] of [["RegisterComponentType", false], ["RegisterSystemComponentType", true]])
{
	const register = Engine[method];
	Engine[method] = (iid, name, Class) =>
	{
		register(iid, name, Class);
		classes.set(name, iid);
		if (isSystem)
			systems.push(name);
	};
}
for (const [folder, load] of [["components/interfaces/", "Component"], ["helpers/", "Helper"], ["components/", "Component"]])
	for (const path of Engine.ListDirectoryFiles(`simulation/${folder}`, "*.js", false))
		Engine[`Load${load}Script`](path.replace(/^simulation\/\w+\//, ""));
Engine.LoadComponentScript("tests/StandIns.js");
Engine.LoadComponentScript("tests/Fixtures.js");

/** As the engine would give it: all text, and nothing for an empty element. */
function asTemplate(node)
{
	if (Array.isArray(node))
		return { "@datatype": "tokens", "_string": node.join(" ") };
	if (typeof node !== "object")
		return String(node);
	const children = Object.entries(node).filter(([, child]) => child !== undefined);
	return children.length === 0 ? undefined : Object.fromEntries(children.map(([name, child]) => [name, asTemplate(child)]));
}

let names, doomed, tick, lastId, events;
const componentsOf = entity => [...classes.values()].map(iid => Query(entity, iid)).filter(Boolean);
const messageName = type => Object.keys(global).find(key => key.startsWith("MT_") && global[key] === type).slice(3);
const messageNames = new Map();
const nameOf = type => messageNames.get(type) ?? messageNames.set(type, messageName(type)).get(type);
const forget = Engine.DestroyEntity;

Object.assign(Engine, {
	"GetTick": () => tick,
	"EndMatch": () => undefined,
	"EmitEvent": (type, data) => void events.push({ type, ...clone(data) }),
	"GetTemplate": name => asTemplate({ ...Fixtures.templates[name], "VisualActor": { "Actor": name } }),
	"GetComponentsWithInterface": iid => Engine.GetEntitiesWithInterface(iid).map(entity => Query(entity, iid)),
	"DestroyEntity": entity => doomed.add(entity),
	"AddComponent": ConstructComponent,
	"ListDirectoryFiles": folder => Object.keys(Fixtures[folder.split("/")[2]]).map(name => `${folder}${name}.json`),
	"ReadJSONFile": path =>
	{
		const [, , folder, name] = path.split(/[/.]/);
		const rest = folder === "civs" ? { "bonuses": [] } : { "building": "buildings/hall", "age": 1, "cost": { "gold": 100 }, "seconds": 10 };
		return { name, "description": "", ...rest, ...Fixtures[folder][name] };
	},
	"PostMessage": (entity, type, message) =>
	{
		for (const component of componentsOf(entity))
			component[`On${nameOf(type)}`]?.(message);
		for (const component of componentsOf(SYSTEM_ENTITY))
			component[`OnGlobal${nameOf(type)}`]?.(message);
	},
	"BroadcastMessage": (type, message) =>
	{
		for (const entity of type === MT_Update ? [SYSTEM_ENTITY] : names.keys())
			for (const component of componentsOf(entity))
				component[`On${nameOf(type)}`]?.(message);
	},
	"AddEntity": name =>
	{
		const template = Engine.GetTemplate(name);
		names.set(++lastId, name);
		AddNatives(lastId, template);
		for (const type of Object.keys(template).sort().filter(each => classes.has(each)))
			ConstructComponent(lastId, type, template[type]);
		Engine.PostMessage(lastId, MT_Create, { "entity": lastId });
		return lastId;
	}
});

Object.assign(global, {
	"print": () => undefined,

	/** Starts afresh, with three players who have 1,000 of everything. Nobody is judged unless the settings name a victory. */
	Begin(settings = {})
	{
		ResetState();
		[names, doomed, tick, lastId, events] = [new Map(), new Set(), 0, SYSTEM_ENTITY, []];
		Object.assign(Stage, { "heightAt": () => 0, "sees": () => true, "hasRoom": true });
		AddNativeSystems();
		AddMock(SYSTEM_ENTITY, IID_TemplateManager, {
			"FindAllTemplates": () => Object.keys(Fixtures.templates), "GetCurrentTemplateName": entity => names.get(entity) ?? "",
			"TemplateExists": name => name in Fixtures.templates
		});
		for (const name of systems)
			ConstructComponent(SYSTEM_ENTITY, name);
		const seat = { "Civ": "east", "Resources": { "food": 1000, "wood": 1000, "gold": 1000, "stone": 1000 } };
		const PlayerData = [0, 1, 2].map(index => ({ ...seat, ...settings.PlayerData?.[index] }));
		global.InitAttributes = { "settings": { "Victory": "none", ...settings, PlayerData } };
		LoadPlayerSettings(InitAttributes.settings);
		InitGame(InitAttributes.settings);
	},

	Pass(seconds)
	{
		for (const end = tick + Math.round(seconds / 0.016); tick < end;)
		{
			++tick;
			Engine.BroadcastMessage(MT_Update, { "turnLength": 0.016 });
			for (const entity of names.keys())
				Query(entity, IID_UnitMotion)?.Move(0.016);
			for (const entity of doomed)
			{
				Engine.PostMessage(entity, MT_Destroy, { entity });
				forget(entity);
				names.delete(entity);
			}
			doomed.clear();
		}
	},

	"Put": (template, owner, x, z = 100) => Spawn(template, owner, { x, z }),
	"Stores": player => OfPlayer(player, IID_Player).resources,
	"Points": entity => Query(entity, IID_Health)?.GetPoints() ?? 0,
	"LookOf": entity => Query(entity, IID_Visual).look,
	"All": template => [...names.keys()].filter(entity => names.get(entity) === template && !doomed.has(entity)),
	"Events": type => events.filter(event => event.type === type),
	"Ask": (method, ...rest) => System(IID_GuiInterface)[method](...rest),

	/** Gives a command that must be taken. */
	Do(player, type, fields = {})
	{
		TS_ASSERT_EQUALS(Try(player, { type, ...fields }), "");
	},

	/** Gives a command that must be refused for that reason, and change nothing. */
	Refuse(reason, player, type, fields = {})
	{
		const snapshot = () => uneval([SYSTEM_ENTITY, ...names.keys()].flatMap(componentsOf).filter(each => each.Serialize === undefined));
		const before = snapshot();
		const given = Try(player, { type, ...fields });
		TS_ASSERT_EQUALS(given.includes(reason) ? reason : given, reason);
		TS_ASSERT(snapshot() === before);
	},

	Try(player, command)
	{
		const from = events.length;
		ProcessCommand(player, command);
		return events.slice(from).find(event => event.type === "refused")?.reason ?? "";
	},

	/** The name says what must hold. */
	Test(name, settings, body = settings)
	{
		Begin(body === settings ? {} : settings);
		body(name);
	},

	ErrorOf(action)
	{
		try
		{
			action();
		}
		catch (error)
		{
			return error.message;
		}
		return "";
	}
});
