#pragma once

#include "presentation/render/Image.h"
#include "presentation/render/Shader.h"

namespace maniple
{

/// The vertex shader of all 2D drawing.
extern const char* const BatchVertexShader;

/// A mod's shader, with the values of its uniforms.
struct Effect
{
	/// Builds a shader around a mod's function `effect`. Throws with the line of the first mistake.
	static std::shared_ptr<const Shader> Compile(std::string_view source);

	/// Whether the engine sets a uniform of this name.
	static bool IsBuiltIn(std::string_view uniform);

	/// Makes the shader current. A uniform that has no value here is zero.
	void Apply() const;

	bool operator==(const Effect&) const = default;

	std::shared_ptr<const Shader> shader;
	std::map<std::string, std::vector<float>> numbers;
	std::map<std::string, ImagePtr> images;
};

} // namespace maniple
