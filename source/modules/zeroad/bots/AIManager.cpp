#include "modules/zeroad/bots/AIManager.h"
#include "components/ranges/RangeManager.h"
#include "modules/zeroad/bots/BotHost.h"
#include "simulation/GameNatives.h"
#include "simulation/Systems.h"

namespace maniple
{

namespace
{

void FetchRepresentation(AIManager& manager, const Clock& clock, Outbox& outbox)
{
	if (manager.bots.empty() || std::exchange(manager.representation->tick, clock.tick) == clock.tick)
		return;
	outbox.Defer(SystemEntity, [](Entity self) {
		AIManager& own = Service<AIManager>(self.world);
		own.representation->state = own.CallAIInterface(self.world, "GetRepresentation");
	});
}

} // namespace

void AIManager::AddPlayer(
	const std::string& name, PlayerId player, std::int32_t difficulty, const std::string& behavior, Entity self)
{
	bots.push_back({name, player, difficulty, behavior});
	// A bot is told of every entity, and its units would refuse a target that the fog hides.
	if (BotHost::IsBot(self.world.GetData().files, name))
		RangeManager::SetLosRevealAll(player, true, self);
}

ScriptValue AIManager::CallAIInterface(World& world, const char* method) const
{
	const ScriptValue aiInterface = bots.empty()
		? ScriptValue()
		: world.GetComponentManager().QueryScriptInterface(SystemEntity, EngineInterfaceId("AIInterface"));
	return aiInterface.IsObject() ? aiInterface.CallMethod(method, {ScriptValue::Boolean(true)}) : ScriptValue();
}

void RegisterAIManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<AIManager>();
	// Fetching the representation changes hashed state, so recorded games depend on when this system runs.
	natives.AddSystem(MakeSystem("brief bots", TickStage::Settle, &FetchRepresentation,
		{.after = {"settle territory"}, .syncs = true, .before = "settle sight"}));
}

} // namespace maniple
