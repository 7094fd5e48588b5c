#pragma once

#include "presentation/render/Atlas.h"

#include <memory>

namespace maniple
{

/// Pixels that the canvas can draw: a place in the atlas or, where that will not do, a texture of their own.
class Image
{
public:
	/// Where an image's pixels are.
	struct Place
	{
		const Texture* texture;
		SDL_Point corner; ///< Texels.
	};

	/// `atlas` may be null, and must otherwise outlive the image.
	Image(Atlas* atlas, int width, int height, std::span<const std::uint8_t> rgba);

	/// A render target, whose pixels are not set yet.
	Image(int width, int height);

	Image(const Image&) = delete;
	Image& operator=(const Image&) = delete;
	~Image();

	/// Replaces all of the pixels.
	void Write(std::span<const std::uint8_t> rgba);

	Place GetPlace() const
	{
		return shared ? Place{&shared->GetTexture(), {area.x, area.y}} : Place{own.get(), {0, 0}};
	}

	/// A texture that holds only this image, as a mod's shader expects.
	const Texture& GetOwnTexture();

	SDL_Point GetSize() const { return {area.w, area.h}; }

	/// Whether all of its pixels are known to have full alpha.
	bool IsOpaque() const { return isOpaque; }

	/// Null unless it is a render target. A target's colours are multiplied by its alpha.
	const Framebuffer* GetFramebuffer() const { return framebuffer.get(); }

	bool isSmooth = false;
	std::uint64_t lastBatch = 0; ///< For `Batch`, which keeps the image until that batch is drawn.

private:
	Atlas* shared = nullptr; ///< Null if the image is not in the atlas.
	SDL_Rect area;
	bool isOpaque = false;
	std::unique_ptr<Texture> own;
	std::unique_ptr<Framebuffer> framebuffer;
};

using ImagePtr = std::shared_ptr<Image>;

} // namespace maniple
