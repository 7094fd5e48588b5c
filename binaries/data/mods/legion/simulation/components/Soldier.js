// A soldier is made of packed components alone: the engine's, which march and fight, and two of this mod's own.
Engine.RegisterPackedComponentType(IID_MassAttack, "MassAttack");
Engine.RegisterPackedComponentType(IID_MassHealth, "MassHealth");
Engine.RegisterPackedComponentType(IID_MassMotion, "MassMotion");
Engine.RegisterPackedComponentType(IID_MassOwner, "MassOwner");
Engine.RegisterPackedComponentType(IID_MassPosition, "MassPosition");

Engine.RegisterPackedComponentType(IID_Morale, "Morale", {
	"settings": { "Courage": { "min": 1, "max": 255, "whole": true } },
	"fields": { "courage": { "type": "uint8", "initial": "Courage" } }
});

// `colour` is the figure, plus 4 for the second army, plus 8 for one who flees.
Engine.RegisterPackedComponentType(IID_Look, "Look", {
	"settings": { "Figure": { "min": 0, "max": 3, "whole": true } },
	"fields": { "colour": { "type": "uint8", "initial": "Figure" } }
});
