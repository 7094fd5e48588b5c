/** In metres. x runs to the right, and z down the screen. */
export const Field = deepfreeze(Engine.ReadJSONFile("simulation/data/field.json"));
/** Returns the new entity. */
export function Spawn(template, x, z) {
    const entity = Engine.AddEntity(template);
    Engine.QueryInterface(entity, IID_Position).JumpTo(x, z);
    return entity;
}
//# sourceMappingURL=Field.js.map