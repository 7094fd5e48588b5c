#include "game/view/ScenePublisher.h"

#include "components/IPosition.h"
#include "components/audiovisual/VisualActor.h"
#include "components/terrain/Terrain.h"
#include "core/Text.h"
#include "game/view/SeenEntities.h"
#include "simulation/World.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{
namespace
{

std::array<float, 3> ToFloats(Vector3 vector)
{
	return {static_cast<float>(vector.x.ToDouble()), static_cast<float>(vector.y.ToDouble()),
		static_cast<float>(vector.z.ToDouble())};
}

void ReadPlace(Entity subject, const IndexedEntity& body, const TerrainData& land, EntitySnapshot& row)
{
	const Vector2 to = body.shape.centre;
	const std::optional<IPosition> position = subject.Query<IPosition>();
	// A script in place of a native component is not called, because it could change its state.
	if (!position || !position->component.native)
	{
		row.from = row.to = ToFloats({to.x, land.HeightAt(to), to.y});
		row.rotation = ToFloats({0_fx, body.angle, 0_fx});
		return;
	}
	const Vector2 from = position->GetTickStart();
	row.to = ToFloats({to.x, position->GetHeightAt(to.x, to.y), to.y});
	row.from = from == to ? row.to : ToFloats({from.x, position->GetHeightAt(from.x, from.y), from.y});
	row.rotation = ToFloats(position->GetRotation());
}

} // namespace

ScenePublisher::Moment::Moment(World& seen) :
	world(&seen), rules(seen.ShareData()), tick(seen.GetTick()), entityCount(seen.GetEntities().Count())
{
}

const std::shared_ptr<const GroundSnapshot>& ScenePublisher::PublishGround(World& world)
{
	if (const Moment now(world); std::exchange(groundMoment, now) == now)
		return ground;
	waterLevel = static_cast<float>(Service<const WaterManager>(world).level.ToDouble());
	const TerrainData& land = Service<const Terrain>(world).land;
	if (ground && land.heights == rawHeights && land.kinds == ground->kinds && land.kindNames == ground->kindNames)
		return ground;
	GroundSnapshot next{land.tiles, TileSize, {}, land.kinds, land.kindNames};
	rawHeights = land.heights;
	for (const std::uint16_t height : rawHeights)
		next.heights.push_back(static_cast<float>(height) / TerrainData::HeightsPerMetre);
	return ground = std::make_shared<const GroundSnapshot>(std::move(next));
}

const std::shared_ptr<const SceneSnapshot>& ScenePublisher::Publish(World& world, std::int32_t player)
{
	const bool isSamePlayer = std::exchange(scenePlayer, player) == player;
	if (const Moment now(world); std::exchange(sceneMoment, now) == now && isSamePlayer)
		return scene;
	SceneSnapshot next{world.GetTick(), world.GetTickLength().ToDouble()};
	next.entities.reserve(scene ? scene->entities.size() : 0);
	const TerrainData& land = Service<const Terrain>(world).land;
	const Lookup<const VisualActor> actors(world);
	const VisualActor blank;
	boost::unordered_flat_map<const CompiledTemplate*, const std::string*> models;
	const auto add = [&](EntityId entity, const IndexedEntity& body, Visibility) {
		const auto [model, isNew] = models.try_emplace(world.GetEntities().Find(entity));
		if (const auto* part = isNew ? model->first->FindPart(EngineInterfaceId("Visual")) : nullptr)
			model->second = Intern(std::string(Trim((*part->params)["Model"].text)));
		if (!model->second || model->second->empty())
			return;
		const VisualActor* found = actors.Find(entity);
		const VisualActor& actor = found ? *found : blank;
		next.entities.push_back({entity, body.owner, model->second, Intern(actor.look), Intern(actor.animation),
			actor.startedAt, actor.GetActorSeed({world, entity})});
		ReadPlace({world, entity}, body, land, next.entities.back());
	};
	ForEachSeenEntity(
		world, player, [](const IndexedEntity&) { return true; }, add);
	if (const Sight& sight = Service<const Sight>(world); sight.HasMap() && player > 0 && player < sight.playerCount)
	{
		std::vector<std::uint8_t> corners = ReadSight(world, player);
		next.sight = scene && scene->sight && *scene->sight == corners
			? scene->sight
			: std::make_shared<const std::vector<std::uint8_t>>(std::move(corners));
	}
	return scene = std::make_shared<const SceneSnapshot>(std::move(next));
}

} // namespace maniple
