#pragma once

// Owners of OpenGL's objects. Each needs the `Display` to be open for as long as it lives.

#include "presentation/Sdl.h"

#include <epoxy/gl.h>
#include <span>
#include <utility>

namespace maniple
{

/// The name of one OpenGL object, which is deleted with it.
class GlName
{
public:
	using Deleter = void (*)(GLuint);

	GlName(GLuint made, Deleter deleter) : name(made), release(deleter) {}
	GlName(GlName&& other) noexcept : name(std::exchange(other.name, 0)), release(other.release) {}
	GlName& operator=(GlName&& other) noexcept
	{
		std::swap(name, other.name);
		std::swap(release, other.release);
		return *this;
	}
	~GlName()
	{
		if (name != 0)
			release(name);
	}

	GLuint Get() const { return name; }

private:
	GLuint name;
	Deleter release;
};

/// What a frame has asked of the driver.
struct DrawStats
{
	std::size_t drawCalls = 0;
	std::size_t triangles = 0;
	double driverSeconds = 0; ///< Spent inside draw calls, where a software driver does much of its work.
};

/// Vertices, indices, instances or a block of uniforms.
class GpuBuffer
{
public:
	GpuBuffer();

	/// Replaces the contents. `usage` is `GL_STREAM_DRAW` for what changes in each frame.
	template<class Range>
	void Upload(const Range& items, GLenum usage = GL_STATIC_DRAW) const
	{
		UploadBytes(std::as_bytes(std::span(items)), usage);
	}

	GLuint GetName() const { return name.Get(); }

private:
	void UploadBytes(std::span<const std::byte> bytes, GLenum usage) const;

	GlName name;
};

/// Says which buffers feed a vertex shader, and draws from them. All drawing goes through it, so that it is counted.
class VertexArray
{
public:
	struct Attribute
	{
		enum class Read
		{
			Float,
			Normalised, ///< Whole numbers, scaled to 0..1.
			Integer
		};

		GLuint location;
		GLint components;
		GLenum type;
		std::size_t offset; ///< Bytes.
		Read read = Read::Float;
	};

	VertexArray();

	/// Feeds attributes from a buffer that has an item every `stride` bytes, for each vertex or for each instance.
	void SetVertices(const GpuBuffer& buffer, std::size_t stride, std::initializer_list<Attribute> attributes) const;
	void SetInstances(const GpuBuffer& buffer, std::size_t stride, std::initializer_list<Attribute> attributes) const;

	/// Indices have 32 bits.
	void SetIndices(const GpuBuffer& buffer) const;

	/// Draws `count` indices from `first` as triangles.
	void DrawIndexed(DrawStats& stats, std::size_t first, std::size_t count, std::size_t instances = 1) const;

	/// Draws `count` vertices from `first`, with no indices.
	void Draw(DrawStats& stats, GLenum mode, std::size_t first, std::size_t count, std::size_t instances = 1) const;

private:
	void SetAttributes(
		const GpuBuffer& buffer, std::size_t stride, std::initializer_list<Attribute> attributes, GLuint divisor) const;

	GlName name;
};

/// A 2D texture, or an array of them. The first row of an upload is at v = 0.
class Texture
{
public:
	struct Format
	{
		GLint stored;
		GLenum channels;
		GLenum type;
	};

	static constexpr Format Rgba{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
	static constexpr Format Red{GL_R8, GL_RED, GL_UNSIGNED_BYTE};
	static constexpr Format RedFloat{GL_R32F, GL_RED, GL_FLOAT};
	static constexpr Format RgbaFloat{GL_RGBA32F, GL_RGBA, GL_FLOAT};
	static constexpr Format Depth{GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};

	/// The longest side that the driver takes.
	static int GetMaxSide();

	/// It starts smooth and clamped to its edges. `pixels` may be null. With `layers`, it is a `GL_TEXTURE_2D_ARRAY`.
	/// Throws if the driver cannot hold it.
	Texture(int width, int height, const Format& pixelFormat = Rgba, const void* pixels = nullptr, int layers = 0);

	void Update(const SDL_Rect& area, const void* pixels, int layer = 0) const;

	/// Copies colours from another 2D texture, to the place whose top left corner is `to`.
	void CopyFrom(const Texture& source, const SDL_Rect& area, SDL_Point to) const;

	void SetSmooth(bool smooth) const;
	void SetRepeating(bool repeats) const;

	/// Makes the smaller levels from the present pixels, and samples smoothly between them.
	void MakeMipmaps() const;

	/// Also leaves `unit` active, so that `glTexParameter` applies to this texture.
	void Bind(unsigned unit = 0) const;

	SDL_Point GetSize() const { return size; }
	GLuint GetName() const { return name.Get(); }

private:
	GlName name;
	GLenum target;
	Format format;
	SDL_Point size;
};

/// Textures to draw into. They must outlive it.
class Framebuffer
{
public:
	/// One of the two may be null. Throws if the driver cannot draw into them.
	explicit Framebuffer(const Texture* colour, const Texture* depth = nullptr);

	/// Sends drawing to the whole of it. `Display::BindFrame` goes back to the window.
	void Bind() const;

	GLuint GetName() const { return name.Get(); }

private:
	GlName name;
	SDL_Point size;
};

} // namespace maniple
