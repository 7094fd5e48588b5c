#include "presentation/render/Effect.h"

#include "files/PlainText.h"

#include <algorithm>

namespace maniple
{
namespace
{

constexpr std::string_view EffectPrelude = R"(
uniform sampler2D image;
uniform vec2 imageSize;
uniform bool maniple_isPremultiplied;
uniform vec4 maniple_toUnits;
noperspective in vec2 maniple_uv;
noperspective in vec4 maniple_colour;
out vec4 maniple_result;
int maniple_rounds = 0;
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
)";

bool IsGlslWordLetter(char letter)
{
	return letter == '_' || std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

SourcePosition PositionInShader(std::string_view text, std::size_t at)
{
	return {"", static_cast<std::uint32_t>(1 + std::ranges::count(text.substr(0, at), '\n'))};
}

/// Replaces comments with spaces, and so a `#version`, which the engine gives. Lines keep their numbers.
std::string BlankGlslComments(std::string text)
{
	for (std::size_t at = 0; at < text.size(); ++at)
	{
		const std::string_view rest = std::string_view(text).substr(at);
		const bool isBlock = rest.starts_with("/*");
		if (!isBlock && !rest.starts_with("//") && !rest.starts_with("#version"))
			continue;
		const std::size_t end = rest.find(isBlock ? "*/" : "\n", 2);
		if (isBlock && end == std::string_view::npos)
			throw Error(PositionInShader(text, at), "this comment has no `*/`");
		const auto blanked = std::span(text).subspan(at, std::min(end, rest.size()) + (isBlock ? 2 : 0));
		std::ranges::replace_if(
			blanked, [](char letter) { return letter != '\n'; }, ' ');
	}
	return text;
}

/// Makes the loop whose keyword ends at `at` count its rounds, and end at the limit.
void LimitLoop(std::string& text, std::size_t at, bool isFor)
{
	const std::size_t open = text.find_first_not_of(" \t\n", at);
	// The condition lies between the brackets of a `while`, and between the semicolons of a `for`.
	std::vector<std::size_t> marks;
	int depth = 0;
	for (std::size_t i = open; i < text.size() && text[open] == '(' && (i == open || depth > 0); ++i)
	{
		depth += text[i] == '(' ? 1 : text[i] == ')' ? -1 : 0;
		if (isFor ? text[i] == ';' : i == open || depth == 0)
			marks.push_back(i);
	}
	if (marks.size() != 2 || depth != 0)
		throw Error(PositionInShader(text, at), "write this loop as `{}`", isFor ? "for (A; B; C)" : "while (A)");
	const bool isEmpty = text.find_first_not_of(" \t\n", marks[0] + 1) == marks[1];
	text.insert(marks[1], isEmpty ? "true)" : ")");
	text.insert(marks[0] + 1, fmt::format("++maniple_rounds <= {} && (", EffectShader::MaxLoopRounds));
}

/// The whole fragment shader for a mod's file, whose words are added to `words`.
std::string PrepareEffect(std::string_view bytes, std::set<std::string>& words)
{
	constexpr std::size_t MaxBytes = 64 << 10;
	if (bytes.size() > MaxBytes)
		throw Error("it has {} bytes, and the most for a shader is {}", bytes.size(), MaxBytes);
	std::string text = BlankGlslComments(NormaliseText(std::string(bytes)));
	// Each of these could hide a loop, or undo its count.
	for (const std::string_view hiding : {"##", "\\", "maniple_"})
		if (const std::size_t at = text.find(hiding); at != std::string::npos)
			throw Error(PositionInShader(text, at), "a shader may not have `{}`", hiding);
	if (const std::size_t at = text.find('\0'); at != std::string::npos)
		throw Error(PositionInShader(text, at), "it is not text");
	for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1)
	{
		for (end = start; end < text.size() && IsGlslWordLetter(text[end]);)
			++end;
		if (const std::string& word = *words.insert(text.substr(start, end - start)).first;
			word == "for" || word == "while")
			LimitLoop(text, end, word == "for");
	}
	if (!words.contains("effect"))
		throw Error("it must define `vec4 effect(vec4 colour, vec2 uv, vec2 position)`");
	// The mod's text comes last, so that a mistake in it is never reported in the engine's lines.
	return std::string(EffectPrelude) + text;
}

} // namespace

const char* const BatchVertexShader = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
uniform vec4 maniple_toClip;
uniform vec2 maniple_texelSize;
noperspective out vec2 maniple_uv;
noperspective out vec4 maniple_colour;
void main()
{
	gl_Position = vec4(position * maniple_toClip.xy + maniple_toClip.zw, 0.0, 1.0);
	maniple_uv = texel * maniple_texelSize;
	maniple_colour = colour;
})";

const char* const EffectShader::PlaceholderSource = R"(
vec4 effect(vec4 colour, vec2 uv, vec2 position)
{
	vec4 plain = Texel(uv) * colour;
	float check = mod(floor(position.x / 8.0) + floor(position.y / 8.0), 2.0);
	return vec4(mix(plain.rgb, vec3(1.0, 0.0, 1.0), 0.6 * check), plain.a);
})";

EffectShader::EffectShader(std::string_view bytes) : program(BatchVertexShader, PrepareEffect(bytes, words))
{
	std::size_t images = 0;
	for (const auto& [name, uniform] : program.GetUniforms())
		if (uniform.type == GL_SAMPLER_2D && uniform.length == 1)
			images += IsBuiltIn(name) ? 0 : 1;
		else if (uniform.CountNumbers() == 0 || uniform.location < 0)
			throw Error("the uniform `{}` must be a float, int, bool, vec, ivec or mat, an array of those, or one "
						"sampler2D",
				name);
	if (images > MaxImages)
		throw Error("it reads {} images of its own, and the most is {}", images, MaxImages);
}

bool EffectShader::IsBuiltIn(std::string_view uniform)
{
	return uniform == "image" || uniform == "imageSize" || uniform.starts_with("maniple_") ||
		uniform.starts_with("gl_");
}

void Effect::Apply() const
{
	const Shader& program = shader->program;
	program.Use();
	unsigned unit = 0;
	for (const auto& [name, uniform] : program.GetUniforms())
	{
		if (EffectShader::IsBuiltIn(name))
			continue;
		if (const auto image = images.find(name); image != images.end())
		{
			const Texture& texture = image->second->GetOwnTexture();
			texture.SetSmooth(image->second->isSmooth);
			program.SetTexture(name, texture, ++unit);
		}
		else if (uniform.type == GL_SAMPLER_2D)
			glUniform1i(uniform.location, 0);
		else
		{
			const auto given = numbers.find(name);
			std::vector<float> values = given == numbers.end() ? std::vector<float>() : given->second;
			values.resize(uniform.CountNumbers() * static_cast<std::size_t>(uniform.length));
			program.SetNumbers(name, values);
		}
	}
}

} // namespace maniple
