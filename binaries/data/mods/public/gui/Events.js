/* exported Events */

/** @type {Record<string, [number, string]>} The size and colour of the cloud that goes with a sound. */
const SOUND_CLOUDS = { "collapse": [5, "#a89880"], "impact": [1.4, "#a08c68"], "splash": [1, "#e8f4ff"], "convert": [0.8, "#ffe890"] };

/** @type {Record<string, (event: any) => void>} For the events whose `player` is the one that the window follows. */
const OWN_NEWS = {
	"refused": ({ reason }) => Alerts.Refuse(reason),
	"placed": () => Sounds.Play("placed"),
	"trained": event => Alerts.Tell(`${Kind.Of(event.template).name} trained`, { "sound": "trained", "seconds": 4 }),
	"built": event => Alerts.Tell(`${Kind.Of(event.template).name} built`, { "sound": "built", "place": event, "seconds": 5 }),
	"researched": ({ name }) => Alerts.Tell(`${name} researched`, { "sound": "researched" }),
	"housed": () => Alerts.Refuse("You need more houses"),
	"found": event => Alerts.Tell(`${Kind.Of(event.template).name} found`, { "sound": "found", "place": event, "seconds": 4 }),
	"exhausted": event => Alerts.Tell(`${Kind.Of(event.template).name} spent`, { "place": event, "seconds": 4 }),
	"bell": ({ ring }) => Alerts.Tell(ring ? "The town bell rings" : "All clear", { "sound": ring ? "bell" : "found" }),
	"relic": event => Alerts.Tell(`Relic ${event.action}`, { "sound": "heal", "place": event }),
	"look": event => Camera.LookAt(event),
	attacked(event)
	{
		const by = event.by > 0 ? Match.NameOf(event.by) : "wild animals";
		Alerts.Tell(`${Kind.Of(event.template).name} attacked by ${by}!`, { "sound": "alarm", "place": event, "colour": Theme.error });
		Minimap.Ping(event, "#ff4030");
	},
	treason({ kings })
	{
		Alerts.Tell("A traitor has told you where the kings are", { "sound": "flare", "place": kings[0] });
		for (const king of kings)
			Minimap.Ping(king, Match.InkOf(king.owner));
	}
};

/** @type {Record<string, (event: any) => void>} For every event of its type, whoever it concerns. */
const COMMON_NEWS = {
	sound(event)
	{
		if (!Fog.Shows(event.x, event.z))
			return;
		Sounds.PlayAt(event.name, event);
		if (SOUND_CLOUDS[event.name])
			Effects.RaiseCloud(event, ...SOUND_CLOUDS[event.name]);
	},
	renamed({ from, to })
	{
		Selection.Rename(from, to);
		Shortcuts.Rename(from, to);
	},
	converted(event)
	{
		if (event.from === Match.Subject())
			Alerts.Tell(`${Match.NameOf(event.player)} has converted one of yours`, { "sound": "convert", "place": event, "colour": Theme.error });
	},
	tribute({ from, to, resource, amount })
	{
		if ([from, to].includes(Match.Subject()))
			Alerts.Tell(`${Match.NameOf(from)} sent ${Match.NameOf(to)} ${amount} ${resource}`, { "sound": "coins" });
	},
	diplomacy({ from, to, stance })
	{
		if ([from, to].includes(Match.Subject()))
			Alerts.Tell(`${Match.NameOf(from)} now treats ${Match.NameOf(to)} as ${stance === "neutral" ? "" : "an "}${stance}`,
				{ "sound": "flare" });
	},
	chat({ player, players, text })
	{
		if (players.includes(Match.Subject()) || Match.seat === 0 && players.length >= Match.facts.players.length - 1)
			Alerts.Tell(`${Match.NameOf(player)}: ${text}`, { "sound": "chat", "colour": Match.InkOf(player), "seconds": 20 });
	},
	signal(event)
	{
		if (!event.players.includes(Match.Subject()))
			return;
		Alerts.Tell(`${Match.NameOf(event.player)} has lit a flare`, { "sound": "flare", "place": event, "colour": Match.InkOf(event.player) });
		Minimap.Ping(event, Match.InkOf(event.player));
		Markers.Pulse(event, Match.InkOf(event.player), 5);
	},
	"age": ({ player, name }) => Alerts.Tell(`${Match.NameOf(player)} has reached the ${name}`,
		{ "sound": player === Match.Subject() ? "age" : "chat", "colour": Match.InkOf(player) }),
	"cheat": ({ player, code }) => Alerts.Tell(`${Match.NameOf(player)} cheated: ${code}`),
	"countdown": ({ kind, player, running }) => Alerts.Tell(
		`${Match.NameOf(player)} ${running ? "is now" : "is no longer"} on the way to a victory by ${kind}`,
		{ "sound": "bell", "colour": Theme.accent }),
	"defeated": ({ player }) => Alerts.Tell(`${Match.NameOf(player)} is defeated`, { "sound": "flare", "colour": Match.InkOf(player) }),
	"message": () => Sounds.Play("chat"),
	"objective": ({ done }) => done && Sounds.Play("objective")
};

/** Turns the world's events into sounds and alerts. They wait until the frame has read the state of the match. */
const Events = {
	/** @type {WorldEvent[]} */
	"waiting": [],

	Run()
	{
		for (const { type, data } of this.waiting.splice(0))
			if (COMMON_NEWS[type])
				COMMON_NEWS[type](data);
			else if (data.player === Match.Subject())
				OWN_NEWS[type](data);
	}
};

for (const type of Object.keys({ ...OWN_NEWS, ...COMMON_NEWS }))
	Gui.OnEvent(type, data => Events.waiting.push({ type, data }));
