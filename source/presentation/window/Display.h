#pragma once

#include "presentation/Bitmap.h"

#include <filesystem>

namespace maniple
{

/// The window and its OpenGL 3.3 context. Only one may exist at a time.
class Display
{
public:
	/// Scripts draw in units, not pixels. The scale is chosen so that the window is at least this many units wide and
	/// high.
	static constexpr int Width = 960;
	static constexpr int Height = 720;

	/// A hidden window draws through EGL, and so works on a machine with no screen. `pixels` is the size to start with.
	/// Throws, and says what to install, if there is no OpenGL 3.3.
	explicit Display(bool hidden, SDL_Point pixels = {Width, Height});

	/// Clears the window, and updates the scale in case it was resized.
	void BeginFrame();
	void Present() const { SDL_GL_SwapWindow(window.get()); }

	/// Sends drawing to the whole window, after it has gone to a `Framebuffer`.
	void BindFrame() const;

	/// Whether `Present` waits for the screen's next refresh.
	static void SetVerticalSync(bool wanted);
	static bool HasVerticalSync() { return SDL_GL_GetSwapInterval() != 0; }

	/// Of the screen that the window is on, in Hz.
	double GetRefreshRate() const;

	void SetFullScreen(bool wanted) const;
	void SetTitle(const std::string& title) const { SDL_SetWindowTitle(window.get(), title.c_str()); }

	/// What has been drawn so far. Flush the canvas first.
	Bitmap ReadPixels() const;

	/// The same, as a PNG no wider than `maxWidth` pixels.
	std::string Capture(int maxWidth = INT_MAX) const { return ReadPixels().Shrunk(maxWidth).EncodePng(); }

	/// Pixels per unit.
	float GetScale() const { return scale; }
	SDL_FPoint GetSize() const { return size; }
	SDL_Point GetPixelSize() const { return pixelSize; }

	/// Converts a mouse position. SDL gives it in points, which on a high-DPI screen are larger than pixels.
	SDL_FPoint ToUnits(int x, int y) const
	{
		return {static_cast<float>(x) * pointScale / scale, static_cast<float>(y) * pointScale / scale};
	}

	SDL_Window* GetWindow() const { return window.get(); }

private:
	/// Keeps SDL initialised for as long as the window and the context live.
	struct Video
	{
		explicit Video(bool hidden);
		Video(const Video&) = delete;
		Video& operator=(const Video&) = delete;
		~Video() { SDL_Quit(); }
	};

	Video video;
	std::unique_ptr<SDL_Window, SdlDeleter<&SDL_DestroyWindow>> window;
	std::unique_ptr<void, SdlDeleter<&SDL_GL_DeleteContext>> context;
	SDL_Point pixelSize{};
	float scale = 1;
	float pointScale = 1; ///< Pixels per point.
	SDL_FPoint size{}; ///< Units.
};

} // namespace maniple
