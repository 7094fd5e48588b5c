#include "presentation/render/Canvas.h"

#include "presentation/Bitmap.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace maniple
{
namespace
{

constexpr int MaxMadeImageSide = 4096;

/// From this area on, a cheaper way to fill it gains more than a draw call of its own costs.
constexpr float LargePixels = 128 * 128;

/// Calls a function however its scope is left.
class AtScopeEnd
{
public:
	explicit AtScopeEnd(std::function<void()> given) : action(std::move(given)) {}
	AtScopeEnd(const AtScopeEnd&) = delete;
	AtScopeEnd& operator=(const AtScopeEnd&) = delete;
	~AtScopeEnd() { action(); }

private:
	std::function<void()> action;
};

/// Far enough outside any surface. Unlike clamp, this also replaces NaN.
float LimitPixels(float pixels)
{
	constexpr float Far = 1e6F;
	return pixels > -Far ? std::min(pixels, Far) : -Far;
}

/// Halves go up, on both sides of zero, so that a thing keeps its size as it moves across the surface's edge.
float RoundPixels(float pixels)
{
	const float raised = LimitPixels(pixels) + 0.5F;
	const auto whole = static_cast<float>(static_cast<int>(raised));
	return whole > raised ? whole - 1 : whole;
}

std::array<SDL_FPoint, 4> CornersBetween(SDL_FPoint first, SDL_FPoint last)
{
	return {first, {last.x, first.y}, last, {first.x, last.y}};
}

SDL_FRect BoundsOfPoints(std::span<const SDL_FPoint> points)
{
	SDL_FPoint least = points.front();
	SDL_FPoint most = least;
	for (const SDL_FPoint& point : points)
	{
		least = {std::min(least.x, point.x), std::min(least.y, point.y)};
		most = {std::max(most.x, point.x), std::max(most.y, point.y)};
	}
	return {least.x, least.y, most.x - least.x, most.y - least.y};
}

BatchState::Filter ChooseFilter(bool isSmooth)
{
	return isSmooth ? BatchState::Filter::Linear : BatchState::Filter::Nearest;
}

SDL_FPoint ToFloats(SDL_Point point)
{
	return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

} // namespace

SDL_Color ParseColour(const std::string& text)
{
	std::uint32_t bits = 0;
	const char* end = text.data() + text.size();
	if ((text.size() != 7 && text.size() != 9) || text.front() != '#' ||
		std::from_chars(text.data() + 1, end, bits, 16).ptr != end)
		throw Error("{} is no colour; write #rrggbb or #rrggbbaa", Quote(text));
	bits = text.size() == 7 ? bits << 8 | 0xFF : bits;
	const auto byte = [&](int shift) { return static_cast<Uint8>(bits >> shift); };
	return {byte(24), byte(16), byte(8), byte(0)};
}

Canvas::Canvas(const Display& target, Log reports) :
	display(target), log(std::move(reports)), white(MakeImage(1, 1, std::array<std::uint8_t, 4>{255, 255, 255, 255})),
	placeholder(MakeImage(
		2, 2, std::array<std::uint8_t, 16>{64, 0, 64, 255, 255, 0, 255, 255, 255, 0, 255, 255, 64, 0, 64, 255})),
	window{{}, Batch(atlas.GetTexture())}, images(
											   [this](std::string_view bytes) {
												   const Bitmap bitmap = Bitmap::Decode(bytes);
												   return MakeImage(bitmap.width, bitmap.height, bitmap.rgba);
											   },
											   nullptr, log),
	shaders([](std::string_view bytes) { return std::make_shared<const EffectShader>(bytes); }, nullptr, log)
{
	BeginFrame();
}

void Canvas::BeginFrame()
{
	window.surface = {display.GetPixelSize(), display.GetScale(), nullptr};
	window.batch.Clear();
	++batchNumber;
	SetSettings({});
	marks.clear();
	stats = {};
}

void Canvas::Draw(Pass& finished)
{
	// The batch is emptied even if custom drawing throws, or that would be called again.
	const AtScopeEnd clearing([&] { finished.batch.Clear(); });
	++batchNumber;
	renderer.Draw(finished.batch, finished.surface, stats);
}

void Canvas::Flush()
{
	Draw(*pass);
}

void Canvas::SetSettings(Settings settings)
{
	// The triangles that wait may point to the effect that goes.
	if (pass->settings.effect && pass->settings.effect != settings.effect)
		pass->batch.Keep(pass->settings.effect);
	pass->settings = std::move(settings);
	pass->batch.SetLayer(pass->settings.layer);
	const auto& [size, scale, target] = pass->surface;
	const std::optional<Camera2D>& camera = pass->settings.camera;
	pass->toPixels = camera ? camera->ToSurface(ToFloats(size), scale) : Transform2D{{scale, 0}, {}};
	// With whole pixels here, things that stand still in the world do not jitter against each other as the camera
	// moves.
	if (pass->toPixels.IsUpright())
		pass->toPixels.origin = {std::round(pass->toPixels.origin.x), std::round(pass->toPixels.origin.y)};
}

void Canvas::DrawWith(Settings settings, const std::function<void()>& draw)
{
	const AtScopeEnd restoring([this, outer = pass->settings]() mutable {
		outer.clip = pass->settings.clip;
		SetSettings(std::move(outer));
	});
	SetSettings(std::move(settings));
	draw();
}

SDL_FPoint Canvas::GetSize() const
{
	const SDL_FPoint pixels = ToFloats(pass->surface.size);
	return {pixels.x / pass->surface.scale, pixels.y / pass->surface.scale};
}

SDL_FRect Canvas::GetVisibleArea() const
{
	Quad corners = CornersBetween({}, ToFloats(pass->surface.size));
	for (const Transform2D toWorld = pass->toPixels.Inverse(); SDL_FPoint & corner : corners)
		corner = toWorld.Apply(corner);
	return BoundsOfPoints(corners);
}

SDL_Rect Canvas::ToPixels(const SDL_FRect& area) const
{
	const auto [x, y, width, height] = area;
	const auto round = [&](float units) { return static_cast<int>(RoundPixels(units * pass->surface.scale)); };
	return {round(x), round(y), round(x + width) - round(x), round(y + height) - round(y)};
}

Canvas::Quad Canvas::Project(const SDL_FRect& area) const
{
	const Transform2D& toPixels = pass->toPixels;
	if (toPixels.IsUpright())
	{
		const SDL_FPoint first = toPixels.Apply({area.x, area.y});
		const SDL_FPoint last = toPixels.Apply({area.x + area.w, area.y + area.h});
		return CornersBetween({RoundPixels(first.x), RoundPixels(first.y)}, {RoundPixels(last.x), RoundPixels(last.y)});
	}
	Quad corners = CornersBetween({area.x, area.y}, {area.x + area.w, area.y + area.h});
	for (SDL_FPoint& corner : corners)
	{
		const SDL_FPoint pixel = toPixels.Apply(corner);
		corner = {LimitPixels(pixel.x), LimitPixels(pixel.y)};
	}
	return corners;
}

bool Canvas::IsOutside(std::span<const SDL_FPoint> pixels) const
{
	const SDL_FRect bounds = BoundsOfPoints(pixels);
	const SDL_FPoint size = ToFloats(pass->surface.size);
	return bounds.w <= 0 || bounds.h <= 0 || bounds.x >= size.x || bounds.y >= size.y || bounds.x + bounds.w <= 0 ||
		bounds.y + bounds.h <= 0;
}

BatchState Canvas::MakeState() const
{
	const Settings& settings = pass->settings;
	BatchState state{.blend = settings.blend, .effect = settings.effect.get()};
	if (const std::optional<SDL_Rect>& clip = settings.clip)
		state.clip = {clip->x, clip->y, std::max(clip->w, 0), std::max(clip->h, 0)};
	return state;
}

SDL_FPoint Canvas::Attach(BatchState& state, const ImagePtr& image, BatchState::Filter filter)
{
	if (std::exchange(image->lastBatch, batchNumber) != batchNumber)
		pass->batch.Keep(image);
	const Image::Place place = state.effect ? Image::Place{&image->GetOwnTexture(), {}} : image->GetPlace();
	state.texture = place.texture;
	state.filter = filter;
	state.isPremultiplied = image->GetFramebuffer() != nullptr;
	// At some scales a pixel's middle is on the line between two texels, and rounding must not pick them by chance.
	const float nudge = filter == BatchState::Filter::Nearest ? 1.F / 128 : 0;
	return {static_cast<float>(place.corner.x) + nudge, static_cast<float>(place.corner.y) + nudge};
}

void Canvas::AddPlain(std::span<const SDL_FPoint> pixels, SDL_Color colour)
{
	if (pixels.size() < 3 || IsOutside(pixels))
		return;
	BatchState state = MakeState();
	const SDL_FRect bounds = BoundsOfPoints(pixels);
	if (state.effect)
		Attach(state, white, BatchState::Filter::Any);
	scratch.clear();
	// A mod's shader gets a `uv` that runs from 0 to 1 across the shape.
	for (const SDL_FPoint& pixel : pixels)
		scratch.push_back({pixel,
			state.effect ? SDL_FPoint{(pixel.x - bounds.x) / bounds.w, (pixel.y - bounds.y) / bounds.h}
						 : Atlas::WhiteTexel,
			colour});
	float doubleArea = 0;
	for (std::size_t i = 2; i < pixels.size(); ++i)
		doubleArea += (pixels[i - 1].x - pixels[0].x) * (pixels[i].y - pixels[0].y) -
			(pixels[i - 1].y - pixels[0].y) * (pixels[i].x - pixels[0].x);
	state.isOpaque = colour.a == 255;
	state.isLarge = std::abs(doubleArea) > 2 * LargePixels;
	pass->batch.AddPolygon(state, scratch);
}

void Canvas::AddQuad(const ImagePtr& image, const Quad& pixels, SDL_FRect source, SDL_Color tint, bool isSmooth)
{
	if (IsOutside(pixels))
		return;
	BatchState state = MakeState();
	const bool meetsPixels = !state.effect && pixels[0].y == pixels[1].y &&
		std::abs(source.w) == pixels[2].x - pixels[0].x && std::abs(source.h) == pixels[2].y - pixels[0].y &&
		source.x == RoundPixels(source.x) && source.y == RoundPixels(source.y);
	const SDL_FPoint corner =
		Attach(state, image, meetsPixels ? BatchState::Filter::Any : ChooseFilter(isSmooth || image->isSmooth));
	state.isOpaque = tint.a == 255 && image->IsOpaque();
	// This keeps a background out of a draw call that filters smoothly, which reads four texels for each pixel.
	if (meetsPixels && state.isOpaque && std::abs(source.w * source.h) >= LargePixels)
		state.filter = BatchState::Filter::Nearest;
	const Quad texels = CornersBetween(
		{corner.x + source.x, corner.y + source.y}, {corner.x + source.x + source.w, corner.y + source.y + source.h});
	const std::array<BatchVertex, 4> corners{{{pixels[0], texels[0], tint}, {pixels[1], texels[1], tint},
		{pixels[2], texels[2], tint}, {pixels[3], texels[3], tint}}};
	pass->batch.AddPolygon(state, corners);
}

void Canvas::FillRect(const SDL_FRect& area, SDL_Color colour)
{
	if (area.w > 0 && area.h > 0)
		AddPlain(Project(area), colour);
}

void Canvas::FillPolygon(std::span<const SDL_FPoint> corners, SDL_Color colour)
{
	std::vector<SDL_FPoint> pixels;
	pixels.reserve(corners.size());
	for (const SDL_FPoint& corner : corners)
	{
		const SDL_FPoint pixel = pass->toPixels.Apply(corner);
		pixels.push_back({LimitPixels(pixel.x), LimitPixels(pixel.y)});
	}
	AddPlain(pixels, colour);
}

void Canvas::DrawImage(const ImagePtr& image, const SDL_FRect& area, const ImageStyle& style)
{
	Quad pixels = Project(area);
	if (style.angle != 0 && std::isfinite(style.angle))
	{
		const auto along = [&](float SDL_FPoint::*axis) {
			return pixels[0].*axis + style.pivot.x * (pixels[1].*axis - pixels[0].*axis) +
				style.pivot.y * (pixels[3].*axis - pixels[0].*axis);
		};
		Transform2D turn = Transform2D::Turning(style.angle);
		turn.origin = {LimitPixels(along(&SDL_FPoint::x)), LimitPixels(along(&SDL_FPoint::y))};
		for (SDL_FPoint& pixel : pixels)
			pixel = turn.Apply({pixel.x - turn.origin.x, pixel.y - turn.origin.y});
	}
	if (!image)
		return AddQuad(placeholder, pixels, {0, 0, 2, 2}, White, false);

	// The source is cut to the image, because other images lie around it in the atlas.
	const SDL_FPoint size = ToFloats(image->GetSize());
	const SDL_FRect whole{0, 0, size.x, size.y};
	SDL_FRect source = whole;
	if (style.source && !SDL_IntersectFRect(&*style.source, &whole, &source))
		return;
	if (style.frames > 1)
	{
		source.w = std::floor(source.w / static_cast<float>(style.frames));
		source.x += static_cast<float>(std::clamp(style.frame, 0, style.frames - 1)) * source.w;
	}
	if (image->isSmooth && style.source)
	{
		// The outermost pixels must not sample past the middle of the outermost texels, or the next sprite would show.
		const auto inset = [&](float texels, SDL_FPoint to) {
			const float length = std::hypot(to.x - pixels[0].x, to.y - pixels[0].y);
			return length > std::max(texels, 1.F) ? (length - texels) / (length - 1) / 2 : 0;
		};
		const SDL_FPoint edge{inset(source.w, pixels[1]), inset(source.h, pixels[3])};
		source = {source.x + edge.x, source.y + edge.y, source.w - 2 * edge.x, source.h - 2 * edge.y};
	}
	if (style.flipX)
		source = {source.x + source.w, source.y, -source.w, source.h};
	if (style.flipY)
		source = {source.x, source.y + source.h, source.w, -source.h};
	if (style.flipDiagonal)
		std::swap(pixels[1], pixels[3]);
	AddQuad(image, pixels, source, style.tint, false);
}

void Canvas::DrawUnscaled(const ImagePtr& image, SDL_FPoint anchor, SDL_Point offset, SDL_Color tint)
{
	const Transform2D& toPixels = pass->toPixels;
	const SDL_FPoint origin = toPixels.Apply(anchor);
	const float scale = toPixels.GetScale();
	const Transform2D place{
		{toPixels.axis.x / scale, toPixels.axis.y / scale}, {RoundPixels(origin.x), RoundPixels(origin.y)}};
	const SDL_FPoint first = ToFloats(offset);
	const SDL_FPoint size = ToFloats(image->GetSize());
	Quad pixels = CornersBetween(first, {first.x + size.x, first.y + size.y});
	for (SDL_FPoint& pixel : pixels)
		pixel = place.Apply(pixel);
	AddQuad(image, pixels, {0, 0, size.x, size.y}, tint, true);
}

void Canvas::DrawTriangles(
	const ImagePtr& image, std::span<const float> vertices, std::span<const std::uint32_t> colours)
{
	BatchState state = MakeState();
	const ImagePtr& shown = image || !state.effect ? image : white;
	const SDL_FPoint corner = shown ? Attach(state, shown, ChooseFilter(shown->isSmooth)) : Atlas::WhiteTexel;
	const SDL_FPoint size = shown ? ToFloats(shown->GetSize()) : SDL_FPoint{};
	// Other images lie around this one in the atlas.
	const auto share = [](float value) { return value > 0 ? std::min(value, 1.F) : 0; };
	const std::span<BatchVertex> corners = pass->batch.AddTriangles(state, colours.size() - colours.size() % 3);
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		const SDL_FPoint pixel = pass->toPixels.Apply({vertices[4 * i], vertices[4 * i + 1]});
		corners[i] = {{LimitPixels(pixel.x), LimitPixels(pixel.y)},
			{corner.x + share(vertices[4 * i + 2]) * size.x, corner.y + share(vertices[4 * i + 3]) * size.y},
			std::bit_cast<SDL_Color>(colours[i])};
	}
}

void Canvas::DrawCustom(std::function<void()> draw)
{
	pass->batch.AddCustom(std::move(draw));
}

void Canvas::DrawInto(
	const std::string& name, SDL_Point size, std::optional<SDL_Color> clear, const std::function<void()>& draw)
{
	constexpr int MaxDepth = 8;
	if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > MaxMadeImageSide)
		throw Error("a render target has 1 to {} pixels a side, and not {} by {}", MaxMadeImageSide, size.x, size.y);
	if (targetDepth >= MaxDepth)
		throw Error("more than {} render targets are being drawn inside each other", MaxDepth);

	// What waits to be drawn from the image must show its old pixels, and so must the image itself inside `draw`. So
	// the triangles are collected first, and go into a copy if anything else holds the image by then.
	Pass own{{size, 1, nullptr}, Batch(atlas.GetTexture())};
	{
		const AtScopeEnd leaving([this, outer = pass] {
			pass = outer;
			--targetDepth;
			++batchNumber;
		});
		pass = &own;
		++targetDepth;
		++batchNumber;
		draw();
	}
	ImagePtr& image = ReserveMadeImage(name, size);
	const bool isSame =
		image && image->GetFramebuffer() && image->GetSize().x == size.x && image->GetSize().y == size.y;
	if (!isSame || image.use_count() > 1)
	{
		const ImagePtr before = std::exchange(image, std::make_shared<Image>(size.x, size.y));
		image->isSmooth = ChooseSmooth(name, false);
		if (isSame && !clear)
			image->GetOwnTexture().CopyFrom(before->GetOwnTexture(), {0, 0, size.x, size.y}, {});
	}
	own.surface.target = image->GetFramebuffer();
	if (clear || !isSame)
	{
		const SDL_Color colour = clear.value_or(SDL_Color{});
		const float alpha = static_cast<float>(colour.a) / 255;
		const auto share = [&](Uint8 part) { return static_cast<float>(part) / 255 * alpha; };
		own.surface.target->Bind();
		glClearColor(share(colour.r), share(colour.g), share(colour.b), alpha);
		glClear(GL_COLOR_BUFFER_BIT);
	}
	Draw(own);
	display.BindFrame();
}

ImagePtr Canvas::MakeImage(int width, int height, std::span<const std::uint8_t> rgba)
{
	return std::make_shared<Image>(&atlas, width, height, rgba);
}

const ImagePtr& Canvas::FindImage(const std::string& path)
{
	const ImagePtr& image = images.Get(path);
	if (image && image->lastBatch == 0)
		image->isSmooth = ChooseSmooth(path, image->isSmooth);
	return image;
}

bool Canvas::ChooseSmooth(const std::string& path, bool byDefault) const
{
	const auto chosen = smoothness.find(path);
	return chosen == smoothness.end() ? byDefault : chosen->second;
}

std::shared_ptr<const EffectShader> Canvas::FindShader(const std::string& path)
{
	if (const std::shared_ptr<const EffectShader>& shader = shaders.Get(path))
		return shader;
	if (!placeholderShader)
		placeholderShader = std::make_shared<const EffectShader>(EffectShader::PlaceholderSource);
	return placeholderShader;
}

ImagePtr& Canvas::ReserveMadeImage(const std::string& name, SDL_Point size)
{
	// They may be in the graphics card's memory, which the limit on scripts' memory does not see.
	constexpr std::int64_t MaxPixels = 512 << 20;
	constexpr std::int64_t LeastPixels = 64 * 64; ///< What a texture costs, however small.
	const std::int64_t pixels = std::max(std::int64_t{size.x} * size.y, LeastPixels);
	const auto before = madeImages.find(name);
	const std::int64_t total = madePixels + pixels - (before == madeImages.end() ? 0 : before->second);
	if (total > MaxPixels)
		throw Error("the images that scripts have made would take more than {} MiB; use their names again, or call "
					"Draw.FreeImage",
			4 * MaxPixels >> 20);
	madePixels = total;
	madeImages[name] = pixels;
	return images.Provide(name);
}

void Canvas::FreeImage(const std::string& name)
{
	if (const auto made = madeImages.extract(name))
	{
		madePixels -= made.mapped();
		images.Remove(made.key());
	}
}

void Canvas::SetPixels(const std::string& name, int width, int height, std::span<const std::uint8_t> pixels)
{
	if (std::min(width, height) < 1 || std::max(width, height) > MaxMadeImageSide ||
		std::ssize(pixels) != 4L * width * height)
		throw Error("an image of {} by {} cannot come from {} bytes; give 4 for each pixel, and 1 to {} pixels a side",
			width, height, pixels.size(), MaxMadeImageSide);
	ImagePtr& image = ReserveMadeImage(name, {width, height});
	const bool isSameSize = image && image->GetSize().x == width && image->GetSize().y == height;
	// What waits to be drawn holds the image too, and must show its old pixels.
	if (isSameSize && image.use_count() == 1 && !image->GetFramebuffer())
		return image->Write(pixels);
	// A large image may be replaced in each frame, and the atlas would copy it once more for its border.
	constexpr int MaxSharedPixels = 128 * 128;
	image = std::make_shared<Image>(width * height <= MaxSharedPixels ? &atlas : nullptr, width, height, pixels);
	image->isSmooth = ChooseSmooth(name, true);
}

void Canvas::SetSmooth(const std::string& path, bool smooth)
{
	smoothness[path] = smooth;
	// It is not loaded here, because it may be a render target that is yet to be made.
	if (const ImagePtr* image = images.FindLoaded(path); image && *image)
		(*image)->isSmooth = smooth;
}

void Canvas::SetFiles(const std::optional<FileSystem>& files)
{
	images.SetFiles(files);
	shaders.SetFiles(files);
	if (files)
		return;
	smoothness.clear();
	while (!madeImages.empty())
		FreeImage(madeImages.begin()->first);
}

void Canvas::Mark(EntityId entity, const SDL_FRect& area)
{
	if (pass != &window)
		return;
	const auto [x, y, width, height] = BoundsOfPoints(Project(area));
	marks.emplace_back(
		entity, SDL_Rect{static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)});
}

EntityId Canvas::Pick(SDL_FPoint point) const
{
	// A few pixels of slack, for things as thin as a shot.
	const SDL_Rect near = ToPixels({point.x - 2, point.y - 2, 4, 4});
	const auto found = std::find_if(
		marks.rbegin(), marks.rend(), [&](const auto& mark) { return SDL_HasIntersection(&mark.second, &near); });
	return found == marks.rend() ? InvalidEntity : found->first;
}

void Canvas::Highlight(EntityId entity)
{
	for (const auto& [marked, area] : marks)
	{
		if (marked != entity)
			continue;
		const auto [left, top] = ToFloats({area.x - 3, area.y - 3});
		const auto [right, bottom] = ToFloats({area.x + area.w + 3, area.y + area.h + 3});
		for (const Quad& side :
			{CornersBetween({left, top}, {right, top + 1}), CornersBetween({left, bottom - 1}, {right, bottom}),
				CornersBetween({left, top}, {left + 1, bottom}), CornersBetween({right - 1, top}, {right, bottom})})
			AddPlain(side, {255, 215, 94, 255});
	}
}

} // namespace maniple
