/** In metres. x runs to the right, and z down the screen. */
export const Field: { width: number, height: number } = deepfreeze(Engine.ReadJSONFile("simulation/data/field.json"));

/** Returns the new entity. */
export function Spawn(template: string, x: number, z: number): number
{
	const entity = Engine.AddEntity(template);
	Engine.QueryInterface(entity, IID_Position).JumpTo(x, z);
	return entity;
}
