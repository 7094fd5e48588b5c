#include "game/ai/ScriptedPlayer.h"

#include "core/Text.h"
#include "files/ModSourceMaps.h"
#include "script/ScriptLoader.h"
#include "script/ValueReader.h"
#include "simulation/World.h"
#include "simulation/bindings/EngineApi.h"
#include "simulation/state/SystemRecord.h"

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
	realm.FollowSourceMaps(std::make_shared<ModSourceMaps>(files, log));
	const std::string folder = fmt::format("{}{}/", AiFolder, name);
	if (files.List(folder, ".js", false).empty())
		throw Error("there is no computer player {}; {}", Quote(name), ListComputers(files));
	DefineFunction(realm, realm.Global(), "RegisterComputer", [this](const ScriptValue& type) {
		instance = realm.Run("maniple:construct", "(Class, player) => new Class(player)", ScriptScope::Global)
					   .Call({type, ScriptValue::Number(player)});
	});
	DefineLibraryLoader(realm, realm.Global(), "IncludeModule", files, std::string(AiFolder));
	RunScriptFolder(realm, files, folder, ScriptScope::Global);
	if (!instance.IsObject() || !instance.Get("Think").IsFunction())
		throw Error({folder}, "no script here calls RegisterComputer with a class that has a Think method");
	realm.RunJobs();
	constructorFields = instance.Keys();
	state.Capture({}, {{"this", instance}});
	if (!saved.empty())
		Restore(saved);
}

std::string ScriptedPlayer::ReadName(std::string_view saved)
{
	return std::string(ByteReader(saved).GetText());
}

void ScriptedPlayer::Think(World& world, std::vector<Command>& commands)
{
	view.WithWorld(world, 1, [&] {
		const ScriptValue orders = instance.CallMethod("Think", {realm.ParseJson(std::exchange(pendingEvents, "[]"))});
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
	out.PutText(pendingEvents);
	StateWriter writer(StateWriter::Purpose::Save);
	writer.BeginType("Computer", 0);
	ValueWriter values(realm, writer, {}, ObjectAccess::Direct, &state);
	// The journal undoes whatever a `Serialize` method changes, so that saving has no effect on the match.
	values.BeforeSerialize([&] { state.BeginJournal(ScriptState::Watch::Data); });
	const std::unique_ptr<ScriptState, void (*)(ScriptState*)> cancelJournalOnThrow(&state, [](ScriptState* each) {
		if (each->HasJournal())
			each->CancelJournal();
	});
	try
	{
		values.WriteComponents(realm.NewArray({{instance}}), SystemEntity, 1);
	}
	catch (const UnsavableValue& error)
	{
		throw Error("the computer player {}:{}: this{}", player, name, error.GetDiagnostic().message);
	}
	writer.EndType();
	WriteSystemRecord(writer, DefaultsSection, constructorFields);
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
	pendingEvents = in.GetText();
	const StateGraph graph(in.Rest());
	if (graph.GetSections().empty() || graph.GetSections().front().components.empty())
		throw DamagedData("a computer player has no state");
	const StateValue& value = graph.GetSections().front().components.front().value;
	const bool restoresItself = instance.Get("Deserialize").IsFunction();
	ValueReader reader(realm, graph, {}, &state, true);
	if (value.tag == Tag::Fields && !restoresItself)
		reader.Adopt(value, instance,
			graph.FindSection(DefaultsSection) ? ReadSystemRecord<std::vector<std::string>>(graph, DefaultsSection)
											   : std::vector<std::string>());
	reader.Build();
	if (restoresItself)
		instance.CallMethod("Deserialize", {reader.Get(value)});
	else if (value.tag == Tag::Object)
		realm.Global().Get("Object").CallMethod("assign", {instance, reader.Get(value)});
	reader.Finish();
}

} // namespace maniple
