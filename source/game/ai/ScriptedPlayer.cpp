#include "game/ai/ScriptedPlayer.h"

#include "core/Text.h"
#include "script/ValueReader.h"
#include "serialization/Fields.h"
#include "simulation/World.h"
#include "simulation/bindings/EngineApi.h"

namespace maniple
{
namespace
{

constexpr std::string_view AiFolder = "simulation/ai/";

std::string ListComputers(const FileSystem& files)
{
	std::set<std::string> names;
	for (const std::string& path : files.List(AiFolder, ".js", true))
		names.insert(path.substr(AiFolder.size(), path.find('/', AiFolder.size()) - AiFolder.size()));
	return names.empty() ? "these mods have none" : "choose from " + Join({names.begin(), names.end()}, ", ");
}

} // namespace

ScriptedPlayer::ScriptedPlayer(const WorldSetup& setup, const FileSystem& source, PlayerId seat, std::string chosen,
	Random seeded, std::string_view saved) :
	player(seat),
	name(std::move(chosen)), log(setup.log), files(source), random(seeded), realm(setup.engine, log, random),
	state(realm, log, [this](const std::string& path) { return files.TryRead(path); }), view(realm)
{
	const std::string folder = fmt::format("{}{}/", AiFolder, name);
	const std::vector<std::string> scripts = files.List(folder, ".js", false);
	if (scripts.empty())
		throw Error("there is no computer player {}; {}", Quote(name), ListComputers(files));
	DefineFunction(realm, realm.Global(), "RegisterComputer", [this](const ScriptValue& type) {
		mind = realm.Run("maniple:construct", "(Class, player) => new Class(player)", ScriptScope::Global)
				   .Call({type, ScriptValue::Number(player)});
	});
	DefineLibraryLoader(realm, realm.Global(), "IncludeModule", files, std::string(AiFolder));
	for (const std::string& path : scripts)
		realm.Run(path, files.Read(path), ScriptScope::Global);
	if (!mind.IsObject() || !mind.Get("Think").IsFunction())
		throw Error({folder}, "no script here calls RegisterComputer with a class that has a Think method");
	realm.RunJobs();
	defaults = mind.Keys();
	state.Capture({}, {{"this", mind}});
	if (!saved.empty())
		Restore(saved);
}

std::string ScriptedPlayer::NameIn(std::string_view saved)
{
	return std::string(ByteReader(saved).GetText());
}

void ScriptedPlayer::Think(World& world, std::vector<Command>& commands)
{
	view.WithWorld(world, 1, [&] {
		const ScriptValue orders = mind.CallMethod("Think", {realm.ParseJson(std::exchange(unread, "[]"))});
		if (!orders.IsUndefined())
			for (const ScriptValue& order : FromScript<std::vector<ScriptValue>>(orders, "what Think returns"))
				commands.push_back({player, order.ToJson()});
		realm.RunJobs();
	});
}

std::string ScriptedPlayer::Save()
{
	ByteWriter out;
	out.PutText(name);
	out.Put(random.state);
	out.PutText(unread);
	StateWriter writer(StateWriter::Purpose::Save);
	writer.BeginType("Computer", 0);
	ValueWriter values(realm, writer, {}, ObjectAccess::Direct, &state);
	values.BeforeSerialize([&] { state.BeginJournal(ScriptState::Watch::Data); });
	const std::unique_ptr<ScriptState, void (*)(ScriptState*)> closer(&state, [](ScriptState* each) {
		if (each->HasJournal())
			each->CancelJournal();
	});
	try
	{
		values.WriteComponents(realm.NewArray({{mind}}), SystemEntity, 1);
	}
	catch (const UnsavableValue& error)
	{
		throw Error("the computer player {}:{}: this{}", player, name, error.GetDiagnostic().message);
	}
	writer.EndType();
	writer.BeginType(DefaultsSection, 0);
	writer.BeginComponent(SystemEntity);
	WriteNative(writer, defaults);
	writer.EndType();
	values.BeforeSerialize({});
	if (state.HasJournal())
		state.EndJournal();
	values.WriteScriptState();
	out.PutBytes(writer.FinishSave());
	return std::string(out.View());
}

void ScriptedPlayer::Restore(std::string_view saved)
{
	ByteReader in(saved);
	in.GetText();
	random.state = in.Get<decltype(random.state)>();
	unread = in.GetText();
	const StateGraph graph(in.Rest());
	if (graph.GetSections().empty() || graph.GetSections().front().components.empty())
		throw DamagedData("a computer player has no state");
	const StateValue& value = graph.GetSections().front().components.front().value;
	const bool restoresItself = mind.Get("Deserialize").IsFunction();
	ValueReader reader(realm, graph, {}, &state, true);
	if (value.tag == Tag::Fields && !restoresItself)
	{
		const StateGraph::Section* section = graph.FindSection(DefaultsSection);
		const StateValue* old = section ? section->Find(SystemEntity) : nullptr;
		reader.Adopt(
			value, mind, old ? SavedValue(graph, *old).As<std::vector<std::string>>() : std::vector<std::string>());
	}
	reader.Build();
	if (restoresItself)
		mind.CallMethod("Deserialize", {reader.Get(value)});
	else if (value.tag == Tag::Object)
		realm.Global().Get("Object").CallMethod("assign", {mind, reader.Get(value)});
	reader.Finish();
}

} // namespace maniple
