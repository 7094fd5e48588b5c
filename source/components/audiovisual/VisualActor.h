#pragma once

#include "simulation/Natives.h"

namespace maniple
{

MANIPLE_INTERFACE(Visual,
	(Script, SelectAnimation,
		void(const std::string& name, const std::optional<ScriptValue>& once, const std::optional<ScriptValue>& speed),
		"Keeps the name and the tick, for `World.Survey`. The rest is ignored."),
	(Script, GetAnimationName, std::string(), "`idle` at first."),
	(Script, SetVariant, void(const std::string& key, const ScriptValue& value),
		"Keeps the value of the key `look`, for `World.Survey`."),
	(Script, GetActorSeed, std::uint32_t(), "The entity's id, until it is set."),
	(Script, SetActorSeed, void(std::uint32_t seed), "Keeps a number from which to vary its looks."),
	(Script, HasConstructionPreview, bool(), "Whether its template has `ConstructionPreview`."),
	(Script, GetProjectileActor, std::string(), "Always empty here."),
	(Script, GetProjectileLaunchPoint, Vector3(), "Always zeros here."),
	(Script, SetVariable, void(), "Does nothing here."), (Script, SetAnimationSyncRepeat, void(), "Does nothing here."),
	(Script, SetAnimationSyncOffset, void(), "Does nothing here."),
	(Script, SetShadingColor, void(), "Does nothing here."),
	(Script, RecomputeActorName, void(), "Does nothing here."));

/// How an entity should look. It keeps what scripts read back and what `World.Survey` gives.
struct VisualActor
{
	static constexpr std::string_view Schema = "<ref name='anything'/>";

	std::string animation = "idle";
	std::string look; ///< The variant that was set for the key `look`.
	std::uint32_t startedAt = 0; ///< The tick in which the animation started.
	std::uint32_t seedChange = 0; ///< The actor seed XOR the entity's id, so that the default is 0.
	Derived<bool> retainsInFog;
	Derived<bool> hasPreview;

	void Init(const ParamNode& params)
	{
		retainsInFog = params["RetainInFog"].ToBool();
		hasPreview = params["ConstructionPreview"].Exists();
	}

	bool IsBlank() const { return startedAt == 0 && seedChange == 0 && look.empty() && animation == "idle"; }

	void SelectAnimation(const std::string& name, const auto&, const auto&, Entity self)
	{
		animation = name;
		startedAt = self.world.GetTick();
	}

	void SetVariant(const std::string& key, const ScriptValue& value)
	{
		if (key == "look")
			look = FromScript<std::string>(value, "a variant");
	}

	const std::string& GetAnimationName() const { return animation; }
	std::uint32_t GetActorSeed(Entity self) const { return self.id ^ seedChange; }
	void SetActorSeed(std::uint32_t seed, Entity self) { seedChange = self.id ^ seed; }
	bool HasConstructionPreview() const { return *hasPreview; }

	// These methods concern meshes, which the simulation does not load.
	static std::string GetProjectileActor() { return {}; }
	static Vector3 GetProjectileLaunchPoint() { return {}; }
	static void SetVariable() {}
	static void SetAnimationSyncRepeat() {}
	static void SetAnimationSyncOffset() {}
	static void SetShadingColor() {}
	static void RecomputeActorName() {}
};
MANIPLE_COMPONENT(VisualActor, IVisual, Saved(animation, look, startedAt, seedChange));

} // namespace maniple
