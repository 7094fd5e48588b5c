#pragma once

// Only presentation/ may include this header, because the program without a window is not linked with SDL.

#include "core/Error.h"

#include <SDL.h>
#include <memory>

namespace maniple
{

/// Makes a `std::unique_ptr` free its resource with an SDL function.
template<auto Release>
struct SdlDeleter
{
	void operator()(auto* resource) const { Release(resource); }
};

using Surface = std::unique_ptr<SDL_Surface, SdlDeleter<&SDL_FreeSurface>>;
using SdlStream = std::unique_ptr<SDL_RWops, SdlDeleter<&SDL_RWclose>>;

/// Returns `made`. If that is null, throws "cannot WHAT" with SDL's last error.
template<class T>
T* CheckSdl(T* made, std::string_view what)
{
	if (!made)
		throw Error("cannot {}: {}", what, SDL_GetError());
	return made;
}

/// An SDL stream that reads `bytes`, which must outlive the stream.
inline SDL_RWops* ReadFrom(std::string_view bytes)
{
	return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

} // namespace maniple
