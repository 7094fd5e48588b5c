#pragma once

// Nothing outside this folder may include this.

#include "core/Error.h"

#include <SDL.h>
#include <memory>

namespace maniple
{

template<auto Release>
struct Releaser
{
	void operator()(auto* resource) const { Release(resource); }
};

using Surface = std::unique_ptr<SDL_Surface, Releaser<&SDL_FreeSurface>>;
using Texture = std::unique_ptr<SDL_Texture, Releaser<&SDL_DestroyTexture>>;

/// Throws SDL's last error for null.
template<class T>
T* CheckSdl(T* made, std::string_view what)
{
	if (!made)
		throw Error("cannot {}: {}", what, SDL_GetError());
	return made;
}

/// The bytes must outlive it.
inline SDL_RWops* ReadFrom(std::string_view bytes)
{
	return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

} // namespace maniple
