#include "presentation/scene/frame/Decals.h"

namespace maniple::scene
{
namespace
{

/// A convex piece of a triangle. Each of a decal's four sides can add one corner.
struct DecalPolygon
{
	/// Cuts off what lies past one side of the decal.
	void Cut(int axis, float side)
	{
		const DecalPolygon whole = *this;
		count = 0;
		for (std::size_t i = 0; i < whole.count && count + 2 <= corners.size(); ++i)
		{
			DecalVertex from = whole.corners[i];
			const DecalVertex& to = whole.corners[i + 1 < whole.count ? i + 1 : 0];
			const float fromPast = from.local[axis] * side - 1;
			const float toPast = to.local[axis] * side - 1;
			if (fromPast <= 0)
				corners[count++] = from;
			if ((fromPast <= 0) == (toPast <= 0))
				continue;
			from.position = glm::mix(from.position, to.position, fromPast / (fromPast - toPast));
			from.local = glm::mix(from.local, to.local, fromPast / (fromPast - toPast));
			corners[count++] = from;
		}
	}

	void AddTo(std::vector<DecalVertex>& triangles) const
	{
		for (std::size_t i = 2; i < count; ++i)
			triangles.insert(triangles.end(), {corners[0], corners[i - 1], corners[i]});
	}

	std::array<DecalVertex, 8> corners;
	std::size_t count;
};

} // namespace

void DrapeDecal(DrawList& list, const Decal& decal)
{
	constexpr std::size_t MaxVertices = 2'000'000;
	const Ground& ground = list.ground;
	const glm::vec2 half = glm::min(decal.size, Decal::MaxSide) / 2.F;
	// The margin allows for slopes of up to 60 degrees.
	if (!(std::min(half.x, half.y) > 0) ||
		!list.view.Sees({decal.place.x, ground.GetSurface(decal.place), decal.place.y}, 2 * glm::length(half)))
		return;
	auto batch = std::ranges::find(list.decals, decal.image, &DecalBatch::image);
	if (batch == list.decals.end())
		batch = list.decals.insert(batch, {decal.image});

	const glm::vec2 across(std::cos(decal.angle), -std::sin(decal.angle));
	const glm::vec2 along(-across.y, across.x);
	const glm::vec2 hollow = decal.thickness > 0 ? glm::max(1.F - decal.thickness / half, 0.F) : glm::vec2(0);
	const bool isDisc = decal.shape == Decal::Shape::Disc;
	const PackedColour colour = PackColour(decal.colour);
	const auto makeVertex = [&](glm::vec3 position) {
		const glm::vec2 away = glm::vec2(position.x, position.z) - decal.place;
		position.y = decal.image ? position.y : std::max(position.y, ground.waterLevel);
		return DecalVertex{
			position, glm::vec2(glm::dot(away, across), glm::dot(away, along)) / half, {hollow, isDisc}, colour};
	};
	if (ground.IsEndless())
	{
		const auto corner = [&](float x, float z) {
			const glm::vec2 place = decal.place + across * (x * half.x) + along * (z * half.y);
			return makeVertex({place.x, 0, place.y});
		};
		return DecalPolygon{{corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)}, 4}.AddTo(batch->vertices);
	}

	const auto isHollow = [&](const DecalVertex& vertex) {
		const glm::vec2 inner = glm::abs(vertex.local) / hollow;
		return (isDisc ? glm::length(inner) : std::max(inner.x, inner.y)) < 0.98F;
	};
	const glm::vec2 reach = glm::abs(across) * half.x + glm::abs(along) * half.y;
	const glm::ivec2 first = ground.GetTile(decal.place - reach);
	const glm::ivec2 last = ground.GetTile(decal.place + reach);
	for (int z = first.y; z <= last.y && batch->vertices.size() < MaxVertices; ++z)
		for (int x = first.x; x <= last.x; ++x)
		{
			const std::array tile{makeVertex(ground.GetCorner({x, z})), makeVertex(ground.GetCorner({x, z + 1})),
				makeVertex(ground.GetCorner({x + 1, z + 1})), makeVertex(ground.GetCorner({x + 1, z}))};
			if (std::ranges::all_of(tile, isHollow))
				continue;
			for (const std::size_t second : {1U, 2U})
			{
				DecalPolygon piece{{tile[0], tile[second], tile[second + 1]}, 3};
				for (int side = 0; side < 4; ++side)
					piece.Cut(side / 2, side % 2 == 0 ? 1 : -1);
				piece.AddTo(batch->vertices);
			}
		}
}

} // namespace maniple::scene
