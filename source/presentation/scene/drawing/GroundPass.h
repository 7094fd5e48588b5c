#pragma once

#include "presentation/scene/drawing/SceneGpu.h"

namespace maniple::scene
{

/// Draws the ground and the water. Each tile is first filled with the lowest kind of ground among it and its
/// neighbours, and the others are blended over that. So a picture takes at most two draw calls for each kind, and most
/// of its pixels read one image.
class GroundPass
{
public:
	/// Gives the driver the parts of the map that are in view.
	void Upload(const DrawList& list);

	void DrawShadows(SceneGpu& gpu) const;
	void DrawGround(SceneGpu& gpu) const;
	void DrawWater(SceneGpu& gpu) const;

private:
	/// Layers are drawn in the order of these, and then of their kinds.
	enum class Stage : std::uint8_t
	{
		Fill,
		Blend,
		Water
	};

	using LayerKey = std::pair<Stage, std::uint16_t>;

	/// A square of tiles, which is in view or not as a whole.
	struct Patch
	{
		Bounds bounds;
		std::map<LayerKey, std::vector<std::uint32_t>> corners; ///< For each layer, the first corner of each tile.
	};

	struct Layer
	{
		LayerKey key;
		std::size_t firstIndex;
		std::size_t indexCount;
	};

	/// For each patch: whether it is in view, and whether it has water.
	using Selection = std::vector<std::pair<bool, bool>>;

	void UploadEndless(const DrawList& list);
	void UploadMap(const Ground& ground);
	void AddTile(Patch& patch, const Ground& ground, glm::ivec2 tile);
	void UploadIndices(std::uint32_t cornersInRow);
	void UploadVertices(std::span<const std::array<glm::vec3, 2>> placesAndNormals) const;

	std::shared_ptr<const GroundSnapshot> map; ///< From which `patches` were made.
	std::vector<Patch> patches;
	Selection selection; ///< From which `layers` were made.
	std::vector<Layer> layers;
	GpuBuffer vertices, indices;
	VertexArray layout;
	std::optional<Texture> kinds;
};

} // namespace maniple::scene
