#include "modules/zeroad/bots/BotHost.h"
#include "components/pathfinding/Pathfinder.h"
#include "components/routes/RoutePlanner.h"
#include "modules/zeroad/bots/AIManager.h"
#include "modules/zeroad/bots/BotCalls.h"
#include "modules/zeroad/releases/Release.h"
#include "script/ScriptLoader.h"
#include "script/ValueReader.h"
#include "simulation/WorldExtensions.h"
#include "simulation/bindings/EngineApi.h"

namespace maniple
{

extern const char* const BotsScript;

namespace
{

/// Multiplies the scripts' time limit, because bots analyse the whole map when they start.
constexpr double BotTimeLimitFactor = 6;

std::vector<AIManager::Bot> ListBots(World& world)
{
	std::vector<AIManager::Bot> bots = Service<const AIManager>(world).bots;
	std::erase_if(bots, [&](const AIManager::Bot& bot) { return !BotHost::IsBot(world.GetData().files, bot.name); });
	return bots;
}

std::vector<Vector2> ComputePath(World& world, Vector2 from, Vector2 to, std::uint32_t mask)
{
	Pathfinder& pathfinder = Service<Pathfinder>(world);
	pathfinder.GetClearance(mask, {world, SystemEntity});
	const std::string& className =
		pathfinder.GetConfig(world).classes[static_cast<std::size_t>(std::countr_zero(mask))].name;
	const RouteGrid* grid = pathfinder.GetRoutes(className, InvalidPlayer, world);
	return grid ? PlanRoutes(*grid, {{from}}, {Shape{to}, {}, {}}).front().points : std::vector{to};
}

} // namespace

bool BotHost::IsBot(const FileSystem& files, const std::string& name)
{
	const std::string path = fmt::format("simulation/ai/{}/data.json", name);
	const json::value data = ParseJson(files.TryRead(path).value_or("0"), {path});
	return data.is_object() && data.get_object().contains("constructor");
}

ComputerSeats BotHost::FindSeats(World& world)
{
	ComputerSeats seats;
	for (const AIManager::Bot& bot : ListBots(world))
		seats[bot.player] = bot.name;
	return seats;
}

BotHost::BotHost(World& played, std::vector<PlayerId> seats, Random seeded, std::string_view saved) :
	world(played), players(std::move(seats)), loadedState(saved), random(seeded),
	realm(world.GetSetup().engine, world.GetLog(), random, &world.GetRealm()),
	scriptState(realm, world.GetLog(), [this](const std::string& path) { return world.GetData().files.TryRead(path); })
{
	const ScriptEngine::TimedScope timed(world.GetSetup().engine, BotTimeLimitFactor);
	realm.FollowSourceMaps(world.GetData().sourceMaps);
	const ScriptValue engine = realm.NewObject();
	DefineApi(engine);
	const FileSystem& files = world.GetData().files;
	AdaptRealm(world.GetSetup().natives.extensions, realm, files, world.GetLog());
	RunBots([&] {
		driver = realm.RunInternal("bots", BotsScript, MakeDriverHost(engine));
		RunScriptFolder(realm, files, ScriptFolders.front().path, ScriptScope::Global);
		for (const AIManager::Bot& bot : ListBots(world))
			if (Plays(bot.player))
				driver.CallMethod("add", {ToScript(realm, bot)});
		scriptState.Capture({}, {{"Sim", realm.Global().Get("Sim")}, {"SimEngine", realm.Global().Get("SimEngine")}});
		if (!loadedState.empty())
			Restore(saved);
	});
}

void BotHost::RunBots(const std::function<void()>& action)
{
	world.GetComponentManager().GetReadOnlyMode().Run(ReadOnlyMode::Kind::Bot, [&] {
		action();
		realm.RunJobs();
	});
}

ScriptValue BotHost::GetFullRepresentation() const
{
	const ReadOnlyMode::Scope reading(world.GetComponentManager().GetReadOnlyMode(), ReadOnlyMode::Kind::Engine);
	return Service<const AIManager>(world).CallAIInterface(world, "GetFullRepresentation");
}

void BotHost::Start()
{
	const ScriptEngine::TimedScope timed(world.GetSetup().engine, BotTimeLimitFactor);
	const AIManager& manager = Service<const AIManager>(world);
	const bool isNew = world.GetTick() == 0 && manager.representation->state.IsObject();
	const ScriptValue state = isNew ? manager.representation->state : GetFullRepresentation();
	maps.AddTo(state);
	RunBots([&] { driver.CallMethod("start", {state}); });
}

void BotHost::DefineApi(const ScriptValue& engine)
{
	realm.Global().Define("Engine", engine);
	realm.Global().Define("Sim", world.GetRealm().Global());
	realm.Global().Define("SimEngine", world.GetRealm().Global().Get("Engine"));
	DefineFileApi(realm, engine, world.GetData().files, world.GetLog(), false, &scriptState);
	DefineLibraryLoader(realm, engine, "IncludeModule", world.GetData().files, "simulation/ai/");
	DefineFunction(realm, engine, "PostCommand", [this](PlayerId player, const ScriptValue& command) {
		if (!Plays(player))
			throw Error("no bot plays seat {}, so none can give its orders", player);
		commands.push_back({player, command.ToJson()});
	});
	DefineFunction(realm, engine, "GetTemplate", [this](const std::string& name) {
		TemplateLibrary& templates = world.GetData().templates;
		return templates.Exists(name) ? world.GetComponentManager().GetTemplates().GetScriptTemplate(name)
									  : ScriptValue();
	});
	DefineFunction(realm, engine, "ComputePath",
		[this](Vector2 from, Vector2 to, std::uint32_t mask) { return ComputePath(world, from, to, mask); });
	DefineFunction(realm, engine, "Exit", [this] { world.EndMatch(); });
	// A stub, because scripts may not write files.
	DefineFunction(realm, engine, "DumpImage", [] {});
}

ScriptValue BotHost::MakeDriverHost(const ScriptValue& engine)
{
	const FileSystem& files = world.GetData().files;
	const Release release = FindRelease(files);
	ScriptValue host = realm.NewObject();
	host.Define("engine", engine);
	host.Define("usesModules", ScriptValue::Boolean(release >= Release::Release28));
	host.Define("deferredMethods",
		ToScript(realm, release >= Release::Alpha27 ? ListDeferredMethods() : std::vector<std::string>()));
	DefineFunction(realm, host, "importModule", [this, &files](const std::string& path) {
		RunScript(realm, files, path, ScriptScope::Global);
		return GetExports(realm, path);
	});
	DefineFunction(realm, host, "defer", [this](const std::string& method, const ScriptValue& arguments) {
		commands.push_back(MakeBotCall(players.front(), method, arguments.ToJson()));
	});
	return host;
}

const std::vector<Command>& BotHost::GetOrders() const
{
	// What the bots order as they start is held back, and runs with the orders of their first thought.
	static const std::vector<Command> none;
	return world.GetTick() == 0 ? none : commands;
}

void BotHost::Think()
{
	const ScriptEngine::TimedScope timed(world.GetSetup().engine, BotTimeLimitFactor);
	if (world.GetTick() > 1)
		commands.clear();
	AIManager& manager = Service<AIManager>(world);
	const ScriptValue state = std::exchange(manager.representation->state, {});
	if (!std::exchange(loadedState, {}).empty())
		state.Define("entities", GetFullRepresentation().Get("entities"));
	maps.AddTo(state);
	RunBots([&] { driver.CallMethod("think", {state}); });
}

std::string BotHost::Save()
{
	if (!loadedState.empty())
		return loadedState;
	ByteWriter out;
	out.Put(random.state);
	out.PutVarint(commands.size());
	for (const Command& command : commands)
	{
		out.Put(command.player);
		out.PutText(command.json);
	}
	StateWriter writer(StateWriter::Purpose::Save);
	writer.BeginType("Bots", 0);
	RunBots([&] {
		ValueWriter values(realm, writer, {}, ObjectAccess::Direct, &scriptState);
		values.WriteValue(SystemEntity, driver.CallMethod("save"));
		writer.EndType();
		values.WriteScriptState();
	});
	out.PutBytes(writer.FinishSave());
	return std::string(out.View());
}

void BotHost::Restore(std::string_view saved)
{
	ByteReader in(saved);
	random.state = in.Get<decltype(random.state)>();
	// The bots' constructors have run again, and what they order was done when the match began.
	commands.clear();
	for (std::uint64_t left = in.GetVarint(); left > 0; --left)
		commands.push_back({in.Get<PlayerId>(), std::string(in.GetText())});
	const StateGraph graph(in.Rest());
	if (graph.GetSections().empty() || graph.GetSections().front().components.empty())
		throw DamagedData("the bots have no state");
	ValueReader reader(realm, graph, {}, &scriptState, true);
	reader.Build();
	driver.CallMethod("restore", {reader.Get(graph.GetSections().front().components.front().value)});
	reader.Finish();
}

} // namespace maniple
