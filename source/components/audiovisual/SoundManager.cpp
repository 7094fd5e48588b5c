#include "components/audiovisual/EventJson.h"
#include "simulation/GameNatives.h"

namespace maniple
{

MANIPLE_INTERFACE(SoundManager,
	(ScriptReads, PlaySoundGroup, void(const std::string& name, EntityId entity), "Emits the event `soundGroup`."),
	(ScriptReads, PlaySoundGroupAtPosition, void(const std::string& name, Vector3 position),
		"Emits the event `soundGroup`, for a place."),
	(ScriptReads, PlaySoundGroupForPlayer, void(const std::string& name, PlayerId player),
		"Emits the event `soundGroup`, for one player."),
	(Script, StopMusic, void(), "Does nothing here."));

/// Turns scripts' requests for sounds into events. The simulation itself plays nothing.
struct SoundManager
{
	static constexpr bool IsSystem = true;

	static void StopMusic() {}

	static void PlaySoundGroup(const std::string& name, EntityId entity, Entity self)
	{
		EmitObject(self, "soundGroup", {{"name", name}, {"entity", entity}});
	}
	static void PlaySoundGroupAtPosition(const std::string& name, Vector3 place, Entity self)
	{
		EmitObject(self, "soundGroup", {{"name", name}, {"position", PositionToJson(place)}});
	}
	static void PlaySoundGroupForPlayer(const std::string& name, PlayerId player, Entity self)
	{
		EmitObject(self, "soundGroup", {{"name", name}, {"player", player}});
	}
};
MANIPLE_COMPONENT(SoundManager, ISoundManager, Saved());

void RegisterSoundManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<SoundManager>();
}

} // namespace maniple
