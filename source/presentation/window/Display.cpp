#include "presentation/window/Display.h"

#include "core/Product.h"

#include <SDL_image.h>
#include <algorithm>
#include <epoxy/gl.h>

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

[[noreturn]] void ThrowNoOpenGl()
{
	throw Error(
		"there is no OpenGL 3.3 to draw with ({}); install your graphics card's driver or Mesa, which also works "
		"with no card: on Debian, `apt install libgl1 libegl1 libgl1-mesa-dri`",
		SDL_GetError());
}

SDL_Window* OpenGlWindow(SDL_Point pixels)
{
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
	for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE, SDL_GL_STENCIL_SIZE})
		SDL_GL_SetAttribute(channel, 8);
	SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
	SDL_Window* window =
		SDL_CreateWindow(std::string(GetProduct().title).c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
			pixels.x, pixels.y, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
	if (!window)
		ThrowNoOpenGl();
	return window;
}

} // namespace

Display::Video::Video(bool hidden)
{
	// The program handles SIGINT and SIGTERM itself.
	SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	if (hidden)
	{
		SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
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

Display::Display(bool hidden, SDL_Point pixels) :
	video(hidden), window(OpenGlWindow(pixels)), context(SDL_GL_CreateContext(window.get()))
{
	if (!context)
		ThrowNoOpenGl();
	if (!hidden)
	{
		ShowProductIcon(window.get());
		SDL_SetWindowMinimumSize(window.get(), Width / 3, Height / 3);
		SetVerticalSync(true);
	}
	// Rows of one-channel textures are not padded.
	glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
	BeginFrame();
}

void Display::SetVerticalSync(bool wanted)
{
	SDL_GL_SetSwapInterval(wanted ? 1 : 0);
}

double Display::GetRefreshRate() const
{
	SDL_DisplayMode mode{};
	SDL_GetWindowDisplayMode(window.get(), &mode);
	return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Display::BindFrame() const
{
	glBindFramebuffer(GL_FRAMEBUFFER, 0);
	glViewport(0, 0, pixelSize.x, pixelSize.y);
}

void Display::BeginFrame()
{
	int width = 1;
	int height = 1;
	int points = 1;
	SDL_GL_GetDrawableSize(window.get(), &width, &height);
	SDL_GetWindowSize(window.get(), &points, nullptr);
	pixelSize = {std::max(width, 1), std::max(height, 1)};
	const SDL_FPoint pixels{static_cast<float>(pixelSize.x), static_cast<float>(pixelSize.y)};
	scale = std::min(pixels.x / Width, pixels.y / Height);
	pointScale = pixels.x / static_cast<float>(std::max(points, 1));
	size = {pixels.x / scale, pixels.y / scale};
	BindFrame();
	glDisable(GL_SCISSOR_TEST);
	glClearColor(9.F / 255, 11.F / 255, 24.F / 255, 1);
	glClear(GL_COLOR_BUFFER_BIT);
}

void Display::SetFullScreen(bool wanted) const
{
	SDL_SetWindowFullscreen(window.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

Bitmap Display::ReadPixels() const
{
	const auto [width, height] = pixelSize;
	const std::ptrdiff_t row = 4L * width;
	Bitmap picture{width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(row * height))};
	BindFrame();
	glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture.rgba.data());
	// OpenGL gives the bottom row first, and the window is opaque whatever its alpha.
	for (auto top = picture.rgba.begin(), bottom = picture.rgba.end() - row; top < bottom; top += row, bottom -= row)
		std::swap_ranges(top, top + row, bottom);
	for (std::size_t alpha = 3; alpha < picture.rgba.size(); alpha += 4)
		picture.rgba[alpha] = 255;
	return picture;
}

} // namespace maniple
