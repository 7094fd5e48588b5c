/** @type {Record<string, Handler>} */
const cheats = {
	"resources": player =>
		OfPlayer(player, IID_Player).Receive(Object.fromEntries(Tuning.resources.map((/** @type {string} */ name) =>
			[name, Tuning.cheats.resources]))),

	"reveal": player => System(IID_RangeManager).SetLosRevealAll(player, !System(IID_RangeManager).GetLosRevealAll(player)),

	"haste": player =>
	{
		const cheat = OfPlayer(player, IID_Player);
		cheat.haste = cheat.haste === 1 ? Tuning.cheats.haste : 1;
	},

	"spawn": (player, command) =>
	{
		if (!System(IID_Catalogue).GetTemplates().includes(command.template) || command.x === undefined || command.z === undefined)
			return "That cheat needs the template of a unit or building, and a place";
		Spawn(command.template, player, OnMap(command.x, command.z));
		return "";
	},

	"civ": (player, { civ }) =>
	{
		if (!System(IID_Catalogue).GetCivs().has(civ))
			return "There is no such civilisation";
		OfPlayer(player, IID_Player).civ = civ;
		return System(IID_Rulebook).Revise(player);
	},

	"win": player => System(IID_Referee).Crown(player, "a cheat")
};

Commands.Add("cheat", {
	"code": Is.OneOf(Object.keys(cheats)), "template?": Is.text, "civ?": Is.text, "x?": Commands.coordinate, "z?": Commands.coordinate
}, (player, command) =>
{
	if (!System(IID_PlayerManager).cheatsAllowed)
		return "Cheats are off in this match";
	return cheats[command.code](player, command) || Engine.EmitEvent("cheat", { player, "code": command.code });
});
