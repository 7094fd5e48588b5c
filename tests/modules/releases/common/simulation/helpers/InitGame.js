Engine.RegisterGlobal("InitGame", settings =>
{
	const bots = Engine.QueryInterface(SYSTEM_ENTITY, IID_AIManager);
	settings.PlayerData.forEach((player, index) => player.AI && bots.AddPlayer(player.AI, index + 1, 4, "balanced"));
	bots.RunGamestateInit();
});
Engine.RegisterGlobal("ProcessCommand", (player, command) => print(`order ${command.type}\n`));
