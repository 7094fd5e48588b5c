#include "presentation/render/Shader.h"

#include <array>
#include <cstdio>
#include <sstream>
#include <vector>

namespace maniple
{
namespace
{

/// Throws the first error in a driver's log.
[[noreturn]] void ThrowShaderError(GLuint object, void (*readLog)(GLuint, GLsizei, GLsizei*, GLchar*))
{
	std::array<char, 4096> text{};
	readLog(object, text.size(), nullptr, text.data());
	std::istringstream lines(text.data());
	std::string first = "the graphics driver gives no reason";
	for (std::string line; std::getline(lines, line);)
		if (!line.empty() && (first = line).find("warning") == std::string::npos)
			break;
	// The forms of Mesa, of NVIDIA, and of the others.
	for (const char* form : {"%*u:%u(%*u): error: %n", "%*u:%u(%*u): %n", "%*u(%u) : %n", "ERROR: %*u:%u: %n"})
	{
		unsigned line = 0;
		int used = 0;
		if (std::sscanf(first.c_str(), form, &line, &used) == 1 && used > 0) // NOLINT(cert-err34-c)
			throw Error(SourcePosition{"", line}, "{}", first.substr(static_cast<std::size_t>(used)));
	}
	throw Error("{}", first.starts_with("error: ") ? first.substr(7) : first);
}

GlName CompileStage(GLenum stage, std::string_view source)
{
	GlName shader(glCreateShader(stage), [](GLuint made) { glDeleteShader(made); });
	const std::string text = "#version 330 core\n#line 1\n" + std::string(source);
	const char* start = text.c_str();
	glShaderSource(shader.Get(), 1, &start, nullptr);
	glCompileShader(shader.Get());
	GLint isCompiled = 0;
	glGetShaderiv(shader.Get(), GL_COMPILE_STATUS, &isCompiled);
	if (isCompiled == 0)
		ThrowShaderError(shader.Get(), glGetShaderInfoLog);
	return shader;
}

} // namespace

std::size_t Shader::Uniform::CountNumbers() const
{
	switch (type)
	{
	case GL_FLOAT:
	case GL_INT:
	case GL_BOOL:
		return 1;
	case GL_FLOAT_VEC2:
	case GL_INT_VEC2:
		return 2;
	case GL_FLOAT_VEC3:
	case GL_INT_VEC3:
		return 3;
	case GL_FLOAT_VEC4:
	case GL_INT_VEC4:
	case GL_FLOAT_MAT2:
		return 4;
	case GL_FLOAT_MAT3:
		return 9;
	case GL_FLOAT_MAT4:
		return 16;
	default:
		return 0;
	}
}

Shader::Shader(std::string_view vertexSource, std::string_view fragmentSource) :
	name(glCreateProgram(), [](GLuint program) { glDeleteProgram(program); })
{
	const GlName vertex = CompileStage(GL_VERTEX_SHADER, vertexSource);
	const GlName fragment = CompileStage(GL_FRAGMENT_SHADER, fragmentSource);
	glAttachShader(name.Get(), vertex.Get());
	glAttachShader(name.Get(), fragment.Get());
	glLinkProgram(name.Get());
	GLint isLinked = 0;
	glGetProgramiv(name.Get(), GL_LINK_STATUS, &isLinked);
	if (isLinked == 0)
		ThrowShaderError(name.Get(), glGetProgramInfoLog);
	GLint count = 0;
	glGetProgramiv(name.Get(), GL_ACTIVE_UNIFORMS, &count);
	for (GLuint i = 0; i < static_cast<GLuint>(count); ++i)
	{
		std::array<char, 256> text{};
		Uniform uniform{};
		glGetActiveUniform(name.Get(), i, text.size(), nullptr, &uniform.length, &uniform.type, text.data());
		uniform.location = glGetUniformLocation(name.Get(), text.data());
		const std::string_view label = text.data();
		uniforms.emplace(label.ends_with("[0]") ? label.substr(0, label.size() - 3) : label, uniform);
	}
}

void Shader::SetNumbers(std::string_view uniform, std::span<const float> numbers) const
{
	const auto found = uniforms.find(uniform);
	if (found == uniforms.end() || found->second.CountNumbers() == 0)
		return;
	const GLint location = found->second.location;
	const std::size_t each = found->second.CountNumbers();
	const auto count = static_cast<GLsizei>(numbers.size() / each);
	switch (found->second.type)
	{
	case GL_FLOAT_MAT2:
		return glUniformMatrix2fv(location, count, GL_FALSE, numbers.data());
	case GL_FLOAT_MAT3:
		return glUniformMatrix3fv(location, count, GL_FALSE, numbers.data());
	case GL_FLOAT_MAT4:
		return glUniformMatrix4fv(location, count, GL_FALSE, numbers.data());
	case GL_INT:
	case GL_INT_VEC2:
	case GL_INT_VEC3:
	case GL_INT_VEC4:
	{
		std::vector<GLint> whole;
		for (const float number : numbers)
			whole.push_back(static_cast<GLint>(std::fmin(std::fmax(number, -2e9F), 2e9F)));
		return std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}.at(each - 1)(
			location, count, whole.data());
	}
	default:
		std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}.at(each - 1)(
			location, count, numbers.data());
	}
}

void Shader::SetTexture(std::string_view uniform, const Texture& texture, unsigned unit) const
{
	texture.Bind(unit);
	if (const auto found = uniforms.find(uniform); found != uniforms.end())
		glUniform1i(found->second.location, static_cast<GLint>(unit));
}

} // namespace maniple
