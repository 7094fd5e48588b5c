#pragma once

#include "core/Log.h"
#include "presentation/render/Shader.h"
#include "presentation/scene/frame/DrawList.h"

namespace maniple::scene
{

/// The driver's copies of assets. Each lasts as long as its asset does.
template<class Asset, class Copy>
class GpuCopies
{
public:
	template<class Make>
	Copy& Get(const std::shared_ptr<const Asset>& asset, const Make& make)
	{
		auto found = copies.find(asset);
		if (found == copies.end())
			found = copies.emplace(asset, make()).first;
		return found->second;
	}

	void DropUnused()
	{
		std::erase_if(copies, [](const auto& entry) { return entry.first.expired(); });
	}

private:
	std::map<std::weak_ptr<const Asset>, Copy, std::owner_less<>> copies;
};

/// What the passes of a picture share: the shaders, the textures, and the uniforms of light and fog.
class SceneGpu
{
public:
	/// The texture units. Making a texture disturbs only the first.
	enum Unit : std::uint8_t
	{
		ImageUnit,
		NormalUnit,
		GlowUnit,
		ShadowUnit,
		SightUnit,
		NoiseUnit,
		DataUnit
	};

	SceneGpu(Log reports, DrawStats& counted);

	/// Starts a picture. `list` must last until it is drawn.
	void Begin(const DrawList& next);

	/// Makes a variant of one of the engine's shaders current, and sets the shared uniforms. `defines` has names, each
	/// followed by a space. A mod's shader that does not compile gives a magenta surface and one warning.
	const Shader& Use(const char* source, std::string defines = {}, const SurfaceShaderPtr& custom = nullptr);

	/// Has a sampler of the current shader read an image. Bind `ImageUnit` last.
	void BindImage(const Shader& shader, const char* sampler, Unit unit, const BitmapPtr& image, bool repeats = true,
		bool isSmooth = true);

	const DrawList* list = nullptr;
	DrawStats& stats;
	glm::mat4 toClip{1};
	glm::vec2 pixels{1}; ///< The size of the picture.
	bool isDepthOnly = false; ///< Whether this is the pass that fills the shadow map.
	const Texture* shadowMap = nullptr;
	glm::mat4 toShadow{1};
	float shadowTexel = 0; ///< Metres.

private:
	/// The compiled variants, by their source and their defines.
	using Variants = std::map<std::pair<const char*, std::string>, Shader>;

	struct CustomVariants
	{
		Variants variants;
		bool isBroken = false;
	};

	static const Shader& Compile(
		Variants& variants, const char* source, const std::string& defines, std::string_view surface);
	const Shader& Find(const char* source, const std::string& defines, const SurfaceShaderPtr& custom);
	void UpdateSight();

	const Log log;
	Variants plain;
	GpuCopies<SurfaceShader, CustomVariants> customs;
	GpuCopies<Bitmap, Texture> images;
	Texture noise;
	std::shared_ptr<const std::vector<std::uint8_t>> shownSight;
	std::optional<Texture> sight;
};

} // namespace maniple::scene
