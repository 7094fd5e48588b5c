#pragma once

#include "presentation/scene/Geometry.h"

namespace maniple::scene
{

/// A camera that looks at a point from above and behind, as in a strategy game. Angles are radians.
struct Camera
{
	float x = 0;
	float z = 0;
	std::optional<float> y; ///< Without it, the point lies on the ground.
	float distance = 40;
	float yaw = 0; ///< At 0 it looks toward -z, so that x runs to the right and z down the screen.
	float pitch = 0.8F; ///< How far it looks down.
	float fieldOfView = 0.7F; ///< From the top of the picture to its bottom.
	bool isMirrored = false; ///< Swaps left and right, for a game whose world is left-handed.
};

/// A rectangle of the window, in its units.
struct Area
{
	glm::vec2 corner{0};
	glm::vec2 size{1};
};

class Ground;

/// What a camera sees in one area of the window.
struct View
{
	View(const Camera& camera, const Ground& ground, const Area& shown);

	/// Whether any of a sphere may be in view.
	bool Sees(glm::vec3 centre, float radius) const
	{
		return std::ranges::all_of(
			planes, [&](const glm::vec4& plane) { return glm::dot(glm::vec3(plane), centre) + plane.w >= -radius; });
	}

	/// Where a point is in the window; nothing if it is behind the camera.
	std::optional<glm::vec2> Project(glm::vec3 point) const;

	/// The ray from the eye through a point of the window. Its direction is a metre long.
	Ray CastThrough(glm::vec2 point) const;

	/// How many of the window's units a metre takes, a metre from the eye.
	float GetUnitsPerMetre() const { return area.size.y / 2 / halfSize.y; }

	Area area;
	glm::vec3 target, eye;
	glm::vec3 forward, right, up;
	glm::vec2 halfSize; ///< Of the picture, a metre from the eye.
	float distance; ///< From the eye to the target.
	float range; ///< Nothing farther is drawn.
	bool isMirrored;
	glm::mat4 toClip;
	std::array<glm::vec4, 6> planes{}; ///< Their normals point inward.
};

} // namespace maniple::scene
