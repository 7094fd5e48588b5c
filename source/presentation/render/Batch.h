#pragma once

#include "presentation/render/Effect.h"

#include <functional>

namespace maniple
{

/// How what is drawn mixes with what is there.
enum class Blend : std::uint8_t
{
	Alpha,
	Add,
	Multiply,
	Replace
};

/// A corner of a 2D triangle.
struct BatchVertex
{
	SDL_FPoint position; ///< Pixels.
	SDL_FPoint texel;
	SDL_Color colour;
};

/// All that the triangles of one draw call have in common.
struct BatchState
{
	enum class Filter : std::uint8_t
	{
		Any, ///< Texels meet pixels exactly, so both filters give the same.
		Nearest,
		Linear
	};

	const Texture* texture = nullptr; ///< Null for plain shapes.
	Filter filter = Filter::Any;
	Blend blend = Blend::Alpha;
	bool isPremultiplied = false; ///< Of the texture.

	/// A large plain shape does not join a textured draw call, where a software driver would sample for each pixel.
	bool isLarge = false;
	bool isOpaque = false; ///< Whether every pixel has full alpha, so that blending can be left out.
	SDL_Rect clip{0, 0, -1, -1}; ///< Pixels. A negative width is no limit.
	const Effect* effect = nullptr;
};

/// Collects the 2D triangles for one surface, in layers, and joins neighbours that can share a draw call.
class Batch
{
public:
	/// Triangles that are one draw call, or a call of other drawing code.
	struct Run
	{
		BatchState state;
		double layer;
		std::uint32_t firstIndex;
		std::uint32_t indexCount;
		const std::function<void()>* custom;
	};

	/// The most corners that wait to be drawn, which bounds the memory that an endless loop can take.
	static constexpr std::size_t MaxVertices = 8'000'000;

	/// Plain shapes can join the draw calls of `sharedTexture`, which is the atlas.
	explicit Batch(const Texture& sharedTexture) : atlas(&sharedTexture) {}

	void SetLayer(double number) { layer = number; }

	/// The polygon must be convex.
	void AddPolygon(const BatchState& state, std::span<const BatchVertex> corners);

	/// Returns `count` corners for the caller to fill in, three for each triangle.
	std::span<BatchVertex> AddTriangles(const BatchState& state, std::size_t count);
	void AddCustom(std::function<void()> draw);

	/// Keeps something that a state points to, until `Clear`.
	void Keep(std::shared_ptr<const void> used) { kept.push_back(std::move(used)); }

	/// Puts the runs in the order of their layers, and makes them as few as it can with no change to the picture:
	/// triangles join an earlier run of their state if nothing that is drawn in between overlaps them.
	void Arrange(SDL_Point surfaceSize);

	/// Empties the batch, and keeps its memory.
	void Clear();

	const std::vector<Run>& GetRuns() const { return runs; }
	const std::vector<BatchVertex>& GetVertices() const { return vertices; }
	const std::vector<std::uint32_t>& GetIndices() const { return indices; }

private:
	/// Makes the last run one of this state, and counts the indices that follow as its own.
	void Extend(const BatchState& state, std::size_t vertexCount, std::size_t indexCount);

	/// Widens the state of `run` to cover `next`, if one draw call can serve both.
	bool TryJoin(Run& run, const BatchState& next) const;

	const Texture* atlas;
	double layer = 0;
	std::vector<Run> runs;
	std::vector<BatchVertex> vertices;
	std::vector<std::uint32_t> indices;
	std::vector<std::shared_ptr<const void>> kept;
};

/// Draws batches.
class BatchRenderer
{
public:
	struct Surface
	{
		SDL_Point size; ///< Pixels.
		float scale; ///< Pixels per unit.
		const Framebuffer* target; ///< Null for the window.
	};

	BatchRenderer();

	void Draw(Batch& batch, const Surface& surface, DrawStats& stats);

private:
	void Begin(const Surface& surface) const;
	void Apply(const BatchState& state, const Surface& surface);

	/// The engine's shader for a state, which is compiled on first use.
	const Shader& GetShader(const BatchState& state);

	GpuBuffer vertices;
	GpuBuffer indices;
	VertexArray layout;
	std::map<const char*, Shader> shaders; ///< By the expression that gives the colour.
};

} // namespace maniple
