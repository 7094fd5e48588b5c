#pragma once

#include "presentation/Sdl.h"

#include <cmath>

namespace maniple
{

/// Scales, turns and moves points of the plane.
struct Transform2D
{
	static Transform2D Turning(float radians) { return {{std::cos(radians), std::sin(radians)}, {}}; }

	SDL_FPoint ApplyToVector(SDL_FPoint vector) const
	{
		return {axis.x * vector.x - axis.y * vector.y, axis.y * vector.x + axis.x * vector.y};
	}

	SDL_FPoint Apply(SDL_FPoint point) const
	{
		const SDL_FPoint turned = ApplyToVector(point);
		return {turned.x + origin.x, turned.y + origin.y};
	}

	Transform2D Inverse() const
	{
		const float square = axis.x * axis.x + axis.y * axis.y;
		const Transform2D back{{axis.x / square, -axis.y / square}, {}};
		return {back.axis, back.ApplyToVector({-origin.x, -origin.y})};
	}

	/// Whether it keeps the directions of both axes.
	bool IsUpright() const { return axis.y == 0 && axis.x > 0; }
	float GetScale() const { return IsUpright() ? axis.x : std::hypot(axis.x, axis.y); }

	SDL_FPoint axis{1, 0}; ///< What becomes of the vector (1, 0).
	SDL_FPoint origin{};
};

/// Which part of a 2D world is in view.
struct Camera2D
{
	/// From the world to a surface of this size. `scale` is the surface's measure of one unit.
	Transform2D ToSurface(SDL_FPoint size, float scale = 1) const
	{
		const Transform2D turn{{std::cos(angle) * zoom * scale, -std::sin(angle) * zoom * scale}, {}};
		const SDL_FPoint moved = turn.ApplyToVector(centre);
		return {turn.axis, {size.x / 2 - moved.x, size.y / 2 - moved.y}};
	}

	SDL_FPoint centre{}; ///< The point of the world that is in the middle of the view.
	float zoom = 1; ///< Units of the surface for each unit of the world.
	float angle = 0; ///< Radians. The camera turns clockwise, so the world seems to turn the other way.
};

} // namespace maniple
