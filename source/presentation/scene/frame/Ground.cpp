#include "presentation/scene/frame/Ground.h"

namespace maniple::scene
{

float Ground::GetHeight(glm::vec2 place) const
{
	if (IsEndless())
		return 0;
	const glm::ivec2 tile = GetTile(place);
	const glm::vec2 share = glm::clamp(place / map->tileSize - glm::vec2(tile), 0.F, 1.F);
	const float first = GetCorner(tile).y;
	const float middle = GetCorner(tile + (share.x > share.y ? glm::ivec2(1, 0) : glm::ivec2(0, 1))).y;
	return first + (middle - first) * std::max(share.x, share.y) +
		(GetCorner(tile + 1).y - middle) * std::min(share.x, share.y);
}

std::optional<float> Ground::Meet(const Ray& ray) const
{
	if (IsEndless())
	{
		const float distance = (GetSurface({}) - ray.origin.y) / ray.direction.y;
		return distance > 0 && std::isfinite(distance) ? std::optional(distance) : std::nullopt;
	}
	constexpr float Ceiling = 1000;
	const std::optional<glm::vec2> span = Bounds{{0, -1, 0}, {GetSize(), Ceiling + waterLevel, GetSize()}}.Meet(ray);
	if (!span)
		return std::nullopt;
	const auto isBelow = [&](float distance) {
		const glm::vec3 point = ray.At(distance);
		return point.y <= GetSurface({point.x, point.z});
	};
	const float step = map->tileSize / 8;
	const int steps = static_cast<int>(std::min((span->y - span->x) / step, 1e6F)) + 1;
	for (int i = 1; i <= steps; ++i)
	{
		float below = std::min(span->x + static_cast<float>(i) * step, span->y);
		if (!isBelow(below))
			continue;
		float above = below - step;
		for (int halving = 0; halving < 10; ++halving)
		{
			const float middle = (above + below) / 2;
			(isBelow(middle) ? below : above) = middle;
		}
		return below;
	}
	return std::nullopt;
}

} // namespace maniple::scene
