/** The most characters in a line of chat. */
const LONGEST_CHAT = 400;

/** @type {(player: number) => number[]} */
const alliesOf = player => OfPlayer(player, IID_Diplomacy).List("ally");

for (const type of ["buy", "sell"])
	Commands.Add(type, { "resource": Is.OneOf(Object.keys(Tuning.market.prices)) }, (player, { resource }) =>
		System(IID_Exchange).Deal(player, resource, type === "buy"));

Commands.Add("tribute", { "to": Commands.player, "resource": Is.OneOf(Tuning.resources), "amount": Is.Whole(1, 1000000) },
	(player, { to, resource, amount }) =>
		OfPlayer(player, IID_Player).SendTribute(to, resource, amount));

Commands.Add("diplomacy", { "to": Commands.player, "stance": Is.OneOf(["ally", "neutral", "enemy"]) }, (player, { to, stance }) =>
{
	if (System(IID_PlayerManager).teamsLocked)
		return "The teams are locked";
	return to === player ? "That is yourself" : OfPlayer(player, IID_Diplomacy).SetStance(to, stance);
});

Commands.Add("allied-victory", { "on": Is.flag }, (player, { on }) =>
{
	if (System(IID_PlayerManager).teamsLocked)
		return "The teams are locked";
	OfPlayer(player, IID_Diplomacy).alliedVictory = on;
	return "";
});

Commands.Add("treason", {}, player => OfPlayer(player, IID_Diplomacy).BuyTreason());
Commands.Add("resign", {}, player => System(IID_Referee).Defeat(player, "resigned"));
Commands.Add("bell", { "ring": Is.flag }, (player, { ring }) => OfPlayer(player, IID_Alarms).SetBell(ring));

Commands.Add("reseed", { "on": Is.flag }, (player, { on }) =>
{
	OfPlayer(player, IID_Player).reseeds = on;
});

Commands.Add("select", { "entities": Is.ListOf(Commands.id) }, (player, { entities }) => System(IID_Triggers).NoteSelection(player, entities));

Commands.Add("chat", {
	"text": [text => typeof text === "string" && text.length > 0 && text.length <= LONGEST_CHAT, `from 1 to ${LONGEST_CHAT} characters`],
	"to?": Is.OneOf(["all", "allies"])
}, (player, { text, to }) => Engine.EmitEvent("chat",
	{ player, "players": to === "allies" ? alliesOf(player) : System(IID_PlayerManager).GetPlayers(), text }));

Commands.Add("flare", { "x": Commands.coordinate, "z": Commands.coordinate }, (player, { x, z }) =>
	Engine.EmitEvent("signal", { player, "players": alliesOf(player), x, z }));
