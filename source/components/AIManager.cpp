#include "components/AIManager.h"
#include "components/Catalog.h"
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

void AddBotSystems(NativeCatalog& catalog)
{
	catalog.systems.push_back(
		MakeSystem("brief bots", TickStage::Settle, &BriefBots, {.after = {"settle territory"}, .syncs = true}));
}

NativeType DescribeAIManager()
{
	return DescribeComponent<AIManager>();
}

} // namespace maniple
