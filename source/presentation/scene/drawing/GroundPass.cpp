#include "presentation/scene/drawing/GroundPass.h"

namespace maniple
{
extern const char* const SceneGroundShader;
extern const char* const SceneWaterShader;
} // namespace maniple

namespace maniple::scene
{

void GroundPass::UploadVertices(std::span<const std::array<glm::vec3, 2>> placesAndNormals) const
{
	vertices.Upload(placesAndNormals);
	layout.SetVertices(vertices, 2 * sizeof(glm::vec3), {{0, 3, GL_FLOAT, 0}, {1, 3, GL_FLOAT, sizeof(glm::vec3)}});
	layout.SetIndices(indices);
}

void GroundPass::UploadEndless(const DrawList& list)
{
	// The tiles grow with their distance. A few huge triangles would have too coarse a depth for decals to lie on.
	constexpr int Rings = 6;
	constexpr std::uint32_t Side = 2 * Rings + 1;
	const auto offset = [&](std::uint32_t line) {
		const auto ring = static_cast<float>(line) - Rings;
		return glm::sign(ring) * list.view.range * std::pow(3.F, std::abs(ring) - Rings);
	};
	std::vector<std::array<glm::vec3, 2>> corners;
	patches.assign(1, {});
	for (std::uint32_t i = 0; i < Side * Side; ++i)
	{
		corners.push_back(
			{glm::vec3(list.view.eye.x + offset(i % Side), 0, list.view.eye.z + offset(i / Side)), {0, 1, 0}});
		if (i % Side < Side - 1 && i / Side < Side - 1)
			patches[0].corners[{Stage::Fill, 0}].push_back(i);
	}
	UploadVertices(corners);
	selection = {{true, list.ground.waterLevel > 0}};
	UploadIndices(Side);
}

void GroundPass::AddTile(Patch& patch, const Ground& ground, glm::ivec2 tile)
{
	std::array<std::uint16_t, 9> around{};
	for (int i = 0; i < 9; ++i)
	{
		const glm::ivec2 at = glm::clamp(tile + glm::ivec2(i % 3, i / 3) - 1, 0, map->tiles - 1);
		const int index = at.y * map->tiles + at.x;
		around[static_cast<std::size_t>(i)] = map->kinds[static_cast<std::size_t>(index)];
	}
	std::ranges::sort(around);
	for (std::size_t i = 0; i < around.size(); ++i)
		if (i == 0 || around[i] != around[i - 1])
			patch.corners[{i == 0 ? Stage::Fill : Stage::Blend, around[i]}].push_back(
				static_cast<std::uint32_t>(tile.y * (map->tiles + 1) + tile.x));
	for (int i = 0; i < 4; ++i)
		patch.bounds.Add(ground.GetCorner(tile + glm::ivec2(i % 2, i / 2)));
}

void GroundPass::UploadMap(const Ground& ground)
{
	constexpr int PatchTiles = 16;
	const int tiles = map->tiles;
	std::vector<std::array<glm::vec3, 2>> corners;
	for (int z = 0; z <= tiles; ++z)
		for (int x = 0; x <= tiles; ++x)
			corners.push_back({ground.GetCorner({x, z}),
				glm::normalize(glm::cross(ground.GetCorner({x, z + 1}) - ground.GetCorner({x, z - 1}),
					ground.GetCorner({x + 1, z}) - ground.GetCorner({x - 1, z})))});
	UploadVertices(corners);
	kinds.emplace(tiles, tiles, Texture::Format{GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT}, map->kinds.data());
	kinds->SetSmooth(false);
	patches.clear();
	selection.clear();
	for (int top = 0; top < tiles; top += PatchTiles)
		for (int left = 0; left < tiles; left += PatchTiles)
		{
			Patch& patch = patches.emplace_back();
			for (int z = top; z < std::min(top + PatchTiles, tiles); ++z)
				for (int x = left; x < std::min(left + PatchTiles, tiles); ++x)
					AddTile(patch, ground, {x, z});
		}
}

void GroundPass::UploadIndices(std::uint32_t cornersInRow)
{
	std::map<LayerKey, std::vector<const std::vector<std::uint32_t>*>> shown;
	for (std::size_t i = 0; i < patches.size(); ++i)
		if (const auto [isInView, isWet] = selection[i]; isInView)
			for (const auto& [key, corners] : patches[i].corners)
			{
				shown[key].push_back(&corners);
				// The water is the same tiles, raised to its level. The ground hides what of it lies below.
				if (isWet && key.first == Stage::Fill)
					shown[{Stage::Water, 0}].push_back(&corners);
			}
	layers.clear();
	std::vector<std::uint32_t> all;
	for (const auto& [key, lists] : shown)
	{
		const std::size_t first = all.size();
		for (const std::vector<std::uint32_t>* corners : lists)
			for (const std::uint32_t corner : *corners)
				all.insert(all.end(),
					{corner, corner + cornersInRow, corner + cornersInRow + 1, corner, corner + cornersInRow + 1,
						corner + 1});
		layers.push_back({key, first, all.size() - first});
	}
	indices.Upload(all, GL_DYNAMIC_DRAW);
}

void GroundPass::Upload(const DrawList& list)
{
	const bool isNewMap = std::exchange(map, list.ground.map) != list.ground.map;
	if (list.ground.IsEndless())
		return UploadEndless(list);
	if (isNewMap)
		UploadMap(list.ground);
	Selection next;
	for (const Patch& patch : patches)
	{
		Bounds bounds = patch.bounds;
		const bool isWet = bounds.low.y < list.ground.waterLevel;
		bounds.high.y = std::max(bounds.high.y, list.ground.waterLevel);
		next.emplace_back(list.view.Sees(bounds.GetCentre(), bounds.GetRadius()), isWet);
	}
	if (next == selection)
		return;
	selection = std::move(next);
	UploadIndices(static_cast<std::uint32_t>(map->tiles + 1));
}

void GroundPass::DrawShadows(SceneGpu& gpu) const
{
	if (gpu.list->ground.IsEndless() || !gpu.list->settings->ground.isOn)
		return;
	std::size_t filled = 0;
	for (const Layer& layer : layers)
		filled += layer.key.first == Stage::Fill ? layer.indexCount : 0;
	// Only slopes that face away from the sun cast, so that lit ground cannot shade itself.
	gpu.Use(SceneGroundShader);
	glEnable(GL_CULL_FACE);
	glCullFace(GL_FRONT);
	layout.DrawIndexed(gpu.stats, 0, filled);
	glCullFace(GL_BACK);
}

void GroundPass::DrawGround(SceneGpu& gpu) const
{
	glEnable(GL_CULL_FACE);
	for (const auto& [key, firstIndex, indexCount] : layers)
	{
		if (key.first == Stage::Water || !gpu.list->settings->ground.isOn)
			break;
		const bool isBlended = key.first == Stage::Blend;
		const auto& [image, settings] = gpu.list->groundKinds.at(key.second);
		const Shader& shader = gpu.Use(SceneGroundShader,
			std::string(isBlended ? "BLEND " : "") + (image ? "IMAGE " : ""), gpu.list->groundShader);
		shader.Set("baseColour", glm::vec3(settings->colour));
		shader.Set("toImage", glm::vec2(std::cos(settings->angle), std::sin(settings->angle)) / settings->size);
		shader.Set("kind", static_cast<float>(key.second));
		shader.Set("tileSize", map->tileSize);
		if (isBlended && kinds)
			shader.SetTexture("kinds", *kinds, SceneGpu::DataUnit);
		if (image)
			gpu.BindImage(shader, "image", SceneGpu::ImageUnit, image);
		(isBlended ? glEnable : glDisable)(GL_BLEND);
		layout.DrawIndexed(gpu.stats, firstIndex, indexCount);
	}
}

void GroundPass::DrawWater(SceneGpu& gpu) const
{
	const Settings::Water& water = gpu.list->settings->water;
	if (!water.isOn || layers.empty() || layers.back().key.first != Stage::Water)
		return;
	const Shader& shader = gpu.Use(SceneWaterShader, {}, gpu.list->waterShader);
	shader.Set("level", gpu.list->ground.waterLevel);
	shader.Set("baseColour", glm::vec3(water.colour));
	shader.Set("clarity", water.clarity);
	shader.Set("waves", water.waves);
	layout.DrawIndexed(gpu.stats, layers.back().firstIndex, layers.back().indexCount);
}

} // namespace maniple::scene
