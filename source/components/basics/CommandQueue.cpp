#include "simulation/GameNatives.h"
#include "simulation/Natives.h"

namespace maniple
{

MANIPLE_INTERFACE(CommandQueue,
	(Script, PushLocalCommand, void(PlayerId player, const ScriptValue& command),
		"Runs a command at the start of the next tick."));

/// Lets a script issue a command as a player would. The command runs at the start of the next tick.
struct CommandQueue
{
	static constexpr bool IsSystem = true;

	std::vector<Command> waiting;

	bool IsBlank() const { return waiting.empty(); }

	void PushLocalCommand(PlayerId player, const ScriptValue& command)
	{
		if (player < 0)
			throw Error("a command needs a player from 0 up, not {}", player);
		waiting.push_back({player, command.ToJson()});
	}

	void On(const TurnStart&, Entity self) { self.world.RunCommands(std::exchange(waiting, {})); }
};
MANIPLE_FIELDS(Command, player, json);
MANIPLE_COMPONENT(CommandQueue, ICommandQueue, Saved(waiting));

void RegisterCommandQueue(GameNatives& natives)
{
	natives.AddReplaceableComponent<CommandQueue>();
}

} // namespace maniple
