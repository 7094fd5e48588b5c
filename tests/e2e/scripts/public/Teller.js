// A story is a generator. It yields seconds to wait, or a test to wait for, for up to three minutes.
global.Put = (template, owner, x, z) => Spawn(template, owner, { x, z });
global.Do = (player, type, fields) => ProcessCommand(player, { type, ...fields });
global.All = name => System(IID_TemplateManager).GetEntitiesUsingTemplate(name).filter(IsPresent);
global.Stores = player => OfPlayer(player, IID_Player).resources;
global.Ask = (method, ...rest) => System(IID_GuiInterface)[method](...rest);
global.Crowd = (count, template, owner, x, z) =>
	Formations.box(count).map(slot => Put(template, owner, x + 2.5 * slot.right, z + 2.5 * slot.ahead));

let story;
let [awaited, since] = [0, 0];
global.Tell = () =>
{
	if (typeof awaited === "number" ? Now() - since < 1000 * awaited : !awaited())
	{
		if (Now() - since > 180000 && typeof awaited !== "number")
			throw new Error(`it never came true that ${awaited}`);
		return;
	}
	const { value, done } = (story ??= Story()).next();
	[awaited, since] = [value ?? 0, Now()];
	if (done)
		Engine.EndMatch();
};
