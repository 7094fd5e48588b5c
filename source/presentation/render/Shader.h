#pragma once

#include "presentation/render/Gl.h"

#include <map>

namespace maniple
{

/// A linked program of GLSL 3.30.
class Shader
{
public:
	struct Uniform
	{
		GLint location;
		GLenum type;
		GLint length; ///< Of an array; otherwise 1.

		/// How many numbers one element takes. It is 0 for a sampler.
		std::size_t CountNumbers() const;
	};

	/// The sources have no `#version` line. Throws with the driver's first complaint, and with its line in the error's
	/// position. Put `#line 1` before the part that a user wrote.
	Shader(std::string_view vertexSource, std::string_view fragmentSource);

	void Use() const { glUseProgram(name.Get()); }

	/// Sets a uniform of any numeric type, or an array of them, while the shader is in use. Each of these ignores a
	/// name that the shader lacks, because a driver drops the uniforms that have no effect.
	void SetNumbers(std::string_view uniform, std::span<const float> numbers) const;
	void Set(std::string_view uniform, float number) const { SetNumbers(uniform, {&number, 1}); }

	/// `value` consists of floats, as GLM's vectors and matrices do.
	template<class T>
	requires std::is_class_v<T> && std::is_trivially_copyable_v<T>
	void Set(std::string_view uniform, const T& value) const
	{
		SetNumbers(uniform, {reinterpret_cast<const float*>(&value), sizeof(T) / sizeof(float)});
	}

	/// Binds a texture to a unit, and has a sampler read it.
	void SetTexture(std::string_view uniform, const Texture& texture, unsigned unit) const;

	const std::map<std::string, Uniform, std::less<>>& GetUniforms() const { return uniforms; }
	GLuint GetName() const { return name.Get(); }

private:
	GlName name;
	std::map<std::string, Uniform, std::less<>> uniforms;
};

} // namespace maniple
