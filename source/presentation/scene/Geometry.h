#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <utility>

/// The arithmetic of the scene. Lengths are metres, y is up, and the angle 0 faces +z, as in the simulation.
namespace maniple::scene
{

/// Red, green, blue and opacity, as the shaders get them.
using PackedColour = glm::vec<4, std::uint8_t>;

inline PackedColour PackColour(const glm::vec4& colour)
{
	return PackedColour(glm::clamp(colour, 0.F, 1.F) * 255.F + 0.5F);
}

/// A transform, held as the first three rows of its matrix, which is how the shaders read it.
struct Affine
{
	static Affine FromMatrix(const glm::mat4& matrix)
	{
		const glm::mat4 turned = glm::transpose(matrix);
		return {{turned[0], turned[1], turned[2]}};
	}

	/// Scales, turns about y, and then moves.
	static Affine At(glm::vec3 place, float angle = 0, float scale = 1)
	{
		const float sine = scale * std::sin(angle);
		const float cosine = scale * std::cos(angle);
		return {{glm::vec4(cosine, 0, sine, place.x), {0, scale, 0, place.y}, {-sine, 0, cosine, place.z}}};
	}

	/// Tilts about z, and then about x.
	static Affine Tilted(float aboutX, float aboutZ)
	{
		const glm::vec2 sine = glm::sin(glm::vec2(aboutX, aboutZ));
		const glm::vec2 cosine = glm::cos(glm::vec2(aboutX, aboutZ));
		return {{glm::vec4(cosine.y, -sine.y, 0, 0), {cosine.x * sine.y, cosine.x * cosine.y, -sine.x, 0},
			{sine.x * sine.y, sine.x * cosine.y, cosine.x, 0}}};
	}

	static Affine Mix(const Affine& from, const Affine& to, float share)
	{
		const auto mix = [&](std::size_t row) { return from.rows[row] + (to.rows[row] - from.rows[row]) * share; };
		return {{mix(0), mix(1), mix(2)}};
	}

	/// Applies `first`, and then this.
	Affine operator*(const Affine& first) const
	{
		const auto multiply = [&](const glm::vec4& row) {
			return row.x * first.rows[0] + row.y * first.rows[1] + row.z * first.rows[2] + glm::vec4(0, 0, 0, row.w);
		};
		return {{multiply(rows[0]), multiply(rows[1]), multiply(rows[2])}};
	}

	glm::vec3 Apply(glm::vec3 point) const { return Turn(point) + GetPlace(); }

	glm::vec3 Turn(glm::vec3 direction) const
	{
		return {glm::dot(glm::vec3(rows[0]), direction), glm::dot(glm::vec3(rows[1]), direction),
			glm::dot(glm::vec3(rows[2]), direction)};
	}

	glm::vec3 GetPlace() const { return {rows[0].w, rows[1].w, rows[2].w}; }
	glm::mat4 ToMatrix() const { return glm::transpose(glm::mat4(rows[0], rows[1], rows[2], glm::vec4(0, 0, 0, 1))); }

	/// The most by which it stretches an axis.
	float GetScale() const
	{
		const glm::vec4 squares = rows[0] * rows[0] + rows[1] * rows[1] + rows[2] * rows[2];
		return std::sqrt(std::max({squares.x, squares.y, squares.z}));
	}

	std::array<glm::vec4, 3> rows{glm::vec4(1, 0, 0, 0), glm::vec4(0, 1, 0, 0), glm::vec4(0, 0, 1, 0)};
};

struct Ray
{
	glm::vec3 At(float distance) const { return origin + direction * distance; }

	/// How far along the ray it meets a triangle, from either side.
	std::optional<float> Meet(glm::vec3 a, glm::vec3 b, glm::vec3 c) const
	{
		// Lets a ray through a shared edge meet both triangles, and not neither.
		constexpr float Slack = 1e-4F;
		const glm::vec3 across = glm::cross(direction, c - a);
		const glm::vec3 along = glm::cross(origin - a, b - a);
		const glm::vec3 solved =
			glm::vec3(glm::dot(origin - a, across), glm::dot(direction, along), glm::dot(c - a, along)) /
			glm::dot(b - a, across);
		const bool meets = solved.x >= -Slack && solved.y >= -Slack && solved.x + solved.y <= 1 + Slack && solved.z > 0;
		return meets ? std::optional(solved.z) : std::nullopt;
	}

	glm::vec3 origin;
	glm::vec3 direction;
};

/// A box along the axes. It starts empty.
struct Bounds
{
	void Add(glm::vec3 point)
	{
		low = glm::min(low, point);
		high = glm::max(high, point);
	}

	bool IsEmpty() const { return low.x > high.x; }
	glm::vec3 GetCentre() const { return (low + high) / 2.F; }
	float GetRadius() const { return glm::length(high - low) / 2; }

	/// How far along a ray it enters and leaves the box.
	std::optional<glm::vec2> Meet(const Ray& ray) const
	{
		glm::vec2 span(0, INFINITY);
		for (int axis = 0; axis < 3; ++axis)
		{
			const glm::vec2 sides = (glm::vec2(low[axis], high[axis]) - ray.origin[axis]) / ray.direction[axis];
			span = {std::max(span.x, std::min(sides.x, sides.y)), std::min(span.y, std::max(sides.x, sides.y))};
		}
		return span.x <= span.y ? std::optional(span) : std::nullopt;
	}

	glm::vec3 low{INFINITY};
	glm::vec3 high{-INFINITY};
};

/// The angle that lies a share of the shorter way from one to another.
inline float MixAngles(float from, float to, float share)
{
	return from + std::remainder(to - from, 6.2831853F) * share;
}

/// A number from 0 to 1 that looks random, and is always the same for the same arguments.
inline float Scatter(std::uint32_t seed, std::uint32_t index = 0)
{
	std::uint32_t bits = seed * 0x9E3779B1U + index * 0x85EBCA77U + 1;
	bits = (bits ^ bits >> 16) * 0x7FEB352DU;
	bits = (bits ^ bits >> 15) * 0x846CA68BU;
	return static_cast<float>((bits ^ bits >> 16) >> 8) / (1 << 24);
}

} // namespace maniple::scene
