#include "presentation/scene/frame/Picking.h"

namespace maniple::scene
{
namespace
{

/// How far along a ray, in the model's own space, it first meets a posed triangle; infinity if it meets none.
float MeetTriangles(const Model& model, const Affine* pose, const Ray& ray)
{
	float nearest = INFINITY;
	for (const Mesh& mesh : model.meshes)
		for (std::size_t i = mesh.firstIndex; i < mesh.firstIndex + mesh.indexCount; i += 3)
		{
			const auto corner = [&](std::size_t at) {
				return Model::Skin(mesh, model.vertices[model.indices[at]], pose);
			};
			nearest = std::min(nearest, ray.Meet(corner(i), corner(i + 1), corner(i + 2)).value_or(INFINITY));
		}
	return nearest;
}

} // namespace

EntityId PickEntity(const DrawList& list, glm::vec2 point)
{
	const Ray ray = list.view.CastThrough(point);
	// The slack lets a flat model that lies on the ground count as before it.
	const float toGround =
		list.settings->ground.isOn ? Ground(list.ground.map, 0).Meet(ray).value_or(INFINITY) + 0.1F : INFINITY;
	std::pair byTriangles(toGround, InvalidEntity);
	std::pair byBox = byTriangles;
	for (const Pickable& each : list.pickables)
	{
		const Model& model = *each.model;
		if (glm::length(glm::cross(each.transform.GetPlace() - ray.origin, ray.direction)) >
			model.reach * each.transform.GetScale())
			continue;
		// The direction is not normalised again, so that distances along it stay those of the world.
		const glm::mat4 inverse = glm::inverse(each.transform.ToMatrix());
		const Ray local{inverse * glm::vec4(ray.origin, 1), inverse * glm::vec4(ray.direction, 0)};
		if (const std::optional<glm::vec2> span = model.bounds.Meet(local); span && span->x < byBox.first)
			byBox = {span->x, each.entity};
		if (const float distance = MeetTriangles(model, list.poses.data() + each.pose, local);
			distance < byTriangles.first)
			byTriangles = {distance, each.entity};
	}
	return byTriangles.second != InvalidEntity ? byTriangles.second : byBox.second;
}

std::vector<EntityId> PickEntities(
	const DrawList& list, glm::vec2 corner, glm::vec2 opposite, std::optional<std::int32_t> owner)
{
	std::vector<EntityId> found;
	for (const Pickable& each : list.pickables)
		if (each.isMain && each.owner == owner.value_or(each.owner))
			if (const std::optional<glm::vec2> at = list.view.Project(each.GetCentre());
				at && *at == glm::clamp(*at, glm::min(corner, opposite), glm::max(corner, opposite)))
				found.push_back(each.entity);
	std::ranges::sort(found);
	return found;
}

std::optional<Area> FindOnScreen(const View& view, const Pickable& pickable)
{
	const glm::vec3 centre = pickable.GetCentre();
	const std::optional<glm::vec2> at = view.Project(centre);
	if (!at)
		return std::nullopt;
	const float radius = pickable.model->bounds.GetRadius() * pickable.transform.GetScale() * view.GetUnitsPerMetre() /
		glm::dot(centre - view.eye, view.forward);
	return Area{*at - radius, glm::vec2(2 * radius)};
}

} // namespace maniple::scene
