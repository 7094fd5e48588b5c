#pragma once

#include "presentation/render/Image.h"
#include "presentation/render/Shader.h"

#include <set>

namespace maniple
{

/// The vertex shader of all 2D drawing.
extern const char* const BatchVertexShader;

/// A shader for 2D drawing, built around a mod's function `effect`.
struct EffectShader
{
	static constexpr std::size_t MaxImages = 8; ///< Besides the one that is drawn.

	/// How often all loops together may go round for one pixel. No time limit can stop a graphics driver.
	static constexpr int MaxLoopRounds = 1024;

	/// What stands in for a missing or broken one: it lays a magenta check over what is drawn.
	static const char* const PlaceholderSource;

	/// Throws with the line of the first mistake.
	explicit EffectShader(std::string_view bytes);

	/// Whether the engine sets a uniform of this name.
	static bool IsBuiltIn(std::string_view uniform);

	/// Each word of the source. It tells a misspelt uniform from one that the driver has dropped as unused.
	std::set<std::string> words;
	Shader program;
};

/// A mod's shader, with the values of its uniforms.
struct Effect
{
	/// Makes the shader current. A uniform that has no value here is zero, or else the image that is drawn.
	void Apply() const;

	bool operator==(const Effect&) const = default;

	std::shared_ptr<const EffectShader> shader;
	std::map<std::string, std::vector<float>> numbers;
	std::map<std::string, ImagePtr> images;
};

} // namespace maniple
