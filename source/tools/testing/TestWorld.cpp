#include "tools/testing/TestWorld.h"

#include "core/Text.h"
#include "game/match/Verify.h"
#include "game/view/WorldView.h"
#include "script/ScriptWatcher.h"
#include "simulation/Players.h"
#include "simulation/World.h"

namespace maniple
{

json::object TestWorld::ReadOptions(const ScriptValue& options)
{
	constexpr std::uint32_t DefaultMaxTicks = 100'000;
	const std::vector<std::string> known{"map", "carried", "seed", "settings", "ai", "verify", "mostTicks"};
	if (!options.IsUndefined() && (!options.IsObject() || options.IsFunction() || options.IsArray()))
		throw Error("StartWorld takes an object of options, not {}", options.Describe());
	for (const std::string& key : options.IsObject() ? options.Keys() : std::vector<std::string>())
		if (std::ranges::find(known, key) == known.end())
			throw Error("StartWorld has no option {}{}", Quote(key), Suggest(key, known));
	const auto get = [&](const char* key) { return options.IsObject() ? options.Get(key) : ScriptValue(); };
	const auto getObject = [&](const char* key) {
		const ScriptValue value = get(key);
		if (!value.IsUndefined() && (!value.IsObject() || value.IsFunction() || value.IsArray()))
			throw Error("the option {} must be an object, not {}", key, value.Describe());
		return value.IsObject() ? ParseJson(value.ToJson(), {}).as_object() : json::object();
	};

	json::object attributes{{"settings", getObject("settings")}};
	SettingsOf(attributes)["Seed"] = FromScript<std::optional<std::uint32_t>>(get("seed"), "the seed").value_or(0);
	if (const auto map = FromScript<std::optional<std::string>>(get("map"), "the map"))
		attributes["map"] = *map;
	if (const ScriptValue carried = get("carried"); !carried.IsUndefined())
		attributes["carried"] = ParseJson(carried.ToJson(), {});
	for (const auto& [seat, name] : getObject("ai"))
	{
		const PlayerId player = std::atoi(std::string(seat.substr(0, 3)).c_str());
		if (player < 1 || player > MaxPlayers || seat != std::to_string(player) || !name.is_string())
			throw Error(R"(write the option ai as {{ "2": "default" }}: seats from 1, and names of computer players)");
		PlayerDataOf(attributes, player)["AI"] = name;
	}
	return {{"attributes", std::move(attributes)}, {"verify", get("verify").IsTruthy()},
		{"mostTicks",
			FromScript<std::optional<std::uint32_t>>(get("mostTicks"), "mostTicks").value_or(DefaultMaxTicks)}};
}

TestWorld::TestWorld(const WorldSetup& setup, const FileSystem& files, const json::object& options) :
	verifies(options.at("verify").as_bool()), maxTicks(options.at("mostTicks").to_number<std::uint32_t>()),
	match(std::make_unique<Match>(setup, files, options.at("attributes").as_object()))
{
	match->KeepWorld();
}

ScriptValue TestWorld::MakeApi()
{
	Realm& realm = GetWorld().GetRealm();
	ScriptValue api = realm.NewObject();
	DefineFunction(realm, api, "step", [this] { Step(); });
	DefineFunction(realm, api, "settle", [this] {
		RequireBetweenTicks();
		match->SettleChanges();
	});
	DefineFunction(realm, api, "command", [this](PlayerId player, const ScriptValue& command) {
		commands.push_back({player, command.ToJson()});
	});
	DefineFunction(realm, api, "takeEvents", [this, &realm] {
		CollectEvents();
		return realm.ParseJson(EventsToJson(std::exchange(events, {})));
	});
	DefineFunction(realm, api, "hash", [this] {
		RequireBetweenTicks();
		return GetWorld().GetComponentManager().Hash().hash.ToHex();
	});
	DefineFunction(realm, api, "hasEnded", [this] { return match->GetResult() || GetWorld().HasEnded(); });
	return api;
}

void TestWorld::RequireBetweenTicks() const
{
	if (isStepping || *GetWorld().GetComponentManager().GetGuard().GetCurrentEntityCell() != InvalidEntity)
		throw Error("only the test itself can do this, and not a handler");
}

void TestWorld::CollectEvents()
{
	const std::vector<Event>& all = GetWorld().GetEvents();
	events.insert(events.end(), all.begin() + static_cast<std::ptrdiff_t>(collected), all.end());
	collected = all.size();
}

void TestWorld::Step()
{
	RequireBetweenTicks();
	// Each tick has a time limit of its own, so only this ends a test that steps without end.
	if (match->GetTick() >= maxTicks)
		throw UncatchableError(
			"this test has run {} ticks; if it needs more, give StartWorld a higher mostTicks", maxTicks);
	CollectEvents();
	collected = 0;
	isStepping = true;
	try
	{
		OutsideTimeLimit(GetWorld().GetSetup().engine, [&] {
			// The test may have called components since the last tick, and a load settles what that has left pending.
			if (verifies)
				match->SettleChanges();
			const TickInput input = match->Decide(commands);
			if (verifies)
				StepAndVerify(*match, input);
			else
				match->Step(input);
		});
	}
	catch (const Error& error)
	{
		// The world is of no use after this, so the test must not catch it.
		throw MatchFailure(error.GetDiagnostic());
	}
	commands.clear();
	isStepping = false;
}

} // namespace maniple
