#include "game/match/MatchResult.h"

#include "components/terrain/Terrain.h"
#include "components/transitions/Levels.h"

namespace maniple
{
namespace
{

/// The winners, by the `GetState` of each seat's `Player` component. Gives nothing while any player is still playing.
std::optional<std::vector<PlayerId>> ReadPlayerStates(World& world)
{
	const auto ask = [&](EntityId entity, InterfaceId interface, const char* method,
						 std::initializer_list<ScriptValue> arguments) {
		const ScriptValue component = world.GetComponentManager().QueryScriptInterface(entity, interface);
		return component.IsObject() && component.Get(method).IsFunction() ? component.CallMethod(method, arguments)
																		  : ScriptValue();
	};
	const ReadOnlyMode::Scope reading(world.GetComponentManager().GetReadOnlyMode(), ReadOnlyMode::Kind::Engine);
	const ScriptValue count = ask(SystemEntity, EngineInterfaceId("PlayerManager"), "GetNumPlayers", {});
	std::vector<PlayerId> winners;
	for (PlayerId player = 1; count.IsNumber() && player < count.AsNumber(); ++player)
	{
		const ScriptValue entity =
			ask(SystemEntity, EngineInterfaceId("PlayerManager"), "GetPlayerByID", {ScriptValue::Number(player)});
		const std::string state = entity.IsNumber()
			? ask(FromScript<EntityId>(entity), EngineInterfaceId("Player"), "GetState", {}).ToText()
			: "";
		if (state != "won" && state != "defeated")
			return std::nullopt;
		if (state == "won")
			winners.push_back(player);
	}
	return count.IsNumber() && count.AsNumber() > 1 ? std::optional(winners) : std::nullopt;
}

std::optional<std::vector<PlayerId>> ReadEndedEvent(const World& world)
{
	std::optional<std::vector<PlayerId>> winners;
	for (const Event& event : world.GetEvents())
	{
		json::error_code ignored;
		const json::value data = event.type == "ended" ? ParseJson(event.json, {}) : json::value();
		const json::value* named = data.find_pointer("/winners", ignored);
		if (!named || !named->is_array())
			continue;
		winners.emplace();
		for (const json::value& player : named->get_array())
			if (player.is_number())
				winners->push_back(player.to_number<PlayerId>(ignored));
	}
	return winners;
}

} // namespace

std::optional<MatchResult> FindResult(World& world)
{
	if (!world.HasEnded() && Service<const Terrain>(world).IsBlank())
		return std::nullopt;
	const std::optional<std::vector<PlayerId>> byStates = ReadPlayerStates(world);
	if (!world.HasEnded() && !byStates)
		return std::nullopt;
	return MatchResult{GetMatchTick(world), ReadEndedEvent(world).value_or(byStates.value_or(std::vector<PlayerId>())),
		!world.HasEnded()};
}

} // namespace maniple
