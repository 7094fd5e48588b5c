Engine.RegisterGlobal("Tuning", deepfreeze(Engine.ReadJSONFile("simulation/data/tuning.json")));

/** @type {(template: string, x: number, z: number, owner?: number) => number} */
const spawn = (template, x, z, owner = INVALID_PLAYER) =>
{
	const entity = Engine.AddEntity(template);
	Engine.QueryInterface(entity, IID_Ownership)?.SetOwner(owner);
	Engine.QueryInterface(entity, IID_Position)?.JumpTo(x, z);
	return entity;
};
Engine.RegisterGlobal("Spawn", spawn);

/** @type {(entity: number) => number} */
const ownerOf = entity => Engine.QueryInterface(entity, IID_Ownership)?.GetOwner() ?? INVALID_PLAYER;
Engine.RegisterGlobal("OwnerOf", ownerOf);

/** @type {(path: string | undefined) => void} */
const playSound = path => path ? Engine.EmitEvent("sound", path) : undefined;
Engine.RegisterGlobal("PlaySound", playSound);
