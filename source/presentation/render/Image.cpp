#include "presentation/render/Image.h"

namespace maniple
{
namespace
{

bool HasFullAlpha(std::span<const std::uint8_t> rgba)
{
	for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4)
		if (rgba[alpha] != 255)
			return false;
	return true;
}

} // namespace

Image::Image(Atlas* atlas, int width, int height, std::span<const std::uint8_t> rgba) :
	area{0, 0, width, height}, isOpaque(HasFullAlpha(rgba))
{
	// A larger image would crowd out the many small ones that gain from sharing.
	constexpr long MaxSharedPixels = 2048L * 1024;
	const bool isSmall = std::min(width, height) > 0 && long{width} * height <= MaxSharedPixels;
	if (const std::optional<SDL_Rect> place = atlas && isSmall ? atlas->Allocate(width, height) : std::nullopt)
	{
		shared = atlas;
		area = *place;
		shared->Write(area, rgba);
	}
	else
		own = std::make_unique<Texture>(width, height, Texture::Rgba, rgba.data());
}

Image::Image(int width, int height) :
	area{0, 0, width, height}, own(std::make_unique<Texture>(width, height)),
	framebuffer(std::make_unique<Framebuffer>(own.get()))
{
}

Image::~Image()
{
	if (shared)
		shared->Free(area);
}

void Image::Write(std::span<const std::uint8_t> rgba)
{
	isOpaque = HasFullAlpha(rgba);
	if (shared)
		shared->Write(area, rgba);
	if (own)
		own->Update({0, 0, area.w, area.h}, rgba.data());
}

const Texture& Image::GetOwnTexture()
{
	if (!own)
	{
		own = std::make_unique<Texture>(area.w, area.h);
		own->CopyFrom(shared->GetTexture(), area, {0, 0});
	}
	return *own;
}

} // namespace maniple
