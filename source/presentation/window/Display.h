#pragma once

#include "presentation/Sdl.h"

#include <filesystem>

namespace maniple
{

/// The window and its renderer.
class Display
{
public:
	/// Scripts draw in units of which the window is at least this many wide and high, whatever its pixels.
	static constexpr int Width = 960;
	static constexpr int Height = 720;

	/// A hidden one needs no display.
	explicit Display(bool hidden);

	/// Clears it, and takes in a new size.
	void BeginFrame();
	void Present() const { SDL_RenderPresent(renderer.get()); }

	void SetFullScreen(bool wanted) const;
	void SetTitle(const std::string& title) const { SDL_SetWindowTitle(window.get(), title.c_str()); }

	/// What has been drawn so far, as a PNG no wider than `widest`.
	std::string Capture(int widest = INT_MAX) const;

	/// Pixels for a unit.
	float GetScale() const { return scale; }
	SDL_FPoint GetSize() const { return size; }

	/// From the points in which SDL gives the mouse, which on a high-DPI screen are larger than pixels.
	SDL_FPoint ToUnits(int x, int y) const
	{
		return {static_cast<float>(x) * pointScale / scale, static_cast<float>(y) * pointScale / scale};
	}

	SDL_Window* GetWindow() const { return window.get(); }
	SDL_Renderer* GetRenderer() const { return renderer.get(); }

private:
	struct Video
	{
		explicit Video(bool hidden);
		Video(const Video&) = delete;
		Video& operator=(const Video&) = delete;
		~Video() { SDL_Quit(); }
	};

	Video video;
	std::unique_ptr<SDL_Window, Releaser<&SDL_DestroyWindow>> window;
	std::unique_ptr<SDL_Renderer, Releaser<&SDL_DestroyRenderer>> renderer;
	float scale = 1;
	float pointScale = 1;
	SDL_FPoint size{};
};

} // namespace maniple
