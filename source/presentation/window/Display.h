#pragma once

#include "presentation/Sdl.h"

#include <filesystem>

namespace maniple
{

/// The window and its renderer.
class Display
{
public:
	/// Scripts draw in units, not pixels. The scale is chosen so that the window is at least this many units wide and
	/// high.
	static constexpr int Width = 960;
	static constexpr int Height = 720;

	/// A hidden window uses SDL's dummy drivers, and so works on a machine with no screen.
	explicit Display(bool hidden);

	/// Clears the window, and updates the scale in case it was resized.
	void BeginFrame();
	void Present() const { SDL_RenderPresent(renderer.get()); }

	void SetFullScreen(bool wanted) const;
	void SetTitle(const std::string& title) const { SDL_SetWindowTitle(window.get(), title.c_str()); }

	/// What has been drawn so far, as a PNG no wider than `maxWidth` pixels.
	std::string Capture(int maxWidth = INT_MAX) const;

	/// Pixels per unit.
	float GetScale() const { return scale; }
	SDL_FPoint GetSize() const { return size; }

	/// Converts a mouse position. SDL gives it in points, which on a high-DPI screen are larger than pixels.
	SDL_FPoint ToUnits(int x, int y) const
	{
		return {static_cast<float>(x) * pointScale / scale, static_cast<float>(y) * pointScale / scale};
	}

	SDL_Window* GetWindow() const { return window.get(); }
	SDL_Renderer* GetRenderer() const { return renderer.get(); }

private:
	/// Keeps SDL initialised for as long as the window and the renderer live.
	struct Video
	{
		explicit Video(bool hidden);
		Video(const Video&) = delete;
		Video& operator=(const Video&) = delete;
		~Video() { SDL_Quit(); }
	};

	Video video;
	std::unique_ptr<SDL_Window, SdlDeleter<&SDL_DestroyWindow>> window;
	std::unique_ptr<SDL_Renderer, SdlDeleter<&SDL_DestroyRenderer>> renderer;
	float scale = 1;
	float pointScale = 1; ///< Pixels per point.
	SDL_FPoint size{}; ///< Units.
};

} // namespace maniple
