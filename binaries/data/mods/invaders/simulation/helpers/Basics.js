Engine.RegisterGlobal("Tuning", deepfreeze(Engine.ReadJSONFile("simulation/data/tuning.json")));

/** @type {typeof Spawn} */
const spawn = (template, x, z, owner = INVALID_PLAYER) =>
{
	const entity = Engine.AddEntity(template);
	Engine.QueryInterface(entity, IID_Ownership)?.SetOwner(owner);
	Engine.QueryInterface(entity, IID_Position)?.JumpTo(x, z);
	return entity;
};
Engine.RegisterGlobal("Spawn", spawn);

/** @type {typeof OwnerOf} */
const ownerOf = entity => Engine.QueryInterface(entity, IID_Ownership)?.GetOwner() ?? INVALID_PLAYER;
Engine.RegisterGlobal("OwnerOf", ownerOf);

/** @type {typeof PlaySound} */
const playSound = path => path ? Engine.EmitEvent("sound", path) : undefined;
Engine.RegisterGlobal("PlaySound", playSound);
