const NAME = "";
const DESCRIPTION = null;

Engine.RegisterPackedComponentType(globalThis[`IID_${NAME}`], NAME, DESCRIPTION ?? undefined);
