#pragma once

#include "presentation/scene/drawing/SceneGpu.h"

namespace maniple::scene
{

/// Draws the models of a picture. All copies of a mesh are one draw call, and the vertex shader skins them.
class ModelPass
{
public:
	/// Gives the driver the picture's instances and poses.
	void Upload(const DrawList& list);

	void DrawShadows(SceneGpu& gpu);

	/// Draws what is not blended, of the models with an outline or of those without.
	void DrawSolid(SceneGpu& gpu, bool withOutline);
	void DrawBlended(SceneGpu& gpu);

private:
	struct Buffers
	{
		explicit Buffers(const Model& model);

		GpuBuffer vertices, indices;
		VertexArray layout;
	};

	enum class Stage : std::uint8_t
	{
		Shadow,
		Solid,
		Outline,
		Blended
	};

	void DrawBatch(SceneGpu& gpu, std::size_t number, Stage stage);
	const Shader& UseMaterial(SceneGpu& gpu, const ModelBatch& batch, const Mesh& mesh, Stage stage) const;

	GpuCopies<Model, Buffers> models;
	std::vector<GpuBuffer> instances; ///< For each batch.
	std::optional<Texture> poses;
};

} // namespace maniple::scene
