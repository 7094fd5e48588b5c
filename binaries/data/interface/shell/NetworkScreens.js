/* exported networkScreen, goOnline */

/** What the player has typed. The password is not stored. */
const networkForm = { "name": "Player", "address": "", "port": "20595", "upnp": false, ...Storage.Get("network"), "password": "" };

/**
 * @param {string} label
 * @param {"name" | "address" | "port" | "password"} key
 * @param {string} [hint]
 * @returns {Widget}
 */
function networkField(label, key, hint)
{
	return Widgets.Row({ "grow": 0 }, Widgets.Text(label),
		Controls.Field(networkForm[key], text => { networkForm[key] = text; }, { hint, "secret": key === "password" }));
}

/**
 * @param {"host" | "join"} type
 * @param {object} details
 */
function goOnline(type, details)
{
	const { name, address, port, upnp } = networkForm;
	Storage.Set("network", { name, address, port, upnp });
	Menu.Leave(type, { ...networkForm, "port": +port, ...details });
}

/** @type {Screen} */
function joinScreen()
{
	const hosts = Shell.ListHosts();
	const show = (/** @type {typeof hosts[0]} */ { name, address, state, password }) => Widgets.Row({ "grow": 0 }, Widgets.Text(name),
		Widgets.Text(password ? gettext("{address}, {state}, with a password", { address, state }) : `${address}, ${state}`,
			{ "size": 15, "colour": Theme.dim }));
	return Menu.Frame(gettext("Join a game"),
		Widgets.Text(hosts.length > 0 ? gettext("On this network:") : gettext("Looking for games on this network..."),
			{ "size": 16, "colour": Theme.dim }),
		Controls.List("hosts", hosts, { show, "onChoose": ({ address }) => goOnline("join", { address }), "rows": 4, "width": 620 }),
		networkField(gettext("Or an address"), "address", "192.168.1.5:20595"),
		Controls.Button(gettext("Join"), () => goOnline("join", {})),
		Controls.Button(gettext("Watch"), () => goOnline("join", { "observe": true })),
		Menu.BackButton());
}

/** @returns {Screen} */
function hostScreen()
{
	const games = listGames();
	return () => Menu.Frame(gettext("Host a game"),
		Controls.List("games", games, { "show": ({ name, label }) => Widgets.Text(label ?? name), "rows": 4,
			"onChoose": ({ name }) => goOnline("host", { "mod": name }) }),
		Controls.Button(gettext("A saved game"), () => Menu.Open(loadScreen(({ path }) => goOnline("host", { path })))),
		networkField(gettext("UDP port"), "port"),
		Controls.Button(networkForm.upnp ? gettext("Open it on the router: yes") : gettext("Open it on the router: no"),
			() => { networkForm.upnp = !networkForm.upnp; }),
		Menu.BackButton());
}

/** @type {Screen} */
function networkScreen()
{
	return Menu.Frame(gettext("Network game"),
		Controls.Button(gettext("Join a game"), () => Menu.Open(joinScreen)),
		Controls.Button(gettext("Host a game"), () => Menu.Open(hostScreen())),
		networkField(gettext("Your name"), "name"),
		networkField(gettext("Password"), "password", pgettext("password", "none")),
		Menu.BackButton());
}
