#include "presentation/scene/Scene.h"

#include "presentation/scene/assets/Loaders.h"
#include "presentation/scene/frame/Decals.h"

namespace maniple::scene
{
namespace
{

void RequireRoomInScene(std::size_t count, const char* what, std::size_t limit = Scene::MaxAdded)
{
	if (count >= limit)
		throw Error("a picture of the scene takes at most {} {}", limit, what);
}

/// Blended triangles do not hide each other, so the farthest copies must be drawn first.
void SortBlendedInstances(DrawList& list)
{
	for (ModelBatch& batch : list.models)
		if (batch.isFaded || std::ranges::any_of(batch.model->meshes, [](const Mesh& mesh) {
				return mesh.material.opacity == Material::Opacity::Blended;
			}))
			std::ranges::sort(batch.instances, std::greater(),
				[&](const Instance& instance) { return glm::dot(instance.transform.GetPlace(), list.view.forward); });
}

} // namespace

Scene::Scene(const Log& log) : assets(log)
{
	AddStandardLoaders(assets);
}

void Scene::Add(Extra extra)
{
	RequireRoomInScene(extras.size(), "added models");
	extras.push_back(std::move(extra));
}

void Scene::Add(Decal decal)
{
	RequireRoomInScene(decals.size(), "decals");
	decals.push_back(std::move(decal));
}

void Scene::Add(Crowd crowd)
{
	RequireRoomInScene(crowds.size(), "crowds", 16);
	crowds.push_back(std::move(crowd));
}

void Scene::Add(EntityId entity, const Highlight& highlight)
{
	RequireRoomInScene(highlights.size(), "highlights");
	Highlight& merged = highlights[entity];
	merged.tint *= highlight.tint;
	if (highlight.outline.a > 0)
		merged.outline = highlight.outline;
	if (highlight.ring.a > 0)
		std::tie(merged.ring, merged.ringRadius) = std::tie(highlight.ring, highlight.ringRadius);
}

void Scene::Emit(const ActorPtr& actor, const Affine& place)
{
	RequireRoomInScene(bursts.size(), "bursts");
	bursts.emplace_back(actor, place);
}

void Scene::Discard()
{
	extras.clear();
	decals.clear();
	crowds.clear();
	bursts.clear();
	highlights.clear();
}

void Scene::FindSurroundings(DrawList& list)
{
	const Settings& settings = *list.settings;
	const auto findImage = [&](const std::string& path) { return path.empty() ? nullptr : assets.GetImage(path); };
	const auto findShader = [&](const std::string& path) { return path.empty() ? nullptr : assets.GetShader(path); };
	for (const std::string& name : ground.map->kindNames)
	{
		const auto listed = settings.ground.kinds.find(name);
		const Settings::GroundKind& kind =
			listed == settings.ground.kinds.end() ? settings.ground.usual : listed->second;
		list.groundKinds.push_back({findImage(kind.image), &kind});
	}
	if (list.groundKinds.empty())
		list.groundKinds.push_back({findImage(settings.ground.usual.image), &settings.ground.usual});
	list.skyImage = findImage(settings.sky.image);
	list.groundShader = findShader(settings.ground.shader);
	list.waterShader = findShader(settings.water.shader);
}

void Scene::ApplyHighlight(DrawList& list, const Actor& actor, Placement& placement) const
{
	const auto found = highlights.find(placement.entity);
	if (found == highlights.end())
		return;
	const Highlight& highlight = found->second;
	placement.instance.outline = PackColour(highlight.outline);
	placement.instance.tint = PackColour(highlight.tint);
	if (highlight.ring.a == 0)
		return;
	const glm::vec3 size =
		actor.model ? (actor.model->bounds.high - actor.model->bounds.low) * actor.transform.GetScale() : glm::vec3(1);
	const float radius =
		highlight.ringRadius > 0 ? highlight.ringRadius : 0.65F * glm::length(glm::vec2(size.x, size.z));
	const glm::vec3 place = placement.instance.transform.GetPlace();
	// It stays about two of the window's units thick, however far away it is.
	const float thickness =
		std::max(radius / 12, 2 * glm::distance(place, list.view.eye) / list.view.GetUnitsPerMetre());
	DrapeDecal(
		list, {nullptr, Decal::Shape::Disc, {place.x, place.z}, glm::vec2(2 * radius), 0, thickness, highlight.ring});
}

void Scene::PlaceEntities(DrawList& list, ActorPlacer& placer, const SceneSnapshot& snapshot, double progress)
{
	boost::unordered_flat_map<std::pair<const std::string*, const std::string*>, const Actor*> actors;
	for (std::size_t index = 0; index < snapshot.entities.size(); ++index)
	{
		const EntitySnapshot& row = snapshot.entities[index];
		const Actor*& actor = actors[{row.model, row.look}];
		if (!actor)
		{
			actor = assets.GetActor(*row.model).get();
			actor = actor->looks.contains(*row.look) ? actor->looks.at(*row.look).get() : actor;
		}
		const glm::vec3 to(row.to[0], row.to[1], row.to[2]);
		if (!placer.Matters(to, actor->reach + glm::distance(to, {row.from[0], row.from[1], row.from[2]})))
			continue;
		Placement placement = motion.Interpolate(index, progress);
		placement.instance.player = PackColour(list.settings->GetPlayerColour(row.owner));
		ApplyHighlight(list, *actor, placement);
		placer.Place(*actor, placement);
	}
}

void Scene::PlaceExtras(const DrawList& list, ActorPlacer& placer) const
{
	// They count down from the top, far from the ids of entities.
	std::uint32_t source = 0;
	for (const Extra& extra : extras)
	{
		const double age = extra.age.value_or(list.time);
		Placement placement{
			{extra.transform, PackColour(extra.playerColour), PackColour(extra.tint)}, {&extra.animation, age}};
		placement.source = --source;
		placer.Place(*extra.actor, placement);
	}
}

std::shared_ptr<const DrawList> Scene::Build(const std::shared_ptr<const SceneSnapshot>& snapshot, double progress,
	const std::shared_ptr<const Settings>& settings, const Area& area)
{
	DrawList list{View(camera, ground, area), settings, (snapshot->tick + progress) * snapshot->tickSeconds, ground,
		snapshot->sight};
	// Fresh memory of this size comes from the system a page at a time, which would cost more than filling it.
	if (const std::shared_ptr<DrawList> last = std::exchange(lastPicture, nullptr); last.use_count() == 1)
	{
		const auto reuse = [&](auto member) { (list.*member = std::move((*last).*member)).clear(); };
		reuse(&DrawList::poses);
		reuse(&DrawList::pickables);
		reuse(&DrawList::dots);
		if (const auto marks = std::ranges::find(last->decals, BitmapPtr(), &DecalBatch::image);
			marks != last->decals.end() && !marks->vertices.empty())
			list.decals.emplace_back(std::move(*marks)).vertices.clear();
	}
	FindSurroundings(list);
	motion.SetSnapshot(snapshot);
	particles.SetTime(list.time);
	crowdPlacer.SetTime(list.time);

	for (const Decal& decal : decals)
		DrapeDecal(list, decal);
	ActorPlacer placer(list, particles);
	PlaceEntities(list, placer, *snapshot, progress);
	PlaceExtras(list, placer);
	for (const Crowd& crowd : crowds)
		crowdPlacer.Place(crowd, list, placer, progress, snapshot->tickSeconds,
			[&](const Actor& actor, Placement& placement) { ApplyHighlight(list, actor, placement); });
	for (const auto& [actor, place] : bursts)
		for (const std::shared_ptr<const Emitter>& emitter : actor->emitters)
			particles.Burst(emitter, place);
	particles.AddTo(list);
	SortBlendedInstances(list);
	Discard();
	lastPicture = std::make_shared<DrawList>(std::move(list));
	return lastPicture;
}

} // namespace maniple::scene
