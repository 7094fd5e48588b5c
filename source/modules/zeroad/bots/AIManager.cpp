#include "modules/zeroad/bots/AIManager.h"
#include "simulation/GameNatives.h"
#include "simulation/Systems.h"

namespace maniple
{

namespace
{

void BriefBots(AIManager& manager, const Clock& clock, Outbox& outbox)
{
	if (manager.bots.empty() || std::exchange(manager.briefing->tick, clock.tick) == clock.tick)
		return;
	outbox.Defer(SystemEntity, [](Entity self) {
		AIManager& own = Service<AIManager>(self.world);
		own.briefing->state = own.AskInterface(self.world, "GetRepresentation");
	});
}

} // namespace

ScriptValue AIManager::AskInterface(World& world, const char* method) const
{
	const ScriptValue reporter = bots.empty()
		? ScriptValue()
		: world.GetComponentManager().QueryScriptInterface(SystemEntity, EngineInterfaceId("AIInterface"));
	return reporter.IsObject() ? reporter.CallMethod(method, {ScriptValue::Boolean(true)}) : ScriptValue();
}

void RegisterAIManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<AIManager>();
	// Asking for the report changes hashed state, so recorded games depend on this place in the order.
	natives.AddSystem(MakeSystem("brief bots", TickStage::Settle, &BriefBots,
		{.after = {"settle territory"}, .syncs = true, .before = "settle sight"}));
}

} // namespace maniple
