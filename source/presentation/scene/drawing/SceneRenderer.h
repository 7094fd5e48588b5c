#pragma once

#include "presentation/scene/drawing/GroundPass.h"
#include "presentation/scene/drawing/ModelPass.h"

namespace maniple::scene
{

/// Draws the pictures of a scene with OpenGL. The `Display` must be open for as long as it lives.
class SceneRenderer
{
public:
	SceneRenderer(const Log& log, DrawStats& stats) : gpu(log, stats) {}

	/// Draws into `area` of the window or the render target that is bound, whose viewport must be the whole of it.
	/// Only what lies in `clip` changes. Both are in pixels, from the top left.
	void Draw(const DrawList& list, SDL_Rect area, SDL_Rect clip);

private:
	/// A texture to draw depths into.
	struct DepthTarget
	{
		explicit DepthTarget(int side) : texture(side, side, Texture::Depth), framebuffer(nullptr, &texture) {}

		Texture texture;
		Framebuffer framebuffer;
	};

	void DrawShadowMap();
	void DrawPasses();
	void DrawSky();
	void DrawDots();
	void DrawDecals(bool withImages);
	void DrawParticles();

	SceneGpu gpu;
	GroundPass ground;
	ModelPass models;
	std::optional<DepthTarget> shadows;
	std::optional<Texture> targetDepth; ///< Lent to a render target, which has no depths of its own.
	GpuBuffer stream; ///< Holds the dots, decals and particles in turn.
	VertexArray skyLayout, dotLayout, decalLayout, particleLayout;
};

} // namespace maniple::scene
