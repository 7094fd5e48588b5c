#include "presentation/scene/drawing/SceneRenderer.h"

#include <glm/gtc/matrix_transform.hpp>

namespace maniple
{
extern const char* const SceneDecalShader;
extern const char* const SceneDotShader;
extern const char* const SceneParticleShader;
extern const char* const SceneSkyShader;
} // namespace maniple

namespace maniple::scene
{
namespace
{

/// The sphere around the ground that is in view and near enough for its shadows to be made out.
std::pair<glm::vec3, float> FindShadedSphere(const View& view)
{
	const float limit = 2.5F * view.distance + 20;
	std::array<glm::vec3, 4> corners{};
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		const Ray ray = view.CastThrough(view.area.corner + view.area.size * glm::vec2(i % 2, i >= 2));
		const float toGround = (view.target.y - ray.origin.y) / ray.direction.y;
		corners[i] = ray.At(toGround > 0 ? std::min(toGround, limit) : limit);
	}
	const glm::vec3 centre = (corners[0] + corners[1] + corners[2] + corners[3]) / 4.F;
	float radius = glm::distance(centre, view.target);
	for (const glm::vec3& corner : corners)
		radius = std::max(radius, glm::distance(centre, corner));
	// It grows in steps, so that the edges of shadows do not crawl while the camera zooms.
	return {centre, std::exp2(std::ceil(4 * std::log2(1.05F * radius)) / 4)};
}

} // namespace

void SceneRenderer::DrawShadowMap()
{
	// Metres along the light, past the sphere, in which a hill or a tower still casts.
	constexpr float Depth = 200;
	const Settings::Sun& sun = gpu.list->settings->sun;
	const int side = std::min(static_cast<int>(sun.shadowSize), Texture::GetMaxSide());
	if (side < 1)
		return;
	if (!shadows || shadows->texture.GetSize().x != side)
	{
		shadows.emplace(side).texture.Bind();
		glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
	}
	const auto [centre, radius] = FindShadedSphere(gpu.list->view);
	const glm::vec3 across(std::cos(sun.angle), 0, -std::sin(sun.angle));
	const glm::mat3 turn =
		glm::transpose(glm::mat3(across, glm::cross(sun.GetDirection(), across), sun.GetDirection()));
	gpu.shadowTexel = 2 * radius / static_cast<float>(side);
	// It moves by whole texels, so that those edges do not crawl while the camera pans.
	const glm::vec3 middle = glm::round(turn * centre / gpu.shadowTexel) * gpu.shadowTexel;
	gpu.toClip = glm::ortho(middle.x - radius, middle.x + radius, middle.y - radius, middle.y + radius,
					 -middle.z - radius - Depth, -middle.z + radius + Depth) *
		glm::mat4(turn);
	gpu.toShadow = glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(0.5F)) * gpu.toClip;

	shadows->framebuffer.Bind();
	glClear(GL_DEPTH_BUFFER_BIT);
	gpu.isDepthOnly = true;
	ground.DrawShadows(gpu);
	models.DrawShadows(gpu);
	gpu.isDepthOnly = false;
	gpu.shadowMap = &shadows->texture;
}

void SceneRenderer::DrawSky()
{
	const DrawList& list = *gpu.list;
	const Settings::Sky& sky = list.settings->sky;
	if (!sky.isOn)
		return;
	const Shader& shader = gpu.Use(SceneSkyShader, list.skyImage ? "IMAGE " : "");
	// A render target is drawn upside down.
	const float upward = (gpu.toClip * glm::vec4(list.view.up, 0)).y > 0 ? 1 : -1;
	shader.Set("toWorld",
		glm::mat3(
			list.view.right * list.view.halfSize.x, list.view.up * (upward * list.view.halfSize.y), list.view.forward));
	shader.Set("below", glm::vec3(sky.below.value_or(list.sight ? glm::vec4(0) : sky.horizon)));
	if (list.skyImage)
	{
		gpu.BindImage(shader, "image", SceneGpu::ImageUnit, list.skyImage);
		glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
	}
	skyLayout.Draw(gpu.stats, GL_TRIANGLES, 0, 3);
}

void SceneRenderer::DrawDots()
{
	if (gpu.list->dots.empty())
		return;
	const View& view = gpu.list->view;
	stream.Upload(gpu.list->dots, GL_STREAM_DRAW);
	dotLayout.SetVertices(stream, sizeof(CrowdDot),
		{{0, 4, GL_FLOAT, offsetof(CrowdDot, position)},
			{1, 4, GL_UNSIGNED_BYTE, offsetof(CrowdDot, colour), VertexArray::Attribute::Read::Normalised}});
	const Shader& shader = gpu.Use(SceneDotShader);
	shader.Set("pixelsPerUnit", gpu.pixels.y / view.area.size.y);
	shader.Set("unitsPerMetre", view.GetUnitsPerMetre() * std::max(view.up.y, 0.6F));
	glEnable(GL_PROGRAM_POINT_SIZE);
	dotLayout.Draw(gpu.stats, GL_POINTS, 0, gpu.list->dots.size());
}

void SceneRenderer::DrawDecals(bool withImages)
{
	for (const DecalBatch& batch : gpu.list->decals)
	{
		if ((batch.image != nullptr) != withImages)
			continue;
		stream.Upload(batch.vertices, GL_STREAM_DRAW);
		decalLayout.SetVertices(stream, sizeof(DecalVertex),
			{{0, 3, GL_FLOAT, offsetof(DecalVertex, position)}, {1, 2, GL_FLOAT, offsetof(DecalVertex, local)},
				{2, 3, GL_FLOAT, offsetof(DecalVertex, shape)},
				{3, 4, GL_UNSIGNED_BYTE, offsetof(DecalVertex, colour), VertexArray::Attribute::Read::Normalised}});
		const Shader& shader = gpu.Use(SceneDecalShader, withImages ? "IMAGE " : "");
		if (withImages)
			gpu.BindImage(shader, "image", SceneGpu::ImageUnit, batch.image, false);
		decalLayout.Draw(gpu.stats, GL_TRIANGLES, 0, batch.vertices.size());
	}
}

void SceneRenderer::DrawParticles()
{
	for (const ParticleBatch& batch : gpu.list->particles)
	{
		stream.Upload(batch.sprites, GL_STREAM_DRAW);
		particleLayout.SetInstances(stream, sizeof(ParticleSprite),
			{{0, 4, GL_FLOAT, offsetof(ParticleSprite, position)}, {1, 1, GL_FLOAT, offsetof(ParticleSprite, angle)},
				{2, 4, GL_UNSIGNED_BYTE, offsetof(ParticleSprite, colour), VertexArray::Attribute::Read::Normalised}});
		const Shader& shader = gpu.Use(SceneParticleShader, batch.image ? "IMAGE " : "");
		shader.Set("right", gpu.list->view.right);
		shader.Set("up", gpu.list->view.up);
		shader.Set("isAdditive", batch.isAdditive ? 1.F : 0.F);
		if (batch.image)
			gpu.BindImage(shader, "image", SceneGpu::ImageUnit, batch.image, false);
		particleLayout.Draw(gpu.stats, GL_TRIANGLE_STRIP, 0, 4, batch.sprites.size());
	}
}

void SceneRenderer::DrawPasses()
{
	const auto startBlending = [] {
		glEnable(GL_BLEND);
		glDepthMask(GL_FALSE);
		glDisable(GL_CULL_FACE);
	};
	// Every shader multiplies its colour by its alpha.
	glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
	ground.DrawGround(gpu);
	models.DrawSolid(gpu, false);
	DrawDots();
	// The sky comes late, so that it is worked out only where it shows. It would cover outlines, which have no depth.
	glDisable(GL_CULL_FACE);
	DrawSky();
	models.DrawSolid(gpu, true);
	startBlending();
	DrawDecals(true);
	ground.DrawWater(gpu);
	DrawDecals(false);
	models.DrawBlended(gpu);
	startBlending();
	DrawParticles();
}

void SceneRenderer::Draw(const DrawList& list, SDL_Rect area, SDL_Rect clip)
{
	if (SDL_IntersectRect(&area, &clip, &clip) == SDL_FALSE)
		return;
	GLint target = 0;
	std::array<GLint, 4> surface{};
	glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
	glGetIntegerv(GL_VIEWPORT, surface.data());
	gpu.Begin(list);
	ground.Upload(list);
	models.Upload(list);
	glEnable(GL_DEPTH_TEST);
	glDepthFunc(GL_LEQUAL);
	glDepthMask(GL_TRUE);
	glDisable(GL_BLEND);
	glFrontFace(GL_CCW);
	DrawShadowMap();

	// The window has its bottom row first. A render target has its top row first, as images do.
	const bool isWindow = target == 0;
	glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
	if (!isWindow)
	{
		if (!targetDepth || targetDepth->GetSize().x != surface[2] || targetDepth->GetSize().y != surface[3])
			targetDepth.emplace(surface[2], surface[3], Texture::Depth);
		glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, targetDepth->GetName(), 0);
	}
	glViewport(area.x, isWindow ? surface[3] - area.y - area.h : area.y, area.w, area.h);
	glScissor(clip.x, isWindow ? surface[3] - clip.y - clip.h : clip.y, clip.w, clip.h);
	glEnable(GL_SCISSOR_TEST);
	glFrontFace(isWindow != list.view.isMirrored ? GL_CCW : GL_CW);
	gpu.toClip = glm::scale(glm::mat4(1), glm::vec3(1, isWindow ? 1 : -1, 1)) * list.view.toClip;
	gpu.pixels = {area.w, area.h};
	glClear(GL_DEPTH_BUFFER_BIT);
	DrawPasses();

	glFrontFace(GL_CCW);
	glDepthMask(GL_TRUE);
	if (!isWindow)
		glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
}

} // namespace maniple::scene
