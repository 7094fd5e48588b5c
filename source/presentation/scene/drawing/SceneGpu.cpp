#include "presentation/scene/drawing/SceneGpu.h"

#include "core/Text.h"

namespace maniple
{
extern const char* const SceneCommonShader;
}

namespace maniple::scene
{
namespace
{

/// Smooth noise that repeats, with a different pattern in each channel.
Texture MakeNoiseTexture()
{
	constexpr std::uint32_t Side = 128;
	std::vector<std::uint8_t> rgba;
	for (std::uint32_t i = 0; i < 4 * Side * Side; ++i)
	{
		float sum = 0;
		for (std::uint32_t cells = 8; cells <= 64; cells *= 2)
		{
			const glm::uvec2 pixel(i / 4 % Side, i / 4 / Side);
			const glm::uvec2 cell = pixel * cells / Side;
			const glm::vec2 share = glm::smoothstep(0.F, 1.F, glm::vec2(pixel * cells % Side) / float{Side});
			const auto at = [&](std::uint32_t x, std::uint32_t y) {
				return Scatter(cells + i % 4, (cell.y + y) % cells * Side + (cell.x + x) % cells);
			};
			sum += glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y) / 4;
		}
		rgba.push_back(static_cast<std::uint8_t>(255 * sum));
	}
	Texture texture(Side, Side, Texture::Rgba, rgba.data());
	texture.SetRepeating(true);
	texture.MakeMipmaps();
	return texture;
}

} // namespace

SceneGpu::SceneGpu(Log reports, DrawStats& counted) : stats(counted), log(std::move(reports)), noise(MakeNoiseTexture())
{
}

void SceneGpu::Begin(const DrawList& next)
{
	list = &next;
	shadowMap = nullptr;
	customs.DropUnused();
	images.DropUnused();
	if (list->sight && std::exchange(shownSight, list->sight) != list->sight)
		UpdateSight();
}

void SceneGpu::UpdateSight()
{
	// For ground that is unexplored, explored and visible.
	constexpr std::array<std::uint8_t, 3> Brightness{0, 122, 255};
	std::vector<std::uint8_t> levels = *shownSight;
	for (std::uint8_t& level : levels)
		level = Brightness.at(level);
	const int side = list->ground.map->tiles + 1;
	sight.emplace(side, side, Texture::Red, levels.data());
}

const Shader& SceneGpu::Compile(
	Variants& variants, const char* source, const std::string& defines, std::string_view surface)
{
	if (const auto found = variants.find({source, defines}); found != variants.end())
		return found->second;
	std::string text = surface.empty() ? "" : "#define CUSTOM\n";
	for (const std::string& name : SplitWords(defines))
		text += "#define " + name + "\n";
	text += std::string(SceneCommonShader) + source;
	return variants
		.try_emplace({source, defines}, "#define VERTEX\n" + text, fmt::format("{}\n#line 1\n{}\n", text, surface))
		.first->second;
}

const Shader& SceneGpu::Find(const char* source, const std::string& defines, const SurfaceShaderPtr& custom)
{
	if (!custom)
		return Compile(plain, source, defines, {});
	CustomVariants& own = customs.Get(custom, [] { return CustomVariants(); });
	try
	{
		if (custom->source && !own.isBroken)
			return Compile(own.variants, source, defines, *custom->source + "\n");
	}
	catch (const Error& error)
	{
		own.isBroken = true;
		const Diagnostic& cause = error.GetDiagnostic();
		log.Warn({custom->path, cause.where.line},
			fmt::format("this shader does not compile ({}); a placeholder is used{}", cause.message,
				cause.where.line == 0 ? "; it must define `void surface(inout Surface s)`" : ""));
	}
	return Compile(
		own.variants, source, defines + "BROKEN ", "void surface(inout Surface s) { s.colour = vec4(1, 0, 1, 1); }");
}

const Shader& SceneGpu::Use(const char* source, std::string defines, const SurfaceShaderPtr& custom)
{
	const Settings& settings = *list->settings;
	if (isDepthOnly)
		defines += "DEPTH_ONLY ";
	else
		defines.append(shadowMap ? "SHADOWS " : "").append(list->sight ? "FOG_OF_WAR " : "");
	const Shader& shader = Find(source, defines, isDepthOnly ? nullptr : custom);
	shader.Use();
	shader.Set("toClip", toClip);
	if (isDepthOnly)
		return shader;
	// A float has too few digits for the seconds of a long match.
	shader.Set("time", static_cast<float>(std::fmod(list->time, 3600)));
	shader.Set("eye", list->view.eye);
	shader.Set("toSun", settings.sun.GetDirection());
	shader.Set("sunColour", glm::vec3(settings.sun.colour));
	shader.Set("ambient", glm::vec3(settings.sun.ambient));
	shader.Set("zenith", glm::vec3(settings.sky.zenith));
	shader.Set("horizon", glm::vec3(settings.sky.horizon));
	shader.Set("haze", glm::vec2(settings.haze > 0 ? 1 / settings.haze : 0, 1 / list->view.range));
	shader.SetTexture("noiseMap", noise, NoiseUnit);
	if (shadowMap)
	{
		shader.SetTexture("shadowMap", *shadowMap, ShadowUnit);
		shader.Set("toShadow", toShadow);
		shader.Set("shadowTexel", shadowTexel);
	}
	if (list->sight && sight)
	{
		shader.SetTexture("sightMap", *sight, SightUnit);
		shader.Set("toSight", glm::vec2(1 / list->ground.map->tileSize, 0.5F) / static_cast<float>(sight->GetSize().x));
	}
	return shader;
}

void SceneGpu::BindImage(
	const Shader& shader, const char* sampler, Unit unit, const BitmapPtr& image, bool repeats, bool isSmooth)
{
	const Texture& texture = images.Get(image, [&] {
		// A driver may take less than an image may have.
		const int limit = Texture::GetMaxSide();
		const int longest = std::max(image->width, image->height);
		const Bitmap shrunk = longest > limit ? image->Shrunk(std::max(image->width * limit / longest, 1)) : Bitmap();
		const Bitmap& fitting = longest > limit ? shrunk : *image;
		Texture made(fitting.width, fitting.height, Texture::Rgba, fitting.rgba.data());
		made.MakeMipmaps();
		return made;
	});
	texture.SetRepeating(repeats);
	shader.SetTexture(sampler, texture, unit);
	glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, isSmooth ? GL_LINEAR : GL_NEAREST);
}

} // namespace maniple::scene
