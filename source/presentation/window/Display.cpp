#include "presentation/window/Display.h"

#include "core/Product.h"

#include <SDL_image.h>

namespace maniple
{
namespace
{

void ShowProductIcon(SDL_Window* window)
{
	for (const char* file : {"data/icon.png", "data/icon.svg"})
		if (const Surface icon(IMG_Load((ProductFolder() / file).c_str())); icon)
			return SDL_SetWindowIcon(window, icon.get());
}

} // namespace

Display::Video::Video(bool hidden)
{
	// The program handles SIGINT and SIGTERM itself.
	SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
	SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	if (hidden)
	{
		SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
		SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
	}
	// Name the drivers, or SDL falls back on one that shows nothing. Wayland prints an error without XDG_RUNTIME_DIR.
	SDL_SetHintWithPriority(
		SDL_HINT_VIDEODRIVER, SDL_getenv("XDG_RUNTIME_DIR") ? "x11,wayland,kmsdrm" : "x11,kmsdrm", SDL_HINT_DEFAULT);
	if (SDL_Init(SDL_INIT_VIDEO) != 0)
	{
		SDL_Quit();
		throw Error(
			"there is no display to open a window on; use `{} run`, or `play --screenshot FILE`", GetProduct().name);
	}
	// A machine that cannot list controllers can still be played on.
	SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Display::Display(bool hidden) :
	video(hidden),
	window(CheckSdl(SDL_CreateWindow(std::string(GetProduct().title).c_str(), SDL_WINDOWPOS_CENTERED,
						SDL_WINDOWPOS_CENTERED, Width, Height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
		"open a window")),
	renderer(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC))
{
	if (!renderer)
		renderer.reset(CheckSdl(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE), "draw"));
	if (!hidden)
		ShowProductIcon(window.get());
	SDL_SetWindowMinimumSize(window.get(), Width / 3, Height / 3);
	SDL_SetRenderDrawBlendMode(renderer.get(), SDL_BLENDMODE_BLEND);
	BeginFrame();
}

void Display::BeginFrame()
{
	int width = 1;
	int height = 1;
	int points = 1;
	SDL_GetRendererOutputSize(renderer.get(), &width, &height);
	SDL_GetWindowSize(window.get(), &points, nullptr);
	const SDL_FPoint pixels{static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
	scale = std::min(pixels.x / Width, pixels.y / Height);
	pointScale = pixels.x / static_cast<float>(std::max(points, 1));
	size = {pixels.x / scale, pixels.y / scale};
	SDL_RenderSetClipRect(renderer.get(), nullptr);
	SDL_SetRenderDrawColor(renderer.get(), 9, 11, 24, 255);
	SDL_RenderClear(renderer.get());
}

void Display::SetFullScreen(bool wanted) const
{
	SDL_SetWindowFullscreen(window.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::string Display::Capture(int maxWidth) const
{
	const auto makeSurface = [](int width, int height) {
		return Surface(
			CheckSdl(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888), "take a picture"));
	};
	int width = 0;
	int height = 0;
	SDL_GetRendererOutputSize(renderer.get(), &width, &height);
	Surface picture = makeSurface(width, height);
	SDL_RenderReadPixels(renderer.get(), nullptr, picture->format->format, picture->pixels, picture->pitch);
	// Shrink by halves, so that thin lines are not skipped.
	while (picture->w > maxWidth)
	{
		const int next = std::max(maxWidth, picture->w / 2);
		Surface smaller = makeSurface(next, std::max(1, picture->h * next / picture->w));
		SDL_SoftStretchLinear(picture.get(), nullptr, smaller.get(), nullptr);
		picture = std::move(smaller);
	}
	std::string bytes(static_cast<std::size_t>(picture->pitch) * static_cast<std::size_t>(picture->h) * 2 + 1024, '\0');
	const std::unique_ptr<SDL_RWops, SdlDeleter<&SDL_RWclose>> out(
		SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
	if (IMG_SavePNG_RW(picture.get(), out.get(), 0) != 0)
		throw Error("cannot take a picture: {}", SDL_GetError());
	bytes.resize(static_cast<std::size_t>(SDL_RWtell(out.get())));
	return bytes;
}

} // namespace maniple
