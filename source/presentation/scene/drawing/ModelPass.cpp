#include "presentation/scene/drawing/ModelPass.h"

#include <bit>

namespace maniple
{
extern const char* const SceneModelShader;
}

namespace maniple::scene
{

ModelPass::Buffers::Buffers(const Model& model)
{
	using Read = VertexArray::Attribute::Read;
	vertices.Upload(model.vertices);
	indices.Upload(model.indices);
	layout.SetIndices(indices);
	layout.SetVertices(vertices, sizeof(Vertex),
		{{0, 3, GL_FLOAT, offsetof(Vertex, position)}, {1, 3, GL_FLOAT, offsetof(Vertex, normal)},
			{2, 2, GL_FLOAT, offsetof(Vertex, uv)},
			{3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), Read::Normalised},
			{4, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, bones), Read::Integer},
			{5, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, weights), Read::Normalised}});
}

void ModelPass::Upload(const DrawList& list)
{
	// As in Model.glsl. Each pose takes three texels.
	constexpr int PosesInRow = 512;
	models.DropUnused();
	instances.resize(std::max(instances.size(), list.models.size()));
	for (std::size_t i = 0; i < list.models.size(); ++i)
		instances[i].Upload(list.models[i].instances, GL_STREAM_DRAW);
	if (list.poses.empty())
		return;
	const int count =
		static_cast<int>(std::min(std::ssize(list.poses), std::ptrdiff_t{PosesInRow} * Texture::GetMaxSide() - 1));
	const int rows = count / PosesInRow;
	if (!poses || poses->GetSize().y <= rows)
	{
		poses.emplace(
			3 * PosesInRow, static_cast<int>(std::bit_ceil(static_cast<unsigned>(rows + 1))), Texture::RgbaFloat);
		poses->SetSmooth(false);
	}
	poses->Update({0, 0, 3 * PosesInRow, rows}, list.poses.data());
	poses->Update({0, rows, 3 * (count % PosesInRow), 1}, list.poses.data() + std::ptrdiff_t{rows} * PosesInRow);
}

const Shader& ModelPass::UseMaterial(SceneGpu& gpu, const ModelBatch& batch, const Mesh& mesh, Stage stage) const
{
	const Material& material = mesh.material;
	const bool isLit = stage == Stage::Solid || stage == Stage::Blended;
	// A blended surface casts a shadow, and has an outline, where it is mostly opaque.
	const bool isMasked =
		isLit ? material.opacity == Material::Opacity::Masked : material.opacity != Material::Opacity::Solid;
	const bool hasImage = material.image && (isLit || isMasked);
	std::string defines;
	for (const auto& [name, isOn] : {std::pair("SKINNED ", mesh.influences > 0), {"FOUR_BONES ", mesh.influences > 1},
			 {"IMAGE ", hasImage}, {"NORMAL_MAP ", isLit && material.normalMap},
			 {"GLOW_MAP ", isLit && material.glowMap}, {"MASKED ", isMasked}, {"OUTLINE ", stage == Stage::Outline}})
		defines += isOn ? name : "";
	const Shader& shader = gpu.Use(SceneModelShader, defines, isLit ? batch.shader : nullptr);
	shader.Set("baseColour", material.colour);
	shader.Set("glow", material.glow);
	shader.Set("roughness", material.roughness);
	shader.Set("cutoff", material.cutoff);
	shader.Set("isUnlit", material.isUnlit ? 1.F : 0.F);
	shader.Set("isBlended", material.opacity == Material::Opacity::Blended ? 1.F : 0.F);
	shader.Set("playerShare",
		glm::vec2(material.playerColour != Material::PlayerColour::Nowhere,
			material.playerColour == Material::PlayerColour::WhereClear));
	if (mesh.influences > 0 && poses)
		shader.SetTexture("poses", *poses, SceneGpu::DataUnit);
	if (isLit && material.normalMap)
		gpu.BindImage(shader, "normalMap", SceneGpu::NormalUnit, material.normalMap, material.repeats);
	if (isLit && material.glowMap)
		gpu.BindImage(shader, "glowMap", SceneGpu::GlowUnit, material.glowMap, material.repeats, material.isSmooth);
	if (hasImage)
		gpu.BindImage(shader, "image", SceneGpu::ImageUnit, material.image, material.repeats, material.isSmooth);
	(material.isDoubleSided || stage == Stage::Shadow ? glDisable : glEnable)(GL_CULL_FACE);
	return shader;
}

void ModelPass::DrawBatch(SceneGpu& gpu, std::size_t number, Stage stage)
{
	using Read = VertexArray::Attribute::Read;
	const ModelBatch& batch = gpu.list->models[number];
	const VertexArray& layout = models.Get(batch.model, [&] { return Buffers(*batch.model); }).layout;
	layout.SetInstances(instances[number], sizeof(Instance),
		{{6, 4, GL_FLOAT, 0}, {7, 4, GL_FLOAT, sizeof(glm::vec4)}, {8, 4, GL_FLOAT, 2 * sizeof(glm::vec4)},
			{9, 4, GL_UNSIGNED_BYTE, stage == Stage::Outline ? offsetof(Instance, outline) : offsetof(Instance, player),
				Read::Normalised},
			{10, 4, GL_UNSIGNED_BYTE, offsetof(Instance, tint), Read::Normalised},
			{11, 1, GL_INT, offsetof(Instance, pose), Read::Integer}});
	for (const Mesh& mesh : batch.model->meshes)
	{
		const bool isBlended = batch.isFaded || mesh.material.opacity == Material::Opacity::Blended;
		if (stage == (isBlended ? Stage::Solid : Stage::Blended))
			continue;
		const Shader& shader = UseMaterial(gpu, batch, mesh, stage);
		// An outline is four copies in one colour, each moved a little on the screen, which the model then covers.
		const glm::vec2 shift = 2 * std::max(2 * gpu.pixels.y / gpu.list->view.area.size.y, 1.F) / gpu.pixels;
		for (int copy = 0; copy < (stage == Stage::Outline ? 4 : 1); ++copy)
		{
			shader.Set("shift", shift * glm::vec2(copy % 2 == 0 ? 1 : -1, copy < 2 ? 1 : -1));
			layout.DrawIndexed(gpu.stats, mesh.firstIndex, mesh.indexCount, batch.instances.size());
		}
	}
}

void ModelPass::DrawShadows(SceneGpu& gpu)
{
	for (std::size_t i = 0; i < gpu.list->models.size(); ++i)
		if (gpu.list->models[i].castsShadow && !gpu.list->models[i].isFaded)
			DrawBatch(gpu, i, Stage::Shadow);
}

void ModelPass::DrawSolid(SceneGpu& gpu, bool withOutline)
{
	glDisable(GL_BLEND);
	for (const Stage stage : {Stage::Outline, Stage::Solid})
	{
		glDepthMask(stage == Stage::Solid);
		for (std::size_t i = 0; i < gpu.list->models.size(); ++i)
			if (gpu.list->models[i].isOutlined == withOutline && (withOutline || stage == Stage::Solid))
				DrawBatch(gpu, i, stage);
	}
}

void ModelPass::DrawBlended(SceneGpu& gpu)
{
	for (std::size_t i = 0; i < gpu.list->models.size(); ++i)
		DrawBatch(gpu, i, Stage::Blended);
}

} // namespace maniple::scene
