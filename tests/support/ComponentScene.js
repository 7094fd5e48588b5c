// Plays the scene that ComponentWorld.h has chosen from the global `Scenes`. A scene has up to three methods, which
// get this component as `this`, to keep their state in:
//   start(argument)  runs in tick 1
//   each(tick)       runs in every tick
//   end(argument)    runs in the last tick, and returns the result; without it, the result is `this.notes`
class Scene
{
	notes = [];

	OnUpdate()
	{
		const scene = Scenes[InitAttributes.scene];
		const tick = Engine.GetTick();
		if (tick === 1)
			scene.start?.call(this, InitAttributes.argument);
		scene.each?.call(this, tick);
		if (tick !== InitAttributes.ticks)
			return;
		const result = scene.end ? scene.end.call(this, InitAttributes.argument) : this.notes;
		print(JSON.stringify(result, (key, value) => typeof value === "number" ? +value.toFixed(2) : value));
	}
}
Engine.RegisterInterface("Scene");
Engine.RegisterSystemComponentType(IID_Scene, "Scene", Scene);
