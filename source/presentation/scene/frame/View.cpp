#include "presentation/scene/frame/View.h"

#include "presentation/scene/frame/Ground.h"

#include <glm/gtc/matrix_transform.hpp>

namespace maniple::scene
{

View::View(const Camera& camera, const Ground& ground, const Area& shown) :
	area(shown), target(camera.x, camera.y.value_or(ground.GetSurface({camera.x, camera.z})), camera.z),
	forward(-std::sin(camera.yaw) * std::cos(camera.pitch), -std::sin(camera.pitch),
		-std::cos(camera.yaw) * std::cos(camera.pitch)),
	right(std::cos(camera.yaw), 0, -std::sin(camera.yaw)), up(glm::cross(right, forward)),
	halfSize(glm::vec2(area.size.x / area.size.y, 1) * std::tan(camera.fieldOfView / 2)), distance(camera.distance),
	range(std::max(40 * distance, 2000.F)), isMirrored(camera.isMirrored)
{
	const float nearest = distance / 50;
	eye = target - forward * distance;
	// A hill behind the target would otherwise swallow the eye.
	if (!camera.y)
		eye.y = std::max(eye.y, ground.GetSurface({eye.x, eye.z}) + 2 * nearest);
	right = isMirrored ? -right : right;
	const glm::mat4 turn(glm::transpose(glm::mat3(right, up, -forward)));
	toClip =
		glm::perspective(camera.fieldOfView, area.size.x / area.size.y, nearest, range) * glm::translate(turn, -eye);
	const std::array normals{forward, -forward, forward * halfSize.x + right, forward * halfSize.x - right,
		forward * halfSize.y + up, forward * halfSize.y - up};
	for (std::size_t i = 0; i < planes.size(); ++i)
		planes[i] = {glm::normalize(normals[i]), -glm::dot(glm::normalize(normals[i]), eye)};
	planes[1].w += range;
}

std::optional<glm::vec2> View::Project(glm::vec3 point) const
{
	const glm::vec3 away = point - eye;
	const float depth = glm::dot(away, forward);
	if (!(depth > 0.001F))
		return std::nullopt;
	return area.corner + area.size / 2.F +
		glm::vec2(glm::dot(away, right), -glm::dot(away, up)) * (GetUnitsPerMetre() / depth);
}

Ray View::CastThrough(glm::vec2 point) const
{
	const glm::vec2 offset = (point - area.corner - area.size / 2.F) / GetUnitsPerMetre();
	return {eye, glm::normalize(forward + right * offset.x - up * offset.y)};
}

} // namespace maniple::scene
