/* exported place */

const get = (id, name) => Engine.QueryInterface(id, globalThis["IID_Mass" + name]);
function place(name, player, x, z)
{
	const id = Engine.AddEntity(name);
	get(id, "Owner").player = player;
	Object.assign(get(id, "Position"), { "x": x * 1024, "z": z * 1024 });
	Object.assign(get(id, "Motion") ?? {}, { "goalX": x * 1024, "goalZ": z * 1024 });
	return id;
}
