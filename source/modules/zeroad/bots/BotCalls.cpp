#include "modules/zeroad/bots/BotCalls.h"

#include "core/Text.h"

namespace maniple
{
namespace
{

/// How the JSON of each such command begins. Every other command has been written anew as JSON with no spaces, by the
/// host if it came from a client, so no player can forge one.
constexpr std::string_view BotCallStart = R"({ "type":"bot-modifiers",)";

} // namespace

std::vector<std::string> ListDeferredMethods()
{
	return {"AddModifier", "AddModifiers", "RemoveModifier", "RemoveAllModifiers"};
}

Command MakeBotCall(PlayerId seat, const std::string& method, const std::string& arguments)
{
	return {seat, fmt::format(R"({}"method":{},"arguments":{}}})", BotCallStart, Quote(method), arguments)};
}

bool RunBotCall(World& world, const Command& command)
{
	if (!command.json.starts_with(BotCallStart))
		return false;
	const ScriptValue call = world.GetRealm().ParseJson(command.json);
	const std::string method = call.Get("method").ToText();
	ComponentManager& manager = world.GetComponentManager();
	const std::optional<InterfaceId> interface = manager.GetRegistry().interfaces.Find("ModifiersManager");
	if (!interface || std::ranges::count(ListDeferredMethods(), method) == 0)
		return false;
	const ScriptValue modifiers = manager.QueryScriptInterface(SystemEntity, *interface);
	modifiers.Get(method).Apply(
		modifiers, FromScript<std::vector<ScriptValue>>(call.Get("arguments"), "the arguments"));
	return true;
}

} // namespace maniple
