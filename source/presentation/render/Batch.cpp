#include "presentation/render/Batch.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace maniple
{

namespace
{

/// For each square of a surface, the last run that draws there.
class RunGrid
{
public:
	explicit RunGrid(SDL_Point pixels) :
		columns(pixels.x / Side + 1), rows(pixels.y / Side + 1), cells(static_cast<std::size_t>(columns * rows))
	{
	}

	/// Chooses the squares that some corners span, and gives the last run in any of them.
	std::uint32_t Select(std::span<const BatchVertex> vertices, std::span<const std::uint32_t> corners)
	{
		SDL_FPoint least = vertices[corners.front()].position;
		SDL_FPoint most = least;
		for (const std::uint32_t corner : corners)
		{
			const auto [x, y] = vertices[corner].position;
			least = {std::min(least.x, x), std::min(least.y, y)};
			most = {std::max(most.x, x), std::max(most.y, y)};
		}
		const auto toCell = [&](SDL_FPoint pixel) {
			return SDL_Point{std::clamp(static_cast<int>(pixel.x) / Side, 0, columns - 1),
				std::clamp(static_cast<int>(pixel.y) / Side, 0, rows - 1)};
		};
		first = toCell(least);
		last = toCell(most);
		std::uint32_t found = 0;
		for (int y = first.y; y <= last.y; ++y)
			found = std::max(found, std::ranges::max(GetSelectedRow(y)));
		return found;
	}

	void MarkSelected(std::uint32_t run)
	{
		for (int y = first.y; y <= last.y; ++y)
			std::ranges::fill(GetSelectedRow(y), run);
	}

private:
	static constexpr int Side = 8; ///< Pixels.

	std::span<std::uint32_t> GetSelectedRow(int y)
	{
		const int start = y * columns + first.x;
		const int count = last.x - first.x + 1;
		return std::span(cells).subspan(static_cast<std::size_t>(start), static_cast<std::size_t>(count));
	}

	int columns;
	int rows;
	std::vector<std::uint32_t> cells;
	SDL_Point first{};
	SDL_Point last{};
};

} // namespace

bool Batch::TryJoin(Run& run, const BatchState& next) const
{
	using Filter = BatchState::Filter;
	BatchState& last = run.state;
	const bool sharesTexture = last.texture == next.texture ||
		(!next.texture && last.texture == atlas && !next.isLarge) ||
		(!last.texture && next.texture == atlas && !last.isLarge);
	const bool sharesFilter = last.filter == next.filter || last.filter == Filter::Any || next.filter == Filter::Any;
	const bool sharesEffect =
		last.effect == next.effect || (last.effect && next.effect && *last.effect == *next.effect);
	if (run.custom || !sharesTexture || !sharesFilter || last.blend != next.blend || !sharesEffect ||
		!SDL_RectEquals(&last.clip, &next.clip))
		return false;
	last.texture = next.texture ? next.texture : last.texture;
	last.filter = std::max(last.filter, next.filter);
	last.isLarge = last.isLarge || next.isLarge;
	last.isOpaque = last.isOpaque && next.isOpaque;
	return true;
}

void Batch::Extend(const BatchState& state, std::size_t vertexCount, std::size_t indexCount)
{
	if (vertices.size() + vertexCount > MaxVertices)
		throw Error("more than {} corners are drawn in one frame; leave out what is not in view", MaxVertices);
	if (runs.empty() || runs.back().layer != layer || !TryJoin(runs.back(), state))
		runs.push_back({state, layer, static_cast<std::uint32_t>(indices.size()), 0, nullptr});
	runs.back().indexCount += static_cast<std::uint32_t>(indexCount);
}

void Batch::AddPolygon(const BatchState& state, std::span<const BatchVertex> corners)
{
	if (corners.size() < 3)
		return;
	Extend(state, corners.size(), 3 * (corners.size() - 2));
	const auto first = static_cast<std::uint32_t>(vertices.size());
	vertices.insert(vertices.end(), corners.begin(), corners.end());
	for (std::uint32_t i = 2; i < corners.size(); ++i)
		for (const std::uint32_t corner : {0U, i - 1, i})
			indices.push_back(first + corner);
}

std::span<BatchVertex> Batch::AddTriangles(const BatchState& state, std::size_t count)
{
	if (count == 0)
		return {};
	Extend(state, count, count);
	indices.resize(indices.size() + count);
	const std::span<std::uint32_t> added = std::span(indices).last(count);
	std::iota(added.begin(), added.end(), static_cast<std::uint32_t>(vertices.size()));
	vertices.resize(vertices.size() + count);
	return std::span(vertices).last(count);
}

void Batch::AddCustom(std::function<void()> draw)
{
	const auto custom = std::make_shared<const std::function<void()>>(std::move(draw));
	Keep(custom);
	runs.push_back({{}, layer, 0, 0, custom.get()});
}

void Batch::Arrange(SDL_Point surfaceSize)
{
	std::ranges::stable_sort(runs, {}, &Run::layer);
	if (runs.size() <= 2)
		return;
	struct Piece
	{
		std::span<const std::uint32_t> corners;
		std::uint32_t run; ///< In `joined`.
	};
	std::vector<Run> joined;
	std::vector<Piece> pieces;
	RunGrid grid(surfaceSize);
	std::uint32_t afterCustom = 0; // Custom drawing may cover anything, so nothing moves past it.
	for (const Run& run : runs)
	{
		if (run.custom)
		{
			joined.push_back(run);
			afterCustom = static_cast<std::uint32_t>(joined.size());
		}
		// A short run is placed a quad at a time. A long one has few draw calls for its size already.
		constexpr std::uint32_t QuadIndices = 6;
		const std::uint32_t step = run.indexCount <= 64 * QuadIndices ? QuadIndices : run.indexCount;
		for (std::uint32_t done = 0; done < run.indexCount; done += step)
		{
			const auto corners =
				std::span(indices).subspan(run.firstIndex + done, std::min(step, run.indexCount - done));
			// The search is bounded, for a frame in which every sprite has a state of its own.
			constexpr std::uint32_t MaxTried = 32;
			const auto count = static_cast<std::uint32_t>(joined.size());
			std::uint32_t chosen =
				std::max({grid.Select(vertices, corners), afterCustom, count - std::min(count, MaxTried)});
			while (chosen < count && !TryJoin(joined[chosen], run.state))
				++chosen;
			if (chosen == count)
				joined.push_back({run.state, run.layer, 0, 0, nullptr});
			joined[chosen].indexCount += static_cast<std::uint32_t>(corners.size());
			grid.MarkSelected(chosen);
			pieces.push_back({corners, chosen});
		}
	}
	for (std::uint32_t next = 0; Run & run : joined)
	{
		run.firstIndex = next;
		next += std::exchange(run.indexCount, 0);
	}
	std::vector<std::uint32_t> ordered(indices.size());
	for (const auto& [corners, number] : pieces)
	{
		Run& run = joined[number];
		std::ranges::copy(corners, ordered.begin() + run.firstIndex + run.indexCount);
		run.indexCount += static_cast<std::uint32_t>(corners.size());
	}
	runs = std::move(joined);
	indices = std::move(ordered);
}

void Batch::Clear()
{
	runs.clear();
	vertices.clear();
	indices.clear();
	kept.clear();
}

BatchRenderer::BatchRenderer()
{
	layout.SetVertices(vertices, sizeof(BatchVertex),
		{{0, 2, GL_FLOAT, offsetof(BatchVertex, position)}, {1, 2, GL_FLOAT, offsetof(BatchVertex, texel)},
			{2, 4, GL_UNSIGNED_BYTE, offsetof(BatchVertex, colour), VertexArray::Attribute::Read::Normalised}});
	layout.SetIndices(indices);
}

const Shader& BatchRenderer::GetShader(const BatchState& state)
{
	// Each gives a colour that is multiplied by its alpha.
	const char* colour = !state.texture ? "Premultiply(maniple_colour)"
		: state.isPremultiplied         ? "texture(image, maniple_uv) * Premultiply(maniple_colour)"
										: "Premultiply(texture(image, maniple_uv) * maniple_colour)";
	if (const auto found = shaders.find(colour); found != shaders.end())
		return found->second;
	const std::string source = std::string(R"(
uniform sampler2D image;
noperspective in vec2 maniple_uv;
noperspective in vec4 maniple_colour;
out vec4 result;
vec4 Premultiply(vec4 colour) { return vec4(colour.rgb * colour.a, colour.a); }
void main() { result = )") +
		colour + "; }";
	return shaders.try_emplace(colour, BatchVertexShader, source).first->second;
}

void BatchRenderer::Begin(const Surface& surface) const
{
	glBindFramebuffer(GL_FRAMEBUFFER, surface.target ? surface.target->GetName() : 0);
	glViewport(0, 0, surface.size.x, surface.size.y);
	glDisable(GL_DEPTH_TEST);
	glDisable(GL_STENCIL_TEST);
	glDisable(GL_CULL_FACE);
	glDisable(GL_SCISSOR_TEST);
	glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
	glBlendEquation(GL_FUNC_ADD);
}

void BatchRenderer::Apply(const BatchState& state, const Surface& surface)
{
	const SDL_Rect& clip = state.clip;
	(clip.w < 0 ? glDisable : glEnable)(GL_SCISSOR_TEST);
	if (clip.w >= 0)
		glScissor(clip.x, surface.target ? clip.y : surface.size.y - clip.y - clip.h, clip.w, clip.h);

	const bool covers = state.blend == Blend::Alpha && state.isOpaque && !state.effect;
	(covers || state.blend == Blend::Replace ? glDisable : glEnable)(GL_BLEND);
	if (state.blend == Blend::Add)
		glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
	else if (state.blend == Blend::Multiply)
		glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
	else
		glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

	const Shader& shader = state.effect ? state.effect->shader->program : GetShader(state);
	if (state.effect)
		state.effect->Apply();
	else
		shader.Use();
	// A target keeps its top row first, as images do. The window has its bottom row first.
	const auto width = static_cast<float>(surface.size.x);
	const auto height = static_cast<float>(surface.size.y);
	const float down = surface.target ? 1 : -1;
	shader.Set("maniple_toClip", std::array{2 / width, 2 * down / height, -1.F, -down});
	shader.Set("maniple_toUnits",
		std::array{1 / surface.scale, down / surface.scale, 0.F, surface.target ? 0 : height / surface.scale});
	if (!state.texture)
		return;
	const auto [columns, rows] = state.texture->GetSize();
	const SDL_FPoint size{static_cast<float>(columns), static_cast<float>(rows)};
	state.texture->SetSmooth(state.filter == BatchState::Filter::Linear);
	shader.Set("maniple_texelSize", SDL_FPoint{1 / size.x, 1 / size.y});
	shader.Set("maniple_isPremultiplied", state.isPremultiplied ? 1.F : 0.F);
	shader.Set("imageSize", size);
}

void BatchRenderer::Draw(Batch& batch, const Surface& surface, DrawStats& stats)
{
	if (batch.GetRuns().empty())
		return;
	batch.Arrange(surface.size);
	vertices.Upload(batch.GetVertices(), GL_STREAM_DRAW);
	indices.Upload(batch.GetIndices(), GL_STREAM_DRAW);
	Begin(surface);
	for (const Batch::Run& run : batch.GetRuns())
		if (run.custom)
		{
			Begin(surface);
			(*run.custom)();
			Begin(surface);
		}
		else
		{
			Apply(run.state, surface);
			layout.DrawIndexed(stats, run.firstIndex, run.indexCount);
		}
	glDisable(GL_SCISSOR_TEST);
}

} // namespace maniple
