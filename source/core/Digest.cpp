#include "core/Digest.h"

#include <fmt/core.h>
#include <xxhash.h>

#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h> // The same bits, from the widest vector unit that this CPU has.
#endif

namespace maniple
{

Digest Digest::Of(std::string_view bytes)
{
	const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
	return {hash.high64, hash.low64};
}

std::string Digest::ToHex() const
{
	return fmt::format("{:016x}{:016x}", high, low);
}

} // namespace maniple
