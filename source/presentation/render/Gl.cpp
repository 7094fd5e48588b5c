#include "presentation/render/Gl.h"

#include "core/Stopwatch.h"

namespace maniple
{
namespace
{

GLuint GenerateName(void (*generate)(GLsizei, GLuint*))
{
	GLuint name = 0;
	generate(1, &name);
	return name;
}

/// OpenGL takes an offset into a buffer as a pointer.
const void* AsBufferOffset(std::size_t bytes)
{
	return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

/// Binds the present framebuffer again when it goes out of scope.
class KeptFramebuffer
{
public:
	KeptFramebuffer() { glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound); }
	KeptFramebuffer(const KeptFramebuffer&) = delete;
	KeptFramebuffer& operator=(const KeptFramebuffer&) = delete;
	~KeptFramebuffer() { glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(bound)); }

private:
	GLint bound = 0;
};

} // namespace

GpuBuffer::GpuBuffer() : name(GenerateName(glGenBuffers), [](GLuint buffer) { glDeleteBuffers(1, &buffer); }) {}

void GpuBuffer::UploadBytes(std::span<const std::byte> bytes, GLenum usage) const
{
	// This target is no part of a vertex array's state, so any kind of buffer can be filled through it.
	glBindBuffer(GL_COPY_WRITE_BUFFER, name.Get());
	glBufferData(GL_COPY_WRITE_BUFFER, std::ssize(bytes), bytes.data(), usage);
}

VertexArray::VertexArray() :
	name(GenerateName(glGenVertexArrays), [](GLuint array) { glDeleteVertexArrays(1, &array); })
{
}

void VertexArray::SetAttributes(
	const GpuBuffer& buffer, std::size_t stride, std::initializer_list<Attribute> attributes, GLuint divisor) const
{
	glBindVertexArray(name.Get());
	glBindBuffer(GL_ARRAY_BUFFER, buffer.GetName());
	for (const auto& [location, components, type, offset, read] : attributes)
	{
		glEnableVertexAttribArray(location);
		if (read == Attribute::Read::Integer)
			glVertexAttribIPointer(location, components, type, static_cast<GLsizei>(stride), AsBufferOffset(offset));
		else
			glVertexAttribPointer(location, components, type, read == Attribute::Read::Normalised,
				static_cast<GLsizei>(stride), AsBufferOffset(offset));
		glVertexAttribDivisor(location, divisor);
	}
}

void VertexArray::SetVertices(
	const GpuBuffer& buffer, std::size_t stride, std::initializer_list<Attribute> attributes) const
{
	SetAttributes(buffer, stride, attributes, 0);
}

void VertexArray::SetInstances(
	const GpuBuffer& buffer, std::size_t stride, std::initializer_list<Attribute> attributes) const
{
	SetAttributes(buffer, stride, attributes, 1);
}

void VertexArray::SetIndices(const GpuBuffer& buffer) const
{
	glBindVertexArray(name.Get());
	glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.GetName());
}

void VertexArray::DrawIndexed(DrawStats& stats, std::size_t first, std::size_t count, std::size_t instances) const
{
	if (count == 0 || instances == 0)
		return;
	const Stopwatch watch;
	glBindVertexArray(name.Get());
	glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
		AsBufferOffset(first * sizeof(std::uint32_t)), static_cast<GLsizei>(instances));
	++stats.drawCalls;
	stats.triangles += count / 3 * instances;
	stats.driverSeconds += watch.Seconds();
}

void VertexArray::Draw(DrawStats& stats, GLenum mode, std::size_t first, std::size_t count, std::size_t instances) const
{
	if (count == 0 || instances == 0)
		return;
	const Stopwatch watch;
	glBindVertexArray(name.Get());
	glDrawArraysInstanced(
		mode, static_cast<GLint>(first), static_cast<GLsizei>(count), static_cast<GLsizei>(instances));
	++stats.drawCalls;
	if (mode == GL_TRIANGLES)
		stats.triangles += count / 3 * instances;
	else if (mode == GL_TRIANGLE_STRIP || mode == GL_TRIANGLE_FAN)
		stats.triangles += (std::max<std::size_t>(count, 2) - 2) * instances;
	stats.driverSeconds += watch.Seconds();
}

int Texture::GetMaxSide()
{
	GLint side = 0;
	glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
	return side;
}

Texture::Texture(int width, int height, const Format& pixelFormat, const void* pixels, int layers) :
	name(GenerateName(glGenTextures), [](GLuint texture) { glDeleteTextures(1, &texture); }),
	target(layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D), format(pixelFormat), size{width, height}
{
	if (std::min(width, height) < 1 || std::max(width, height) > GetMaxSide())
		throw Error("the graphics driver takes 1 to {} pixels a side, and not {} by {}", GetMaxSide(), width, height);
	Bind();
	// Forgets an earlier error, which would be taken for this texture's.
	glGetError();
	if (layers > 0)
		glTexImage3D(target, 0, format.stored, width, height, layers, 0, format.channels, format.type, pixels);
	else
		glTexImage2D(target, 0, format.stored, width, height, 0, format.channels, format.type, pixels);
	if (glGetError() == GL_OUT_OF_MEMORY)
		throw Error("the graphics driver has no memory left for {} by {} pixels", width, height);
	SetSmooth(true);
	SetRepeating(false);
}

void Texture::Update(const SDL_Rect& area, const void* pixels, int layer) const
{
	Bind();
	if (target == GL_TEXTURE_2D_ARRAY)
		glTexSubImage3D(target, 0, area.x, area.y, layer, area.w, area.h, 1, format.channels, format.type, pixels);
	else
		glTexSubImage2D(target, 0, area.x, area.y, area.w, area.h, format.channels, format.type, pixels);
}

void Texture::CopyFrom(const Texture& source, const SDL_Rect& area, SDL_Point to) const
{
	const KeptFramebuffer kept;
	const Framebuffer from(&source);
	glBindFramebuffer(GL_READ_FRAMEBUFFER, from.GetName());
	Bind();
	glCopyTexSubImage2D(target, 0, to.x, to.y, area.x, area.y, area.w, area.h);
}

void Texture::SetSmooth(bool smooth) const
{
	Bind();
	glTexParameteri(target, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
	glTexParameteri(target, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
}

void Texture::SetRepeating(bool repeats) const
{
	Bind();
	glTexParameteri(target, GL_TEXTURE_WRAP_S, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
	glTexParameteri(target, GL_TEXTURE_WRAP_T, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void Texture::MakeMipmaps() const
{
	Bind();
	glGenerateMipmap(target);
	glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void Texture::Bind(unsigned unit) const
{
	glActiveTexture(GL_TEXTURE0 + unit);
	glBindTexture(target, name.Get());
}

Framebuffer::Framebuffer(const Texture* colour, const Texture* depth) :
	name(GenerateName(glGenFramebuffers), [](GLuint framebuffer) { glDeleteFramebuffers(1, &framebuffer); }),
	size((colour ? colour : depth)->GetSize())
{
	const KeptFramebuffer kept;
	glBindFramebuffer(GL_FRAMEBUFFER, name.Get());
	if (colour)
		glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour->GetName(), 0);
	else
	{
		glDrawBuffer(GL_NONE);
		glReadBuffer(GL_NONE);
	}
	if (depth)
		glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth->GetName(), 0);
	if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
		throw Error("the graphics driver cannot draw into a texture of {} by {} pixels", size.x, size.y);
}

void Framebuffer::Bind() const
{
	glBindFramebuffer(GL_FRAMEBUFFER, name.Get());
	glViewport(0, 0, size.x, size.y);
}

} // namespace maniple
