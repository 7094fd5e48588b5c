#pragma once

#include "presentation/scene/frame/DrawList.h"

/// Finds entities by where a picture shows them. Points are in the window's units.
namespace maniple::scene
{

/// The nearest entity whose posed triangles lie under a point. Failing that, it is the nearest whose box does, so that
/// a thin one is easy to click. What a hill hides is not picked. Gives `InvalidEntity` if there is none.
EntityId PickEntity(const DrawList& list, glm::vec2 point);

/// The entities whose middle is in a box, by rising id. With an `owner`, only that player's.
std::vector<EntityId> PickEntities(
	const DrawList& list, glm::vec2 corner, glm::vec2 opposite, std::optional<std::int32_t> owner);

/// The square around the sphere that holds a model; nothing if it is behind the camera.
std::optional<Area> FindOnScreen(const View& view, const Pickable& pickable);

} // namespace maniple::scene
