#include "presentation/render/Effect.h"

namespace maniple
{

const char* const BatchVertexShader = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
uniform vec4 maniple_toClip;
uniform vec2 maniple_texelSize;
out vec2 maniple_uv;
out vec4 maniple_colour;
void main()
{
	gl_Position = vec4(position * maniple_toClip.xy + maniple_toClip.zw, 0.0, 1.0);
	maniple_uv = texel * maniple_texelSize;
	maniple_colour = colour;
})";

std::shared_ptr<const Shader> Effect::Compile(std::string_view source)
{
	constexpr std::size_t MaxBytes = 64 << 10;
	if (source.size() > MaxBytes)
		throw Error("it has {} bytes, and the most for a shader is {}", source.size(), MaxBytes);
	if (source.find("effect") == std::string_view::npos)
		throw Error("it must define `vec4 effect(vec4 colour, vec2 uv, vec2 position)`");
	// The mod's text comes last, so that a mistake in it is never reported in the engine's lines.
	return std::make_shared<const Shader>(BatchVertexShader, R"(
uniform sampler2D image;
uniform vec2 imageSize;
uniform bool maniple_isPremultiplied;
uniform vec4 maniple_toUnits;
in vec2 maniple_uv;
in vec4 maniple_colour;
out vec4 maniple_result;
vec4 Texel(vec2 uv)
{
	vec4 texel = texture(image, uv);
	return maniple_isPremultiplied && texel.a > 0.0 ? vec4(texel.rgb / texel.a, texel.a) : texel;
}
vec4 effect(vec4 colour, vec2 uv, vec2 position);
void main()
{
	vec4 result = effect(maniple_colour, maniple_uv, gl_FragCoord.xy * maniple_toUnits.xy + maniple_toUnits.zw);
	result = clamp(result, 0.0, 1.0);
	maniple_result = vec4(result.rgb * result.a, result.a);
}
#line 1
)" + std::string(source));
}

bool Effect::IsBuiltIn(std::string_view uniform)
{
	return uniform == "image" || uniform == "imageSize" || uniform.starts_with("maniple_") ||
		uniform.starts_with("gl_");
}

void Effect::Apply() const
{
	shader->Use();
	unsigned unit = 0;
	for (const auto& [name, uniform] : shader->GetUniforms())
	{
		if (IsBuiltIn(name))
			continue;
		if (const auto image = images.find(name); image != images.end())
		{
			const Texture& texture = image->second->GetOwnTexture();
			texture.SetSmooth(image->second->isSmooth);
			shader->SetTexture(name, texture, ++unit);
		}
		else if (const auto given = numbers.find(name); given != numbers.end())
			shader->SetNumbers(name, given->second);
	}
}

} // namespace maniple
